//! Sessions, their seats and their logs.

use std::time::Duration;

use serde_json::json;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Error, Result, Store, columns};
use crate::chat::{ChannelId, GuildId, InteractionId, Landing, Person, Place, Post, Time, UserId};
use crate::games::{self, Act, Entry, Forfeit, Level};
use crate::session::{Event, Phase, Player, Record, Session, SessionId, Who};

/// Of the `state` and `snapshot` columns together.
const FORMAT: i64 = 1;
/// A minute short of what Discord allows, so that a token does not die in use.
pub(super) const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

#[derive(Clone, Copy)]
pub struct OpenSession {
    pub id: SessionId,
    pub place: Place,
    pub is_invitation: bool,
}

/// Whom to tell about a session that cannot be read.
pub struct SetAside {
    pub place: Place,
    pub post: Post,
    pub people: Vec<Person>,
}

impl Store {
    pub async fn session(&mut self, id: SessionId, now: Time) -> Result<Option<Session>> {
        let rows = self.session_rows(id, now).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let (place, post) = whereabouts(row)?;
        let players = players(&rows)?;
        let (name, phase, format): (&str, &str, i64) =
            (row.try_get("game")?, row.try_get("phase")?, row.try_get("format")?);
        let (state, snapshot): (&str, Option<&str>) = (row.try_get("state")?, row.try_get("snapshot")?);
        let read = || {
            let kind = games::find(name).filter(|_| format == FORMAT && phase != "set_aside")?;
            let game = snapshot.map(kind.load).transpose().ok()?;
            let state = serde_json::from_str(state).ok()?;
            Some(Session { id, kind, place, post, players, game, state, events: Vec::new() })
        };
        read().map(Some).ok_or(Error::Unreadable(id))
    }

    /// Stores a new session, and gives it its id.
    pub async fn create(&mut self, session: &mut Session) -> Result<()> {
        session.id = sqlx::query_scalar(
            "INSERT INTO sessions (game, guild_id, channel_id, phase, format, state, bot_can_post)
             VALUES ($1, $2, $3, '', $4, '', 0) RETURNING id",
        )
        .bind(session.kind.about.name)
        .bind(columns::guild(session.place.guild))
        .bind(session.place.channel)
        .bind(FORMAT)
        .fetch_one(&mut self.connection)
        .await?;
        Ok(())
    }

    /// Writes what has changed since `before`. `interaction` is the one that now holds the board.
    pub async fn save(
        &mut self,
        before: Option<&Session>,
        session: &Session,
        interaction: Option<InteractionId>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE sessions SET state = $2, snapshot = $3, due_at = $4, message_id = $5,
                 bot_can_post = $6, interaction_id = CASE WHEN $7 THEN coalesce($8, interaction_id) END
             WHERE id = $1;
             INSERT INTO log SELECT $1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value -> 4 FROM json_each($9)",
        )
        .bind(session.id)
        .bind(serde_json::to_string(&session.state)?)
        .bind(session.game.as_ref().map(|game| game.save()).transpose()?)
        .bind(session.due_at())
        .bind(session.post.message)
        .bind(session.post.bot_can_post)
        .bind(session.post.token.is_some())
        .bind(interaction)
        .bind(new_entries(session)?)
        .execute(&mut self.connection)
        .await?;
        if before.is_none_or(|before| seating(before) != seating(session)) {
            self.save_seating(session).await?;
        }
        Ok(())
    }

    /// Notes where a new board is. False if a later interaction has had the board since.
    pub async fn posted(&mut self, id: SessionId, landing: Landing) -> Result<bool> {
        let sql = "UPDATE sessions SET message_id = $3, interaction_id = iif($4, $2, NULL) WHERE id = $1 AND interaction_id = $2";
        self.land(sql, id, landing).await
    }

    /// Makes a new board the live one, if that is an older message.
    pub async fn reclaim(&mut self, id: SessionId, landing: Landing) -> Result<bool> {
        let sql =
            "UPDATE sessions SET message_id = $3, interaction_id = iif($4, $2, NULL) WHERE id = $1 AND message_id < $3";
        self.land(sql, id, landing).await
    }

    pub async fn record(&mut self, session: &Session) -> Result<Record> {
        let rows: Vec<(u32, String, String, String)> =
            sqlx::query_as("SELECT seat, act, detail, draws FROM log WHERE session_id = $1 ORDER BY step")
                .bind(session.id)
                .fetch_all(&mut self.connection)
                .await?;
        let read = || {
            let mut rows = rows.into_iter();
            let opening = (session.kind.load)(&rows.next()?.2).ok()?;
            let entry = |(seat, act, detail, draws): (u32, String, String, String)| {
                Some(Entry {
                    seat: seat as usize,
                    act: act_of(&act, detail)?,
                    draws: serde_json::from_str(&draws).ok()?,
                })
            };
            Record::new(opening, rows.map(entry).collect::<Option<_>>()?)
        };
        read().ok_or(Error::Unreadable(session.id))
    }

    /// A user's open games and invitations in every server.
    pub async fn open_sessions(&mut self, user: UserId) -> Result<Vec<OpenSession>> {
        let rows: Vec<(SessionId, GuildId, ChannelId, bool)> = sqlx::query_as(
            "SELECT id, guild_id, channel_id, phase = 'inviting' FROM seats JOIN sessions ON id = session_id
             WHERE user_id = $1 AND occupied = 1 ORDER BY session_id",
        )
        .bind(user)
        .fetch_all(&mut self.connection)
        .await?;
        let found = |(id, guild, channel, is_invitation)| OpenSession {
            id,
            place: Place { guild: columns::server(guild), channel },
            is_invitation,
        };
        Ok(rows.into_iter().map(found).collect())
    }

    /// Invitations that wait for this user's answer.
    pub async fn awaiting(&mut self, user: UserId) -> Result<Vec<SessionId>> {
        let sql = "SELECT id FROM seats JOIN sessions ON id = session_id WHERE user_id = $1 AND seated = 0 AND phase = 'inviting'";
        Ok(sqlx::query_scalar(sql).bind(user).fetch_all(&mut self.connection).await?)
    }

    /// Newest first.
    pub async fn finished_sessions(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
        limit: u32,
    ) -> Result<Vec<SessionId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM seats JOIN sessions ON id = session_id
             WHERE user_id = $1 AND occupied = 0 AND guild_id = $2 AND phase IN ('over', 'closed') AND snapshot IS NOT NULL
             ORDER BY session_id DESC LIMIT $3",
        );
        Ok(query.bind(user).bind(columns::guild(guild)).bind(limit).fetch_all(&mut self.connection).await?)
    }

    /// Newest first.
    pub async fn sessions_in(&mut self, place: Place, limit: u32) -> Result<Vec<SessionId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM sessions WHERE guild_id = $1 AND channel_id = $2 AND phase IN ('inviting', 'playing')
             ORDER BY id DESC LIMIT $3",
        );
        Ok(query
            .bind(columns::guild(place.guild))
            .bind(place.channel)
            .bind(limit)
            .fetch_all(&mut self.connection)
            .await?)
    }

    /// The sessions that fall due soonest.
    pub async fn soonest_due(&mut self, limit: usize) -> Result<Vec<(SessionId, Time)>> {
        let sql = "SELECT id, due_at FROM sessions WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1";
        Ok(sqlx::query_as(sql).bind(limit as i64).fetch_all(&mut self.connection).await?)
    }

    pub async fn postpone(&mut self, id: SessionId, until: Time) -> Result<()> {
        let sql = "UPDATE sessions SET due_at = $2 WHERE id = $1 AND due_at IS NOT NULL";
        sqlx::query(sql).bind(id).bind(until).execute(&mut self.connection).await?;
        Ok(())
    }

    pub async fn forget(&mut self, id: SessionId) -> Result<()> {
        sqlx::query("DELETE FROM sessions WHERE id = $1").bind(id).execute(&mut self.connection).await?;
        Ok(())
    }

    /// Takes an open session out of play, keeping all that it holds. None if it was not open.
    pub async fn set_aside(&mut self, id: SessionId, now: Time) -> Result<Option<SetAside>> {
        let query = sqlx::query(
            "UPDATE sessions SET due_at = NULL WHERE id = $1;
             UPDATE seats SET occupied = 0 WHERE session_id = $1;
             UPDATE sessions SET phase = 'set_aside' WHERE id = $1 AND phase IN ('inviting', 'playing') RETURNING id",
        );
        if query.bind(id).fetch_all(&mut self.connection).await?.is_empty() {
            return Ok(None);
        }
        let rows = self.session_rows(id, now).await?;
        let people = players(&rows)?.iter().filter_map(Player::person).cloned().collect();
        Ok(rows.first().map(whereabouts).transpose()?.map(|(place, post)| SetAside { place, post, people }))
    }

    /// A row for each seat. The plus keeps SQLite from planning the query afresh for every id.
    async fn session_rows(&mut self, id: SessionId, now: Time) -> Result<Vec<SqliteRow>> {
        let query = sqlx::query(
            "SELECT game, sessions.guild_id, channel_id, phase, format, state, snapshot, message_id, bot_can_post, token,
                    seat, seats.user_id, name, computer, seated, wins
             FROM sessions
             LEFT JOIN receipts ON receipts.interaction_id = sessions.interaction_id AND receipts.interaction_id >= $2
             LEFT JOIN seats ON session_id = id
             LEFT JOIN members ON members.user_id = seats.user_id AND members.guild_id = sessions.guild_id
             WHERE id = +$1 ORDER BY seat",
        );
        Ok(query.bind(id).bind(InteractionId::first_at(now - TOKEN_LIFE)).fetch_all(&mut self.connection).await?)
    }

    async fn save_seating(&mut self, session: &Session) -> Result<()> {
        sqlx::query("UPDATE sessions SET phase = $2 WHERE id = $1; DELETE FROM seats WHERE session_id = $1")
            .bind(session.id)
            .bind(phase_name(&session.state.phase))
            .execute(&mut self.connection)
            .await?;
        for (seat, player) in session.players.iter().enumerate() {
            sqlx::query("INSERT INTO seats VALUES ($1, $2, $3, $4, $5, $6, $7)")
                .bind(session.id)
                .bind(seat as i64)
                .bind(player.person().map(|person| person.id))
                .bind(player.level().map(Level::name))
                .bind(player.seated)
                .bind(session.occupies(seat))
                .bind(player.wins)
                .execute(&mut self.connection)
                .await?;
        }
        Ok(())
    }

    async fn land(&mut self, sql: &'static str, id: SessionId, landing: Landing) -> Result<bool> {
        let query = sqlx::query(sql).bind(id).bind(landing.interaction).bind(landing.message).bind(landing.is_original);
        Ok(query.execute(&mut self.connection).await?.rows_affected() > 0)
    }
}

/// The log's new rows as JSON, so that a move is one trip to the database's thread.
fn new_entries(session: &Session) -> Result<String> {
    let mut rows = Vec::new();
    for event in &session.events {
        match event {
            Event::Started(opening) => rows.push(json!([0, 0, "opening", opening.save()?, []])),
            Event::Logged(step, entry) => {
                let (act, detail) = words(&entry.act);
                rows.push(json!([step, entry.seat, act, detail, entry.draws]));
            }
            Event::Ping(..) => {}
        }
    }
    Ok(serde_json::to_string(&rows)?)
}

/// What an ordinary move leaves alone, and so need not write.
fn seating(session: &Session) -> impl PartialEq {
    let occupied: Vec<bool> = (0..session.players.len()).map(|seat| session.occupies(seat)).collect();
    (session.id, phase_name(&session.state.phase), session.players.clone(), occupied)
}

fn whereabouts(row: &SqliteRow) -> Result<(Place, Post)> {
    let place = Place { guild: columns::server(row.try_get("guild_id")?), channel: row.try_get("channel_id")? };
    let (message, token) = (row.try_get("message_id")?, row.try_get("token")?);
    Ok((place, Post { channel: place.channel, message, token, bot_can_post: row.try_get("bot_can_post")? }))
}

fn players(rows: &[SqliteRow]) -> Result<Vec<Player>> {
    let mut players = Vec::new();
    for row in rows {
        let Some(seated) = row.try_get("seated")? else { continue };
        let level = row.try_get::<Option<&str>, _>("computer")?.and_then(Level::named);
        let who = match (row.try_get("user_id")?, level) {
            (Some(id), _) => {
                Who::Person(Person::human(id, row.try_get::<Option<&str>, _>("name")?.unwrap_or("Somebody")))
            }
            (None, Some(level)) => Who::Computer(level),
            (None, None) => Who::Erased,
        };
        players.push(Player { who, seated, wins: row.try_get("wins")? });
    }
    Ok(players)
}

fn phase_name(phase: &Phase) -> &'static str {
    match phase {
        Phase::Inviting => "inviting",
        Phase::Playing => "playing",
        Phase::Over(_) => "over",
        Phase::Closed(_) => "closed",
    }
}

fn words(act: &Act) -> (&'static str, &str) {
    match act {
        Act::Move(text) => ("move", text),
        Act::Forfeit(Forfeit::Resigned) => ("resigned", ""),
        Act::Forfeit(Forfeit::OutOfTime) => ("out_of_time", ""),
        Act::TakeBack => ("take_back", ""),
    }
}

fn act_of(word: &str, detail: String) -> Option<Act> {
    let acts = [Act::Move(detail), Act::Forfeit(Forfeit::Resigned), Act::Forfeit(Forfeit::OutOfTime), Act::TakeBack];
    acts.into_iter().find(|act| words(act).0 == word)
}
