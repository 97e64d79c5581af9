//! `/leaderboard` and `/stats`.

mod resets;
mod results;
mod stats_card;

use async_trait::async_trait;

pub use resets::{continue_reset, reset};
pub use results::record_results;

use super::control::Control;
use super::rules::Scoreboard;
use super::screen::leaderboard;
use super::{Scores, queries};
use crate::chat::{Arguments, Kind, Parameter, Refusal, Reply, Request, Screen, SlashCommand};
use crate::games;
use crate::host::{self, About, Answer, Context, Handlers, Result, Scope, refuse};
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
        let others = features.iter().filter(|about| about.has_leaderboard).map(|about| about.name);
        let ranked = Kind::choice(games::names().chain(others));
        let ranked = Parameter::optional("game", key!("command-leaderboard-game"), ranked);
        let user = Parameter::optional("user", key!("command-stats-user"), Kind::User);
        let game = Parameter::optional("game", key!("command-stats-game"), Kind::choice(games::names()));
        vec![
            (Command::Leaderboard, SlashCommand::public("leaderboard", key!("command-leaderboard"), [ranked])),
            (Command::Stats, SlashCommand::public("stats", key!("command-stats"), [user, game])),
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
            Command::Stats => return stats_card::ask(cx, request, arguments).await,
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
        return refuse(say!("scores-servers-only"));
    };
    if let Some(feature) = cx.features.find(game_or_feature).filter(|feature| feature.about.has_leaderboard) {
        return host::show_leaderboard(cx, request, guild, feature, number).await;
    }
    let scoreboard = Scoreboard::find(game_or_feature, scoreboard).ok_or_else(Refusal::unknown_control)?;
    Ok(leaderboard::draw(scoreboard, &queries::page(&mut cx.store, guild, scoreboard, number, &request.person).await?))
}
