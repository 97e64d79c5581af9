-- Ids are Discord's, times are Unix milliseconds, and guild_id is 0 outside servers.

-- Names as last seen in each server. No other table holds a person's name.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;

-- Recent interactions, so that one delivered twice acts once, and the tokens that edit their answers.
CREATE TABLE receipts (
    interaction_id INTEGER PRIMARY KEY,
    token          TEXT NOT NULL
) STRICT;

-- One row: when moves could last be taken, and for how long in all they could not.
CREATE TABLE uptime (
    alive_at   INTEGER,
    downtime   INTEGER NOT NULL,
    resumed_at INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES (NULL, 0, 0);

CREATE TABLE sessions (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    game           TEXT NOT NULL,
    guild_id       INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    phase          TEXT NOT NULL, -- inviting, playing, over, closed or set_aside
    format         INTEGER NOT NULL,
    state          TEXT NOT NULL,
    snapshot       TEXT,
    due_at         INTEGER,
    message_id     INTEGER,
    interaction_id INTEGER,
    bot_can_post   INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX sessions_open ON sessions (guild_id, channel_id) WHERE phase IN ('inviting', 'playing');

-- With neither a user nor a computer, the seat's holder has been erased.
CREATE TABLE seats (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    user_id    INTEGER,
    computer   TEXT,
    seated     INTEGER NOT NULL,
    occupied   INTEGER NOT NULL, -- counts among the user's open games
    wins       INTEGER NOT NULL,
    PRIMARY KEY (session_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, occupied, session_id) WHERE user_id IS NOT NULL;

-- The first entry is the opening snapshot.
CREATE TABLE log (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    step       INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    act        TEXT NOT NULL, -- opening, move, resigned, out_of_time or take_back
    detail     TEXT NOT NULL,
    draws      TEXT NOT NULL,
    PRIMARY KEY (session_id, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    session_id  INTEGER NOT NULL REFERENCES sessions,
    seat        INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    outcome     TEXT NOT NULL, -- win, draw or loss
    place       INTEGER NOT NULL,
    score       INTEGER,
    board       TEXT, -- the scoreboard that it counts on
    rating      REAL,
    beat        INTEGER, -- the computer level beaten, from 0
    cleared     INTEGER NOT NULL DEFAULT 0, -- by a reset of the scores
    finished_at INTEGER NOT NULL,
    PRIMARY KEY (session_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, guild_id, game, finished_at);

CREATE TABLE tallies (
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    board       TEXT NOT NULL, -- overall, ladder, solo or a solo mode
    user_id     INTEGER NOT NULL,
    merit       REAL NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    wins        INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX tallies_ranked ON tallies (guild_id, game, board, merit DESC, user_id);

CREATE TABLE allowed_channels (
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE switched_off (
    guild_id INTEGER NOT NULL,
    feature  TEXT NOT NULL,
    PRIMARY KEY (guild_id, feature)
) STRICT, WITHOUT ROWID;

-- The server, if any, in which the commands were last registered instead of everywhere.
CREATE TABLE registration (
    guild_id INTEGER NOT NULL
) STRICT;
