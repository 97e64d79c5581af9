//! Moves, hints and forfeits.

use super::play::DoubtfulMove;
use super::{CloseReason, Env, Phase, PingReason, Session, banks};
use crate::chance::Chance;
use crate::chat::{Downtime, Language, Refusal, UserId};
use crate::games::{Act, Drafted, Ending, Entry, Forfeit, Forfeited, Position, Seat, Status};
use crate::{key, reason, say};

/// The most characters in a typed move.
pub const MOVE_LENGTH: usize = 100;

#[must_use]
pub enum Typed {
    Played,
    /// Nothing was played, because the text could mean any of these moves.
    Ambiguous(Vec<String>),
}

/// It may be in English, or in any of the `languages`.
pub fn play_typed(
    session: &mut Session,
    user: UserId,
    typed: &str,
    languages: &[Language],
    env: &mut Env,
) -> Result<Typed, Refusal> {
    let (seat, position) = session.require_mover(user)?;
    if typed.chars().count() > MOVE_LENGTH {
        return Err(Refusal::new(say!("refusal-move-too-long", most = MOVE_LENGTH)));
    }
    let played = position.to_english(typed, languages).and_then(|mv| play(session, seat, &mv, env));
    let Err(illegal) = played else {
        if let Some((notation, text)) = position.doubtful_reading(typed, languages)
            && let Some(play) = &mut session.play
        {
            play.doubtful_move = Some(DoubtfulMove { seat, notation, text });
        }
        return Ok(Typed::Played);
    };
    match position.candidates(typed, languages) {
        candidates if candidates.len() > 1 => Ok(Typed::Ambiguous(candidates)),
        _ => Err(illegal),
    }
}

/// `seat` must be one that may move.
pub fn play(session: &mut Session, seat: Seat, mv: &str, env: &mut Env) -> Result<(), Refusal> {
    let play =
        session.play.as_mut().filter(|_| session.phase == Phase::Playing).ok_or_else(Refusal::unknown_control)?;
    env.chance.take_draws();
    let is_named = play.position.status().turn() == Some(seat);
    let played = if is_named { play.position.clone() } else { play.position.with_mover(seat) }.play(mv, env.chance)?;
    play.count_move(played.seat);
    if let Some(practice) = session.terms.practice.as_mut().filter(|_| session.seating.person(played.seat).is_some()) {
        practice.note_move(&played.notation);
    }
    let entry = Entry { seat: played.seat, act: Act::Move(played.text), draws: env.chance.take_draws() };
    advance(session, entry, played.after, env);
    ping_if_slow(session, played.seat);
    Ok(())
}

/// Takes one tap of a move that needs several.
pub fn add_to_draft(session: &mut Session, user: UserId, tap: &str, env: &mut Env) -> Result<(), Refusal> {
    let (seat, _) = session.require_mover(user)?;
    let Some(current) = &mut session.play else { return Ok(()) };
    match current.position.draft(&current.draft, tap) {
        Drafted::Draft(draft) => current.draft = draft,
        Drafted::Move(mv) => play(session, seat, &mv, env)?,
    }
    Ok(())
}

/// Marks the seat as helped. Gives the position to advise on, and whether this is the seat's first hint.
pub fn use_hint(session: &mut Session, user: UserId) -> Result<(Position, bool), Refusal> {
    session.require_active_player(user)?;
    if !session.kind.about.has_hints {
        return Err(Refusal::new(say!("refusal-no-hints")));
    }
    session.check_allows_help(key!("refusal-no-rated-hints"))?;
    let (seat, position) = session.require_mover(user)?;
    let activity = session.play.as_mut().and_then(|play| play.seats.get_mut(seat));
    let Some(activity) = activity.filter(|activity| !activity.hinted) else { return Ok((position, false)) };
    (activity.hinted, activity.hinted_late) = (true, activity.turns > 0);
    Ok((position, true))
}

pub fn resign(session: &mut Session, user: UserId, env: &mut Env) -> Result<(), Refusal> {
    let (seat, _) = session.require_active_player(user)?;
    let movers = session.movers();
    forfeit(session, seat, Forfeit::Resigned, env);
    if session.movers() != movers {
        ping_if_slow(session, seat);
    }
    Ok(())
}

/// The phase that resigning now would lead to.
pub fn phase_if_resigned(session: &Session, user: UserId) -> Result<Phase, Refusal> {
    let mut trial = session.clone();
    let mut env = Env {
        now: session.started,
        acted_at: session.started,
        downtime: Downtime::default(),
        chance: &mut Chance::replay(&[]),
    };
    resign(&mut trial, user, &mut env)?;
    Ok(trial.phase)
}

pub(super) fn forfeit(session: &mut Session, seat: Seat, why: Forfeit, env: &mut Env) {
    let is_rated = session.is_rated();
    if why == Forfeit::OutOfTime {
        banks::end_turn(session, false, env);
    }
    let Some(play) = &mut session.play else { return };
    let before = play.position.clone();
    env.chance.take_draws();
    let (after, ending) = match before.forfeit(seat, why, env.chance) {
        Forfeited::Becomes(after) => (after, None),
        Forfeited::Draws(reason) => (before.clone(), Some(Ending::drawn(reason))),
        Forfeited::Loses => {
            let reason = if why == Forfeit::Resigned { reason!("ending-resignation") } else { reason!("ending-time") };
            let places = (0..play.seats.len()).map(|each| usize::from(each == seat));
            (before.clone(), Some(Ending::placed(places, reason)))
        }
    };
    if why == Forfeit::OutOfTime && ending.is_none() && !after.is_out(seat) {
        play.count_missed_turn(seat);
    }
    let (mut counts, draft) = (play.counts() || (is_rated && play.has_seen_luck(seat, why)), play.draft.clone());
    play.apply(Entry { seat, act: Act::Forfeit(why), draws: env.chance.take_draws() }, after.clone());
    // A simultaneous turn may have put out several who never came.
    counts |= before.about().is_simultaneous && play.counts();
    session.offers.standing = None;
    let has_people = (0..play.seats.len()).any(|seat| session.seating.person(seat).is_some() && !after.is_out(seat));
    match ending.map_or_else(|| after.status(), Status::Over) {
        Status::Over(ending) if counts => session.finish(ending, env.now),
        Status::Over(ending) => session.end_early(ending, CloseReason::Aborted, env.now),
        Status::Turn(_) if !has_people => session.close(CloseReason::Deserted, env.now),
        // Somebody else's leaving costs those to move neither their time nor a half-made move.
        Status::Turn(_) if before.movers().iter().any(|&mover| mover != seat) => play.draft = draft,
        Status::Turn(_) => session.restart_clock(env),
    }
}

/// Goes to the position `after`, and then to the next turn or the end.
pub(super) fn advance(session: &mut Session, entry: Entry, after: Position, env: &Env) {
    banks::end_turn(session, entry.act != Act::TakeBack, env);
    let Some(play) = &mut session.play else { return };
    play.apply(entry, after);
    session.offers.standing = None;
    match play.position.status() {
        Status::Turn(_) if play.moves_in_turn > 0 => {}
        Status::Turn(_) => session.restart_clock(env),
        Status::Over(ending) => session.finish(ending, env.now),
    }
}

/// Nobody watches a slow game's message, and editing it notifies no one.
pub(super) fn ping_if_slow(session: &mut Session, actor: Seat) {
    match session.turn() {
        _ if !session.terms.is_slow() || session.is_mid_turn() => {}
        Some(_) => session.ping(session.movers().into_iter().filter(|&seat| seat != actor), PingReason::YourTurn),
        None => session.ping(session.seating.others(actor), PingReason::GameOver),
    }
}
