//! A server's open seats and live games.

use super::words;
use crate::chat::{Button, ControlId, Screen, Span, Style, Text, bold, code, counted};
use crate::features::matches::lobby::{Control, Listed};
use crate::features::matches::rules::{Session, invitation};
use crate::text;

/// About a phone's screenful.
const PAGE_SIZE: usize = 6;

/// The page that exists nearest to the one asked for.
pub fn page(sessions: &[Session], number: usize) -> Screen {
    let last = sessions.len().saturating_sub(1) / PAGE_SIZE;
    let number = number.min(last);
    let live = sessions.iter().filter(|session| session.is_playing()).count();
    let seats = match sessions.len() - live {
        0 => "No open seats".to_owned(),
        open => counted(open, "open seat", "open seats"),
    };
    let games = if live == 0 { "no live games".to_owned() } else { counted(live, "live game", "live games") };
    let screen = Screen::new("Lobby").line(format!("{seats}, {games}.")).line((live == sessions.len()).then(|| {
        text!["Open a seat with any game's command, or from ", code("/help"), ", and it will be listed here."]
    }));
    let turn = |label: &str, letter: char, to: usize| Button::new(label, Control::Page(to, letter).id());
    let paging = [
        turn("Previous", 'p', number.saturating_sub(1)).enabled(number > 0),
        turn("Next", 'n', number + 1).enabled(number < last),
    ];
    let shown = sessions.iter().skip(number * PAGE_SIZE).take(PAGE_SIZE);
    shown
        .fold(screen, |screen, session| screen.item(describe(session), button(session)))
        .buttons([turn("Refresh", 'r', number)].into_iter().chain(paging.into_iter().filter(|_| last > 0)))
        .small_print((last > 0).then(|| format!("Page {} of {}", number + 1, last + 1)))
}

fn describe(session: &Session) -> Text {
    let about = session.kind.about;
    let host = session.seating.names().first().map(|name| name.shortened(words::SHORT_NAME));
    let players = match session.is_playing() {
        true => words::players(session),
        false if invitation::is_lobby(session) => {
            text![host.as_ref(), format!("'s table, {} of {} seats taken", session.seating.count(), about.seats.end())]
        }
        false => text![host.as_ref(), " is waiting"],
    };
    let details = words::terms(session).into_iter().chain([Span::Channel(session.place.channel).into()]);
    text![about.icon, " ", bold(about.title), ": ", players, "\n", Text::join(details, " · ")]
}

fn button(session: &Session) -> Button<ControlId> {
    match session.is_playing() {
        true => Button::new("Watch", Control::Watch(Listed::of(session)).id()),
        false => Button::new("Join", Control::Join(Listed::of(session)).id()).style(Style::Success),
    }
}
