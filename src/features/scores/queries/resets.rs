//! Clearing a server's scores, a slice of its players at a time. The games stay on record.

use crate::chat::{GuildId, UserId};
use crate::store::{Result, SLICE_ROWS, Store};

/// In one game or all, for one player or all. Gives the id for [`reset_slice`].
pub async fn begin_reset(store: &mut Store, guild: GuildId, game: Option<&str>, user: Option<UserId>) -> Result<i64> {
    let query = sqlx::query_scalar(
        "INSERT INTO score_resets (guild_id, game, user_id, next_player) VALUES ($1, $2, $3, coalesce($3, 0)) RETURNING id",
    );
    Ok(query.bind(guild).bind(game).bind(user).fetch_one(store.connection().await?).await?)
}

/// Says whether the reset is finished. A player's tallies are cleared along with the last of their results, so a game
/// that ends meanwhile counts in both or in neither.
pub async fn reset_slice(store: &mut Store, id: i64) -> Result<bool> {
    let query = sqlx::query_as("SELECT guild_id, game, user_id, next_player FROM score_resets WHERE id = $1");
    let reset: Option<(GuildId, Option<String>, Option<i64>, i64)> =
        query.bind(id).fetch_optional(store.connection().await?).await?;
    let Some((guild, game, only_player, next_player)) = reset else { return Ok(true) };
    let query = sqlx::query_scalar(
        "UPDATE results SET cleared = 1 WHERE (session_id, seat) IN (
             SELECT session_id, seat FROM results
             WHERE guild_id = $1 AND cleared = 0 AND user_id BETWEEN $3 AND $4 AND ($2 IS NULL OR game = $2)
             ORDER BY user_id LIMIT $5
         ) RETURNING user_id",
    );
    let query = query.bind(guild).bind(&game).bind(next_player).bind(only_player.unwrap_or(i64::MAX)).bind(SLICE_ROWS);
    let players: Vec<i64> = query.fetch_all(store.connection().await?).await?;
    let is_finished =
        (players.len() as i64) < SLICE_ROWS && clear_points(store, guild, game.as_deref(), only_player).await?;
    // The plus signs keep SQLite to the players' own rows, and off the index of the whole server's.
    let query = sqlx::query(
        "DELETE FROM tallies
         WHERE user_id IN (SELECT value FROM json_each($3)) AND +guild_id = $1 AND ($2 IS NULL OR game = $2);
         UPDATE tallies SET (wins, losses, draws, overall_wins, score, streak) = (
             SELECT total(wins), total(losses), total(draws), total(overall_wins), total(overall_wins), 0 FROM tallies AS ladders
             WHERE (ladders.user_id, ladders.guild_id, ladders.season) = (tallies.user_id, $1, tallies.season) AND +board = 'ladder'
         ) WHERE user_id IN (SELECT value FROM json_each($3)) AND +guild_id = $1 AND board = 'overall';
         UPDATE tallies SET merit = score + (wins + draws / 2.0 + 1) / (wins + losses + draws + 2)
         WHERE user_id IN (SELECT value FROM json_each($3)) AND +guild_id = $1 AND board = 'overall';
         DELETE FROM tallies
         WHERE user_id IN (SELECT value FROM json_each($3)) AND +guild_id = $1 AND board = 'overall' AND wins + losses + draws = 0;
         DELETE FROM score_resets WHERE id = $4 AND $5;
         UPDATE score_resets SET next_player = coalesce($6, next_player) WHERE id = $4",
    );
    let query = query.bind(guild).bind(&game).bind(serde_json::to_string(&players)?).bind(id).bind(is_finished);
    query.bind(players.iter().max()).execute(store.connection().await?).await?;
    Ok(is_finished)
}

/// Points have no results behind them, so their tallies are cleared last, by themselves. Says whether none is left.
async fn clear_points(store: &mut Store, guild: GuildId, feature: Option<&str>, player: Option<i64>) -> Result<bool> {
    let query = sqlx::query(
        "DELETE FROM tallies WHERE (user_id, guild_id, season, game, board) IN (
             SELECT user_id, guild_id, season, game, board FROM tallies
             WHERE guild_id = $1 AND board = 'points' AND ($2 IS NULL OR game = $2) AND ($3 IS NULL OR user_id = $3) LIMIT $4
         )",
    );
    let query = query.bind(guild).bind(feature).bind(player).bind(SLICE_ROWS);
    Ok(query.execute(store.connection().await?).await?.rows_affected() < SLICE_ROWS as u64)
}
