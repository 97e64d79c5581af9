//! Finding sessions by player, by channel or by server.

use crate::chat::{ChannelId, GuildId, Place, UserId};
use crate::features::matches::id::SessionId;
use crate::store::{Result, Store, guild_column, guild_from_column, list};
use crate::values;

#[derive(Clone)]
pub struct OpenSession {
    pub id: SessionId,
    pub game: String,
    pub place: Place,
    pub is_invitation: bool,
}

/// A user's open games and invitations in every server.
pub async fn open_sessions(store: &mut Store, user: UserId) -> Result<Vec<OpenSession>> {
    let sql = "SELECT id, game, guild_id, channel_id, phase = 'inviting' FROM seats JOIN sessions ON id = session_id
               WHERE user_id = $1 AND occupied = 1 ORDER BY session_id";
    let rows: Vec<(i64, String, GuildId, ChannelId, bool)> = store.all(sql, values![user]).await?;
    let found = |(id, game, guild, channel, is_invitation)| OpenSession {
        id: SessionId(id),
        game,
        place: Place { guild: guild_from_column(guild), channel },
        is_invitation,
    };
    Ok(rows.into_iter().map(found).collect())
}

/// Those that wait for this user's answer.
pub async fn invitations_to(store: &mut Store, user: UserId) -> Result<Vec<SessionId>> {
    let sql = "SELECT id FROM seats JOIN sessions ON id = session_id WHERE user_id = $1 AND seated = 0 AND phase = 'inviting'";
    Ok(ids(store.all(sql, values![user]).await?))
}

/// Newest first.
pub async fn finished_sessions(
    store: &mut Store,
    user: UserId,
    guild: Option<GuildId>,
    limit: u32,
) -> Result<Vec<SessionId>> {
    let sql = "SELECT id FROM seats CROSS JOIN sessions
               WHERE id = session_id AND user_id = $1 AND occupied = 0 AND guild_id = $2
                 AND phase IN ('over', 'closed') AND snapshot IS NOT NULL
               ORDER BY session_id DESC LIMIT $3";
    Ok(ids(store.all(sql, values![user, guild_column(guild), limit]).await?))
}

/// The open ones, newest first.
pub async fn sessions_in(store: &mut Store, place: Place, limit: u32) -> Result<Vec<SessionId>> {
    let sql = "SELECT id FROM sessions WHERE guild_id = $1 AND channel_id = $2 AND phase IN ('inviting', 'playing')
               ORDER BY id DESC LIMIT $3";
    Ok(ids(store.all(sql, values![guild_column(place.guild), place.channel, limit]).await?))
}

/// The open ones: invitations first, and then those that were last acted on.
pub async fn sessions_in_server(store: &mut Store, guild: GuildId, limit: u32) -> Result<Vec<SessionId>> {
    let sql =
        "SELECT id FROM sessions INDEXED BY sessions_open WHERE guild_id = $1 AND phase IN ('inviting', 'playing')
               ORDER BY phase = 'playing', interaction_id DESC NULLS LAST LIMIT $2";
    Ok(ids(store.all(sql, values![guild, limit]).await?))
}

/// Those of these that are over, closed, set aside or gone.
pub async fn not_playing(store: &mut Store, among: &[SessionId]) -> Result<Vec<SessionId>> {
    let sql = "SELECT value FROM json_each($1) LEFT JOIN sessions ON sessions.id = value WHERE phase IS DISTINCT FROM 'playing'";
    Ok(ids(store.all(sql, values![list(among.iter().map(|id| id.0))]).await?))
}

fn ids(numbers: Vec<i64>) -> Vec<SessionId> {
    numbers.into_iter().map(SessionId).collect()
}
