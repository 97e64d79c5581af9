//! Playing again, with the series carried over.

use super::{Env, First, PingReason, Player, Session, Terms, Who, invitation};
use crate::chat::{Refusal, UserId};
use crate::games::Seat;
use crate::say;

/// The next session, once everybody who must agree has. `opener` is the seat that moved first in this one.
pub fn request(session: &mut Session, user: UserId, opener: Seat, env: &mut Env) -> Result<Option<Session>, Refusal> {
    let seat = session.require_player(user)?;
    let about = session.kind.about;
    let mut players = session.seating.players.clone();
    // The opener comes first, as the host, and so moves last next time.
    players.rotate_left(opener % session.seating.count());
    let terms =
        Terms { first: First::Guest, anyone_may_join: about.has_lobby(), practice: None, ..session.terms.clone() };
    if about.has_lobby() {
        return Ok(Some(reopen_lobby(session, user, players, terms, env)));
    }
    if players.iter().any(|player| player.who == Who::Erased) {
        return Err(Refusal::new(say!("refusal-opponent-left", command = about.name)));
    }
    let until = env.now + terms.time_to_answer();
    let is_repeat = session.offers.rematch.is_some_and(|(by, until)| by == seat && env.now <= until);
    if session.seating.is_between_people() && !session.offers.request_rematch(seat, env.now, until) {
        if !is_repeat {
            session.ping(session.seating.others(seat), PingReason::WantsRematch(seat));
        }
        return Ok(None);
    }
    let mut next = invitation::new_session(session.kind, session.place, players, terms, env);
    invitation::start_game(&mut next, user, env)?;
    Ok(Some(next))
}

/// The others keep their seats, and their series score, if they join again.
fn reopen_lobby(session: &Session, host: UserId, mut players: Vec<Player>, terms: Terms, env: &Env) -> Session {
    players.retain(|player| player.who != Who::Erased);
    let is_host = |player: &Player| player.person().is_some_and(|person| person.id == host);
    let host_seat = players.iter().position(is_host).unwrap_or(0);
    players.rotate_left(host_seat);
    for player in players.iter_mut().skip(1) {
        player.seated = player.computer().is_some();
    }
    let first = if host_seat == 0 { First::Guest } else { First::Host };
    let mut next = invitation::new_session(session.kind, session.place, players, Terms { first, ..terms }, env);
    next.ping(next.seating.others(0), PingReason::ReopenedTable);
    next
}
