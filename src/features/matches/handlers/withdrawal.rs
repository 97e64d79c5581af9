//! Taking sessions out of play: for somebody's erasure, or because one cannot be read.

use super::save::save;
use super::{env, lookup};
use crate::chat::{Notice, Refusal, Screen, UserId};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries::{self, Audience};
use crate::features::matches::rules::{Who, invitation, turns};
use crate::features::matches::screen;
use crate::host::{Context, Result};
use crate::store::skip_unreadable;

/// Resigns or leaves each of their open sessions, and redraws it without their name.
pub async fn withdraw_everywhere(cx: &mut Context, user: UserId) -> Result<()> {
    let mut ids = queries::invitations_to(&mut cx.store, user).await?;
    ids.extend(queries::open_sessions(&mut cx.store, user).await?.iter().map(|open| open.id));
    for id in ids {
        // Nothing may stand in the way of erasure.
        let Some(mut session) = skip_unreadable(lookup::find(cx, id).await)? else { continue };
        match session.play {
            None => invitation::withdraw(&mut session, user, cx.now)?,
            Some(_) => turns::resign(&mut session, user, &mut env(cx))?,
        }
        save(cx, &mut session, None).await?;
        if let Some(seat) = session.seating.seat_of(user) {
            session.seating.players[seat].who = Who::Erased;
        }
        cx.notify(Notice::Redraw(session.game_message.clone(), screen::draw(&session)));
    }
    Ok(())
}

/// The players of an open session are told once. Its timer is left due, so that it is tried again at the next start.
pub async fn set_aside(cx: &mut Context, id: SessionId) -> Result<Refusal> {
    let explanation = format!(
        "Game {id} could not be read, so it has been kept but set aside until Parlor can read it. Sorry! \
         See /help to start another."
    );
    if queries::set_aside(&mut cx.store, id).await?
        && let Some(Audience { place, game_message, people }) = queries::audience(&mut cx.store, id, cx.now).await?
    {
        cx.set_timer(id.subject(), Some(cx.now));
        cx.notify(Notice::Redraw(game_message.clone(), Screen::new("Set aside").line(&explanation)));
        cx.notify(Notice::Ping { about: game_message, place, people, text: (&explanation).into() });
    }
    Ok(Refusal::new(explanation))
}
