//! `/stats`, which goes through all of a player's results, and so is read away from the writer.

use async_trait::async_trait;

use crate::chat::{Arguments, GuildId, Person, Reply, Request, Text, Time, UserId};
use crate::features::scores::queries;
use crate::features::scores::rules::{PlayerStats, Scoreboard};
use crate::features::scores::screen::stats;
use crate::games;
use crate::host::{Answer, Context, LongRead, Result, refuse};
use crate::say;
use crate::store::Store;

struct StatsCard {
    guild: Option<GuildId>,
    person: Person,
    caller: UserId,
    only_game: Option<String>,
    other_lines: Vec<Text>,
    scoreboards: Vec<Scoreboard>,
    now: Time,
}

pub async fn ask(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Answer> {
    let (caller, guild) = (request.person.id, request.place.guild);
    let person = arguments.user("user").unwrap_or(&request.person).clone();
    if person.is_bot {
        return refuse(say!("scores-bots-have-none"));
    }
    if guild.is_none() && person.id != caller {
        return refuse(say!("scores-others-in-servers-only"));
    }
    let only_game = arguments.text("game").map(str::to_owned);
    let other_lines = if only_game.is_none() { other_features_lines(cx, guild, person.id).await? } else { Vec::new() };
    let mut scoreboards = super::scoreboards(cx);
    scoreboards.retain(|scoreboard| only_game.as_ref().is_none_or(|game| game == scoreboard.key().0));
    Ok(Answer::Read(Box::new(StatsCard { guild, person, caller, only_game, other_lines, scoreboards, now: cx.now })))
}

#[async_trait(?Send)]
impl LongRead for StatsCard {
    fn is_public(&self) -> bool {
        true
    }

    async fn read(&self, store: &mut Store) -> Result<Reply> {
        let (guild, user, only) = (self.guild, self.person.id, self.only_game.as_deref());
        let trophies = queries::trophies(store, guild, user, &self.scoreboards).await?;
        let mut player =
            PlayerStats { name: self.person.name.clone(), games: Vec::new(), trophies, against_caller: None };
        for kind in games::ALL.iter().filter(|kind| only.is_none_or(|name| name == kind.about.name)) {
            player.games.extend(queries::game_stats(store, guild, user, kind.about).await?);
        }
        if user != self.caller {
            player.against_caller = Some(queries::head_to_head(store, guild, (self.caller, user), only).await?);
        }
        Ok(Reply::Public(stats::draw(&player, self.other_lines.clone(), self.now)))
    }
}

/// From each feature that this server has not switched off.
async fn other_features_lines(cx: &mut Context, guild: Option<GuildId>, user: UserId) -> Result<Vec<Text>> {
    let rules = cx.store.server_rules(guild).await?;
    let mut lines = Vec::new();
    for registered in cx.features.iter().filter(|registered| registered.about.scope.is_on(&rules)) {
        lines.extend(registered.feature.stats_lines(cx, guild, user).await?);
    }
    Ok(lines)
}
