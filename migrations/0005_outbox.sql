-- What must be seen, from the change that causes it until Discord has taken it. It holds no words and names nobody:
-- the feature draws or words each entry when it is sent.
CREATE TABLE outbox (
    feature        TEXT NOT NULL,
    subject        INTEGER NOT NULL,
    id             INTEGER NOT NULL, -- rises with time, and is never used again
    created_at     INTEGER NOT NULL,
    urgency        INTEGER NOT NULL, -- 0 is the most urgent
    kind           TEXT NOT NULL, -- redraw, post, removal or ping
    ping           TEXT, -- the feature's own JSON; a ping has none of the columns below
    guild_id       INTEGER,
    channel_id     INTEGER,
    message_id     INTEGER,
    interaction_id INTEGER,
    bot_can_post   INTEGER,
    PRIMARY KEY (feature, subject, id)
) STRICT, WITHOUT ROWID;

-- A row for each shard of each number of shards that has been run. alive_at is NULL for those not in use.
ALTER TABLE uptime ADD COLUMN shard INTEGER NOT NULL DEFAULT 0;
ALTER TABLE uptime ADD COLUMN shards INTEGER NOT NULL DEFAULT 1;
CREATE UNIQUE INDEX uptime_by_shard ON uptime (shards, shard);

-- One row: the sum of all the jumps of the wall clock, forward and back.
CREATE TABLE clock_jumps (
    total INTEGER NOT NULL
) STRICT;
INSERT INTO clock_jumps VALUES (0);

-- The shard whose next heartbeat a suspended timer waits for. With NULL, it waits for the next start.
ALTER TABLE timers ADD COLUMN awaited_shard INTEGER;

-- A restored backup issues ids again. A control on a message that is older than the interaction which created its
-- subject was drawn for another, unless a rematch took that message over.
ALTER TABLE sessions ADD COLUMN created_by INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN inherited_message_id INTEGER;
ALTER TABLE pets ADD COLUMN created_by INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tabletops ADD COLUMN created_by INTEGER NOT NULL DEFAULT 0;

-- Resets that are too long for one transaction. Players are reset in order of id, from next_player.
CREATE TABLE score_resets (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER NOT NULL,
    game        TEXT, -- NULL for every game
    user_id     INTEGER, -- NULL for every player
    next_player INTEGER NOT NULL
) STRICT;

-- The servers that Parlor has been in, or is used in without being there. Earlier releases did not record user
-- installs, so any game in which Parlor could not post is taken for one.
CREATE TABLE servers (
    guild_id          INTEGER PRIMARY KEY,
    has_bot           INTEGER NOT NULL,
    has_user_installs INTEGER NOT NULL
) STRICT;
INSERT INTO servers
SELECT guild_id, max(bot_can_post), NOT min(bot_can_post) FROM (
    SELECT guild_id, bot_can_post FROM sessions WHERE guild_id <> 0
    UNION SELECT guild_id, 1 FROM allowed_channels
    UNION SELECT guild_id, 1 FROM switched_off
) GROUP BY guild_id;

-- With these, each slice of a reset, an erasure or a server's deletion finds its rows without a scan.
CREATE INDEX results_by_server ON results (guild_id, cleared, user_id, game);
CREATE INDEX sessions_by_server ON sessions (guild_id);
CREATE INDEX seats_invited ON seats (user_id) WHERE seated = 0;
