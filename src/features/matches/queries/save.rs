//! Writing sessions.

use serde_json::json;

use super::log;
use super::state::{self, State};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{Listing, Session};
use crate::games::Level;
use crate::store::{Result, Store, guild_column};

/// Gives a new session its row and its id. [`save`] must follow.
pub async fn create(store: &mut Store, session: &mut Session) -> Result<()> {
    let query = sqlx::query_scalar(
        "INSERT INTO sessions (game, guild_id, channel_id, phase, state, bot_can_post, created_by, inherited_message_id)
         VALUES ($1, $2, $3, '', '', 0, $4, $5) RETURNING id",
    );
    let query = query.bind(session.kind.about.name).bind(guild_column(session.place.guild)).bind(session.place.channel);
    let query = query.bind(session.origin.created_by).bind(session.origin.inherited_message);
    session.id = SessionId(query.fetch_one(store.connection().await?).await?);
    Ok(())
}

/// An ordinary move's writes are only queued, so a batch of moves shares one trip. Load the session again
/// before saving it again, because either of two queued updates of one row could win.
pub async fn save(store: &mut Store, session: &mut Session) -> Result<()> {
    const UPDATE: &str = "UPDATE sessions SET state = value ->> 1, snapshot = value ->> 2, message_id = value ->> 3,
                              bot_can_post = value ->> 4, interaction_id = value ->> 5
                          FROM json_each($1) WHERE sessions.id = value ->> 0";
    let message = &session.game_message;
    let row = json!([
        session.id,
        state::FORMAT.write(&State::of(session))?,
        session.play.as_ref().map(|play| play.position.save()).transpose()?,
        message.message.map(|id| id.0.cast_signed()),
        message.bot_can_post,
        message.interaction().map(|id| id.0.cast_signed()),
    ]);
    store.queue(UPDATE, row);
    log::append(store, session).await?;
    let listing = Listing::of(session);
    if session.saved_listing.as_ref() != Some(&listing) {
        save_listing(store, session.id, &listing).await?;
        if !session.is_open() {
            log::drop_take_backs(store, session.id).await?;
        }
        session.saved_listing = Some(listing);
    }
    Ok(())
}

pub async fn delete(store: &mut Store, id: SessionId) -> Result<()> {
    sqlx::query("DELETE FROM sessions WHERE id = $1").bind(id.0).execute(store.connection().await?).await?;
    Ok(())
}

/// Takes an open session off its players' lists, keeping all that it holds. False if it was not open.
pub async fn set_aside(store: &mut Store, id: SessionId) -> Result<bool> {
    let query = sqlx::query(
        "UPDATE seats SET occupied = 0 WHERE session_id = $1;
         UPDATE sessions SET phase = 'set_aside' WHERE id = $1 AND phase IN ('inviting', 'playing') RETURNING id",
    );
    Ok(!query.bind(id.0).fetch_all(store.connection().await?).await?.is_empty())
}

async fn save_listing(store: &mut Store, id: SessionId, listing: &Listing) -> Result<()> {
    let seats = listing.seats.iter().map(|seat| {
        let user = seat.user.map(|user| user.0.cast_signed());
        (user, seat.computer.map(Level::name), seat.seated, seat.occupied, seat.wins)
    });
    let query = sqlx::query(
        "UPDATE sessions SET phase = $2 WHERE id = $1;
         DELETE FROM seats WHERE session_id = $1;
         INSERT INTO seats
         SELECT $1, key, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each($3)",
    );
    let query = query.bind(id.0).bind(&listing.phase).bind(serde_json::to_string(&seats.collect::<Vec<_>>())?);
    query.execute(store.connection().await?).await?;
    Ok(())
}
