//! `/leaderboard` and `/stats`.

mod champions;
mod resets;
mod results;
mod stats_card;

use async_trait::async_trait;

pub use champions::{champions, crown_champions};
pub use resets::{continue_reset, reset};
pub use results::{add_points, record_results};

use super::control::Control;
use super::rules::{Period, Scoreboard};
use super::screen::leaderboard;
use super::{Scores, queries};
use crate::chat::{Arguments, Kind, Parameter, Refusal, Reply, Request, Screen, SlashCommand};
use crate::games;
use crate::host::{self, About, Answer, Context, Handlers, Leaderboard, Result, Scope, refuse};
use crate::{key, say};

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
        let others = features.iter().filter(|about| about.leaderboard.is_some()).map(|about| about.name);
        let ranked = Kind::choice(games::names().chain(others));
        let ranked = Parameter::optional("game", key!("command-leaderboard-game"), ranked);
        let period = Parameter::optional("period", key!("command-leaderboard-period"), Kind::Choice(Period::NAMES));
        let user = Parameter::optional("user", key!("command-stats-user"), Kind::User);
        let game = Parameter::optional("game", key!("command-stats-game"), Kind::choice(games::names()));
        vec![
            (Command::Leaderboard, SlashCommand::public("leaderboard", key!("command-leaderboard"), [ranked, period])),
            (Command::Stats, SlashCommand::public("stats", key!("command-stats"), [user, game])),
        ]
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        Control::parse(rest)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        let screen = match command {
            Command::Leaderboard => {
                let game_or_feature = arguments.text("game").unwrap_or_default().to_owned();
                let main = scoreboards(cx).into_iter().find(|it| it.key().0 == game_or_feature);
                let scoreboard = main.map_or("", |main| main.key().1).to_owned();
                let named = Period::NAMES.iter().position(|&name| Some(name) == arguments.text("period"));
                let period = Period::offered(cx.now)[named.unwrap_or(0)];
                page(cx, request, Control { game_or_feature, scoreboard, period, page: 0 }).await?
            }
            Command::Stats => return stats_card::ask(cx, request, arguments).await,
        };
        Ok(Reply::Public(screen).into())
    }

    /// Anybody may turn the pages, and then sees their own rank.
    async fn control(cx: &mut Context, request: &Request, control: Control, _: &[String]) -> Result<Answer> {
        Ok(Reply::Update(page(cx, request, control).await?).into())
    }

    /// Turning a page posts nothing new, so it works wherever the leaderboard already is.
    async fn control_scope(_: &mut Context, _: &Request, _: &Control) -> Result<Option<Scope>> {
        Ok(Some(Scope::Everywhere))
    }
}

async fn page(cx: &mut Context, request: &Request, asked: Control) -> Result<Screen> {
    let Control { game_or_feature, scoreboard, period, page } = asked;
    let Some(guild) = request.place.guild else {
        return refuse(say!("scores-servers-only"));
    };
    if let Some(owner) = cx.features.find(&game_or_feature).filter(|it| it.about.leaderboard == Some(Leaderboard::Own))
    {
        if period != Period::AllTime {
            return refuse(say!("scores-no-seasons"));
        }
        return host::show_leaderboard(cx, request, guild, owner, page).await;
    }
    let scoreboard = scoreboards(cx).into_iter().find(|it| it.key() == (&game_or_feature, &scoreboard));
    let scoreboard = scoreboard.ok_or_else(Refusal::unknown_control)?;
    queries::demote_idle(&mut cx.store, guild, &game_or_feature, cx.now);
    let page = queries::page(&mut cx.store, guild, scoreboard, period, page, Some(&request.person)).await?;
    Ok(leaderboard::draw(scoreboard, period, &page, cx.now))
}

fn scoreboards(cx: &Context) -> Vec<Scoreboard> {
    Scoreboard::all(cx.features.iter().map(|feature| &feature.about))
}
