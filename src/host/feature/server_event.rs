//! What every feature is told about where Parlor is installed.

use crate::chat::{GuildId, Shard};

#[derive(Clone, Debug)]
pub enum ServerEvent {
    /// All of the shard's servers that have Parlor, including any that are in an outage.
    Listed(Shard, Vec<GuildId>),
    Added(GuildId),
    /// Never for an outage.
    Removed(GuildId),
    UsedThroughUserInstall(GuildId),
}
