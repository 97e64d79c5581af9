//! Parlor's own types as column values.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Database, Decode, Encode, Sqlite, Type};

use crate::chat::{ChannelId, GuildId, InteractionId, MessageId, Time, UserId};

macro_rules! integers {
    ($($name:ident),*) => {$(
        impl Type<Sqlite> for $name {
            fn type_info() -> <Sqlite as Database>::TypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }

            fn compatible(other: &<Sqlite as Database>::TypeInfo) -> bool {
                <i64 as Type<Sqlite>>::compatible(other)
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, buffer: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                <i64 as Encode<Sqlite>>::encode(self.0 as _, buffer)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $name {
            fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                Ok($name(<i64 as Decode<Sqlite>>::decode(value)? as _))
            }
        }
    )*};
}

integers!(UserId, GuildId, ChannelId, MessageId, InteractionId, Time);

/// Outside servers it is 0 rather than NULL, so that it can be part of a key.
pub fn guild_column(guild: Option<GuildId>) -> GuildId {
    guild.unwrap_or(GuildId(0))
}

pub fn guild_from_column(stored: GuildId) -> Option<GuildId> {
    (stored.0 != 0).then_some(stored)
}
