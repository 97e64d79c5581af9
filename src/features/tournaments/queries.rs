//! The tables `tournaments` and `tournament_players`.

use std::error::Error;

use super::rules::Phase;
use super::tournament::{Saved, State, Tournament, subject};
use crate::chat::{ChannelId, GuildId, MessageId, Time, UserId, UserText};
use crate::games::{self, About};
use crate::store::{self, PersonalData, Result, Row, Store, guild_column};
use crate::values;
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
    let sql = "SELECT tournaments.*, 1 AS bot_can_post, token, members.name AS organiser_name FROM tournaments
               LEFT JOIN receipts ON receipts.interaction_id = tournaments.interaction_id AND receipts.interaction_id >= $2
               LEFT JOIN members ON user_id = organiser_user_id AND members.guild_id = tournaments.guild_id
               WHERE id = $1";
    let Some(row) = store.optional::<Row>(sql, values![id, store::oldest_usable_token(now)]).await? else {
        return Ok(None);
    };
    let sql = "SELECT number, players.user_id, name FROM tournament_players AS players
               LEFT JOIN members ON members.user_id = players.user_id AND guild_id = $2 WHERE tournament_id = $1";
    let players = store.all(sql, values![id, row.get::<GuildId>("guild_id")?]).await?;
    tournament(id, &row, players).map(Some).map_err(|cause| subject(id).unreadable(cause))
}

/// Gives it its id. [`save`] must follow.
pub async fn create(store: &mut Store, tournament: &mut Tournament) -> Result<()> {
    let sql = "INSERT INTO tournaments (guild_id, channel_id, game, name, organiser_user_id, created_by, state)
               VALUES ($1, $2, $3, $4, $5, $6, '') RETURNING id";
    let row = values![
        guild_column(tournament.place().guild),
        tournament.place().channel,
        tournament.kind.about.name,
        tournament.name.as_ref().map(UserText::unescaped),
        tournament.organiser.as_ref().map(|organiser| organiser.id),
        tournament.created_by,
    ];
    tournament.id = store.one(sql, row).await?;
    Ok(())
}

/// Says whether its state had changed.
pub fn save(store: &mut Store, tournament: &mut Tournament, now: Time) -> Result<bool> {
    let (id, contest, state) = (tournament.id, &tournament.state.contest, STATE.write(&tournament.state)?);
    let (has_changed, card) = (state != tournament.saved.state, &tournament.card);
    let sql =
        "UPDATE tournaments SET message_id = $2, interaction_id = $3, ended_at = coalesce(ended_at, $4), state = $5
               WHERE id = $1";
    store.queue(sql, values![id, card.message, card.interaction(), (!contest.is_live()).then_some(now), state]);
    let saved = Saved::of(&tournament.state, state);
    // Joining only adds to the end.
    let kept = saved.users.iter().zip(&tournament.saved.users).take_while(|(new, old)| new == old).count();
    if kept < tournament.saved.users.len() {
        store.queue("DELETE FROM tournament_players WHERE tournament_id = $1 AND number >= $2", values![id, kept]);
    }
    for (number, user) in saved.users.iter().enumerate().skip(kept).filter(|(_, user)| user.is_some()) {
        store.queue("INSERT INTO tournament_players VALUES ($1, $2, $3, NULL)", values![id, number, user]);
    }
    if let (Phase::Over { champion: Some(champion) }, true) = (contest.phase, tournament.saved.was_live) {
        let sql = "UPDATE tournament_players SET won_among = $3 WHERE tournament_id = $1 AND number = $2";
        store.queue(sql, values![id, champion, contest.players.len()]);
    }
    tournament.saved = saved;
    Ok(has_changed)
}

pub fn delete(store: &mut Store, id: i64) {
    store.queue("DELETE FROM tournaments WHERE id = $1", values![id]);
}

pub async fn card(store: &mut Store, id: i64) -> Result<Option<MessageId>> {
    store.optional("SELECT message_id FROM tournaments WHERE id = $1 AND message_id IS NOT NULL", values![id]).await
}

/// Those that are live, and then the latest to have ended.
pub async fn listed(store: &mut Store, guild: Option<GuildId>) -> Result<Vec<Listed>> {
    let sql = "SELECT id, channel_id, game, name, organiser_user_id, ended_at IS NULL FROM (
                   SELECT * FROM tournaments WHERE guild_id = $1 AND ended_at IS NULL
                   UNION ALL SELECT * FROM (
                       SELECT * FROM tournaments WHERE guild_id = $1 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT $2
                   ) AS ended
               ) AS listed ORDER BY ended_at DESC NULLS FIRST, id";
    let rows = store.all(sql, values![guild_column(guild), LISTED]).await?;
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
    store.all(sql, values![user]).await
}

/// Those that are live.
pub async fn organised(store: &mut Store, user: UserId) -> Result<Vec<i64>> {
    store.all("SELECT id FROM tournaments WHERE organiser_user_id = $1 AND ended_at IS NULL", values![user]).await
}

/// Newest first.
pub async fn trophies(store: &mut Store, guild: Option<GuildId>, user: UserId) -> Result<Vec<Trophy>> {
    let sql = "SELECT game, name, won_among, ended_at FROM tournament_players JOIN tournaments ON id = tournament_id
               WHERE user_id = $1 AND won_among IS NOT NULL AND guild_id = $2 ORDER BY ended_at DESC";
    let rows = store.all(sql, values![user, guild_column(guild)]).await?;
    let trophy = |(game, name, players, won): (String, _, _, _)| {
        Some(Trophy { about: games::find(&game)?.about, name: text(name), players, won })
    };
    Ok(rows.into_iter().filter_map(trophy).collect())
}

fn tournament(id: i64, row: &Row, players: Vec<(usize, UserId, Option<String>)>) -> Result<Tournament, Box<dyn Error>> {
    let (game, stored): (&str, String) = (row.get("game")?, row.get("state")?);
    let mut state = STATE.read(&stored)?;
    for (number, user, name) in players {
        let player = state.contest.players.get_mut(number).ok_or("its state and its players do not agree")?;
        player.person = Some(store::person(user, name.as_deref()));
    }
    let (organiser, organiser_name): (Option<UserId>, _) = (row.get("organiser_user_id")?, row.get("organiser_name")?);
    Ok(Tournament {
        id,
        kind: games::find(game).ok_or_else(|| format!("this release has no game called {game:?}"))?,
        name: text(row.get("name")?),
        organiser: organiser.map(|user| store::person(user, organiser_name)),
        created_by: row.get("created_by")?,
        card: store::message_ref(row)?,
        saved: Saved::of(&state, stored),
        state,
    })
}

fn text(name: Option<String>) -> Option<UserText> {
    name.as_deref().map(UserText::new)
}
