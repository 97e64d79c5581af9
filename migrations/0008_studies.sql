-- What the coach has worked out about a finished game's moves, so far. A row can always be made again.
CREATE TABLE studies (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    study      TEXT NOT NULL
) STRICT;
