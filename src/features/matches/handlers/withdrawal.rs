//! Taking sessions out of play: for somebody's erasure, or because one cannot be read.

use super::save::save_and_redraw;
use super::{env, lookup, pings};
use crate::chat::{Refusal, Urgency, UserId};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries;
use crate::features::matches::rules::{Ping, invitation, turns};
use crate::features::matches::screen::words;
use crate::host::{Context, Result};
use crate::store::skip_unreadable;

/// Resigns or leaves each of their open sessions. The outbox draws it after the erasure, and so without their name.
pub async fn withdraw_everywhere(cx: &mut Context, user: UserId) -> Result<()> {
    let mut ids = queries::invitations_to(&mut cx.store, user).await?;
    ids.extend(queries::open_sessions(&mut cx.store, user).await?.iter().map(|open| open.id));
    for id in ids {
        // Nothing may stand in the way of erasure. If the session is ever restored, their seat resigns then.
        let Some(mut session) = skip_unreadable(lookup::find(cx, id).await)? else {
            set_aside(cx, id).await?;
            continue;
        };
        let place = session.place;
        match session.play {
            None => invitation::withdraw(&mut session, user, cx.now)?,
            Some(_) => turns::resign(&mut session, user, &mut env(cx, place))?,
        }
        save_and_redraw(cx, &mut session).await?;
    }
    Ok(())
}

/// The players of an open session are told once. Its timer is left due, so that it is tried again at the next start.
pub async fn set_aside(cx: &mut Context, id: SessionId) -> Result<Refusal> {
    if queries::set_aside(&mut cx.store, id).await?
        && let Some(audience) = queries::audience(&mut cx.store, id, cx.now).await?
    {
        let guild = audience.game_message.place.guild;
        cx.set_timer(id.subject(), guild, cx.now);
        cx.redraw(id.subject(), audience.game_message, Urgency::News);
        pings::add_to_outbox(cx, id, guild, &Ping::set_aside(), Urgency::News)?;
    }
    Ok(Refusal::new(words::set_aside(id)))
}
