//! The screens that show a pet.

use super::control::{Action, Control};
use super::mood::{Mood, Want};
use super::news::{LatestGame, in_turn, quoted};
use super::rules::{ALOOF, Care, Event, LeaderboardEntry, Life, Pet};
use super::stage::Stage;
use super::{NAME, finds};
use crate::chat::{
    Align, Block, Button, ControlId, Screen, Style, Table, Text, Tone, UserText, bold, counted, decimal,
};
use crate::features::scores::Page;
use crate::text;

const METER_CELLS: usize = 10;
/// Three buttons fit across a phone.
const BUTTONS_IN_A_ROW: usize = 3;

/// A pet, with its levels brought up to the present, and what else its card mentions.
pub struct Card<'a> {
    pub pet: &'a Pet,
    pub owner: &'a UserText,
    pub latest_game: Option<LatestGame>,
}

impl Card<'_> {
    /// The owner's card, telling what has just happened.
    pub fn open(&self, events: &[Event]) -> Screen {
        let news = events.iter().flat_map(|event| event.lines(self.pet, self.latest_game));
        let screen = self.body(news, events.contains(&Event::Misbehaved));
        screen.keypad(BUTTONS_IN_A_ROW, Action::ON_CARD.map(|action| self.button(action)))
    }

    pub fn visited_by(&self, visitor: &UserText) -> Screen {
        let manner = match self.pet.life.mood() {
            _ if self.pet.life.with_sitter => " sends a postcard to ",
            Mood::Happy | Mood::Content if !self.pet.life.is_aloof() => " is delighted to see ",
            _ => " keeps an eye on ",
        };
        self.body([text![&self.pet.name, manner, visitor, "."]], false)
    }

    pub fn adopted_already(&self) -> Screen {
        let advice = "You already have a pet, and one is all that you can keep. Visit with /pet show.";
        self.body([bold(advice)], false).tone(Tone::Bad)
    }

    pub fn closed(&self) -> Screen {
        let life = &self.pet.life;
        let goodbye = match life.is_aloof() {
            true => text![&self.pet.name, " watches you go, but only when you are not looking."],
            false => quoted(in_turn(life.species.voice().goodbyes, life.days_of_care())),
        };
        let reminder =
            life.streak_deadline().map(|deadline| text!["Without another visit, the streak ends ", deadline, "."]);
        self.heading().line(goodbye).line(record(life)).line(reminder).line("Come back with /pet show.")
    }

    fn heading(&self) -> Screen {
        let (life, mood) = (&self.pet.life, self.pet.life.mood());
        Screen::new(life.kind()).line(text![
            bold(&self.pet.name),
            ", ",
            self.owner,
            "'s pet · ",
            mood.emoji(),
            " ",
            mood.name(),
            (life.hurt > 0.0).then_some(", with hurt feelings"),
        ])
    }

    fn body(&self, news: impl IntoIterator<Item = Text>, has_just_misbehaved: bool) -> Screen {
        let life = &self.pet.life;
        let tone = match life.mood() {
            _ if life.in_disgrace || life.is_aloof() => Tone::Bad,
            Mood::Happy | Mood::Content => Tone::Good,
            Mood::Restless => Tone::Neutral,
            Mood::Grumpy | Mood::Mad => Tone::Bad,
        };
        let sitter = "🧳 With the sitter: time and the streak are paused until the next talk, feed, walk or play.";
        let screen = self.heading().tone(tone).gap().lines(news).line(life.with_sitter.then_some(sitter));
        let warnings = self.warnings(has_just_misbehaved).map(|warning| Block::Toned(Tone::Bad, warning));
        warnings.fold(screen, Screen::block).block(meters(life)).line(record(life)).lines(keepsakes(life))
    }

    fn warnings(&self, has_just_misbehaved: bool) -> impl Iterator<Item = Text> {
        let (name, life) = (&self.pet.name, &self.pet.life);
        let deed = in_turn(life.species.voice().misdeeds, life.misdeeds);
        let misdeed = match has_just_misbehaved {
            true => text!["💥 ", bold("Bad pet!"), " ", name, " ", deed, ", and grows more independent."],
            false => text!["💥 Not yet disciplined: ", name, " ", deed, "."],
        };
        let silence = text![
            "🤐 ",
            name,
            " has grown too independent, and now refuses to talk. Discipline each misdeed, then feed, walk and play, ",
            format!("until independence is under {ALOOF}."),
        ];
        life.in_disgrace.then_some(misdeed).into_iter().chain(life.is_aloof().then_some(silence))
    }

    /// The button for what the pet needs is highlighted.
    fn button(&self, action: Action) -> Button<ControlId> {
        let life = &self.pet.life;
        let style = match (action, life.want()) {
            (Action::Discipline, _) if life.in_disgrace => Style::Danger,
            (Action::Care(Care::Feed), Want::Food) | (Action::Care(Care::Walk | Care::Play), Want::Fun) => {
                Style::Primary
            }
            _ => Style::Plain,
        };
        self.pet.button(action).style(style)
    }
}

impl Pet {
    /// For the owner's stats.
    pub fn summary(&self) -> Text {
        text!["Pet: ", bold(&self.name), " · ", self.life.summary()]
    }

    pub fn release_prompt(&self) -> Screen {
        Screen::new("Release your pet?")
            .line(text![&self.name, " will go to a good home, and you can adopt again whenever you like."])
            .line("Its days of care, finds and tricks go with it, and this cannot be undone.")
            .line("For a break instead, /pet sitter pauses time.")
            .buttons([self.button(Action::Release).style(Style::Danger), self.button(Action::Keep)])
    }

    pub fn released(&self) -> Screen {
        Screen::new("A new home")
            .line(text![&self.name, " ", self.life.species.voice().new_home, "."])
            .line("Thank you for the time together. /pet adopt is there whenever you want it.")
    }

    pub fn kept(&self) -> Screen {
        Screen::new("Staying").line(text![&self.name, " stays with you. Visit with /pet show."])
    }

    fn button(&self, action: Action) -> Button<ControlId> {
        Button::new(action.label(), Control { pet: self.id, action }.id())
    }
}

impl Life {
    fn kind(&self) -> String {
        let voice = self.species.voice();
        format!("{} A {} {}", voice.emoji, self.stage().name(), voice.name)
    }

    fn summary(&self) -> String {
        let (voice, days) = (self.species.voice(), counted(self.days_of_care(), "day", "days"));
        format!("{} {} {} · {days} of care", voice.emoji, self.stage().name(), voice.name)
    }
}

/// Pets go unnamed here: a name chosen in one server need not suit another.
pub fn leaderboard(page: &Page<LeaderboardEntry>) -> Screen {
    let rule = "By days of care: each day (UTC) with a talk, feed, walk or play counts once.";
    let describe = |entry: &LeaderboardEntry| match &entry.life {
        Some(life) => life.summary().into(),
        None => format!("{} of care", counted(entry.days_of_care, "day", "days")).into(),
    };
    page.screen("Pets · leaderboard", rule, (NAME, "care"), describe)
}

fn meters(life: &Life) -> Block {
    let meter = |(label, level): (&str, f64)| {
        let filled = (level / 100.0 * METER_CELLS as f64).round() as usize;
        let bar: String = (0..METER_CELLS).map(|cell| if cell < filled { '▰' } else { '▱' }).collect();
        vec![label.into(), Text::from(bar), decimal(level, 0)]
    };
    let levels = [("Hunger", life.hunger), ("Boredom", life.boredom), ("Independence", life.independence)];
    Block::Table(Table { columns: vec![Align::Left, Align::Left, Align::Right], rows: levels.map(meter).into() })
}

fn record(life: &Life) -> Text {
    let days = life.days_of_care();
    let best = (life.best_streak > life.streak).then(|| format!(" (best {})", life.best_streak));
    let parts = [
        Some(format!("{} of care", counted(days, "day", "days"))),
        Some(format!("streak {}{}", life.streak, best.unwrap_or_default())),
        Some(counted(life.miles, "mile", "miles")),
        Stage::days_to_next(days).map(|days| format!("grows in {}", counted(days, "day", "days"))),
    ];
    Text::join(parts.into_iter().flatten(), " · ")
}

fn keepsakes(life: &Life) -> [Option<String>; 2] {
    let found: Vec<&str> =
        finds::ALL.iter().filter(|find| life.finds.contains(find.key)).map(|find| find.emoji).collect();
    [
        (!found.is_empty()).then(|| format!("Finds, {} of {}: {}", found.len(), finds::ALL.len(), found.concat())),
        (!life.tricks().is_empty()).then(|| format!("Tricks: {}", life.tricks().join(", "))),
    ]
}
