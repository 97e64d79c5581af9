//! How a session looks.

pub mod help;
pub mod history;
pub mod lists;
pub mod lobby;
pub mod private_view;
pub mod prompts;
pub mod review;
pub mod words;

mod game;
mod invitation;
mod opening;

use super::rules::Session;
use crate::chat::Screen;
use crate::games::Seat;
use crate::say;

/// What the game message shows, in the language that it began in.
pub fn draw(session: &Session) -> Screen {
    current(session, None).in_language(session.terms.language)
}

/// In an arranged game, what stands in for the game message for one seat.
pub fn own_board(session: &Session, seat: Seat) -> Screen {
    current(session, Some(seat)).in_language(session.terms.language)
}

fn current(session: &Session, viewer: Option<Seat>) -> Screen {
    match &session.play {
        None => invitation::draw(session),
        Some(play) if session.is_playing() => game::in_play(session, play, viewer),
        Some(play) => game::finished(session, play, viewer),
    }
}

/// For a private message that is not kept up to date.
pub fn copy(session: &Session) -> Screen {
    current(session, None).line(say!("match-copy", link = words::link_to_board(session, say!("match-copy-link"))))
}

/// For a message that a newer game message has replaced.
pub fn moved(session: &Session) -> Screen {
    let link = words::link_to_board(session, say!("match-moved-link"));
    Screen::new(session.kind.about.title)
        .line(say!("match-moved", link, id = session.id))
        .in_language(session.terms.language)
}
