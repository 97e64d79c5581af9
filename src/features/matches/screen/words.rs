//! The lines that several screens, and pings, say about a session.

use crate::chat::{Text, choice, link, some_of};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{
    CloseReason, DoubtfulMove, First, Phase, PingReason, Proposal, Seating, Session,
};
use crate::games::{Ending, POSITION, Seat};
use crate::{say, text};

/// The most characters of a name in a list.
pub(super) const SHORT_NAME: usize = 17;
const NAMES_SHOWN: usize = 6;

/// "Connect 4: Ann vs Bob".
pub fn heading(session: &Session) -> Text {
    say!("match-heading", game = session.kind.about.title, players = players(session))
}

pub(super) fn players(session: &Session) -> Text {
    match &Vec::from_iter(session.seating.names().iter().map(|name| name.shortened(SHORT_NAME)))[..] {
        [only] => only.into(),
        [first, second] => say!("match-versus", first, second),
        many => say!("match-player-count", count = many.len()),
    }
}

/// A link to the game message.
pub fn link_to_board(session: &Session, label: Text) -> Text {
    link(label, session.place, session.game_message.message)
}

/// How it ended; empty while it is open.
pub fn result(session: &Session) -> Text {
    let reason = match &session.phase {
        Phase::Inviting | Phase::Playing => return Text::default(),
        Phase::Over(ending) => return winners(session, ending),
        Phase::Closed(reason) => reason,
    };
    match reason {
        CloseReason::Declined => say!("match-declined", name = session.seating.name(1)),
        CloseReason::Cancelled => say!("match-cancelled"),
        CloseReason::Expired => say!("match-expired"),
        CloseReason::Aborted => say!("match-aborted"),
        CloseReason::DrawnAtOnce => {
            say!("match-drawn-at-once")
        }
        CloseReason::Deserted => say!("match-deserted"),
        CloseReason::Lapsed => say!("match-lapsed"),
        CloseReason::Unshown => {
            say!("match-unshown")
        }
        CloseReason::Moderated => say!("match-moderated"),
    }
}

pub fn set_aside(id: SessionId) -> Text {
    say!("match-set-aside", id)
}

/// It follows the mentions of those who are pinged.
pub fn ping(session: &Session, reason: PingReason) -> Text {
    let (game, seating, deadline) = (session.kind.about.title, &session.seating, session.clock.deadline);
    let (news, more) = match reason {
        PingReason::Challenged => (say!("ping-challenged", name = seating.name(0), game), None),
        PingReason::WantsRematch(seat) => (say!("ping-wants-rematch", name = seating.name(seat), game), None),
        PingReason::ReopenedTable => (say!("ping-reopened-table", name = seating.name(0), game), None),
        PingReason::Started => {
            let is_unplayed = session.play.as_ref().is_some_and(|play| play.last_mover.is_none());
            let opener = session.turn().filter(|_| is_unplayed && !session.kind.about.is_simultaneous);
            (say!("ping-started", game), opener.map(|seat| say!("ping-moves-first", name = seating.name(seat))))
        }
        PingReason::YourTurn => (say!("ping-your-turn", game, deadline), None),
        PingReason::BackOnline => (say!("ping-back-online", game, deadline), None),
        PingReason::Offered(seat, proposal) => (offer(session, seat, proposal), None),
        PingReason::RanOutOfTime(seat) => {
            let next = match session.turn() {
                Some(next) if next == seat => say!("ping-play-goes-on"),
                Some(next) => say!("ping-next-turn", name = seating.name(next)),
                None => result(session),
            };
            (say!("ping-ran-out-of-time", name = seating.name(seat), game), Some(next))
        }
        PingReason::GameOver => (say!("ping-game-over", game), Some(result(session))),
        PingReason::SetAside => (set_aside(session.id), None),
        PingReason::Restored => {
            let next = if session.is_open() { say!("ping-now-unrated", id = session.id) } else { result(session) };
            (say!("ping-restored", game), Some(next))
        }
    };
    let way = (session.is_arranged() && session.is_playing()).then(|| say!("ping-press-play"));
    Text::join([news].into_iter().chain(more).chain(way), " ")
}

pub(super) fn offer(session: &Session, offered_by: Seat, proposal: Proposal) -> Text {
    let name = session.seating.name(offered_by);
    match proposal {
        Proposal::Draw => say!("match-offers-draw", name),
        Proposal::Undo => say!("match-asks-to-undo", name),
        Proposal::Board if session.terms.options.is_board_fixed() => say!("match-asks-to-turn-board", name),
        Proposal::Board => say!("match-asks-to-fix-board", name),
    }
}

/// "Series: Ann 2, Bob 1", the leader first.
pub(super) fn series(seating: &Seating) -> Option<Text> {
    let (names, players) = (seating.names(), &seating.players);
    let mut seats: Vec<Seat> = (0..players.len()).collect();
    seats.sort_by_cached_key(|&seat| (std::cmp::Reverse(players[seat].wins), names[seat].english()));
    let is_listed = |&&seat: &&Seat| players.len() <= NAMES_SHOWN || players[seat].wins > 0;
    let scores =
        seats.iter().filter(is_listed).take(NAMES_SHOWN).map(|&seat| text![&names[seat], " ", players[seat].wins]);
    let has_begun = players.len() > 1 && players.iter().any(|player| player.wins > 0);
    has_begun.then(|| say!("match-series", scores = Text::join(scores, ", ")))
}

pub(super) fn cannot_ping_warning(session: &Session) -> Option<Text> {
    let is_silent = session.terms.is_slow() && !session.game_message.bot_can_post;
    (is_silent && has_deadlines(session)).then(|| say!("match-cannot-ping"))
}

pub(super) fn small_print(session: &Session) -> Text {
    let mut notes: Vec<Text> = vec![say!("match-id", id = session.id)];
    notes.extend(terms(session));
    if let Some(play) = &session.play {
        let hinted = play.seats.iter().enumerate().filter(|(_, activity)| activity.hinted);
        notes.extend(hinted.map(|(seat, _)| say!("match-used-hint", name = session.seating.name(seat))));
        notes.extend(play.doubtful_move.iter().map(|DoubtfulMove { seat, notation, text }| {
            say!("match-read-in-english", name = session.seating.name(*seat), mv = notation, squares = text)
        }));
    }
    Text::join(notes, " · ")
}

/// Whether it is rated, and its clock, where those apply. An invitation adds all else that its host chose.
pub(super) fn terms(session: &Session) -> Vec<Text> {
    let rated = if session.is_rated() { say!("match-rated") } else { say!("match-unrated") };
    let terms = [rated, say!("match-clock", clock = choice(session.terms.time_control.name()))];
    let mut terms = Vec::from_iter(terms.into_iter().filter(|_| has_deadlines(session)));
    if session.play.is_none() {
        let host = session.seating.name(0).shortened(SHORT_NAME);
        let first = match session.terms.first {
            First::Random => say!("match-first-by-lot"),
            First::Host => say!("match-moves-first", name = host),
            First::Guest => say!("match-moves-last", name = host),
        };
        terms.extend((!session.kind.about.is_simultaneous).then_some(first));
        let option = |(name, value): (&String, &String)| say!("match-option", option = name, value = choice(value));
        terms.extend(session.terms.options.0.iter().filter(|(name, _)| *name != POSITION.name).map(option));
    }
    terms
}

/// An invitation may yet become a game between people.
fn has_deadlines(session: &Session) -> bool {
    session.play.is_none() || session.is_timed()
}

fn winners(session: &Session, ending: &Ending) -> Text {
    let (leaders, reason) = (ending.leaders(), &ending.reason);
    let name = some_of(leaders.iter().map(|&seat| session.seating.name(seat)), NAMES_SHOWN);
    match (session.seating.count(), leaders.len()) {
        (1, 1) if session.kind.about.has_lobby() => say!("match-finished-alone", name, reason),
        (1, 1) => say!("match-won-alone", name, reason),
        (1, _) => say!("match-lost-alone", name = session.seating.name(0), reason),
        (_, 1) => say!("match-wins", name, reason),
        (2, _) => say!("match-drawn", reason),
        _ => say!("match-shared-win", names = name, reason),
    }
}
