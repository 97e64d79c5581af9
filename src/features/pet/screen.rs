//! The screens that show a pet.

use super::control::{Action, Control};
use super::mood::{Mood, Want};
use super::news::{LatestGame, in_turn, quoted};
use super::rules::{ALOOF, Care, Event, LeaderboardEntry, Life, Pet};
use super::stage::Stage;
use super::{NAME, finds};
use crate::chat::{Align, Block, Button, ControlId, Screen, Style, Table, Text, Tone, UserText, bold, decimal};
use crate::features::scores::{Page, Period};
use crate::{say, text};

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
        let (name, life) = (&self.pet.name, &self.pet.life);
        let welcome = match life.mood() {
            _ if life.with_sitter => say!("pet-visited-away", name, visitor),
            Mood::Happy | Mood::Content if !life.is_aloof() => say!("pet-visited-glad", name, visitor),
            _ => say!("pet-visited-wary", name, visitor),
        };
        self.body([welcome], false)
    }

    pub fn adopted_already(&self) -> Screen {
        self.body([bold(say!("pet-adopted-already"))], false).tone(Tone::Bad)
    }

    pub fn closed(&self) -> Screen {
        let life = &self.pet.life;
        let goodbye = match life.is_aloof() {
            true => say!("pet-goodbye-aloof", name = &self.pet.name),
            false => quoted(in_turn(life.species.voice().goodbyes, life.days_of_care())),
        };
        let reminder = life.streak_deadline().map(|deadline| say!("pet-streak-ends", deadline));
        self.heading().line(goodbye).line(record(life)).line(reminder).line(say!("pet-come-back"))
    }

    fn heading(&self) -> Screen {
        let (life, mood) = (&self.pet.life, self.pet.life.mood());
        let whose = say!("pet-whose", name = &self.pet.name, owner = self.owner);
        let feeling = if life.hurt > 0.0 { say!("pet-mood-and-hurt", mood = mood.name()) } else { mood.name().into() };
        Screen::new(life.title()).line(text![whose, " · ", mood.emoji(), " ", feeling])
    }

    fn body(&self, news: impl IntoIterator<Item = Text>, has_just_misbehaved: bool) -> Screen {
        let life = &self.pet.life;
        let tone = match life.mood() {
            _ if life.in_disgrace || life.is_aloof() => Tone::Bad,
            Mood::Happy | Mood::Content => Tone::Good,
            Mood::Restless => Tone::Neutral,
            Mood::Grumpy | Mood::Mad => Tone::Bad,
        };
        let sitter = text!["🧳 ", say!("pet-with-sitter")];
        let screen = self.heading().tone(tone).gap().lines(news).line(life.with_sitter.then_some(sitter));
        let warnings = self.warnings(has_just_misbehaved).map(|warning| Block::Toned(Tone::Bad, warning));
        warnings.fold(screen, Screen::block).block(meters(life)).line(record(life)).lines(keepsakes(life))
    }

    fn warnings(&self, has_just_misbehaved: bool) -> impl Iterator<Item = Text> {
        let (name, life) = (&self.pet.name, &self.pet.life);
        let misdeed = in_turn(life.species.voice().misdeeds, life.misdeeds).map(|line| self.pet.subject_of(line));
        let disgrace = match has_just_misbehaved {
            true => text!["💥 ", say!("pet-misbehaved", misdeed)],
            false => text!["💥 ", say!("pet-not-yet-disciplined", misdeed)],
        };
        let silence = text!["🤐 ", say!("pet-too-independent", name, limit = decimal(ALOOF, 0))];
        life.in_disgrace.then_some(disgrace).into_iter().chain(life.is_aloof().then_some(silence))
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
        text![say!("pet-in-stats", name = &self.name), " · ", self.life.summary()]
    }

    pub fn release_prompt(&self) -> Screen {
        Screen::new(say!("pet-release-title"))
            .line(say!("pet-release-good-home", name = &self.name))
            .line(say!("pet-release-is-final"))
            .line(say!("pet-release-or-sitter"))
            .buttons([self.button(Action::Release).style(Style::Danger), self.button(Action::Keep)])
    }

    pub fn released(&self) -> Screen {
        Screen::new(say!("pet-released-title"))
            .line(self.subject_of(self.life.species.voice().new_home))
            .line(say!("pet-released-thanks"))
    }

    pub fn kept(&self) -> Screen {
        Screen::new(say!("pet-kept-title")).line(say!("pet-kept", name = &self.name))
    }

    fn button(&self, action: Action) -> Button<ControlId> {
        Button::new(action.label(), Control { pet: self.id, action }.id())
    }
}

impl Life {
    fn title(&self) -> Text {
        let voice = self.species.voice();
        text![voice.emoji, " ", say!("pet-title", stage = self.stage().name(), species = voice.name)]
    }

    fn summary(&self) -> Text {
        let voice = self.species.voice();
        let kind = say!("pet-kind", stage = self.stage().name(), species = voice.name);
        text![voice.emoji, " ", kind, " · ", say!("pet-days-of-care", days = self.days_of_care())]
    }
}

/// Pets go unnamed here: a name chosen in one server need not suit another.
pub fn leaderboard(page: &Page<LeaderboardEntry>) -> Screen {
    let describe = |entry: &LeaderboardEntry| match &entry.life {
        Some(life) => life.summary(),
        None => say!("pet-days-of-care", days = entry.days_of_care),
    };
    page.screen(say!("pet-leaderboard-title"), say!("pet-leaderboard-rule"), (NAME, "care"), Period::AllTime, describe)
}

fn meters(life: &Life) -> Block {
    let meter = |(label, level): (Text, f64)| {
        let filled = (level / 100.0 * METER_CELLS as f64).round() as usize;
        let bar: String = (0..METER_CELLS).map(|cell| if cell < filled { '▰' } else { '▱' }).collect();
        vec![label, Text::from(bar), decimal(level, 0)]
    };
    let levels = [
        (say!("pet-hunger"), life.hunger),
        (say!("pet-boredom"), life.boredom),
        (say!("pet-independence"), life.independence),
    ];
    Block::Table(Table { columns: vec![Align::Left, Align::Left, Align::Right], rows: levels.map(meter).into() })
}

fn record(life: &Life) -> Text {
    let (days, streak, best) = (life.days_of_care(), life.streak, life.best_streak);
    let parts = [
        say!("pet-days-of-care", days),
        if best > streak { say!("pet-streak-and-best", streak, best) } else { say!("pet-streak", streak) },
        say!("pet-miles", miles = life.miles),
    ];
    let growth = Stage::days_to_next(days).map(|days| say!("pet-grows-in", days));
    Text::join(parts.into_iter().chain(growth), " · ")
}

fn keepsakes(life: &Life) -> [Option<Text>; 2] {
    let found: Vec<&str> =
        finds::ALL.iter().filter(|find| life.finds.contains(find.key)).map(|find| find.emoji).collect();
    let (count, tricks) = (found.len(), life.tricks());
    [
        (count > 0).then(|| say!("pet-finds", count, total = finds::ALL.len(), finds = found.concat())),
        (!tricks.is_empty()).then(|| say!("pet-tricks", tricks = Text::join(tricks.iter().copied(), ", "))),
    ]
}
