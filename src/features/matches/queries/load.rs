//! Reading sessions. A session comes from its snapshot; its log is not replayed.

use std::error::Error;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::state;
use crate::chat::{MessageRef, Person, Place, Time};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{ListedSeat, Listing, Phase, Player, Seating, Session, Who};
use crate::games::{self, Level};
use crate::store::{self, Result, Store};

/// Whom to tell about a session, and where. These columns can be read when its JSON cannot.
pub struct Audience {
    pub place: Place,
    pub game_message: MessageRef,
    pub people: Vec<Person>,
}

pub async fn load(store: &mut Store, id: SessionId, now: Time) -> Result<Option<Session>> {
    load_many(store, &[id], now).await?.pop().transpose()
}

/// One query, however many are asked for. Each that exists is readable or not by itself.
pub async fn load_many(store: &mut Store, ids: &[SessionId], now: Time) -> Result<Vec<Result<Session>>> {
    let rows = rows(store, ids, now).await?;
    let id = |row: &SqliteRow| SessionId(row.get("id"));
    let read =
        |rows: &[SqliteRow]| session(id(&rows[0]), rows).map_err(|cause| id(&rows[0]).subject().unreadable(cause));
    Ok(rows.chunk_by(|one, next| id(one) == id(next)).map(read).collect())
}

pub async fn audience(store: &mut Store, id: SessionId, now: Time) -> Result<Option<Audience>> {
    let rows = rows(store, &[id], now).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let (place, game_message) = location(first)?;
    let people = rows.iter().filter_map(|row| person(row).ok()?).collect();
    Ok(Some(Audience { place, game_message, people }))
}

/// A row for each seat, or one for a session with no seats. The plus keeps SQLite from planning the
/// query again for each new value.
async fn rows(store: &mut Store, ids: &[SessionId], now: Time) -> Result<Vec<SqliteRow>> {
    let query = sqlx::query(
        "SELECT id, game, sessions.guild_id, channel_id, phase, state, snapshot, message_id, bot_can_post, token,
                seats.user_id, name, computer, seated, occupied, wins
         FROM sessions
         LEFT JOIN receipts ON receipts.interaction_id = sessions.interaction_id AND receipts.interaction_id >= +$2
         LEFT JOIN seats ON session_id = id
         LEFT JOIN members ON members.user_id = seats.user_id AND members.guild_id = sessions.guild_id
         WHERE id IN (SELECT value FROM json_each($1)) ORDER BY id, seat",
    );
    let query = query.bind(serde_json::to_string(ids)?).bind(store::oldest_usable_token(now));
    Ok(query.fetch_all(store.connection().await?).await?)
}

/// `rows` are one session's, and there is at least one.
fn session(id: SessionId, rows: &[SqliteRow]) -> Result<Session, Box<dyn Error>> {
    let row = &rows[0];
    let name: &str = row.try_get("game")?;
    let kind = games::find(name).ok_or_else(|| format!("this release has no game called {name:?}"))?;
    let state = state::FORMAT.read(row.try_get("state")?).map_err(|error| format!("its state: {error}"))?;
    let snapshot: Option<&str> = row.try_get("snapshot")?;
    let position = snapshot.map(kind.load).transpose().map_err(|error| format!("its snapshot: {error}"))?;
    let (players, seats): (Vec<_>, Vec<_>) =
        rows.iter().filter_map(|row| seat(row).transpose()).collect::<Result<_, _>>()?;
    let play = position.map(|position| state.play(position));
    let has_started = matches!(state.phase, Phase::Playing | Phase::Over(_));
    if play.as_ref().map_or(has_started, |play| play.seats.len() != players.len()) {
        return Err("its state, its snapshot and its seats do not agree".into());
    }
    let (place, game_message) = location(row)?;
    Ok(Session {
        id,
        kind,
        place,
        game_message,
        offers: state.offers(),
        play,
        terms: state.terms,
        phase: state.phase,
        started: state.started,
        seating: Seating { players },
        clock: state.timer,
        next: state.sequel,
        rating_changes: state.ratings,
        pings: Vec::new(),
        saved_listing: Some(Listing { phase: row.try_get("phase")?, seats }),
    })
}

fn location(row: &SqliteRow) -> sqlx::Result<(Place, MessageRef)> {
    let (guild, channel) = (store::guild_from_column(row.try_get("guild_id")?), row.try_get("channel_id")?);
    let (message, token) = (row.try_get("message_id")?, row.try_get("token")?);
    Ok((Place { guild, channel }, MessageRef { channel, message, token, bot_can_post: row.try_get("bot_can_post")? }))
}

fn seat(row: &SqliteRow) -> sqlx::Result<Option<(Player, ListedSeat)>> {
    let Some(seated) = row.try_get("seated")? else { return Ok(None) };
    let (computer, wins) = (row.try_get::<Option<&str>, _>("computer")?.and_then(Level::named), row.try_get("wins")?);
    let who = person(row)?.map(Who::Person).or(computer.map(Who::Computer)).unwrap_or(Who::Erased);
    let listed =
        ListedSeat { user: row.try_get("user_id")?, computer, seated, occupied: row.try_get("occupied")?, wins };
    Ok(Some((Player { who, seated, wins }, listed)))
}

fn person(row: &SqliteRow) -> sqlx::Result<Option<Person>> {
    let user: Option<_> = row.try_get("user_id")?;
    Ok(user.map(|user| store::person(user, row.try_get("name").ok().flatten())))
}
