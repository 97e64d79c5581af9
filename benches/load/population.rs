//! Filling a database with copies of a real game, to see what size costs.

use crate::standin::{Bot, Database};

/// Adds `size` open games, `size` ranked players and ten results each, all in one server. Game 1
/// must be a fresh one, which the rest copy.
pub async fn populate(bot: &Bot, guild: u64, size: i64) {
    let sql = format!("
        CREATE TEMP TABLE numbers AS WITH RECURSIVE counter(n) AS (
            SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < 6 * {size}
        ) SELECT n FROM counter;
        BEGIN;
        INSERT INTO members (guild_id, user_id, name) SELECT {guild}, n + 1, 'Player ' || n FROM numbers WHERE n < {size};
        INSERT INTO sessions (id, game, guild_id, channel_id, phase, state, snapshot, bot_can_post)
            SELECT 1000000 + n, game, guild_id, n, CASE WHEN n < {size} THEN phase ELSE 'over' END, state, snapshot, 0
            FROM numbers, sessions WHERE id = 1;
        INSERT INTO timers SELECT feature, 1000000 + n, due_at + 86400000 + n, 0, NULL, 0, guild_id
            FROM numbers, timers WHERE id = 1 AND n < {size};
        INSERT INTO seats SELECT 1000000 + n, seat, (n + seat * 7) % {size} + 1, NULL, 1, CAST(n < {size} AS INTEGER), 0
            FROM numbers, seats WHERE session_id = 1;
        INSERT INTO log SELECT 1000000 + n, step, seat, act, detail, draws, NULL FROM numbers, log WHERE session_id = 1;
        INSERT INTO results
            SELECT session_id, seat, user_id, {guild}, 'connect4', CASE seat WHEN 0 THEN 'win' ELSE 'loss' END, seat,
                   NULL, 'ladder', 1500, NULL, 0, session_id
            FROM seats WHERE session_id >= 1000000 + {size};
        INSERT INTO tallies
            SELECT {guild}, game, board, 0, n + 1, merit, 5, merit, 80, 0.06, 5, 5, 0, 0, 1, 5, 0, 0, NULL, 0
            FROM (SELECT n, 1000 + (n * 7919 % 100003) / 100.0 AS merit FROM numbers WHERE n < {size}) AS merits,
                 (SELECT 'connect4' AS game, 'ladder' AS board UNION ALL SELECT '', 'overall') AS boards;
        COMMIT");
    bot.sql(&sql).await;
    settle(&bot.database).await;
    assert_eq!(bot.count("SELECT count(*) FROM results").await, 10 * size);
}

/// Does at once what either database would do soon after a large write.
pub async fn settle(database: &Database) {
    database.run(if database.path().is_some() { "PRAGMA wal_checkpoint(TRUNCATE)" } else { "VACUUM ANALYZE" }).await;
}
