//! Reading sessions. A session comes from its snapshot; its log is not replayed.

use std::collections::BTreeSet;
use std::error::Error;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::state;
use crate::chat::{Language, MessageRef, Person, Time, UserId};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{ListedSeat, Listing, Origin, Phase, Player, Seating, Session, Who};
use crate::games::{self, Level, Seat};
use crate::store::{self, Result, Store};

/// Whom to tell about a session, and where. These columns can be read when its JSON cannot.
pub struct Audience {
    pub game_message: MessageRef,
    pub people: Vec<Person>,
    pub language: Language,
}

pub async fn load(store: &mut Store, id: SessionId, now: Time) -> Result<Option<Session>> {
    load_many(store, &[id], now).await?.pop().transpose()
}

/// One query, however many are asked for. Those that exist come in order of id, each readable or not by itself.
pub async fn load_many(store: &mut Store, ids: &[SessionId], now: Time) -> Result<Vec<Result<Session>>> {
    let read = |row: &SqliteRow| {
        let id = SessionId(row.try_get("id")?);
        session(id, row).map_err(|cause| id.subject().unreadable(cause))
    };
    Ok(rows(store, ids, now).await?.iter().map(read).collect())
}

pub async fn audience(store: &mut Store, id: SessionId, now: Time) -> Result<Option<Audience>> {
    let Some(row) = rows(store, &[id], now).await?.pop() else { return Ok(None) };
    let people = seats(&row).unwrap_or_default().iter().filter_map(|(player, _)| player.person().cloned()).collect();
    let language = state::language_in(row.try_get("state").unwrap_or_default()).unwrap_or_default();
    Ok(Some(Audience { game_message: store::message_ref(&row)?, people, language }))
}

async fn rows(store: &mut Store, ids: &[SessionId], now: Time) -> Result<Vec<SqliteRow>> {
    // Each row wakes this thread, so the seats come as JSON in their session's row. `IN` or `ORDER BY` would build
    // a temporary table, and without the plus SQLite would plan the query again for each new value.
    let query = sqlx::query(
        "SELECT sessions.id, game, guild_id, channel_id, phase, state, snapshot, message_id, bot_can_post,
                sessions.interaction_id, token, created_by, inherited_message_id, ping_message_id,
                (SELECT json_group_array(json_array(seat, seats.user_id, name, computer, seated, occupied, wins))
                 FROM seats LEFT JOIN members ON members.user_id = seats.user_id AND members.guild_id = sessions.guild_id
                 WHERE session_id = sessions.id) AS seats
         FROM json_each($1) CROSS JOIN sessions ON sessions.id = value
         LEFT JOIN receipts ON receipts.interaction_id = sessions.interaction_id AND receipts.interaction_id >= +$2",
    );
    let ids: BTreeSet<i64> = ids.iter().map(|id| id.0).collect();
    let query = query.bind(serde_json::to_string(&ids)?).bind(store::oldest_usable_token(now));
    Ok(query.fetch_all(store.connection().await?).await?)
}

fn session(id: SessionId, row: &SqliteRow) -> Result<Session, Box<dyn Error>> {
    let name: &str = row.try_get("game")?;
    let kind = games::find(name).ok_or_else(|| format!("this release has no game called {name:?}"))?;
    let state = state::FORMAT.read(row.try_get("state")?).map_err(|error| format!("its state: {error}"))?;
    let snapshot: Option<&str> = row.try_get("snapshot")?;
    let position = snapshot.map(kind.load).transpose().map_err(|error| format!("its snapshot: {error}"))?;
    let (players, seats): (Vec<_>, Vec<_>) =
        seats(row).map_err(|error| format!("its seats: {error}"))?.into_iter().unzip();
    let play = position.map(|position| state.play(position));
    let has_started = matches!(state.phase, Phase::Playing | Phase::Over(_));
    if play.as_ref().map_or(has_started, |play| play.seats.len() != players.len()) {
        return Err("its state, its snapshot and its seats do not agree".into());
    }
    let game_message = store::message_ref(row)?;
    Ok(Session {
        id,
        kind,
        place: game_message.place,
        game_message,
        ping_message: row.try_get("ping_message_id")?,
        origin: Origin {
            created_by: row.try_get("created_by")?,
            inherited_message: row.try_get("inherited_message_id")?,
        },
        offers: state.offers(),
        play,
        arranged: state.arranged,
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

fn seats(row: &SqliteRow) -> Result<Vec<(Player, ListedSeat)>, Box<dyn Error>> {
    type Columns = (Seat, Option<i64>, Option<String>, Option<String>, u8, u8, u32);
    let mut seats: Vec<Columns> = serde_json::from_str(row.try_get("seats")?)?;
    seats.sort_by_key(|(seat, ..)| *seat);
    let read = |(_, user, name, computer, seated, occupied, wins): Columns| {
        let (user, computer) = (user.map(|id| UserId(id.cast_unsigned())), computer.as_deref().and_then(Level::named));
        let person = user.map(|user| Who::Person(store::person(user, name.as_deref())));
        let who = person.or(computer.map(Who::Computer)).unwrap_or(Who::Erased);
        let (seated, occupied) = (seated != 0, occupied != 0);
        (Player { who, seated, wins }, ListedSeat { user, computer, seated, occupied, wins })
    };
    Ok(seats.into_iter().map(read).collect())
}
