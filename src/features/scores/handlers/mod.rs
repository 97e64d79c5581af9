//! `/leaderboard` and `/stats`.

mod results;

use async_trait::async_trait;

pub use results::record_results;

use super::control::Control;
use super::rules::{PlayerStats, Scoreboard};
use super::screen::{leaderboard, stats};
use super::{Scores, queries};
use crate::chat::{Arguments, Kind, Parameter, Refusal, Reply, Request, Screen, SlashCommand, Text, UserId};
use crate::games;
use crate::host::{self, About, Answer, Context, Handlers, Result, Scope, refuse};

#[derive(Clone, Copy)]
pub enum Command {
    Leaderboard,
    Stats,
}

#[async_trait(?Send)]
impl Handlers for Scores {
    type Command = Command;
    type Control = Control;

    fn commands(features: &[&About]) -> Vec<(Command, SlashCommand)> {
        let others = features.iter().filter(|about| about.has_leaderboard).map(|about| about.name);
        let ranked = Kind::choice(games::names().chain(others));
        let ranked = Parameter::optional("game", "Which game's ladder; without this, rated wins in all", ranked);
        let user = Parameter::optional("user", "Whose card; without this, yours", Kind::User);
        let game = Parameter::optional("game", "Show only this game", Kind::choice(games::names()));
        vec![
            (Command::Leaderboard, SlashCommand::public("leaderboard", "See who leads this server", [ranked])),
            (Command::Stats, SlashCommand::public("stats", "See a player's ratings, records and bests", [user, game])),
        ]
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        Control::parse(rest)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        let screen = match command {
            Command::Leaderboard => {
                let game_or_feature = arguments.text("game").unwrap_or_default();
                let main =
                    games::find(game_or_feature).and_then(|kind| Scoreboard::all_of(kind.about).first().copied());
                page(cx, request, game_or_feature, main.unwrap_or(Scoreboard::Overall).key().1, 0).await?
            }
            Command::Stats => stats_card(cx, request, arguments).await?,
        };
        Ok(Reply::Public(screen).into())
    }

    /// Anybody may turn the pages, and then sees their own rank.
    async fn control(cx: &mut Context, request: &Request, control: Control, _: &[String]) -> Result<Answer> {
        Ok(Reply::Update(page(cx, request, &control.game_or_feature, &control.scoreboard, control.page).await?).into())
    }

    /// Turning a page posts nothing new, so it works wherever the leaderboard already is.
    async fn control_scope(_: &mut Context, _: &Request, _: &Control) -> Result<Option<Scope>> {
        Ok(Some(Scope::Everywhere))
    }
}

async fn page(
    cx: &mut Context,
    request: &Request,
    game_or_feature: &str,
    scoreboard: &str,
    number: i64,
) -> Result<Screen> {
    let Some(guild) = request.place.guild else {
        return refuse("Leaderboards belong to a server. Ask there, or see /stats for your games here.");
    };
    if let Some(feature) = cx.features.find(game_or_feature).filter(|feature| feature.about.has_leaderboard) {
        return host::show_leaderboard(cx, request, guild, feature, number).await;
    }
    let scoreboard = Scoreboard::find(game_or_feature, scoreboard).ok_or_else(Refusal::unknown_control)?;
    Ok(leaderboard::draw(scoreboard, &queries::page(&mut cx.store, guild, scoreboard, number, &request.person).await?))
}

async fn stats_card(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Screen> {
    let (caller, guild, only) = (&request.person, request.place.guild, arguments.text("game"));
    let person = arguments.user("user").unwrap_or(caller);
    if person.is_bot {
        return refuse("Bots keep no stats. Name a person instead.");
    }
    if guild.is_none() && person.id != caller.id {
        return refuse("Other people's stats belong to a server. Ask there instead.");
    }
    let mut player = PlayerStats { name: person.name.clone(), games: Vec::new(), against_caller: None };
    for kind in games::ALL.iter().filter(|kind| only.is_none_or(|name| name == kind.about.name)) {
        player.games.extend(queries::game_stats(&mut cx.store, guild, person.id, kind.about).await?);
    }
    if person.id != caller.id {
        player.against_caller = Some(queries::head_to_head(&mut cx.store, guild, (caller.id, person.id), only).await?);
    }
    let other_lines = if only.is_none() { other_features_lines(cx, request, person.id).await? } else { Vec::new() };
    Ok(stats::draw(&player, other_lines))
}

/// From each feature that this server has not switched off.
async fn other_features_lines(cx: &mut Context, request: &Request, user: UserId) -> Result<Vec<Text>> {
    let rules = cx.store.server_rules(request.place.guild).await?;
    let mut lines = Vec::new();
    for registered in cx.features.iter().filter(|registered| registered.about.scope.is_on(&rules)) {
        lines.extend(registered.feature.stats_line(cx, user).await?);
    }
    Ok(lines)
}
