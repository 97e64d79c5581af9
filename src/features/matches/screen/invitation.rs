//! A challenge, an open seat or a lobby.

use super::{opening, words};
use crate::chat::{Button, Choice, Row, Screen, Style, Text, bold, choice, italic};
use crate::features::matches::control::{Action, InvitationAction};
use crate::features::matches::rules::{Session, invitation};
use crate::games::{Level, Seat};
use crate::{say, text};

/// More are listed in one paragraph.
const SEATS_ON_LINES: usize = 6;

pub fn draw(session: &Session) -> Screen {
    let about = session.kind.about;
    if !session.is_open() {
        let again = say!("invitation-start-another", command = about.name);
        return Screen::new(about.title).line(words::result(session)).line(again);
    }
    let screen = seats(session)
        .line(words::series(&session.seating))
        .line(opening::is_coin_toss(session).then(|| say!("invitation-coin-toss")))
        .line(words::cannot_ping_warning(session))
        .small_print(words::small_print(session));
    let screen =
        opening::added_to(screen, session).small_print(say!("invitation-expires", deadline = session.clock.deadline));
    if session.seating.count() >= *about.seats.end() || invitation::challenged(session).is_some() {
        return screen;
    }
    let level = |level: Level| {
        Choice::new(choice(level.name()), Action::Invitation(InvitationAction::SeatComputer(level)).on(session))
    };
    let placeholder =
        if invitation::is_lobby(session) { say!("invitation-seat-computer") } else { say!("invitation-play-computer") };
    screen.row(Row::select(placeholder, Level::ALL.map(level)))
}

/// Who is waiting for whom, and the buttons that answer them.
fn seats(session: &Session) -> Screen {
    let (about, seating, is_private) = (session.kind.about, &session.seating, session.terms.is_private);
    let button = |label: Text, action: InvitationAction| Button::new(label, Action::Invitation(action).on(session));
    let (screen, host) = (Screen::new(about.title), bold(seating.name(0)));
    let cancel = button(say!("common-cancel"), InvitationAction::Cancel);
    let join = (!is_private).then(|| button(say!("invitation-join"), InvitationAction::Sit).style(Style::Success));
    if let Some(guest) = invitation::challenged(session) {
        let accept = button(say!("match-accept"), InvitationAction::Sit).style(Style::Success);
        let decline = button(say!("match-decline"), InvitationAction::Stand).style(Style::Danger);
        screen.line(say!("invitation-challenge", host, guest = bold(&guest.name))).buttons([accept, decline, cancel])
    } else if invitation::is_lobby(session) {
        let seat = |(seat, name): (Seat, &Text)| {
            text![
                seat + 1,
                " · ",
                name,
                (!seating.players[seat].seated).then(|| text![" ", italic(say!("invitation-not-back"))])
            ]
        };
        let names = seating.names();
        let short =
            |(seat, name): (Seat, &Text)| seating.players[seat].seated.then(|| name.shortened(words::SHORT_NAME));
        let listed = match names.len() {
            ..=SEATS_ON_LINES => Text::join(names.iter().enumerate().map(seat), "\n"),
            _ => {
                let seated: Vec<Text> = names.iter().enumerate().filter_map(short).collect();
                say!("invitation-seated", count = seated.len(), names = Text::join(seated, ", "))
            }
        };
        let leave = (!is_private).then(|| button(say!("invitation-leave"), InvitationAction::Stand));
        let start = button(say!("invitation-start"), InvitationAction::Start).style(Style::Primary);
        screen
            .line(say!("invitation-table", host, fewest = *about.seats.start(), most = *about.seats.end()))
            .line(listed)
            .buttons(join.into_iter().chain(leave).chain([start, cancel]))
    } else if is_private {
        screen.line(say!("invitation-private")).buttons([cancel])
    } else {
        screen.line(say!("invitation-open-seat", host)).buttons(join.into_iter().chain([cancel]))
    }
}
