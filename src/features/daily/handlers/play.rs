//! Opening, playing and sharing an attempt.

use super::{making, offered};
use crate::chat::{Refusal, Reply, Request, Screen, UserId};
use crate::features::daily::attempt::Attempt;
use crate::features::daily::challenge::ChallengeId;
use crate::features::daily::control::{Action, Control};
use crate::features::daily::{NAME, queries, screen};
use crate::features::{scores, seasons};
use crate::games::{GameKind, Tap};
use crate::host::{Answer, Context, Result, refuse};
use crate::say;
use crate::store::skip_unreadable;

pub async fn menu(cx: &mut Context, request: &Request) -> Result<Screen> {
    let (user, today, mut lines) = (request.person.id, cx.now.day(), Vec::new());
    for kind in offered(cx, request.place.guild).await? {
        let attempt = skip_unreadable(queries::attempt(&mut cx.store, user, ChallengeId { day: today, kind }).await)?;
        if let Some(attempt) = &attempt {
            count_in_server(cx, request, attempt).await?;
        }
        lines.push((kind, attempt));
    }
    Ok(screen::menu::draw(today, &lines, queries::streak(&mut cx.store, user, today).await?))
}

pub async fn open(
    cx: &mut Context,
    request: &Request,
    kind: &'static GameKind,
    reply: fn(Screen) -> Reply,
) -> Result<Answer> {
    if cx.store.server_rules(request.place.guild).await?.is_off(kind.about.name) {
        return refuse(say!("common-switched-off", command = kind.about.name));
    }
    let id = ChallengeId { day: cx.now.day(), kind };
    let attempt = match queries::attempt(&mut cx.store, request.person.id, id).await? {
        Some(attempt) => attempt,
        None => match queries::challenge(&mut cx.store, id).await? {
            Some(challenge) => Attempt::new(challenge),
            None => return Ok(making::make_now(cx, id, reply).into()),
        },
    };
    Ok(reply(save_and_draw(cx, request, &attempt).await?).into())
}

/// A tap that is out of date changes nothing, and has the board drawn as it stands.
pub async fn act(
    cx: &mut Context,
    request: &Request,
    id: ChallengeId,
    step: usize,
    action: Action,
    form: &[String],
) -> Result<Reply> {
    let (person, now) = (&request.person, cx.now);
    let mut attempt = queries::attempt(&mut cx.store, person.id, id).await?.ok_or_else(Refusal::unknown_control)?;
    let is_current = !attempt.is_over() && step == attempt.progress.step;
    match (&action, form.first()) {
        (Action::Share | Action::Solution(..), _) if !attempt.is_over() => return refuse(say!("daily-not-over")),
        (Action::Share, _) => {
            let streak = queries::streak(&mut cx.store, person.id, now.day()).await?;
            return Ok(Reply::Public(screen::shared::result(&attempt, person, streak)));
        }
        (&Action::Solution(moves, _), _) => return Ok(Reply::Update(screen::board::solution(&attempt, person, moves))),
        (Action::Tap(Tap::PrivateView), _) => return Err(Refusal::unknown_control().into()),
        (Action::Tap(Tap::Flip), _) => attempt.progress.is_flipped ^= true,
        (Action::Tap(Tap::Form), Some(_)) if !is_current => return refuse(say!("refusal-turn-passed")),
        (Action::Show, _) => {}
        (Action::Tap(_), _) if !is_current => {}
        (Action::Tap(Tap::Form), None) => {
            let form = screen::board::form(&attempt, person).ok_or_else(Refusal::unknown_control)?;
            return Ok(Reply::Form(Control::Attempt(id, step, action).id(), form));
        }
        (Action::Tap(Tap::Form), Some(typed)) => attempt.play_typed(typed, cx.private_language(request).await?, now)?,
        (Action::Tap(Tap::Move(mv)), _) => attempt.play(mv, now)?,
        (Action::Tap(Tap::Draft(tap)), _) => attempt.add_to_draft(tap, now)?,
    }
    Ok(Reply::Update(save_and_draw(cx, request, &attempt).await?))
}

/// The one that they last had before them, if it is not over and still scores.
pub async fn open_attempt(cx: &mut Context, user: UserId) -> Result<Option<Attempt>> {
    let last = queries::last_used(&mut cx.store, user, cx.now.day() - 1).await?;
    let Some(id) = last.filter(|id| id.still_scores(cx.now)) else { return Ok(None) };
    Ok(skip_unreadable(queries::attempt(&mut cx.store, user, id).await)?.filter(|attempt| !attempt.is_over()))
}

pub async fn take_move(cx: &mut Context, request: &Request, typed: &str) -> Result<Reply> {
    let Some(mut attempt) = open_attempt(cx, request.person.id).await? else { return refuse(say!("daily-none-open")) };
    attempt.play_typed(typed, cx.private_language(request).await?, cx.now)?;
    Ok(Reply::Private(save_and_draw(cx, request, &attempt).await?))
}

async fn save_and_draw(cx: &mut Context, request: &Request, attempt: &Attempt) -> Result<Screen> {
    queries::save_attempt(&mut cx.store, request.person.id, attempt, request.id)?;
    if !attempt.is_over() {
        return Ok(screen::board::in_play(attempt, &request.person));
    }
    count_in_server(cx, request, attempt).await?;
    let streak = queries::streak(&mut cx.store, request.person.id, cx.now.day()).await?;
    let field = match request.place.guild {
        Some(guild) => queries::field(&mut cx.store, guild, attempt.challenge.id).await?,
        None => Default::default(),
    };
    Ok(screen::board::finished(attempt, &request.person, streak, &field, cx.now))
}

/// A result counts in each server where its player looks at it in time, and is told to no other.
async fn count_in_server(cx: &mut Context, request: &Request, attempt: &Attempt) -> Result<()> {
    let (user, in_time) = (request.person.id, attempt.challenge.id.still_scores(cx.now));
    let Some((guild, points)) = request.place.guild.zip(attempt.points).filter(|_| in_time) else { return Ok(()) };
    if queries::add_result(&mut cx.store, guild, user, attempt).await? && points > 0 {
        let streak = queries::streak(&mut cx.store, user, cx.now.day()).await?;
        scores::add_points(cx, guild, NAME, user, points, streak.current).await?;
        let language = cx.public_language(request).await?;
        seasons::note_play(cx, request.place, request.permissions.bot_can_post, language).await?;
    }
    Ok(())
}
