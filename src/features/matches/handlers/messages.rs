//! Keeping a session on one game message, as replies edit it or replace it.

use super::env;
use super::save::{save, save_and_redraw, urgency};
use crate::chat::{Reply, Request, Urgency};
use crate::features::matches::rules::{Session, deadlines, fischer};
use crate::features::matches::screen;
use crate::host::{Context, Result};

/// Saves, and replies with a new game message, which replaces the old one once it has been posted. From another
/// channel the reply is a private copy, since the other players may not be able to follow it there.
pub async fn post_new(cx: &mut Context, request: &Request, session: &mut Session) -> Result<Reply> {
    if request.place != session.place {
        save_and_redraw(cx, session).await?;
        return Ok(Reply::Private(screen::copy(session)));
    }
    deadlines::note_shown(session, &env(cx, request.place));
    session.game_message.bot_can_post = request.permissions.bot_can_post;
    cx.post_in_reply(session.id.subject(), request, Some(session.game_message.clone()), urgency(cx, session));
    save(cx, session).await?;
    Ok(Reply::Public(screen::draw(session)))
}

/// Saves, and replies by editing the message that was clicked.
pub async fn edit_clicked(cx: &mut Context, request: &Request, session: &mut Session) -> Result<Reply> {
    if !can_be_game_message(request, session) || !session.owns_control(request) {
        save_and_redraw(cx, session).await?;
        return Ok(match request.message {
            Some(_) => Reply::Update(screen::moved(session)),
            None if session.owns_control(request) => Reply::Update(screen::copy(session)),
            // The clicked copy is from an earlier game of the series, so this game's controls would not work on it.
            None => Reply::Private(screen::copy(session)),
        });
    }
    deadlines::note_shown(session, &env(cx, request.place));
    let (subject, current) = (session.id.subject(), &session.game_message);
    if current.message.is_some() && request.message > current.message {
        cx.remove_message(subject, current.clone());
    }
    cx.redraw_in_reply(subject, request, Some(current), urgency(cx, session));
    if fischer::is_running(session) && urgency(cx, session) == Urgency::Turn {
        // A bank would feel even the delays that are too short to matter to a single turn.
        cx.time_reply();
    }
    session.game_message = request.message_ref();
    save(cx, session).await?;
    Ok(Reply::Update(screen::draw(session)))
}

/// False if the clicked message is a copy, or has been replaced.
pub fn can_be_game_message(request: &Request, session: &Session) -> bool {
    request.place == session.place
        && match request.message {
            // Ids rise with time.
            Some(_) => request.message >= session.game_message.message,
            // Where every reply is private, so is the game message.
            None => session.terms.is_private,
        }
}
