//! What another feature calls to arrange games, and to learn how they went.

use super::save::save_and_redraw;
use super::{env, lookup, messages};
use crate::chat::{Reply, Request, UserId};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries;
use crate::features::matches::rules::arranged::{self, Arrangement, Outcome};
use crate::features::matches::rules::turns;
use crate::host::{Context, Result};

pub async fn arrange(cx: &mut Context, arrangement: Arrangement) -> Result<SessionId> {
    let place = arrangement.place;
    let mut session = arranged::start(arrangement, &mut env(cx, place))?;
    queries::create(&mut cx.store, &mut session).await?;
    save_and_redraw(cx, &mut session).await?;
    Ok(session.id)
}

/// A new private message, which is the caller's board from now on.
pub async fn show_board(cx: &mut Context, request: &Request, id: SessionId) -> Result<Reply> {
    let mut session = lookup::visible(cx, request, id).await?;
    messages::post_new(cx, request, &mut session).await
}

/// Does nothing unless the game is being played.
pub async fn resign(cx: &mut Context, id: SessionId, user: UserId) -> Result<()> {
    let Some(mut session) = lookup::in_use(cx, id).await?.filter(|session| session.is_playing()) else { return Ok(()) };
    let place = session.place;
    turns::resign(&mut session, user, &mut env(cx, place))?;
    save_and_redraw(cx, &mut session).await
}

/// For each of these games that is no longer being played.
pub async fn outcomes(cx: &mut Context, ids: &[SessionId]) -> Result<Vec<(SessionId, Outcome)>> {
    let mut outcomes = Vec::new();
    for id in queries::not_playing(&mut cx.store, ids).await? {
        outcomes.push((id, lookup::in_use(cx, id).await?.as_ref().map_or(Outcome::Void, arranged::outcome)));
    }
    Ok(outcomes)
}
