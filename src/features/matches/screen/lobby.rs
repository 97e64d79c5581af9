//! A server's open seats and live games.

use super::words;
use crate::chat::{Button, ControlId, Screen, Span, Style, Text, bold};
use crate::features::matches::lobby::{Control, Listed};
use crate::features::matches::rules::{Session, invitation};
use crate::{say, text};

/// About a phone's screenful.
const PAGE_SIZE: usize = 6;

/// The page that exists nearest to the one asked for.
pub fn page(sessions: &[Session], number: usize) -> Screen {
    let last = sessions.len().saturating_sub(1) / PAGE_SIZE;
    let number = number.min(last);
    let live = sessions.iter().filter(|session| session.is_playing()).count();
    let seats = say!("invitation-open-seats", count = sessions.len() - live);
    let screen = Screen::new(say!("invitation-lobby-title"))
        .line(say!("invitation-lobby-counts", seats, games = say!("invitation-live-games", count = live)))
        .line((live == sessions.len()).then(|| say!("invitation-how-to-be-listed")));
    let turn = |label: Text, letter: char, to: usize| Button::new(label, Control::Page(to, letter).id());
    let paging = [
        turn(say!("common-previous"), 'p', number.saturating_sub(1)).enabled(number > 0),
        turn(say!("common-next"), 'n', number + 1).enabled(number < last),
    ];
    let shown = sessions.iter().skip(number * PAGE_SIZE).take(PAGE_SIZE);
    shown
        .fold(screen, |screen, session| screen.item(describe(session), button(session)))
        .buttons([turn(say!("match-refresh"), 'r', number)].into_iter().chain(paging.into_iter().filter(|_| last > 0)))
        .small_print((last > 0).then(|| say!("invitation-page", page = number + 1, pages = last + 1)))
}

fn describe(session: &Session) -> Text {
    let about = session.kind.about;
    let host = session.seating.names().first().map(|name| name.shortened(words::SHORT_NAME));
    let players = match session.is_playing() {
        true => words::players(session),
        false if invitation::is_lobby(session) => {
            say!(
                "invitation-listed-table",
                host = host.as_ref(),
                taken = session.seating.count(),
                seats = *about.seats.end()
            )
        }
        false => say!("invitation-listed-seat", host = host.as_ref()),
    };
    let position = session.terms.has_chosen_position().then(|| say!("match-from-set-position"));
    let details =
        words::terms(session).into_iter().chain(position).chain([Span::Channel(session.place.channel).into()]);
    text![about.icon, " ", say!("match-heading", game = bold(about.title), players), "\n", Text::join(details, " · ")]
}

fn button(session: &Session) -> Button<ControlId> {
    match session.is_playing() {
        true => Button::new(say!("invitation-watch"), Control::Watch(Listed::of(session)).id()),
        false => Button::new(say!("invitation-join"), Control::Join(Listed::of(session)).id()).style(Style::Success),
    }
}
