//! Following where a server plays, and closing its season when the month is out.

use super::{NAME, queries, screen};
use crate::chat::{GuildId, Language, Place, Screen};
use crate::features::scores::{self, Season};
use crate::host::{Context, Result};
use crate::store::Subject;

/// Something that counts in the season has been played here.
pub async fn note_play(cx: &mut Context, place: Place, bot_can_post: bool, language: Language) -> Result<()> {
    let Some(guild) = place.guild else { return Ok(()) };
    let channel = bot_can_post.then_some(place.channel);
    if queries::count_game(&mut cx.store, guild, Season::at(cx.now), channel, language).await? == 1 {
        set_timer(cx, guild).await?;
    }
    Ok(())
}

/// The announcement goes in the outbox as the season is marked over, so it is made once.
pub async fn end_seasons(cx: &mut Context, guild: GuildId) -> Result<()> {
    if let Some(season) = queries::oldest_open(&mut cx.store, guild).await?.filter(|season| season.end() <= cx.now) {
        let played_in = queries::end(&mut cx.store, guild, season).await?;
        let allowed = cx.store.server_rules(Some(guild)).await?.channels;
        let is_allowed = |channel: &_| allowed.is_empty() || allowed.contains(channel);
        let channel = played_in.iter().copied().find(is_allowed).or(allowed.first().copied());
        if scores::crown_champions(cx, guild, season).await?
            && let Some(channel) = channel
        {
            cx.post(subject(guild), Place { guild: Some(guild), channel });
        }
    }
    set_timer(cx, guild).await
}

pub async fn draw(cx: &mut Context, guild: GuildId) -> Result<Option<Screen>> {
    let Some((season, played_in)) = queries::last_ended(&mut cx.store, guild).await? else { return Ok(None) };
    let language = cx.store.language_of_server(guild).await?.unwrap_or(played_in);
    let champions = scores::champions(cx, guild, season).await?;
    Ok((!champions.is_empty()).then(|| screen::announcement(season, champions).in_language(language)))
}

async fn set_timer(cx: &mut Context, guild: GuildId) -> Result<()> {
    if let Some(season) = queries::oldest_open(&mut cx.store, guild).await? {
        cx.set_timer_for_date(subject(guild), Some(guild), season.end());
    }
    Ok(())
}

fn subject(guild: GuildId) -> Subject {
    Subject { feature: NAME, id: guild.0.cast_signed() }
}
