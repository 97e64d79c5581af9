-- Days are UTC days, counted from the Unix epoch. Each has one challenge in each game that offers one.
CREATE TABLE daily_challenges (
    day       INTEGER NOT NULL,
    game      TEXT NOT NULL,
    challenge TEXT NOT NULL,
    PRIMARY KEY (day, game)
) STRICT;

-- A person has one attempt at a challenge, whichever server they are in.
CREATE TABLE daily_attempts (
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    game    TEXT NOT NULL,
    state   TEXT NOT NULL,
    points  INTEGER, -- NULL until it is over
    used_by INTEGER NOT NULL, -- the latest interaction that showed it
    PRIMARY KEY (user_id, day, game)
) STRICT;

-- The finished attempts that a server has seen, each of which it counts once.
CREATE TABLE daily_results (
    guild_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    score    INTEGER,
    PRIMARY KEY (guild_id, day, game, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_results_by_user ON daily_results (user_id);

-- What a server's managers have chosen with /admin daily.
CREATE TABLE daily_posts (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    hour       INTEGER NOT NULL,
    language   TEXT NOT NULL -- the server's locale when it was chosen
) STRICT;
