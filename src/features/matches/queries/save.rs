//! Writing sessions.

use super::log;
use super::state::{self, State};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{Listing, Session};
use crate::games::Level;
use crate::store::{Result, Store, guild_column};
use crate::values;

/// Gives a new session its row and its id. [`save`] must follow.
pub async fn create(store: &mut Store, session: &mut Session) -> Result<()> {
    let sql = "INSERT INTO sessions (game, guild_id, channel_id, phase, state, bot_can_post, created_by, inherited_message_id)
               VALUES ($1, $2, $3, '', '', 0, $4, $5) RETURNING id";
    let Session { kind, place, origin, .. } = session;
    let row =
        values![kind.about.name, guild_column(place.guild), place.channel, origin.created_by, origin.inherited_message];
    session.id = SessionId(store.one(sql, row).await?);
    Ok(())
}

pub fn save(store: &mut Store, session: &mut Session) -> Result<()> {
    let sql = "UPDATE sessions SET state = $2, snapshot = $3, message_id = $4, bot_can_post = $5, interaction_id = $6
               WHERE id = $1";
    let (message, state) = (&session.game_message, state::FORMAT.write(&State::of(session))?);
    let snapshot = session.play.as_ref().map(|play| play.position.save()).transpose()?;
    store.queue(
        sql,
        values![session.id.0, state, snapshot, message.message, message.bot_can_post, message.interaction()],
    );
    log::append(store, session)?;
    let listing = Listing::of(session);
    if session.saved_listing.as_ref() != Some(&listing) {
        save_listing(store, session.id, &listing);
        if !session.is_open() {
            log::drop_take_backs(store, session.id);
        }
        session.saved_listing = Some(listing);
    }
    Ok(())
}

pub fn delete(store: &mut Store, id: SessionId) {
    store.queue("DELETE FROM sessions WHERE id = $1", values![id.0]);
}

/// Takes an open session off its players' lists, keeping all that it holds. False if it was not open.
pub async fn set_aside(store: &mut Store, id: SessionId) -> Result<bool> {
    store.queue("UPDATE seats SET occupied = 0 WHERE session_id = $1", values![id.0]);
    let sql = "UPDATE sessions SET phase = 'set_aside' WHERE id = $1 AND phase IN ('inviting', 'playing')";
    Ok(store.change(sql, values![id.0]).await? > 0)
}

fn save_listing(store: &mut Store, id: SessionId, listing: &Listing) {
    let sql = "UPDATE sessions SET phase = $2 WHERE id = $1; DELETE FROM seats WHERE session_id = $1";
    store.queue(sql, values![id.0, listing.phase]);
    for (number, seat) in listing.seats.iter().enumerate() {
        let row =
            values![id.0, number, seat.user, seat.computer.map(Level::name), seat.seated, seat.occupied, seat.wins];
        store.queue("INSERT INTO seats VALUES ($1, $2, $3, $4, $5, $6, $7)", row);
    }
}
