-- One board for each channel. Ids are never reused, because controls carry them.
CREATE TABLE tabletops (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id        INTEGER NOT NULL,
    channel_id      INTEGER NOT NULL,
    creator_user_id INTEGER, -- NULL once erased
    state           TEXT NOT NULL,
    message_id      INTEGER, -- its newest message, known from the first click on it
    interaction_id  INTEGER NOT NULL, -- the latest that drew that message
    UNIQUE (guild_id, channel_id)
) STRICT;
CREATE INDEX tabletops_by_creator ON tabletops (creator_user_id);

-- The piece that each person has selected, or picked up to add.
CREATE TABLE tabletop_hands (
    tabletop_id INTEGER NOT NULL REFERENCES tabletops ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    position    INTEGER NOT NULL, -- rises from the oldest
    held        TEXT NOT NULL,
    PRIMARY KEY (tabletop_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tabletop_hands_by_user ON tabletop_hands (user_id);
