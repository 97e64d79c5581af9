-- Any feature may have one timer for each thing that it owns.
CREATE TABLE timers (
    feature   TEXT NOT NULL,
    id        INTEGER NOT NULL,
    due_at    INTEGER, -- NULL only within the write that deletes the row
    suspended INTEGER NOT NULL, -- until the next start, because the thing could not be read
    PRIMARY KEY (feature, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_due ON timers (suspended, due_at);

INSERT INTO timers SELECT 'matches', id, due_at, 0 FROM sessions WHERE due_at IS NOT NULL;
INSERT OR REPLACE INTO timers SELECT 'matches', id, 0, 1 FROM sessions WHERE phase = 'set_aside';
DROP INDEX sessions_due;
ALTER TABLE sessions DROP COLUMN due_at;

-- Each stored text now carries its own version.
ALTER TABLE sessions DROP COLUMN format;

-- The snapshot that taking this move back would restore. It is kept only while that can happen.
ALTER TABLE log ADD COLUMN snapshot_before TEXT;
