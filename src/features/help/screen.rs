//! The pages of `/help`.

use super::control::Control;
use crate::chat::{
    Button, Choice, ControlId, Item, Language, Row, Screen, SlashCommand, Style, Text, bold, choice, code,
};
use crate::games::{self, GameKind};
use crate::host::Topic;
use crate::{say, text};

/// The topic that lists every command.
pub const COMMANDS: &str = "commands";
const PLAY_NOW: &str = "now";
const PLAY_A_FRIEND: &str = "friend";
const FRONT_PAGE: &str = "";
/// Two games' names fit across a phone.
const GAMES_IN_A_ROW: usize = 2;

/// What there is to tell about, in one server.
pub struct Contents<'a> {
    pub commands: Vec<&'a SlashCommand>,
    pub topics: Vec<&'a Topic>,
    pub first_steps: Vec<Item<ControlId>>,
    pub contact: Option<&'a str>,
    /// The server's, if it is not the reader's. Few servers can tell Discord their language, so a manager may need to.
    pub other_language: Option<Language>,
}

impl Contents<'_> {
    /// The front page, for a name that is no topic.
    pub fn page(&self, name: &str) -> Screen {
        let screen = match self.topics.iter().find(|topic| topic.name == name) {
            Some(topic) => topic.screen.clone(),
            None if name == COMMANDS => self.command_list(),
            None if name == PLAY_NOW => return self.play_now(),
            None if name == PLAY_A_FRIEND => return self.play_a_friend(),
            None => self.front_page(),
        };
        let play =
            |kind: &'static GameKind| Choice::new(kind.about.title, Control::Play(kind).id()).tile(kind.about.icon);
        let topics = self.topics.iter().map(|topic| Choice::new(&topic.label, read(topic.name)));
        screen.row(Row::select(say!("help-games-menu"), self.games().map(play))).row(Row::select(
            say!("help-topics-menu"),
            [Choice::new(say!("help-commands"), read(COMMANDS))].into_iter().chain(topics),
        ))
    }

    /// Each game has a page of its own, so here they share a line. Otherwise the list would not fit one message.
    fn command_list(&self) -> Screen {
        let name = |command: &&SlashCommand| code(format!("/{}", command.name));
        let (games, others): (Vec<_>, Vec<_>) = self.commands.iter().partition(|it| games::find(it.name).is_some());
        Screen::new(say!("help-commands"))
            .line(Text::join(games.into_iter().map(name), " "))
            .lines(others.into_iter().map(|command| text![name(command), " ", command.about]))
    }

    fn front_page(&self) -> Screen {
        let mut screen = Screen::new(say!("help-title"));
        if self.games().next().is_none() {
            screen = screen.line(say!("help-no-games"));
        } else {
            screen = screen.item(
                text![bold(say!("help-alone-heading")), "\n", say!("help-alone")],
                Button::new(say!("help-play-now"), read(PLAY_NOW)).style(Style::Primary),
            );
        }
        if self.games().any(|kind| kind.about.has_opponents()) {
            screen = screen.item(
                text![bold(say!("help-together-heading")), "\n", say!("help-together")],
                Button::new(say!("help-play-a-friend"), read(PLAY_A_FRIEND)),
            );
        }
        screen.items.extend(self.first_steps.iter().cloned());
        let others = self.commands.iter().map(|command| command.root()).filter(|root| games::find(root).is_none());
        let mut others: Vec<_> = others.map(|root| code(format!("/{root}"))).collect();
        others.dedup();
        screen
            .small_print(say!("help-other-commands", commands = Text::join(others, " ")))
            .small_print(self.other_language.map(|it| say!("help-server-language", language = it.name())))
            .small_print(self.contact.map(|contact| say!("help-contact", contact = code(contact))))
    }

    fn play_now(&self) -> Screen {
        let screen = Screen::new(say!("help-play-now")).line(say!("help-play-now-prompt"));
        let stronger = self.example().map(|command| say!("help-stronger-computer", command, level = choice("hard")));
        picker(screen.small_print(stronger), self.games(), Control::PlayNow)
    }

    fn play_a_friend(&self) -> Screen {
        let screen = Screen::new(say!("help-play-a-friend")).line(say!("help-play-a-friend-prompt"));
        let challenge = self.example().map(|command| say!("help-challenge", command));
        picker(screen.small_print(challenge), self.games().filter(|kind| kind.about.has_opponents()), Control::Play)
    }

    /// The command of a game that has opponents.
    fn example(&self) -> Option<&'static str> {
        self.games().find(|kind| kind.about.has_opponents()).map(|kind| kind.about.name)
    }

    fn games(&self) -> impl Iterator<Item = &'static GameKind> {
        self.commands.iter().filter_map(|command| games::find(command.name))
    }
}

fn picker(
    screen: Screen,
    games: impl Iterator<Item = &'static GameKind>,
    control: fn(&'static GameKind) -> Control,
) -> Screen {
    let button = |kind: &'static GameKind| Button::new(kind.about.title, control(kind).id()).tile(kind.about.icon);
    screen.keypad(GAMES_IN_A_ROW, games.map(button)).buttons([Button::new(say!("common-back"), read(FRONT_PAGE))])
}

fn read(name: &str) -> ControlId {
    Control::Read(name.to_owned()).id()
}
