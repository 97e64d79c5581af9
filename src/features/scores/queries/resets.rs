//! Clearing a server's scores, a slice of its players at a time. The games stay on record.

use crate::chat::{GuildId, UserId};
use crate::store::{Result, SLICE_ROWS, Store, list};
use crate::values;

/// In one game or all, for one player or all. Gives the id for [`reset_slice`].
pub async fn begin_reset(store: &mut Store, guild: GuildId, game: Option<&str>, user: Option<UserId>) -> Result<i64> {
    let sql = "INSERT INTO score_resets (guild_id, game, user_id, next_player) VALUES ($1, $2, $3, coalesce($3, 0)) RETURNING id";
    store.one(sql, values![guild, game, user]).await
}

/// Says whether the reset is finished. A player's tallies are cleared along with the last of their results, so a game
/// that ends meanwhile counts in both or in neither.
pub async fn reset_slice(store: &mut Store, id: i64) -> Result<bool> {
    let sql = "SELECT guild_id, game, user_id, next_player FROM score_resets WHERE id = $1";
    let reset: Option<(GuildId, Option<String>, Option<i64>, i64)> = store.optional(sql, values![id]).await?;
    let Some((guild, game, only_player, next_player)) = reset else { return Ok(true) };
    let sql = "UPDATE results SET cleared = 1 WHERE (session_id, seat) IN (
                   SELECT session_id, seat FROM results
                   WHERE guild_id = $1 AND cleared = 0 AND user_id BETWEEN $3 AND $4 AND ($2 IS NULL OR game = $2)
                   ORDER BY user_id LIMIT $5
               ) RETURNING user_id";
    let players: Vec<i64> =
        store.all(sql, values![guild, game, next_player, only_player.unwrap_or(i64::MAX), SLICE_ROWS]).await?;
    let is_finished =
        (players.len() as i64) < SLICE_ROWS && clear_points(store, guild, game.as_deref(), only_player).await?;
    // Adding nothing to a column keeps the planner to the players' own rows, and off the index of the whole server's.
    store.queue(
        "DELETE FROM tallies
         WHERE user_id IN (SELECT value FROM json_each($3)) AND guild_id + 0 = $1 AND ($2 IS NULL OR game = $2);
         UPDATE tallies SET (wins, losses, draws, overall_wins, score, streak) = (
             SELECT coalesce(sum(wins), 0), coalesce(sum(losses), 0), coalesce(sum(draws), 0),
                    coalesce(sum(overall_wins), 0), coalesce(sum(overall_wins), 0), 0
             FROM tallies AS ladders
             WHERE ladders.user_id = tallies.user_id AND guild_id = $1 AND season = tallies.season AND board || '' = 'ladder'
         ) WHERE user_id IN (SELECT value FROM json_each($3)) AND guild_id + 0 = $1 AND board = 'overall';
         UPDATE tallies SET merit = score + (wins + CAST(draws AS DOUBLE PRECISION) / 2 + 1) / (wins + losses + draws + 2)
         WHERE user_id IN (SELECT value FROM json_each($3)) AND guild_id + 0 = $1 AND board = 'overall';
         DELETE FROM tallies WHERE user_id IN (SELECT value FROM json_each($3))
             AND guild_id + 0 = $1 AND board = 'overall' AND wins + losses + draws = 0;
         DELETE FROM score_resets WHERE id = $4 AND $5 = 1;
         UPDATE score_resets SET next_player = coalesce($6, next_player) WHERE id = $4",
        values![guild, game, list(&players), id, is_finished, players.iter().max()],
    );
    Ok(is_finished)
}

/// Points have no results behind them, so their tallies are cleared last, by themselves. Says whether none is left.
async fn clear_points(store: &mut Store, guild: GuildId, feature: Option<&str>, player: Option<i64>) -> Result<bool> {
    let sql = "DELETE FROM tallies WHERE (user_id, guild_id, season, game, board) IN (
                   SELECT user_id, guild_id, season, game, board FROM tallies
                   WHERE guild_id = $1 AND board = 'points' AND ($2 IS NULL OR game = $2) AND ($3 IS NULL OR user_id = $3)
                   LIMIT $4
               )";
    Ok(store.change(sql, values![guild, feature, player, SLICE_ROWS]).await? < SLICE_ROWS as u64)
}
