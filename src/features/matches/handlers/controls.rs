//! The controls on invitations and games.

use super::save::{save, save_and_redraw};
use super::{advice, commands, env, fair_play, lookup, messages, new_game, offers, review};
use crate::chat::{Reply, Request, UserId};
use crate::features::matches::control::{Action, Control, InvitationAction, PlayAction, ReviewAction};
use crate::features::matches::queries;
use crate::features::matches::rules::turns::{self, Typed};
use crate::features::matches::rules::{Origin, Phase, Session, agreements, facing, invitation, rematch};
use crate::features::matches::screen::{help, private_view, prompts};
use crate::games::Tap;
use crate::host::{Answer, Context, Result, Scope, refuse};
use crate::say;

/// A control that could start a game has that game's switch as its scope.
pub async fn scope(cx: &mut Context, request: &Request, control: &Control) -> Result<Option<Scope>> {
    let starts_game: fn(&Session, UserId) -> bool = match control.action {
        Action::Invitation(InvitationAction::Sit | InvitationAction::Start | InvitationAction::SeatComputer(_)) => {
            |session, _| session.phase == Phase::Inviting
        }
        Action::Rematch => |session, user| can_rematch(session) && session.seating.seat_of(user).is_some(),
        Action::Review(ReviewAction::TryAgain(_)) => |_, _| true,
        _ => return Ok(None),
    };
    let session = lookup::of_control(cx, request, control.session).await?;
    Ok(starts_game(&session, request.person.id).then_some(Scope::Switch(session.kind.about.name)))
}

/// A control that is out of date changes nothing: a player gets the message redrawn, or a refusal if they typed.
pub async fn run(cx: &mut Context, request: &Request, control: Control, form: &[String]) -> Result<Answer> {
    let session = lookup::of_control(cx, request, control.session).await?;
    let user = request.person.id;
    let is_current = session.is_playing() && (control.step == session.step() || control.action.outlives_moves());
    let reply = match &control.action {
        Action::Rules => Reply::Private(help::rules(session.kind.about)),
        Action::Review(action) => return review::run(cx, request, session, *action).await,
        Action::History => Reply::Private(advice::history(cx, &session, None).await?),
        Action::Replay(moves, _) => Reply::Update(advice::history(cx, &session, Some(*moves)).await?),
        Action::Play(PlayAction::Tap(Tap::PrivateView)) => Reply::Private(prompts::private_view(&session, user)?),
        Action::RefreshPrivateView => Reply::Update(prompts::private_view(&session, user)?),
        Action::Hint if session.is_playing() => return advice::hint(cx, session, user).await,
        Action::Resign if session.is_playing() => Reply::Private(prompts::confirm_resignation(&session, user)?),
        Action::ConfirmResign { promised_no_result } => resign(cx, request, session, *promised_no_result).await?,
        Action::Pick(typed) if is_current => commands::play_typed(cx, request, session, typed).await?,
        Action::Pick(_) => return turn_has_passed(&session, user),
        Action::Play(PlayAction::Tap(Tap::Form)) if is_current && form.is_empty() => {
            Reply::Form(control.id(), prompts::move_form(&session, user)?)
        }
        Action::Play(_) if !is_current && !form.is_empty() => return turn_has_passed(&session, user),
        Action::View { is_flipped, .. } => Reply::Update(private_view::draw(&session, *is_flipped, user)?),
        // Only somebody who has the board to themselves may turn it round.
        Action::Play(PlayAction::Tap(Tap::Flip))
            if session.seating.is_between_people() || session.seating.seat_of(user).is_none() || !is_current =>
        {
            Reply::Private(private_view::draw(&session, !facing::is_flipped(&session), user)?)
        }
        Action::Play(action) if is_current => play(cx, request, session, action, form).await?,
        Action::Invitation(action) if session.phase == Phase::Inviting => {
            answer_invitation(cx, request, session, *action).await?
        }
        Action::Invitation(InvitationAction::Sit) if session.seating.seat_of(user).is_none() => {
            return refuse(say!("refusal-invitation-closed", command = session.kind.about.name));
        }
        Action::Rematch if can_rematch(&session) => request_rematch(cx, request, session).await?,
        Action::Invitation(_) | Action::Play(_) | Action::Hint | Action::Resign | Action::Rematch => {
            redraw_clicked(cx, request, session).await?
        }
    };
    Ok(reply.into())
}

async fn answer_invitation(
    cx: &mut Context,
    request: &Request,
    mut session: Session,
    action: InvitationAction,
) -> Result<Reply> {
    let user = request.person.id;
    match action {
        InvitationAction::Sit => sit(cx, request, &mut session).await?,
        InvitationAction::Stand => invitation::stand(&mut session, user, cx.now)?,
        InvitationAction::Cancel => invitation::cancel(&mut session, user, cx.now)?,
        InvitationAction::Start => invitation::start_lobby(&mut session, user, &mut env(cx, request.place))?,
        InvitationAction::SeatComputer(level) => {
            invitation::seat_computer(&mut session, user, level, &mut env(cx, request.place))?
        }
    }
    fair_play::check_start(cx, user, &session).await?;
    messages::edit_clicked(cx, request, &mut session).await
}

pub async fn sit(cx: &mut Context, request: &Request, session: &mut Session) -> Result<()> {
    let (user, host) = (request.person.id, session.seating.person(0).map(|host| host.id));
    invitation::sit(session, &request.person, &mut env(cx, request.place))?;
    new_game::check_has_room(cx, user, false).await?;
    cx.save_member(request.place.guild, &request.person).await?;
    if let Some(host) = host {
        cx.limits.challenge_accepted(host, user);
    }
    Ok(())
}

async fn play(
    cx: &mut Context,
    request: &Request,
    mut session: Session,
    action: &PlayAction,
    form: &[String],
) -> Result<Reply> {
    let user = request.person.id;
    session.require_player(user)?;
    let step = session.step();
    match action {
        PlayAction::Tap(Tap::PrivateView) => {}
        PlayAction::Tap(Tap::Flip) => session.play.iter_mut().for_each(|play| play.flipped ^= true),
        PlayAction::Tap(tap @ (Tap::Move(_) | Tap::Form)) => {
            let (typed, languages) = match tap {
                Tap::Move(mv) => (mv.as_str(), Vec::new()),
                _ => (form.first().map_or("", String::as_str), commands::languages_typed(cx, request, &session).await?),
            };
            if let Typed::Ambiguous(moves) =
                turns::play_typed(&mut session, user, typed, &languages, &mut env(cx, request.place))?
            {
                return Ok(Reply::Private(prompts::which_move(&session, moves)));
            }
        }
        PlayAction::Tap(Tap::Draft(tap)) => turns::add_to_draft(&mut session, user, tap, &mut env(cx, request.place))?,
        PlayAction::Offer(proposal) => offers::offer(cx, &mut session, user, *proposal).await?,
        PlayAction::AcceptOffer(proposal) => offers::accept(cx, &mut session, user, *proposal).await?,
        PlayAction::DeclineOffer => agreements::decline(&mut session, user)?,
    }
    if session.step() != step {
        fair_play::check_move(cx, user, &session).await?;
    }
    if session.is_mid_turn() {
        return messages::acknowledge(cx, request, &mut session).await;
    }
    messages::edit_clicked(cx, request, &mut session).await
}

/// If the prompt promised that the game would not count, and now it would, the player is asked again.
async fn resign(cx: &mut Context, request: &Request, mut session: Session, promised_no_result: bool) -> Result<Reply> {
    let user = request.person.id;
    if promised_no_result && !matches!(turns::phase_if_resigned(&session, user)?, Phase::Closed(_)) {
        let prompt = prompts::confirm_resignation(&session, user)?;
        return Ok(Reply::Update(prompt.line(say!("match-moved-on"))));
    }
    turns::resign(&mut session, user, &mut env(cx, request.place))?;
    save_and_redraw(cx, &mut session).await?;
    Ok(Reply::Update(prompts::resigned(&session)))
}

async fn request_rematch(cx: &mut Context, request: &Request, mut session: Session) -> Result<Reply> {
    let user = request.person.id;
    session.require_player(user)?;
    new_game::check_has_room(cx, user, false).await?;
    lookup::check_was_played(&session)?;
    let opener = queries::opening(&mut cx.store, &session).await?.status().turn().unwrap_or(0);
    let Some(mut next) = rematch::request(&mut session, user, opener, &mut env(cx, request.place))? else {
        return messages::edit_clicked(cx, request, &mut session).await;
    };
    fair_play::check_start(cx, user, &next).await?;
    let is_on_game_message = messages::can_be_game_message(request, &session);
    let inherited_message = if is_on_game_message { request.any_message } else { session.game_message.message };
    next.origin = Origin { created_by: request.id, inherited_message };
    queries::create(&mut cx.store, &mut next).await?;
    queries::pass_ping_on(&mut cx.store, session.id, next.id);
    session.next = Some(next.id);
    save(cx, &mut session).await?;
    next.game_message = session.game_message;
    messages::edit_clicked(cx, request, &mut next).await
}

async fn redraw_clicked(cx: &mut Context, request: &Request, mut session: Session) -> Result<Reply> {
    session.require_player(request.person.id)?;
    // The message now belongs to the latest game of the series.
    while let Some(next) = session.next {
        session = lookup::get(cx, next).await?;
    }
    if session.play.is_some() && session.kind.about.is_simultaneous {
        return messages::acknowledge(cx, request, &mut session).await;
    }
    messages::edit_clicked(cx, request, &mut session).await
}

fn can_rematch(session: &Session) -> bool {
    !session.is_open() && session.next.is_none() && !session.is_arranged()
}

fn turn_has_passed(session: &Session, user: UserId) -> Result<Answer> {
    session.require_player(user)?;
    refuse(say!("refusal-turn-passed"))
}
