-- Pets are now ranked by points, of which a day of care earns up to five.
ALTER TABLE pets ADD COLUMN points INTEGER NOT NULL DEFAULT 0;

-- Past days are credited from what was counted: a point each for a talk, a meal, a walk and a game, and one for all four.
UPDATE pets SET points = days;
UPDATE pets SET points = (
    SELECT talks + meals + walks + games + min(talks, meals, walks, games) FROM (
        SELECT min(days, coalesce(life ->> '$.talks', 0)) AS talks,
               min(days, coalesce(life ->> '$.meals', 0)) AS meals,
               min(days, coalesce(life ->> '$.searches.count', 0)) AS walks,
               min(days, coalesce(life ->> '$.practices.count', 0)) AS games
    )
) WHERE json_valid(life);

-- `pet_days` no longer ranks anybody. It stays because people's exports have it.
DROP INDEX members_by_pet_days;
ALTER TABLE members ADD COLUMN pet_points INTEGER;
UPDATE members SET pet_points = (SELECT points FROM pets WHERE pets.user_id = members.user_id) WHERE pet_days IS NOT NULL;
CREATE INDEX members_by_pet_points ON members (guild_id, pet_points DESC, user_id);

-- The newest public card, which the next one in the same channel replaces.
ALTER TABLE pets ADD COLUMN card_channel_id INTEGER;
ALTER TABLE pets ADD COLUMN card_message_id INTEGER;
ALTER TABLE pets ADD COLUMN card_interaction_id INTEGER;

-- Who gave a treat or a pat, on the latest UTC day that a pet had a visitor.
CREATE TABLE pet_visits (
    pet_id  INTEGER NOT NULL REFERENCES pets ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    UNIQUE (pet_id, user_id)
) STRICT;
CREATE INDEX pet_visits_by_user ON pet_visits (user_id);
