//! A server's morning post.

use super::offered;
use crate::chat::{ChannelId, DAY, GuildId, HOUR, Language, Place, Screen, Time};
use crate::features::daily::challenge::ChallengeId;
use crate::features::daily::queries::{self, Post};
use crate::features::daily::{NAME, screen};
use crate::host::{Context, Result};
use crate::store::Subject;

/// In UTC.
const USUAL_HOUR: u32 = 7;

/// Says when the first is due.
pub async fn start_posting(
    cx: &mut Context,
    guild: GuildId,
    channel: ChannelId,
    hour: Option<i64>,
    language: Language,
) -> Result<Time> {
    let hour = hour.and_then(|hour| hour.try_into().ok()).unwrap_or(USUAL_HOUR);
    queries::save_post(&mut cx.store, guild, Post { channel, hour, language });
    Ok(set_timer(cx, guild, hour))
}

pub async fn stop_posting(cx: &mut Context, guild: GuildId) -> Result<()> {
    cx.cancel_timer(subject(guild));
    queries::delete_post(&mut cx.store, guild);
    Ok(())
}

/// One that was missed while Parlor was down is sent late, unless its day is over.
pub async fn send(cx: &mut Context, guild: GuildId) -> Result<()> {
    let Some(Post { channel, hour, .. }) = queries::post(&mut cx.store, guild).await? else { return Ok(()) };
    let is_todays = set_timer(cx, guild, hour).day() > cx.now.day();
    if is_todays && !cx.store.server_rules(Some(guild)).await?.is_off(NAME) {
        cx.post(subject(guild), Place { guild: Some(guild), channel });
    }
    Ok(())
}

pub async fn draw(cx: &mut Context, guild: GuildId) -> Result<Option<Screen>> {
    let Some(post) = queries::post(&mut cx.store, guild).await? else { return Ok(None) };
    let (today, mut games) = (cx.now.day(), Vec::new());
    for kind in offered(cx, Some(guild)).await? {
        games.push((kind, queries::field(&mut cx.store, guild, ChallengeId { day: today - 1, kind }).await?));
    }
    let language = cx.store.language_of_server(guild).await?.unwrap_or(post.language);
    Ok((!games.is_empty()).then(|| screen::shared::morning_post(today, &games).in_language(language)))
}

fn set_timer(cx: &mut Context, guild: GuildId, hour: u32) -> Time {
    let today = Time::of_day(cx.now.day()) + HOUR * hour;
    let next = if today > cx.now { today } else { today + DAY };
    cx.set_timer_for_date(subject(guild), Some(guild), next);
    next
}

fn subject(guild: GuildId) -> Subject {
    Subject { feature: NAME, id: guild.0.cast_signed() }
}
