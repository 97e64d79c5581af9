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
    let mut redraws = Vec::new();
    for id in ids {
        // Nothing may stand in the way of erasure. If the session is ever restored, their seat resigns then.
        let Some(mut session) = skip_unreadable(lookup::find(cx, id).await)? else {
            set_aside_and_tell(cx, id, Some(user)).await?;
            continue;
        };
        match session.play {
            None => invitation::withdraw(&mut session, user, cx.now)?,
            Some(_) => turns::resign(&mut session, user, &mut env(cx))?,
        }
        save(cx, &mut session, None).await?;
        if let Some(seat) = session.seating.seat_of(user) {
            session.seating.players[seat].who = Who::Erased;
        }
        redraws.push(Notice::Redraw(session.game_message.clone(), screen::draw(&session)));
    }
    redraws.into_iter().for_each(|redraw| cx.notify(redraw));
    Ok(())
}

/// The players of an open session are told once. Its timer is left due, so that it is tried again at the next start.
pub async fn set_aside(cx: &mut Context, id: SessionId) -> Result<Refusal> {
    set_aside_and_tell(cx, id, None).await.map(Refusal::new)
}

/// Gives the explanation.
async fn set_aside_and_tell(cx: &mut Context, id: SessionId, except: Option<UserId>) -> Result<String> {
    let explanation = format!(
        "Game {id} could not be read, so it has been kept but set aside until Parlor can read it. Sorry! \
         See /help to start another."
    );
    if queries::set_aside(&mut cx.store, id).await?
        && let Some(Audience { place, game_message, mut people }) = queries::audience(&mut cx.store, id, cx.now).await?
    {
        cx.set_timer(id.subject(), Some(cx.now));
        cx.notify(Notice::Redraw(game_message.clone(), Screen::new("Set aside").line(&explanation)));
        people.retain(|person| Some(person.id) != except);
        if !people.is_empty() {
            cx.notify(Notice::Ping { about: game_message, place, people, text: (&explanation).into() });
        }
    }
    Ok(explanation)
}
