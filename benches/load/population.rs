//! Filling a database with copies of a real game, to see what size costs.

use crate::standin::Bot;

/// Adds `size` open games, `size` ranked players and ten results each, all in one server. Game 1
/// must be a fresh one, which the rest copy.
pub async fn populate(bot: &Bot, guild: u64, size: i64) {
    let sql = "
        CREATE TEMP TABLE numbers AS
            WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < 6 * $1) SELECT n FROM counter;
        BEGIN;
        INSERT INTO members (guild_id, user_id, name) SELECT $2, n + 1, 'Player ' || n FROM numbers WHERE n < $1;
        INSERT INTO sessions (id, game, guild_id, channel_id, phase, state, snapshot, bot_can_post)
            SELECT 1000000 + n, game, guild_id, n, iif(n < $1, phase, 'over'), state, snapshot, 0
            FROM numbers, sessions WHERE id = 1;
        INSERT INTO timers SELECT feature, 1000000 + n, due_at + 86400000 + n, 0, NULL, 0 FROM numbers, timers WHERE id = 1 AND n < $1;
        INSERT INTO seats
            SELECT 1000000 + n, seat, (n + seat * 7) % $1 + 1, NULL, 1, n < $1, 0 FROM numbers, seats WHERE session_id = 1;
        INSERT INTO log SELECT 1000000 + n, step, seat, act, detail, draws, NULL FROM numbers, log WHERE session_id = 1;
        INSERT INTO results
            SELECT session_id, seat, user_id, $2, 'connect4', iif(seat, 'loss', 'win'), seat, NULL, 'ladder', 1500, NULL, 0, session_id
            FROM seats WHERE session_id >= 1000000 + $1;
        INSERT INTO tallies
            SELECT $2, game, board, 0, n + 1, merit, 5, merit, 80, 0.06, 5, 5, 0, 0, 1, 5, 0, 0, NULL, 0
            FROM (SELECT n, 1000 + (n * 7919 % 100003) / 100.0 AS merit FROM numbers WHERE n < $1),
                 (SELECT 'connect4' AS game, 'ladder' AS board UNION ALL SELECT '', 'overall');
        COMMIT;
        PRAGMA wal_checkpoint(TRUNCATE)";
    sqlx::query(sql).bind(size).bind(guild as i64).execute(&mut bot.database().await).await.unwrap();
    assert_eq!(bot.count("SELECT count(*) FROM results").await, 10 * size);
}
