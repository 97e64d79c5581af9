-- Each timer and each entry of the outbox belongs to a server, and so to the process that has that server's shard.
ALTER TABLE timers ADD COLUMN guild_id INTEGER NOT NULL DEFAULT 0;
UPDATE timers SET guild_id = coalesce(CASE feature
    WHEN 'matches' THEN (SELECT guild_id FROM sessions WHERE sessions.id = timers.id)
    WHEN 'tournament' THEN (SELECT guild_id FROM tournaments WHERE tournaments.id = timers.id)
    WHEN 'retention' THEN id
    WHEN 'seasons' THEN id
    WHEN 'daily' THEN id
END, 0);
UPDATE outbox SET guild_id = 0 WHERE guild_id IS NULL;

-- A day's leaders are read without sorting all its players.
CREATE INDEX daily_results_ranked ON daily_results (guild_id, day, game, score DESC, user_id) WHERE score IS NOT NULL;
