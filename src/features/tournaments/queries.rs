//! The tables `tournaments` and `tournament_players`.

use std::error::Error;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::rules::Phase;
use super::tournament::{Saved, State, Tournament, subject};
use crate::chat::{ChannelId, GuildId, MessageId, Time, UserId, UserText};
use crate::games::{self, About};
use crate::store::{self, PersonalData, Result, Store, guild_column};
use crate::versioned::Format;

const STATE: Format<State> = Format::new(&[]);
/// More than a list of suggestions holds, and than a server may have going.
const LISTED: i64 = 25;

pub const PERSONAL_DATA: &[PersonalData] = &[
    PersonalData {
        table: "tournaments",
        export: "SELECT id, guild_id, channel_id, game, name, ended_at FROM tournaments WHERE organiser_user_id = $1",
        erase: Some(
            "UPDATE tournaments SET organiser_user_id = NULL
             WHERE id IN (SELECT id FROM tournaments WHERE organiser_user_id = $1 LIMIT $2)",
        ),
    },
    PersonalData {
        table: "tournament_players",
        export: "SELECT tournament_players.*, guild_id, game, name, state
                 FROM tournament_players JOIN tournaments ON id = tournament_id WHERE user_id = $1",
        erase: Some(
            "DELETE FROM tournament_players WHERE (tournament_id, number) IN (
                 SELECT tournament_id, number FROM tournament_players WHERE user_id = $1 LIMIT $2
             )",
        ),
    },
];

/// Its players go with each tournament, so a step takes only one.
pub const SERVER_DATA: &[&str] =
    &["DELETE FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE guild_id = $1 LIMIT 1)"];

/// Enough to name a tournament by.
pub struct Listed {
    pub id: i64,
    pub channel: ChannelId,
    pub game: String,
    pub name: Option<UserText>,
    pub organiser: Option<UserId>,
    pub is_live: bool,
}

pub struct Trophy {
    pub about: &'static About,
    pub name: Option<UserText>,
    pub players: u32,
    pub won: Time,
}

pub async fn load(store: &mut Store, id: i64, now: Time) -> Result<Option<Tournament>> {
    let query = sqlx::query(
        "SELECT tournaments.*, 1 AS bot_can_post, token, organiser.name AS organiser_name,
                (SELECT json_group_array(json_array(number, players.user_id, members.name)) FROM tournament_players AS players
                 LEFT JOIN members ON members.user_id = players.user_id AND members.guild_id = tournaments.guild_id
                 WHERE tournament_id = tournaments.id) AS players
         FROM tournaments
         LEFT JOIN receipts ON receipts.interaction_id = tournaments.interaction_id AND receipts.interaction_id >= $2
         LEFT JOIN members AS organiser ON user_id = organiser_user_id AND organiser.guild_id = tournaments.guild_id
         WHERE id = $1",
    );
    let row = query.bind(id).bind(store::oldest_usable_token(now)).fetch_optional(store.connection().await?).await?;
    row.map(|row| tournament(id, &row).map_err(|cause| subject(id).unreadable(cause))).transpose()
}

/// Gives it its id. [`save`] must follow.
pub async fn create(store: &mut Store, tournament: &mut Tournament) -> Result<()> {
    tournament.id = sqlx::query_scalar(
        "INSERT INTO tournaments (guild_id, channel_id, game, name, organiser_user_id, created_by, state)
         VALUES ($1, $2, $3, $4, $5, $6, '') RETURNING id",
    )
    .bind(guild_column(tournament.place().guild))
    .bind(tournament.place().channel)
    .bind(tournament.kind.about.name)
    .bind(tournament.name.as_ref().map(UserText::unescaped))
    .bind(tournament.organiser.as_ref().map(|organiser| organiser.id))
    .bind(tournament.created_by)
    .fetch_one(store.connection().await?)
    .await?;
    Ok(())
}

/// Says whether its state had changed.
pub async fn save(store: &mut Store, tournament: &mut Tournament, now: Time) -> Result<bool> {
    let (id, contest, state) = (tournament.id, &tournament.state.contest, STATE.write(&tournament.state)?);
    let has_changed = state != tournament.saved.state;
    let query = sqlx::query(
        "UPDATE tournaments SET message_id = $2, interaction_id = $3, ended_at = coalesce(ended_at, $4), state = $5
         WHERE id = $1",
    );
    let query = query.bind(id).bind(tournament.card.message).bind(tournament.card.interaction());
    query.bind((!contest.is_live()).then_some(now)).bind(&state).execute(store.connection().await?).await?;
    let saved = Saved::of(&tournament.state, state);
    // Joining only adds to the end.
    let kept = saved.users.iter().zip(&tournament.saved.users).take_while(|(new, old)| new == old).count();
    if kept < saved.users.len().max(tournament.saved.users.len()) {
        let users = saved.users.iter().enumerate().skip(kept);
        let rows = Vec::from_iter(users.filter_map(|(number, user)| Some((number, (*user)?.0.cast_signed()))));
        let query = sqlx::query(
            "DELETE FROM tournament_players WHERE tournament_id = $1 AND number >= $2;
             INSERT INTO tournament_players SELECT $1, value ->> 0, value ->> 1, NULL FROM json_each($3)",
        );
        query.bind(id).bind(kept as i64).bind(serde_json::to_string(&rows)?).execute(store.connection().await?).await?;
    }
    if let (Phase::Over { champion: Some(champion) }, true) = (contest.phase, tournament.saved.was_live) {
        let query =
            sqlx::query("UPDATE tournament_players SET won_among = $3 WHERE tournament_id = $1 AND number = $2");
        let query = query.bind(id).bind(champion as i64).bind(contest.players.len() as i64);
        query.execute(store.connection().await?).await?;
    }
    tournament.saved = saved;
    Ok(has_changed)
}

pub async fn delete(store: &mut Store, id: i64) -> Result<()> {
    sqlx::query("DELETE FROM tournaments WHERE id = $1").bind(id).execute(store.connection().await?).await?;
    Ok(())
}

pub async fn card(store: &mut Store, id: i64) -> Result<Option<MessageId>> {
    let query = sqlx::query_scalar("SELECT message_id FROM tournaments WHERE id = $1").bind(id);
    Ok(query.fetch_optional(store.connection().await?).await?.flatten())
}

/// Those that are live, and then the latest to have ended.
pub async fn listed(store: &mut Store, guild: Option<GuildId>) -> Result<Vec<Listed>> {
    let query = sqlx::query_as(
        "SELECT id, channel_id, game, name, organiser_user_id, TRUE FROM tournaments WHERE guild_id = $1 AND ended_at IS NULL
         UNION ALL SELECT * FROM (
             SELECT id, channel_id, game, name, organiser_user_id, FALSE FROM tournaments
             WHERE guild_id = $1 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT $2
         ) AS ended",
    );
    let rows = query.bind(guild_column(guild)).bind(LISTED).fetch_all(store.connection().await?).await?;
    let listed = |(id, channel, game, name, organiser, is_live)| Listed {
        id,
        channel,
        game,
        name: text(name),
        organiser,
        is_live,
    };
    Ok(rows.into_iter().map(listed).collect())
}

/// Those that are live.
pub async fn entered(store: &mut Store, user: UserId) -> Result<Vec<i64>> {
    let sql = "SELECT id FROM tournament_players JOIN tournaments ON id = tournament_id WHERE user_id = $1 AND ended_at IS NULL";
    Ok(sqlx::query_scalar(sql).bind(user).fetch_all(store.connection().await?).await?)
}

/// Those that are live.
pub async fn organised(store: &mut Store, user: UserId) -> Result<Vec<i64>> {
    let query = sqlx::query_scalar("SELECT id FROM tournaments WHERE organiser_user_id = $1 AND ended_at IS NULL");
    Ok(query.bind(user).fetch_all(store.connection().await?).await?)
}

/// Newest first.
pub async fn trophies(store: &mut Store, guild: Option<GuildId>, user: UserId) -> Result<Vec<Trophy>> {
    let query = sqlx::query_as(
        "SELECT game, name, won_among, ended_at FROM tournament_players JOIN tournaments ON id = tournament_id
         WHERE user_id = $1 AND won_among IS NOT NULL AND guild_id = $2 ORDER BY ended_at DESC",
    );
    let rows: Vec<(String, Option<String>, u32, Time)> =
        query.bind(user).bind(guild_column(guild)).fetch_all(store.connection().await?).await?;
    let trophy = |(game, name, players, won): (String, _, _, _)| {
        Some(Trophy { about: games::find(&game)?.about, name: text(name), players, won })
    };
    Ok(rows.into_iter().filter_map(trophy).collect())
}

fn tournament(id: i64, row: &SqliteRow) -> Result<Tournament, Box<dyn Error>> {
    let (game, stored): (&str, String) = (row.try_get("game")?, row.try_get("state")?);
    let mut state = STATE.read(&stored)?;
    let players: Vec<(usize, i64, Option<String>)> = serde_json::from_str(row.try_get("players")?)?;
    for (number, user, name) in players {
        let player = state.contest.players.get_mut(number).ok_or("its state and its players do not agree")?;
        player.person = Some(store::person(UserId(user.cast_unsigned()), name.as_deref()));
    }
    let (organiser, organiser_name): (Option<UserId>, _) =
        (row.try_get("organiser_user_id")?, row.try_get("organiser_name")?);
    Ok(Tournament {
        id,
        kind: games::find(game).ok_or_else(|| format!("this release has no game called {game:?}"))?,
        name: text(row.try_get("name")?),
        organiser: organiser.map(|user| store::person(user, organiser_name)),
        created_by: row.try_get("created_by")?,
        card: store::message_ref(row)?,
        saved: Saved::of(&state, stored),
        state,
    })
}

fn text(name: Option<String>) -> Option<UserText> {
    name.as_deref().map(UserText::new)
}
