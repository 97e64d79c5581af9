-- What a person has chosen with /settings, in every server. There is no row until they choose.
CREATE TABLE user_settings (
    user_id INTEGER PRIMARY KEY,
    pings   TEXT NOT NULL -- channel, dm or off
) STRICT;

-- The channel's latest ping about a session, which the next one replaces.
ALTER TABLE sessions ADD COLUMN ping_message_id INTEGER;
