//! Following where Parlor is installed, and deleting what a server has left behind.

use std::time::Duration;

use super::{NAME, queries};
use crate::chat::{GuildId, Time};
use crate::host::{Context, Result, ServerEvent, TimerResult};
use crate::store::Subject;

const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Nothing is deleted on the word of a connection that has been silent for longer.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

pub async fn note(cx: &mut Context, event: &ServerEvent) -> Result<()> {
    let removed = match event {
        ServerEvent::Listed(shard, guilds) => {
            queries::add(&mut cx.store, guilds);
            queries::remove_others(&mut cx.store, *shard, guilds).await?
        }
        ServerEvent::Added(guild) => {
            queries::add(&mut cx.store, &[*guild]);
            Vec::new()
        }
        ServerEvent::Removed(guild) => {
            queries::remove(&mut cx.store, *guild);
            vec![*guild]
        }
        ServerEvent::UsedThroughUserInstall(guild) => {
            queries::note_user_install(&mut cx.store, *guild);
            Vec::new()
        }
    };
    for guild in removed {
        tracing::info!(%guild, "removed from a server; its data is kept for 30 days");
        cx.set_timer(subject(guild), Some(guild), cx.now + KEPT_FOR);
    }
    Ok(())
}

pub async fn delete_if_gone(cx: &mut Context, guild: GuildId) -> Result<TimerResult> {
    // Parlor may have been added again while it was offline, which its shard says on connecting.
    if cx.uptime.received_until(Some(guild)).unwrap_or(Time(0)) < cx.now - LONGEST_SILENCE {
        return Ok(TimerResult::AwaitHeartbeat(Some(guild)));
    }
    if !queries::is_abandoned(&mut cx.store, guild).await? {
        return Ok(TimerResult::Done);
    }
    if cx.may_do_slice() && cx.erase_server(guild).await? {
        tracing::info!(%guild, "deleted the data of a server that removed Parlor");
        queries::forget(&mut cx.store, guild);
    } else {
        // Only its own shard can tell whether the server has come back meanwhile.
        cx.set_follow_up_timer(subject(guild), Some(guild), cx.now);
    }
    Ok(TimerResult::Done)
}

fn subject(guild: GuildId) -> Subject {
    Subject { feature: NAME, id: guild.0.cast_signed() }
}
