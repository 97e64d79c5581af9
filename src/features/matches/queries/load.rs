//! Reading sessions. A session comes from its snapshot; its log is not replayed.

use std::collections::{BTreeSet, HashMap};
use std::error::Error;

use super::state;
use crate::chat::{Language, MessageRef, Person, Time, UserId};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{ListedSeat, Listing, Origin, Phase, Player, Seating, Session, Who};
use crate::games::{self, Level};
use crate::store::{self, Result, Row, Store, list};
use crate::values;

/// Whom to tell about a session, and where. These columns can be read when its JSON cannot.
pub struct Audience {
    pub game_message: MessageRef,
    pub people: Vec<Person>,
    pub language: Language,
}

pub async fn load(store: &mut Store, id: SessionId, now: Time) -> Result<Option<Session>> {
    load_many(store, &[id], now).await?.pop().transpose()
}

/// Two queries, however many are asked for. Those that exist come in order of id, each readable or not by itself.
pub async fn load_many(store: &mut Store, ids: &[SessionId], now: Time) -> Result<Vec<Result<Session>>> {
    let mut seats = seats(store, ids).await?;
    let read = |row: &Row| {
        let id = SessionId(row.get("id")?);
        session(id, row, &seats.remove(&id.0).unwrap_or_default()).map_err(|cause| id.subject().unreadable(cause))
    };
    Ok(rows(store, ids, now).await?.iter().map(read).collect())
}

pub async fn audience(store: &mut Store, id: SessionId, now: Time) -> Result<Option<Audience>> {
    let Some(row) = rows(store, &[id], now).await?.pop() else { return Ok(None) };
    let seats = seats(store, &[id]).await?.into_values().flatten();
    let people = seats.filter_map(|row| seat(&row).ok()?.0.person().cloned()).collect();
    let language = state::language_in(row.get("state").unwrap_or_default()).unwrap_or_default();
    Ok(Some(Audience { game_message: store::message_ref(&row)?, people, language }))
}

async fn rows(store: &mut Store, ids: &[SessionId], now: Time) -> Result<Vec<Row>> {
    // `IN` or `ORDER BY` would have SQLite build a temporary table.
    let sql = "SELECT sessions.*, token FROM json_each($1) CROSS JOIN sessions
               LEFT JOIN receipts ON receipts.interaction_id = sessions.interaction_id AND receipts.interaction_id >= $2
               WHERE sessions.id = value";
    let mut rows: Vec<Row> = store.all(sql, values![distinct(ids), store::oldest_usable_token(now)]).await?;
    rows.sort_by_key(|row| row.get::<i64>("id").ok());
    Ok(rows)
}

/// Each session's, in order.
async fn seats(store: &mut Store, ids: &[SessionId]) -> Result<HashMap<i64, Vec<Row>>> {
    let sql = "SELECT seats.*, name FROM json_each($1) CROSS JOIN sessions CROSS JOIN seats
               LEFT JOIN members ON members.user_id = seats.user_id AND members.guild_id = sessions.guild_id
               WHERE sessions.id = value AND session_id = value";
    let mut seats: HashMap<i64, Vec<Row>> = HashMap::new();
    for row in store.all::<Row>(sql, values![distinct(ids)]).await? {
        seats.entry(row.get("session_id")?).or_default().push(row);
    }
    seats.values_mut().for_each(|rows| rows.sort_by_key(|row| row.get::<i64>("seat").ok()));
    Ok(seats)
}

fn distinct(ids: &[SessionId]) -> String {
    list(BTreeSet::from_iter(ids.iter().map(|id| id.0)))
}

fn session(id: SessionId, row: &Row, seats: &[Row]) -> Result<Session, Box<dyn Error>> {
    let name: &str = row.get("game")?;
    let kind = games::find(name).ok_or_else(|| format!("this release has no game called {name:?}"))?;
    let state = state::FORMAT.read(row.get("state")?).map_err(|error| format!("its state: {error}"))?;
    let snapshot: Option<&str> = row.get("snapshot")?;
    let position = snapshot.map(kind.load).transpose().map_err(|error| format!("its snapshot: {error}"))?;
    let (players, seats): (Vec<_>, Vec<_>) =
        seats.iter().map(seat).collect::<Result<_>>().map_err(|error| format!("its seats: {error}"))?;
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
        ping_message: row.get("ping_message_id")?,
        origin: Origin { created_by: row.get("created_by")?, inherited_message: row.get("inherited_message_id")? },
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
        saved_listing: Some(Listing { phase: row.get("phase")?, seats }),
    })
}

fn seat(row: &Row) -> Result<(Player, ListedSeat)> {
    let (user, name): (Option<UserId>, _) = (row.get("user_id")?, row.get("name")?);
    let computer = row.get::<Option<&str>>("computer")?.and_then(Level::named);
    let person = user.map(|user| Who::Person(store::person(user, name)));
    let who = person.or(computer.map(Who::Computer)).unwrap_or(Who::Erased);
    let (seated, occupied, wins) = (row.get("seated")?, row.get("occupied")?, row.get("wins")?);
    Ok((Player { who, seated, wins }, ListedSeat { user, computer, seated, occupied, wins }))
}
