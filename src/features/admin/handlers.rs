//! `/admin`, and its controls.

use async_trait::async_trait;

use super::control::Control;
use super::rules::{self, Change};
use super::{Admin, screen};
use crate::chat::{
    Arguments, GuildId, Kind, LanguageSetting, Parameter, Refusal, Reply, Request, Screen, SlashCommand,
};
use crate::features::daily;
use crate::features::scores::{self, Scoreboard};
use crate::host::{About, Answer, Context, Handlers, Result, refuse};
use crate::store::ServerRules;
use crate::{key, say};

#[derive(Clone, Copy)]
pub enum Command {
    Channels,
    Switches,
    Language,
    Daily,
    Reset,
}

#[async_trait(?Send)]
impl Handlers for Admin {
    type Command = Command;
    type Control = Control;

    fn commands(features: &[&About]) -> Vec<(Command, SlashCommand)> {
        let channels = [
            Parameter::optional("add", key!("command-admin-channels-add"), Kind::Channel),
            Parameter::optional("remove", key!("command-admin-channels-remove"), Kind::Channel),
        ];
        let switch = Kind::choice(rules::switches(features.iter().copied()));
        let switches = [
            Parameter::optional("off", key!("command-admin-games-off"), switch),
            Parameter::optional("on", key!("command-admin-games-on"), switch),
        ];
        let mut ranked = Vec::from_iter(Scoreboard::all(features.iter().copied()).iter().map(|it| it.key().0));
        ranked.retain(|name| !name.is_empty());
        ranked.dedup();
        let post = [
            Parameter::optional("channel", key!("command-admin-daily-channel"), Kind::Channel),
            Parameter::optional("hour", key!("command-admin-daily-hour"), Kind::Integer { min: 0, max: 23 }),
        ];
        let scores = [
            Parameter::optional("game", key!("command-admin-reset-game"), Kind::choice(ranked)),
            Parameter::optional("user", key!("command-admin-reset-user"), Kind::User),
        ];
        let languages = Kind::choice(LanguageSetting::all().map(LanguageSetting::name));
        let language = Parameter::optional("language", key!("command-admin-language-language"), languages);
        vec![
            (Command::Channels, SlashCommand::private("admin channels", key!("command-admin-channels"), channels)),
            (Command::Switches, SlashCommand::private("admin games", key!("command-admin-games"), switches)),
            (Command::Language, SlashCommand::private("admin language", key!("command-admin-language"), [language])),
            (Command::Daily, SlashCommand::private("admin daily", key!("command-admin-daily"), post)),
            (Command::Reset, SlashCommand::private("admin reset", key!("command-admin-reset"), scores)),
        ]
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        Control::parse(rest)
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        let switch = |option: &str| arguments.text(option).map(str::to_owned);
        let screen = match command {
            Command::Channels => {
                let (add, remove) = (arguments.channel("add"), arguments.channel("remove"));
                change_channels(cx, request, [add.map(Change::AddChannel), remove.map(Change::RemoveChannel)]).await?
            }
            Command::Switches => {
                change_switches(cx, request, [switch("off").map(Change::SwitchOff), switch("on").map(Change::SwitchOn)])
                    .await?
            }
            Command::Language => {
                change_language(cx, request, arguments.text("language").and_then(LanguageSetting::named)).await?
            }
            Command::Daily => change_daily_post(cx, request, arguments).await?,
            Command::Reset => {
                let scoreboards = Scoreboard::all(cx.features.iter().map(|feature| &feature.about));
                let game = scoreboards.into_iter().find(|it| Some(it.key().0) == arguments.text("game"));
                screen::confirm_reset(game, arguments.user("user"))
            }
        };
        Ok(Reply::Private(screen).into())
    }

    async fn control(cx: &mut Context, request: &Request, control: Control, _: &[String]) -> Result<Answer> {
        let screen = match control {
            Control::Change(change @ (Change::SwitchOn(_) | Change::SwitchOff(_))) => {
                change_switches(cx, request, [Some(change), None]).await?
            }
            Control::Change(change @ (Change::AddChannel(_) | Change::RemoveChannel(_) | Change::AllowEverywhere)) => {
                change_channels(cx, request, [Some(change), None]).await?
            }
            Control::Language(setting) => change_language(cx, request, Some(setting)).await?,
            Control::ResetScores(game, user) => {
                let done = Reply::Update(screen::scores_reset());
                return scores::reset(cx, server(request)?, game.as_deref(), user, done).await;
            }
        };
        Ok(Reply::Update(screen).into())
    }
}

async fn change_channels(cx: &mut Context, request: &Request, changes: [Option<Change>; 2]) -> Result<Screen> {
    let rules = save_changes(cx, request, changes).await?;
    Ok(screen::channels(&rules, request.parent.unwrap_or(request.place.channel)))
}

async fn change_switches(cx: &mut Context, request: &Request, changes: [Option<Change>; 2]) -> Result<Screen> {
    let rules = save_changes(cx, request, changes).await?;
    Ok(screen::switches(&rules, &switches(cx)))
}

async fn change_language(cx: &mut Context, request: &Request, setting: Option<LanguageSetting>) -> Result<Screen> {
    let guild = server(request)?;
    if let Some(LanguageSetting(language)) = setting {
        cx.store.set_language_of_server(guild, language);
    }
    Ok(screen::language(cx.store.language_of_server(guild).await?, request.locales.server))
}

async fn change_daily_post(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Screen> {
    let (guild, hour) = (server(request)?, arguments.integer("hour"));
    let Some(channel) = arguments.channel("channel") else {
        if hour.is_some() {
            return refuse(say!("admin-daily-hour-alone"));
        }
        daily::stop_posting(cx, guild).await?;
        return Ok(screen::daily_post(None));
    };
    if request.permissions.is_user_install {
        return refuse(say!("admin-daily-not-installed"));
    }
    let allowed = cx.store.server_rules(Some(guild)).await?.channels;
    if !allowed.is_empty() && !allowed.contains(&channel) {
        return refuse(say!("admin-daily-other-channel"));
    }
    let next = daily::start_posting(cx, guild, channel, hour, request.locales.server).await?;
    Ok(screen::daily_post(Some((channel, next))))
}

/// A command has two options, either of which may make a change.
async fn save_changes(cx: &mut Context, request: &Request, changes: [Option<Change>; 2]) -> Result<ServerRules> {
    let mut rules = cx.store.server_rules(request.place.guild).await?;
    for change in changes.iter().flatten() {
        rules::apply(&mut rules, change, &switches(cx))?;
    }
    cx.store.set_server_rules(server(request)?, &rules);
    Ok(rules)
}

fn switches(cx: &Context) -> Vec<&'static str> {
    rules::switches(cx.features.iter().map(|feature| &feature.about))
}

/// The router lets managers through only in their server.
fn server(request: &Request) -> Result<GuildId, Refusal> {
    request.place.guild.ok_or_else(Refusal::unknown_control)
}
