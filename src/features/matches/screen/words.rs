//! The lines that several screens, and pings, say about a session.

use crate::chat::{Span, Text, UserText, code, english};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{CloseReason, Phase, PingReason, Proposal, Seating, Session};
use crate::games::{Ending, POSITION, Seat};
use crate::text;

/// The most characters of a name in a list.
pub(super) const SHORT_NAME: usize = 17;

/// "Connect 4: Ann vs Bob".
pub fn heading(session: &Session) -> Text {
    text![session.kind.about.title, ": ", players(session)]
}

pub(super) fn players(session: &Session) -> Text {
    let names = session.seating.names();
    match &names[..] {
        [_] | [_, _] => Text::join(names.iter().map(|name| Text::from(&name.shortened(SHORT_NAME))), " vs "),
        many => format!("{} players", many.len()).into(),
    }
}

/// A link to the game message.
pub fn link(session: &Session, label: &str) -> Text {
    Span::Link { label: label.to_owned(), place: session.place, message: session.game_message.message }.into()
}

/// How it ended; empty while it is open.
pub fn result(session: &Session) -> Text {
    let reason = match &session.phase {
        Phase::Inviting | Phase::Playing => return Text::default(),
        Phase::Over(ending) => return winners(session, ending),
        Phase::Closed(reason) => reason,
    };
    match reason {
        CloseReason::Declined => text![session.seating.name(1), " declined the challenge."],
        CloseReason::Cancelled => "The invitation was cancelled.".into(),
        CloseReason::Expired => "The invitation expired.".into(),
        CloseReason::Aborted => "The game was left early, so it is aborted and counts for nobody.".into(),
        CloseReason::DrawnAtOnce => {
            "A draw was agreed as the game began, so it is aborted and counts for nobody.".into()
        }
        CloseReason::Deserted => "Everybody has left, so the game counts for nobody.".into(),
        CloseReason::Lapsed => "The game lapsed after 30 idle days, and counts for nobody.".into(),
        CloseReason::Unshown => {
            "Time ran out on a turn that Parlor could not show here, so the game counts for nobody.".into()
        }
        CloseReason::Moderated => "A moderator ended this game. It counts for nobody.".into(),
    }
}

pub fn set_aside(id: SessionId) -> String {
    format!(
        "Game {id} could not be read, so it has been kept but set aside until Parlor can read it. Sorry! \
         See /help to start another."
    )
}

/// It follows the mentions of those who are pinged.
pub fn ping(session: &Session, reason: PingReason) -> Text {
    let (title, seating) = (session.kind.about.title, &session.seating);
    let your_turn = text!["it is your turn at ", title, ". Time runs out ", session.clock.deadline, "."];
    match reason {
        PingReason::Challenged => text![seating.name(0), " challenges you to ", title, "."],
        PingReason::WantsRematch(seat) => text![seating.name(seat), " wants a rematch at ", title, "."],
        PingReason::ReopenedTable => text![seating.name(0), " wants a rematch at ", title, ". Press Join to play."],
        PingReason::Started => {
            let is_unplayed = session.play.as_ref().is_some_and(|play| play.last_mover.is_none());
            let opener =
                session.turn().filter(|_| is_unplayed).map(|seat| text![" ", seating.name(seat), " moves first."]);
            text!["your game of ", title, " has started.", opener]
        }
        PingReason::YourTurn => your_turn,
        PingReason::BackOnline => text!["Parlor is back, and ", your_turn],
        PingReason::Offered(seat, proposal) => offer(session, seat, proposal),
        PingReason::RanOutOfTime(seat) => {
            let next = match session.turn() {
                Some(next) if next == seat => "Play goes on.".into(),
                Some(next) => text!["It is ", seating.name(next), "'s turn."],
                None => result(session),
            };
            text![seating.name(seat), " ran out of time at ", title, ". ", next]
        }
        PingReason::GameOver => text!["your game of ", title, " is over. ", result(session)],
        PingReason::SetAside => set_aside(session.id).into(),
        PingReason::Restored => {
            let show = code(format!("/game show game:{}", session.id));
            let next =
                if session.is_open() { text!["It is unrated now. ", show, " brings it up."] } else { result(session) };
            text!["your game of ", title, " was set aside, and can be read again. ", next]
        }
    }
}

pub(super) fn offer(session: &Session, offered_by: Seat, proposal: Proposal) -> Text {
    let words = match proposal {
        Proposal::Draw => " offers a draw.",
        Proposal::Undo => " asks to take back their last move.",
        Proposal::Board if session.terms.options.is_board_fixed() => " asks to let the board face whoever is to move.",
        Proposal::Board => " asks to fix the board, with the first player at the bottom.",
    };
    text![session.seating.name(offered_by), words]
}

/// "Series: Ann 2, Bob 1", the leader first.
pub(super) fn series(seating: &Seating) -> Option<Text> {
    let (names, players) = (seating.names(), &seating.players);
    let mut seats: Vec<Seat> = (0..players.len()).collect();
    seats.sort_by_key(|&seat| (std::cmp::Reverse(players[seat].wins), names[seat].unescaped()));
    let scores = seats.iter().map(|&seat| text![&names[seat], " ", players[seat].wins]);
    let has_begun = players.len() > 1 && players.iter().any(|player| player.wins > 0);
    has_begun.then(|| text!["Series: ", Text::join(scores, ", ")])
}

pub(super) fn cannot_ping_warning(session: &Session) -> Option<Text> {
    let is_silent = session.terms.is_slow() && !session.game_message.bot_can_post;
    (is_silent && has_deadlines(session)).then(|| {
        text!["Parlor cannot ping you here when time is short, so check ", code("/game list"), " now and then."]
    })
}

pub(super) fn small_print(session: &Session) -> Text {
    let mut notes: Vec<Text> = vec![format!("Game {}", session.id).into()];
    notes.extend(terms(session));
    match &session.play {
        None => {
            let option = |(name, value): (&String, &String)| text![name, " ", &UserText::new(value).shortened(24)];
            notes.extend(session.terms.options.0.iter().filter(|(name, _)| *name != POSITION.name).map(option));
        }
        Some(play) => {
            let hinted = play.seats.iter().enumerate().filter(|(_, activity)| activity.hinted);
            notes.extend(hinted.map(|(seat, _)| text![session.seating.name(seat), " used a hint"]));
        }
    }
    Text::join(notes, " · ")
}

/// Whether it is rated, and its clock, where those apply.
pub(super) fn terms(session: &Session) -> Vec<Text> {
    let rated = if session.is_rated() { "rated" } else { "unrated" };
    let terms = [rated.into(), format!("{} clock", session.terms.time_control.name()).into()];
    terms.into_iter().filter(|_| has_deadlines(session)).collect()
}

/// An invitation may yet become a game between people.
fn has_deadlines(session: &Session) -> bool {
    session.play.is_none() || session.is_timed()
}

fn winners(session: &Session, ending: &Ending) -> Text {
    let leaders = ending.leaders();
    let names = Text::join(leaders.iter().map(|&seat| session.seating.name(seat)), " and ");
    let outcome = match (session.seating.count(), leaders.len()) {
        (1, 1) if session.kind.about.has_lobby() => text![names, " finished"],
        (1, 1) => text![names, " won"],
        (1, _) => text![session.seating.name(0), " lost"],
        (_, 1) => text![names, " wins"],
        (2, _) => "Draw".into(),
        _ => text![names, " share the win"],
    };
    let reason = english(&ending.reason);
    text![outcome, if reason.starts_with("by ") || reason.starts_with("on ") { " " } else { ": " }, reason, "."]
}
