//! `/admin`, and holding everybody else to what it sets.

use std::fmt::Display;
use std::sync::LazyLock;

use super::desk::{Desk, Result, refuse};
use super::leaderboard::GAME_NAMES;
use crate::chat::{
    Arguments, Button, ChannelId, Choice, Command, ControlId, GuildId, Kind, Parameter, Refusal, Reply, Request, Row,
    Screen, Span, Style, Text, UserId, code,
};
use crate::games;
use crate::store::HouseRules;
use crate::text;

pub const PREFIX: &str = "admin";
const MOST_CHANNELS: usize = 50;

static FEATURES: LazyLock<Vec<&str>> =
    LazyLock::new(|| GAME_NAMES.iter().copied().chain(["roll", "pet", "board"]).collect());

pub fn commands() -> Vec<Command> {
    let channels = [
        Parameter::optional("add", "Allow Parlor in this channel and its threads", Kind::Channel),
        Parameter::optional("remove", "Take this channel off the list", Kind::Channel),
    ];
    let switches = [
        Parameter::optional("off", "Switch this off", Kind::Choice(&FEATURES)),
        Parameter::optional("on", "Switch this back on", Kind::Choice(&FEATURES)),
    ];
    let scores = [
        Parameter::optional("game", "Only this game; without this, every game", Kind::Choice(&GAME_NAMES)),
        Parameter::optional("user", "Only this player; without this, everybody", Kind::User),
    ];
    let commands = [
        Command::private("admin channels", "Confine Parlor to chosen channels", channels),
        Command::private("admin games", "Switch games, dice, pets or the tabletop off and on", switches),
        Command::private("admin reset", "Reset a ladder, or one player's scores", scores),
    ];
    commands.map(|command| Command { for_managers: true, ..command }).into()
}

impl Desk {
    /// Refuses a command, or one of its controls, that this server has confined or switched off.
    pub async fn check_allowed(&mut self, request: &Request, command: &str) -> Result<()> {
        let Some(guild) = request.place.guild else { return Ok(()) };
        let rules = self.store.house_rules(guild).await?;
        if rules.switched_off.iter().any(|off| off == command) {
            return refuse(format!("/{command} is switched off in this server. See /help for other things to play."));
        }
        let is_here = |channel: &ChannelId| *channel == request.place.channel || Some(*channel) == request.parent;
        if !rules.channels.is_empty() && !rules.channels.iter().any(is_here) {
            return refuse(text![
                "This server keeps Parlor to certain channels. Use it in ",
                listed(&rules.channels),
                "."
            ]);
        }
        Ok(())
    }

    pub async fn admin(&mut self, request: &Request, verb: &str, arguments: &Arguments) -> Result<Reply> {
        let guild = managed_server(request)?;
        if verb == "reset" {
            return Ok(Reply::Private(reset_prompt(arguments)));
        }
        let mut rules = self.store.house_rules(guild).await?;
        for change in arguments.0.keys() {
            let channel = arguments.channel(change).map(|channel| channel.to_string());
            apply(&mut rules, change, channel.as_deref().or(arguments.text(change)).unwrap_or_default())?;
        }
        self.store.set_house_rules(guild, &rules).await?;
        Ok(Reply::Private(if verb == "games" { switches(&rules) } else { channels(&rules, request) }))
    }

    pub async fn admin_control(&mut self, request: &Request, control: &str) -> Result<Reply> {
        let guild = managed_server(request)?;
        let (change, value) = control.split_once(':').ok_or_else(Refusal::unknown_control)?;
        if change == "reset" {
            let (game, user) = value.split_once(':').ok_or_else(Refusal::unknown_control)?;
            let user: Option<UserId> =
                (!user.is_empty()).then(|| user.parse()).transpose().map_err(|_| Refusal::unknown_control())?;
            self.store.reset_scores(guild, Some(game).filter(|game| !game.is_empty()), user).await?;
            return Ok(Reply::Update(Screen::new("Scores reset").line("Those scores have been reset.")));
        }
        let mut rules = self.store.house_rules(guild).await?;
        apply(&mut rules, change, value)?;
        self.store.set_house_rules(guild, &rules).await?;
        Ok(Reply::Update(if matches!(change, "on" | "off") { switches(&rules) } else { channels(&rules, request) }))
    }
}

fn managed_server(request: &Request) -> Result<GuildId, Refusal> {
    let guild = request.place.guild.filter(|_| request.powers.manages);
    guild.ok_or_else(|| Refusal::new("Only members with Manage Server can do that, in their server. Ask one of them."))
}

fn apply(rules: &mut HouseRules, change: &str, value: &str) -> Result<(), Refusal> {
    match (change, value.parse::<ChannelId>()) {
        ("add", Ok(channel)) if rules.channels.contains(&channel) => {}
        ("add", Ok(_)) if rules.channels.len() >= MOST_CHANNELS => {
            return Err(Refusal::new(format!("The list holds at most {MOST_CHANNELS} channels. Remove one first.")));
        }
        ("add", Ok(channel)) => rules.channels.push(channel),
        ("remove", Ok(channel)) => rules.channels.retain(|&listed| listed != channel),
        ("everywhere", _) => rules.channels.clear(),
        ("on" | "off", _) if FEATURES.contains(&value) => {
            rules.switched_off.retain(|off| off != value);
            rules.switched_off.extend((change == "off").then(|| value.to_owned()));
        }
        _ => return Err(Refusal::unknown_control()),
    }
    Ok(())
}

fn channels(rules: &HouseRules, request: &Request) -> Screen {
    let here = request.parent.unwrap_or(request.place.channel);
    let toggle = match rules.channels.contains(&here) {
        true => Button::new("Remove this channel", control("remove", here)),
        false => Button::new("Add this channel", control("add", here)).style(Style::Primary),
    };
    let everywhere = Button::new("Allow everywhere", control("everywhere", "")).enabled(!rules.channels.is_empty());
    let status = match rules.channels.is_empty() {
        true => "Parlor works in every channel. Add one to confine it.".into(),
        false => text!["Parlor works only in these channels and their threads: ", listed(&rules.channels)],
    };
    Screen::new("Channels")
        .line(status)
        .line("Games already under way can be finished where they are.")
        .buttons([toggle, everywhere])
}

fn switches(rules: &HouseRules) -> Screen {
    let is_off = |feature: &str| rules.switched_off.iter().any(|off| off == feature);
    let choice = |feature: &&str| match is_off(feature) {
        true => Choice::new(*feature, control("on", feature)).detail("Off: switch it on"),
        false => Choice::new(*feature, control("off", feature)).detail("On: switch it off"),
    };
    let off =
        Text::join(FEATURES.iter().filter(|feature| is_off(feature)).map(|feature| code(format!("/{feature}"))), " ");
    Screen::new("Games")
        .line(if off.is_empty() { "Everything is on.".into() } else { text!["Switched off: ", off] })
        .line("Games already under way can be finished.")
        .row(Row::select("Switch off or on", FEATURES.iter().map(choice)))
}

fn reset_prompt(arguments: &Arguments) -> Screen {
    let (game, user) = (arguments.text("game").unwrap_or_default(), arguments.user("user"));
    let whose = user.map_or("everybody".into(), |user| Text::from(&user.name));
    let which = games::find(game).map_or("every game", |kind| kind.about.title);
    let target = format!("{game}:{}", user.map(|user| user.id.to_string()).unwrap_or_default());
    Screen::new("Reset scores?")
        .line(text![
            "This clears ",
            whose,
            "'s ratings and records in ",
            which,
            " in this server. It cannot be undone."
        ])
        .buttons([Button::new("Confirm", control("reset", target)).style(Style::Danger)])
}

fn listed(channels: &[ChannelId]) -> Text {
    Text::join(channels.iter().map(|&channel| Span::Channel(channel)), ", ")
}

fn control(change: &str, value: impl Display) -> ControlId {
    ControlId(format!("{PREFIX}:{change}:{value}"))
}
