//! Keeping a session on one game message, as replies edit it or replace it.

use super::lookup;
use super::save::{save, save_and_redraw};
use crate::chat::{MessageRef, Notice, PostedMessage, Reply, Request};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::Session;
use crate::features::matches::{queries, screen};
use crate::host::{Context, Result};

/// Saves, and replies with a new game message in place of the old one. From another channel the
/// reply is a private copy, since the other players may not be able to follow it there.
pub async fn post_new(cx: &mut Context, request: &Request, session: &mut Session) -> Result<Reply> {
    if request.place != session.place {
        save_and_redraw(cx, session).await?;
        return Ok(Reply::Private(screen::copy(session)));
    }
    let old = std::mem::replace(&mut session.game_message, MessageRef { message: None, ..request.message_ref() });
    if session.saved_listing.is_some() {
        cx.notify(Notice::Remove(old));
    }
    save(cx, session, Some(request.id)).await?;
    cx.track_reply(session.id.subject());
    Ok(Reply::Public(screen::draw(session)))
}

/// Saves, and replies by editing the message that was clicked.
pub async fn edit_clicked(cx: &mut Context, request: &Request, session: &mut Session) -> Result<Reply> {
    // Where every reply is private, so is the game message, and its clicks name no message.
    let current = session.game_message.message.filter(|_| request.message.is_some() || !session.terms.is_private);
    // Ids rise with time, so a message with a lower id has been replaced.
    if request.place != session.place || request.message < current {
        save_and_redraw(cx, session).await?;
        let is_private = request.message.is_none();
        return Ok(Reply::Update(if is_private { screen::copy(session) } else { screen::moved(session) }));
    }
    if current.is_some() && current != request.message {
        cx.notify(Notice::Remove(session.game_message.clone()));
    }
    session.game_message = request.message_ref();
    save(cx, session, Some(request.id)).await?;
    Ok(Reply::Update(screen::draw(session)))
}

/// Records which message [`post_new`] made. If this is never heard, the next click tells it.
pub async fn note_posted(cx: &mut Context, id: SessionId, posted: PostedMessage) -> Result<()> {
    cx.take_preloaded::<Session>(id.subject());
    if queries::confirm_message(&mut cx.store, id, posted).await? {
        return Ok(());
    }
    // A click on the old message came first, so the new one is out of date.
    if queries::adopt_newer_message(&mut cx.store, id, posted).await? {
        redraw(cx, id).await?;
    }
    Ok(())
}

/// Does nothing if a rematch has taken over the message.
pub async fn redraw(cx: &mut Context, id: SessionId) -> Result<()> {
    match lookup::find(cx, id).await? {
        Some(mut session) if session.next.is_none() => save_and_redraw(cx, &mut session).await,
        _ => Ok(()),
    }
}
