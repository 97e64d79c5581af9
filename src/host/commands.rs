//! Every command's declaration, and the way from a request to its handler.

use std::sync::LazyLock;

use super::desk::{Answer, Desk, Result, refuse};
use super::lanes::Lane;
use super::{admin, game_commands, help, leaderboard, new_games, privacy, roll};
use crate::chat::{Arguments, Command, ControlId, Input, Refusal, Reply, Request};
use crate::scores::Scoreboard;
use crate::session::Control;
use crate::{dice, games, pet, tabletop};

pub static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let mut all: Vec<Command> = games::ALL.iter().map(|kind| new_games::command(kind.about)).collect();
    all.extend(game_commands::commands());
    all.extend(pet::commands());
    all.push(dice::roll::command());
    all.extend(tabletop::commands());
    all.extend(leaderboard::commands());
    all.push(help::command());
    all.extend(privacy::commands());
    all.extend(admin::commands());
    all
});

/// These work in every channel of a confined server, so that no game or right is stranded.
const UNCONFINED: &[&str] = &["move", "game", "help", "privacy", "admin"];
/// These store nothing about the caller.
const ANONYMOUS: &[&str] = &["help", "privacy", "admin", "roll"];

pub fn command(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.name == name)
}

impl Desk {
    pub async fn route(&mut self, request: &Request) -> Result<Answer> {
        let user = request.person.id;
        if !matches!(request.input, Input::Typing { .. }) {
            self.limits.act(user, self.moment.now)?;
        }
        self.effects.lane = request.message.map(Lane::Message);
        let answer = match &request.input {
            Input::Typing { name, arguments, focus } => {
                Reply::Suggest(self.suggest(request, name, arguments, focus).await?).into()
            }
            Input::Command { name, arguments } => self.run_command(request, name, arguments).await?,
            Input::Click(control) => self.use_control(request, control, &[]).await?,
            Input::Submit(control, answers) => self.use_control(request, control, answers).await?,
        };
        if matches!(answer, Answer::Reply(Reply::Public(_) | Reply::Challenge(..))) && !self.effects.is_move {
            self.limits.post(user, self.moment.now)?;
        }
        Ok(answer)
    }

    async fn run_command(&mut self, request: &Request, name: &str, arguments: &Arguments) -> Result<Answer> {
        let Some(command) = command(name) else { return refuse("There is no such command. See /help.") };
        command.check(arguments)?;
        let root = command.root();
        if !UNCONFINED.contains(&root) {
            self.check_allowed(request, root).await?;
        }
        if !ANONYMOUS.contains(&root) {
            self.store.remember(request.place.guild, &request.person).await?;
        }
        let verb = name.split_once(' ').map_or("", |(_, verb)| verb);
        let reply = match root {
            "move" => self.typed_move(request, arguments).await?,
            "game" => return self.game_command(request, verb, arguments).await,
            pet::NAME => self.pet_command(request, verb, arguments).await?,
            "board" => self.tabletop_command(request, verb, arguments).await?,
            "leaderboard" => self.leaderboard(request, arguments).await?,
            "roll" => self.roll(request, arguments.text("dice"), command.is_private(arguments))?,
            "stats" => self.stats(request, arguments).await?,
            "help" => Reply::Private(self.help(request, arguments.text("topic").unwrap_or_default()).await?),
            "privacy" => self.privacy(request, verb).await?,
            "admin" => self.admin(request, verb, arguments).await?,
            game => self.new_game(request, game, arguments).await?,
        };
        Ok(reply.into())
    }

    /// `answers` are a form's, and empty for a click.
    async fn use_control(&mut self, request: &Request, control: &ControlId, answers: &[String]) -> Result<Answer> {
        let (feature, rest) = control.0.split_once(':').ok_or_else(Refusal::unknown_control)?;
        let reply = match feature {
            Control::PREFIX => {
                let control = Control::parse(rest).ok_or_else(Refusal::unknown_control)?;
                return self.session_control(request, control, answers).await;
            }
            pet::NAME => self.pet_control(request, rest).await?,
            Scoreboard::PREFIX => self.leaderboard_control(request, rest).await?,
            tabletop::Control::PREFIX => self.tabletop_control(request, rest, answers).await?,
            help::TOPIC => Reply::Update(self.help(request, rest).await?),
            help::PLAY => {
                games::find(rest).ok_or_else(Refusal::unknown_control)?;
                return self.run_command(request, rest, &Arguments::default()).await;
            }
            roll::PREFIX => {
                self.check_allowed(request, roll::PREFIX).await?;
                self.roll(request, Some(rest), request.message.is_none())?
            }
            privacy::PREFIX => self.privacy_control(request, rest).await?,
            admin::PREFIX => self.admin_control(request, rest).await?,
            _ => return Err(Refusal::unknown_control().into()),
        };
        Ok(reply.into())
    }
}
