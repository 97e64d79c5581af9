//! Offers, and finding the position that a take-back returns to.

use super::env;
use crate::chat::UserId;
use crate::features::matches::queries;
use crate::features::matches::rules::{Proposal, Session, agreements};
use crate::games::{Position, Seat};
use crate::host::{Context, Result, refuse};
use crate::say;
use crate::store::{self, Store, skip_unreadable};

pub async fn offer(cx: &mut Context, session: &mut Session, user: UserId, proposal: Proposal) -> Result<()> {
    let earlier = earlier_position(cx, session, user, proposal).await?;
    let env = env(cx, session.place);
    Ok(agreements::offer(session, user, proposal, earlier, &env)?)
}

pub async fn accept(cx: &mut Context, session: &mut Session, user: UserId, proposal: Proposal) -> Result<()> {
    let earlier = earlier_position(cx, session, user, proposal).await?;
    let env = env(cx, session.place);
    Ok(agreements::accept(session, user, proposal, earlier, &env)?)
}

/// Whatever is wrong with the log, it costs only the take-back, never the game.
async fn earlier_position(
    cx: &mut Context,
    session: &Session,
    user: UserId,
    proposal: Proposal,
) -> Result<Option<Position>> {
    let Some(seat) = agreements::seat_taking_back(session, user, proposal) else { return Ok(None) };
    match skip_unreadable(before_last_move(&mut cx.store, session, seat).await.map(Some))? {
        Some(earlier) => Ok(earlier),
        None => refuse(say!("refusal-too-late-to-undo")),
    }
}

async fn before_last_move(store: &mut Store, session: &Session, seat: Seat) -> store::Result<Option<Position>> {
    if let Some(earlier) = queries::position_before_last_move(store, session, seat).await? {
        return Ok(Some(earlier));
    }
    // A move made under 0.1.0 has no snapshot. A replay is trusted only if it leads to the present position.
    let record = queries::record(store, session).await?;
    let present = session.play.as_ref().map(|play| play.position.save()).transpose()?;
    if Some(record.position(record.moves.len()).save()?) != present {
        return Err(session.id.subject().unreadable("its log replays to another position"));
    }
    Ok(record.moves.iter().rposition(|played| played.seat == seat).map(|moves| record.position(moves)))
}
