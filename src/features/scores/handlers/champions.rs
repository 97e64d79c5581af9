//! The winners of a season that is over.

use super::scoreboards;
use crate::chat::{GuildId, Text};
use crate::features::scores::queries;
use crate::features::scores::rules::solo::LEAST_GAMES;
use crate::features::scores::rules::{Period, Scoreboard, Season, Tally};
use crate::features::scores::screen::champions::line;
use crate::games::SoloRanking;
use crate::host::{Context, Result};

/// Gives a trophy to the leaders of each scoreboard, and says whether there were any.
pub async fn crown_champions(cx: &mut Context, guild: GuildId, season: Season) -> Result<bool> {
    let mut has_any = false;
    for scoreboard in scoreboards(cx) {
        let leaders = queries::lines(&mut cx.store, guild, (scoreboard, Period::Season(season)), 0).await?;
        if let Some(leader) = leaders.first().filter(|leader| has_earned_it(scoreboard, &leader.detail)) {
            queries::crown(&mut cx.store, guild, scoreboard, season, leader.detail.sort_key);
            has_any = true;
        }
    }
    Ok(has_any)
}

/// A line for each scoreboard that has any.
pub async fn champions(cx: &mut Context, guild: GuildId, season: Season) -> Result<Vec<Text>> {
    let mut lines = Vec::new();
    for scoreboard in scoreboards(cx) {
        let mut leaders = queries::lines(&mut cx.store, guild, (scoreboard, Period::Season(season)), 0).await?;
        leaders.retain(|line| line.rank == 1 && has_earned_it(scoreboard, &line.detail));
        lines.extend(line(scoreboard, season, &leaders));
    }
    Ok(lines)
}

fn has_earned_it(scoreboard: Scoreboard, tally: &Tally) -> bool {
    match scoreboard {
        Scoreboard::Solo(about, _) if !matches!(about.solo_ranking, Some(SoloRanking::Best)) => {
            tally.played() >= LEAST_GAMES
        }
        _ => tally.score > 0.0,
    }
}
