//! Each person's result in each game.

use crate::chat::{GuildId, Time, UserId};
use crate::features::scores::rules::pairings::Pairing;
use crate::features::scores::rules::solo::RECENT_GAMES;
use crate::features::scores::rules::{GameResult, Period, Scoreboard};
use crate::games;
use crate::host::FinishedGame;
use crate::store::{Result, Store, guild_column};

/// Fails if the seat has a result already.
pub async fn add_result(
    store: &mut Store,
    game: &FinishedGame,
    user: UserId,
    result: &GameResult,
    now: Time,
) -> Result<()> {
    sqlx::query("INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, $12)")
        .bind(game.session_id)
        .bind(result.seat as i64)
        .bind(user)
        .bind(guild_column(game.place.guild))
        .bind(game.about.name)
        .bind(result.outcome.name())
        .bind(result.place as i64)
        .bind(result.score)
        .bind(result.counts_on.map(|scoreboard| scoreboard.key().1))
        .bind(result.rating)
        .bind(result.computer_beaten.map(|level| level as i64))
        .bind(now)
        .execute(store.connection().await?)
        .await?;
    Ok(())
}

/// In every game.
pub async fn pairings_since(store: &mut Store, guild: GuildId, user: UserId, since: Time) -> Result<Vec<Pairing>> {
    let query = sqlx::query_as(
        "SELECT ours.game, theirs.user_id, ours.outcome = 'win', ours.finished_at
         FROM json_each($3) CROSS JOIN results AS ours INDEXED BY results_by_user
         LEFT JOIN results AS theirs ON theirs.session_id = ours.session_id AND theirs.seat <> ours.seat
         WHERE ours.user_id = $1 AND ours.guild_id = $2 AND ours.game = value AND ours.finished_at >= $4
           AND ours.board = 'ladder' AND NOT ours.cleared",
    );
    let query = query.bind(user).bind(guild).bind(serde_json::to_string(&Vec::from_iter(games::names()))?).bind(since);
    Ok(query.fetch_all(store.connection().await?).await?.into_iter().map(pairing).collect())
}

/// Those of a player's last so many rated games of one kind.
pub async fn latest_pairings(
    store: &mut Store,
    guild: GuildId,
    user: UserId,
    game: &str,
    games: usize,
) -> Result<Vec<Pairing>> {
    let query = sqlx::query_as(
        "SELECT ours.game, theirs.user_id, ours.outcome = 'win', ours.finished_at FROM (
             SELECT * FROM results INDEXED BY results_by_user
             WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND board = 'ladder' AND NOT cleared
             ORDER BY finished_at DESC LIMIT $4
         ) AS ours
         LEFT JOIN results AS theirs ON theirs.session_id = ours.session_id AND theirs.seat <> ours.seat",
    );
    let query = query.bind(user).bind(guild).bind(game).bind(games as i64);
    Ok(query.fetch_all(store.connection().await?).await?.into_iter().map(pairing).collect())
}

/// The scores that count on a solo scoreboard, newest first.
pub async fn recent_scores(
    store: &mut Store,
    guild: Option<GuildId>,
    (scoreboard, period): (Scoreboard, Period),
    user: UserId,
) -> Result<Vec<i64>> {
    let (game, scoreboard) = scoreboard.key();
    let query = sqlx::query_scalar(
        "SELECT score FROM results
         WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND finished_at >= $6 AND board = $4 AND NOT cleared
         ORDER BY finished_at DESC, session_id DESC LIMIT $5",
    );
    let query = query.bind(user).bind(guild_column(guild)).bind(game).bind(scoreboard).bind(RECENT_GAMES);
    Ok(query.bind(period.start()).fetch_all(store.connection().await?).await?)
}

fn pairing((game, opponent, is_win, finished): (String, Option<UserId>, bool, Time)) -> Pairing {
    Pairing { game, opponent, is_win, finished }
}
