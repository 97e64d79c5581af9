//! Each person's result in each game.

use crate::chat::{GuildId, Time, UserId};
use crate::features::scores::rules::pairings::Pairing;
use crate::features::scores::rules::solo::RECENT_GAMES;
use crate::features::scores::rules::{GameResult, Period, Scoreboard};
use crate::host::FinishedGame;
use crate::store::{Result, Store, guild_column};
use crate::values;

/// The transaction fails if the seat has a result already.
pub fn add_result(store: &mut Store, game: &FinishedGame, user: UserId, result: &GameResult, now: Time) {
    let row = values![
        game.session_id,
        result.seat,
        user,
        guild_column(game.place.guild),
        game.about.name,
        result.outcome.name(),
        result.place,
        result.score,
        result.counts_on.map(|scoreboard| scoreboard.key().1),
        result.rating,
        result.computer_beaten.map(|level| level as i64),
        now,
    ];
    store.queue("INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, $12)", row);
}

/// In every game.
pub async fn pairings_since(store: &mut Store, guild: GuildId, user: UserId, since: Time) -> Result<Vec<Pairing>> {
    // Going by their ladders lets the index skip each game's older results.
    let sql = "SELECT ours.game, theirs.user_id, ours.outcome = 'win', ours.finished_at
               FROM tallies CROSS JOIN results AS ours INDEXED BY results_by_user
               LEFT JOIN results AS theirs ON theirs.session_id = ours.session_id AND theirs.seat <> ours.seat
               WHERE tallies.user_id = $1 AND tallies.guild_id = $2 AND season = 0 AND tallies.board = 'ladder'
                 AND ours.user_id = $1 AND ours.guild_id = $2 AND ours.game = tallies.game AND ours.finished_at >= $3
                 AND ours.board = 'ladder' AND ours.cleared <> 1";
    Ok(store.all(sql, values![user, guild, since]).await?.into_iter().map(pairing).collect())
}

/// Those of a player's last so many rated games of one kind.
pub async fn latest_pairings(
    store: &mut Store,
    guild: GuildId,
    user: UserId,
    game: &str,
    games: usize,
) -> Result<Vec<Pairing>> {
    let sql = "SELECT ours.game, theirs.user_id, ours.outcome = 'win', ours.finished_at FROM (
                   SELECT * FROM results INDEXED BY results_by_user
                   WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND board = 'ladder' AND cleared <> 1
                   ORDER BY finished_at DESC LIMIT $4
               ) AS ours
               LEFT JOIN results AS theirs ON theirs.session_id = ours.session_id AND theirs.seat <> ours.seat";
    Ok(store.all(sql, values![user, guild, game, games]).await?.into_iter().map(pairing).collect())
}

/// The scores that count on a solo scoreboard, newest first.
pub async fn recent_scores(
    store: &mut Store,
    guild: Option<GuildId>,
    (scoreboard, period): (Scoreboard, Period),
    user: UserId,
) -> Result<Vec<i64>> {
    let (game, scoreboard) = scoreboard.key();
    let sql = "SELECT score FROM results
               WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND finished_at >= $6 AND board = $4 AND cleared <> 1
               ORDER BY finished_at DESC, session_id DESC LIMIT $5";
    store.all(sql, values![user, guild_column(guild), game, scoreboard, RECENT_GAMES, period.start()]).await
}

fn pairing((game, opponent, is_win, finished): (String, Option<UserId>, bool, Time)) -> Pairing {
    Pairing { game, opponent, is_win, finished }
}
