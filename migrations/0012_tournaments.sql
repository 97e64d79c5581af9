CREATE TABLE tournaments (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id          INTEGER NOT NULL,
    channel_id        INTEGER NOT NULL,
    game              TEXT NOT NULL,
    name              TEXT,
    organiser_user_id INTEGER,
    created_by        INTEGER NOT NULL,
    ended_at          INTEGER,
    message_id        INTEGER,
    interaction_id    INTEGER,
    state             TEXT NOT NULL -- it knows players only by their numbers
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (guild_id, ended_at);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_user_id);

-- Somebody who has been erased has no row.
CREATE TABLE tournament_players (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL, -- from 0, in order of seed once it has started
    user_id       INTEGER NOT NULL,
    won_among     INTEGER, -- for the champion, how many played
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_players_by_user ON tournament_players (user_id, tournament_id);
