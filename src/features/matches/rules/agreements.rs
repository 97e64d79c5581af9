//! Draws by agreement, take-backs, and fixing the board.
//!
//! A take-back needs an `earlier` position, which the caller finds for [`seat_taking_back`].

use super::{CloseReason, Env, PingReason, Practice, Proposal, Session, facing, turns};
use crate::chat::{Refusal, UserId};
use crate::games::{Act, Ending, Entry, Position, Seat};
use crate::{key, reason, say};

/// Makes an offer, or accepts the same one from the other side. The computer allows a take-back at once, and answers
/// an offer of a draw once it has thought: see [`answer_for_computer`].
pub fn offer(
    session: &mut Session,
    user: UserId,
    proposal: Proposal,
    earlier: Option<Position>,
    env: &Env,
) -> Result<(), Refusal> {
    let (seat, _) = session.require_active_player(user)?;
    check_allowed(session, proposal)?;
    if session.offers.is_acceptance(seat, proposal)? {
        return accept(session, user, proposal, earlier, env);
    }
    if !session.seating.is_between_people() && proposal == Proposal::Undo {
        return carry_out(session, seat, proposal, earlier, env);
    }
    if proposal == Proposal::Undo && earlier.is_none() {
        return Err(nothing_to_take_back());
    }
    session.offers.make(seat, proposal, session.step())?;
    if session.terms.is_slow() {
        session.ping(session.seating.others(seat), PingReason::Offered(seat, proposal));
    }
    Ok(())
}

pub fn accept(
    session: &mut Session,
    user: UserId,
    proposal: Proposal,
    earlier: Option<Position>,
    env: &Env,
) -> Result<(), Refusal> {
    let (seat, _) = session.require_active_player(user)?;
    let offered_by = session.offers.accept(seat, proposal)?;
    carry_out(session, offered_by, proposal, earlier, env)?;
    if proposal != Proposal::Board {
        turns::ping_if_slow(session, seat);
    }
    Ok(())
}

/// The computer's seat, if it has been offered a draw.
pub fn computer_to_answer(session: &Session) -> Option<Seat> {
    let (offered_by, _) = session.offers.standing.filter(|_| session.is_playing())?;
    session.seating.others(offered_by).find(|&seat| session.seating.players[seat].computer().is_some())
}

pub fn answer_for_computer(session: &mut Session, stands_better: bool, env: &Env) -> Result<(), Refusal> {
    match session.offers.standing.take() {
        Some((offered_by, proposal)) if !stands_better => carry_out(session, offered_by, proposal, None, env)?,
        _ => session.offers.draw_declined_at = Some(session.step()),
    }
    Ok(())
}

/// Declining one's own offer withdraws it.
pub fn decline(session: &mut Session, user: UserId) -> Result<(), Refusal> {
    let (seat, _) = session.require_active_player(user)?;
    match session.offers.standing.take() {
        Some(_) => Ok(()),
        None => Err(Refusal::new(say!("refusal-no-offer", name = session.seating.name(seat)))),
    }
}

/// Whose last move would be undone if `user` offered or accepted `proposal`.
pub fn seat_taking_back(session: &Session, user: UserId, proposal: Proposal) -> Option<Seat> {
    let (own, _) = session.require_active_player(user).ok()?;
    let is_take_back = proposal == Proposal::Undo && check_allowed(session, proposal).is_ok();
    is_take_back.then(|| session.offers.standing.map_or(own, |(offered_by, _)| offered_by))
}

pub fn check_allowed(session: &Session, proposal: Proposal) -> Result<(), Refusal> {
    let reason = match proposal {
        Proposal::Draw if session.seating.count() != 2 => {
            say!("refusal-draw-needs-two")
        }
        Proposal::Undo if session.kind.about.has_chance => {
            say!("refusal-no-undo-with-chance")
        }
        Proposal::Undo => return session.check_allows_help(key!("refusal-no-rated-undo")),
        Proposal::Board if !facing::can_turn(session) => say!("refusal-board-does-not-turn"),
        Proposal::Draw | Proposal::Board => return Ok(()),
    };
    Err(Refusal::new(reason))
}

fn carry_out(
    session: &mut Session,
    offered_by: Seat,
    proposal: Proposal,
    earlier: Option<Position>,
    env: &Env,
) -> Result<(), Refusal> {
    let play = session.play.as_mut().ok_or_else(Refusal::unknown_control)?;
    let agreed = || Ending::drawn(reason!("ending-agreement"));
    match proposal {
        Proposal::Draw if play.counts() => session.finish(agreed(), env.now),
        Proposal::Draw => session.end_early(agreed(), CloseReason::DrawnAtOnce, env.now),
        Proposal::Board => session.terms.options.set_board_fixed(!session.terms.options.is_board_fixed()),
        Proposal::Undo => {
            let earlier = earlier.ok_or_else(nothing_to_take_back)?;
            if let Some(activity) = play.seats.get_mut(offered_by) {
                activity.took_back = true;
            }
            session.terms.practice.iter_mut().for_each(Practice::note_take_back);
            turns::advance(session, Entry { seat: offered_by, act: Act::TakeBack, draws: Vec::new() }, earlier, env);
        }
    }
    Ok(())
}

fn nothing_to_take_back() -> Refusal {
    Refusal::new(say!("refusal-nothing-to-undo"))
}
