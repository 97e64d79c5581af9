-- Each scoreboard now has a tally for all time and one for each season.
CREATE TABLE seasonal_tallies (
    guild_id          INTEGER NOT NULL,
    game              TEXT NOT NULL, -- or the feature that gives points
    board             TEXT NOT NULL, -- overall, ladder, solo, a solo mode or points
    season            INTEGER NOT NULL, -- twelve times the year, plus the month from 0; 0 for all time
    user_id           INTEGER NOT NULL,
    merit             REAL NOT NULL,
    score             REAL NOT NULL, -- what the line shows: wins that count, a best, a mean or points
    rating            REAL NOT NULL,
    deviation         REAL NOT NULL, -- as it stood at played_at
    volatility        REAL NOT NULL,
    wins              INTEGER NOT NULL,
    losses            INTEGER NOT NULL,
    draws             INTEGER NOT NULL,
    streak            INTEGER NOT NULL,
    best_streak       INTEGER NOT NULL,
    overall_wins      INTEGER NOT NULL, -- those of its wins that count on the overall scoreboard
    played_at         INTEGER NOT NULL,
    has_few_opponents INTEGER NOT NULL,
    established_until INTEGER, -- NULL unless merit is that of an established rating
    is_champion       INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, season, game, board)
) STRICT, WITHOUT ROWID;

INSERT INTO seasonal_tallies
SELECT guild_id, game, board, 0, user_id, merit, iif(board = 'ladder', 0, abs(merit)), rating, deviation, volatility,
       wins, losses, draws, streak, best_streak, iif(board IN ('ladder', 'overall'), wins, 0),
       coalesce((
           SELECT max(finished_at) FROM results
           WHERE results.user_id = tallies.user_id AND results.guild_id = tallies.guild_id
             AND results.game = tallies.game AND results.board = tallies.board
       ), 0),
       0, NULL, 0
FROM tallies;
DROP TABLE tallies;
ALTER TABLE seasonal_tallies RENAME TO tallies;

-- Ratings and records stay as they were. These put them in the order that the scoreboards now have.
UPDATE tallies
SET established_until = played_at + CAST((12100 - deviation * deviation) / 70 * 86400000 AS INTEGER),
    has_few_opponents = 5 > (
        SELECT coalesce(sum(games) - max(games), 0) FROM (
            SELECT count(*) AS games
            FROM results AS ours CROSS JOIN results AS theirs
                ON theirs.session_id = ours.session_id AND theirs.seat <> ours.seat
            WHERE ours.user_id = tallies.user_id AND ours.guild_id = tallies.guild_id AND ours.game = tallies.game
              AND ours.board = 'ladder' AND NOT ours.cleared
            GROUP BY theirs.user_id
        )
    )
WHERE board = 'ladder' AND deviation <= 110;
UPDATE tallies SET merit = CASE
    WHEN board = 'overall' THEN score + (wins + draws / 2.0 + 1) / (wins + losses + draws + 2)
    WHEN established_until IS NOT NULL THEN rating + iif(has_few_opponents, 1e6, 2e6)
    WHEN board = 'ladder' THEN rating - (deviation * deviation - 70 * (played_at / 86400000)) / 150
    WHEN board = 'solo' THEN score
    ELSE -(score + (iif(board = 'hundred', 20, 10) - score) * max(10 - wins - losses, 0) / 10)
END;

CREATE INDEX tallies_ranked ON tallies (guild_id, game, board, season, merit DESC, user_id);
CREATE INDEX tallies_established ON tallies (guild_id, game, established_until) WHERE established_until IS NOT NULL;

-- Where each server plays in a season, and so where its champions are announced. Of the seasons that are over, only the
-- latest is kept.
CREATE TABLE season_channels (
    guild_id   INTEGER NOT NULL,
    season     INTEGER NOT NULL,
    channel_id INTEGER NOT NULL, -- 0 for any in which Parlor cannot post
    games      INTEGER NOT NULL,
    language   TEXT NOT NULL,
    is_over    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, channel_id)
) STRICT, WITHOUT ROWID;

-- A timer for a date does not move when the wall clock jumps.
ALTER TABLE timers ADD COLUMN is_for_date INTEGER NOT NULL DEFAULT 0;
