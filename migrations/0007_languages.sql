-- Languages are stored as their tags, such as pt-BR. Without a choice, Discord's locale decides.
ALTER TABLE user_settings ADD COLUMN language TEXT;

-- What a server's managers have chosen with /admin language.
CREATE TABLE server_languages (
    guild_id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
) STRICT;
