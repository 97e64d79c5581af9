//! Discord's ids, each its own type so that none can stand in for another.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Time;

/// An id's upper bits count milliseconds from the start of 2015.
const EPOCH: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids!(UserId, GuildId, ChannelId, MessageId, InteractionId);

/// One of `count` connections to Discord, which has a share of the servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    /// Whatever happens outside servers comes through the first.
    pub fn of(guild: Option<GuildId>, count: u32) -> Shard {
        let index = guild.and_then(|guild| (guild.0 >> TIME_SHIFT).checked_rem(count.into())).unwrap_or(0);
        Shard { index: index as u32, count }
    }

    pub fn has(self, guild: Option<GuildId>) -> bool {
        Shard::of(guild, self.count) == self
    }
}

impl InteractionId {
    /// The lowest id that Discord could make at `time`.
    pub fn first_at(time: Time) -> InteractionId {
        InteractionId(time.since(Time(EPOCH)).as_millis().try_into().map_or(0, |millis: u64| millis << TIME_SHIFT))
    }

    pub fn created(self) -> Time {
        Time((self.0 >> TIME_SHIFT).cast_signed() + EPOCH)
    }
}
