//! Keeping a session on one game message, as replies edit it or replace it.

use super::env;
use super::save::{redraw, save, save_and_redraw, urgency, urgency_for};
use crate::chat::{MessageId, PrivateMessage, Reply, Request, Screen, Urgency};
use crate::features::matches::rules::{Session, banks, deadlines};
use crate::features::matches::screen;
use crate::host::{Context, Result};

/// Saves, and replies with a new game message, which replaces the old one once it has been posted. From another
/// channel the reply is a private copy, since the other players may not be able to follow it there.
pub async fn post_new(cx: &mut Context, request: &Request, session: &mut Session) -> Result<Reply> {
    if session.is_arranged() {
        return show_own_board(cx, request, session, None).await.map(Reply::Private);
    }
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
    if session.is_arranged() {
        return show_own_board(cx, request, session, request.any_message).await.map(Reply::Update);
    }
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
    if banks::is_fischer(session) && urgency(cx, session) == Urgency::Turn {
        // A bank would feel even the delays that are too short to matter to a single turn.
        cx.time_reply();
    }
    session.game_message = request.message_ref();
    save(cx, session).await?;
    Ok(Reply::Update(screen::draw(session)))
}

/// Saves a click in a simultaneous turn. Many may come in a second, so the outbox shows them together.
pub async fn acknowledge(cx: &mut Context, request: &Request, session: &mut Session) -> Result<Reply> {
    if session.is_arranged() || !session.owns_control(request) || request.message != session.game_message.message {
        return edit_clicked(cx, request, session).await;
    }
    deadlines::note_shown(session, &env(cx, request.place));
    session.game_message = request.message_ref();
    save_and_redraw(cx, session).await?;
    Ok(Reply::Acknowledge)
}

/// Saves an arranged game, whose reply is the caller's own board: on the `clicked` message, or else on a new one.
async fn show_own_board(
    cx: &mut Context,
    request: &Request,
    session: &mut Session,
    clicked: Option<MessageId>,
) -> Result<Screen> {
    let (seat, urgency) = (session.require_player(request.person.id)?, urgency(cx, session));
    let board = session.arranged.as_mut().and_then(|arranged| arranged.boards.get_mut(seat));
    let earlier = board.and_then(|board| board.replace(PrivateMessage { interaction: request.id, message: clicked }));
    cx.show_in_private_reply(session.id.own_board(seat), session.place, earlier, urgency_for(session, seat, urgency));
    redraw(cx, session, urgency, Some(seat));
    save(cx, session).await?;
    Ok(screen::own_board(session, seat))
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
