-- Ids are never reused, so that a released pet's card cannot act on a later one.
CREATE TABLE pets (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL UNIQUE,
    name    TEXT NOT NULL,
    days    INTEGER NOT NULL, -- of care
    life    TEXT NOT NULL
) STRICT;

-- A copy of pets.days for each server, so that its leaderboard is one walk along an index.
ALTER TABLE members ADD COLUMN pet_days INTEGER;
CREATE INDEX members_by_pet_days ON members (guild_id, pet_days DESC, user_id);
