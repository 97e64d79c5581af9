//! A pet's card, as its owner and its visitors see it.

use super::{button, news, scene, voice, with_portrait};
use crate::chat::{
    Align, Block, Button, ControlId, Key, Mood, Screen, Style, Table, Text, Tone, UserText, bold, decimal,
};
use crate::features::pet::content::scenes::Decision;
use crate::features::pet::control::{Action, OwnerAction, VisitorAction};
use crate::features::pet::rules::{ALOOF, Care, Event, Kindness, Life, MOST_POINTS_IN_A_DAY, Pet, Want};
use crate::{key, say, text};

const METER_CELLS: usize = 10;
/// Three buttons fit across a phone.
const BUTTONS_IN_A_ROW: usize = 3;

/// The owner's card, telling what has just happened. A scene stays on it until its choice is made.
pub fn open(pet: &Pet, events: &[Event]) -> Screen {
    let life = &pet.life;
    let news = Vec::from_iter(events.iter().flat_map(|&event| news::lines(pet, event)).filter(|line| !line.is_empty()));
    let mut screen = heading(pet).gap().lines(&news);
    screen = warnings(pet, events.contains(&Event::Misbehaved)).fold(screen, Screen::block);
    if let Some(outing) = life.outing().filter(|_| !life.with_sitter) {
        let choice = |decision: Decision| {
            button(pet, scene::label(outing.plot, decision), OwnerAction::Decide(outing.day, decision))
                .style(Style::Success)
        };
        screen = if screen.body.last() == Some(&Block::Gap) { screen } else { screen.gap() };
        screen = screen.lines(scene::opening(pet, outing)).buttons(Decision::BOTH.map(choice));
    }
    with_levels(screen, life)
        .small_print(say!("pet-points-today", points = life.points_today(), most = MOST_POINTS_IN_A_DAY))
        .keypad(BUTTONS_IN_A_ROW, owners_buttons(pet))
}

pub fn visited(pet: &Pet, visitor: &UserText, kindness: Option<Kindness>) -> Screen {
    let (name, life) = (&pet.name, &pet.life);
    let news = match (kindness, life.is_chatty()) {
        _ if life.with_sitter => say!("pet-visited-away", name, visitor),
        (None, true) => say!("pet-visited-glad", name, visitor),
        (None, false) => say!("pet-visited-wary", name, visitor),
        (Some(Kindness::Treat), true) => text!["🍪 ", say!("pet-treat-glad", name, visitor)],
        (Some(Kindness::Treat), false) => text!["🍪 ", say!("pet-treat-wary", name, visitor)],
        (Some(Kindness::Pat), true) => text!["👋 ", say!("pet-pat-glad", name, visitor)],
        (Some(Kindness::Pat), false) => text!["👋 ", say!("pet-pat-wary", name, visitor)],
    };
    let kindness = |label: Key, kindness: Kindness| {
        button(pet, label, VisitorAction::Show(kindness)).style(Style::Primary).enabled(!life.with_sitter)
    };
    with_levels(heading(pet).gap().line(news), life).buttons([
        kindness(key!("pet-button-treat"), Kindness::Treat),
        kindness(key!("pet-button-pat"), Kindness::Pat),
        button(pet, key!("pet-button-gift"), VisitorAction::ChooseGift),
        button(pet, key!("pet-button-journal"), Action::OpenJournal),
    ])
}

pub fn adopted_already(pet: &Pet) -> Screen {
    with_levels(heading(pet).gap().line(bold(say!("pet-adopted-already"))), &pet.life).tone(Tone::Bad)
}

pub fn closed(pet: &Pet) -> Screen {
    let (name, life) = (&pet.name, &pet.life);
    let goodbye = voice::remark(pet, "goodbye", life.days_of_care()).unwrap_or_else(|| say!("pet-goodbye-aloof", name));
    let reminder = life.streak_deadline().map(|deadline| say!("pet-streak-ends", deadline));
    heading(pet).line(goodbye).line(reminder).line(say!("pet-come-back")).small_print(record(life))
}

pub fn heading(pet: &Pet) -> Screen {
    let (life, mood) = (&pet.life, pet.life.mood());
    let title = say!("pet-title", stage = life.stage().name(), species = life.species.name());
    let whose = say!("pet-whose", name = &pet.name, owner = &pet.owner.name);
    let worn = life.worn().map(|garment| text![" · ", super::find_with_emoji(garment)]);
    let tone = match mood {
        Mood::Proud | Mood::Happy | Mood::Content => Tone::Good,
        Mood::Sheepish | Mood::Restless => Tone::Neutral,
        Mood::Grumpy | Mood::Mad | Mood::Sulking | Mood::Aloof => Tone::Bad,
    };
    let screen = Screen::new(text![life.species.emoji(), " ", title]).tone(tone);
    with_portrait(screen, pet).line(text![whose, " · ", mood.emoji(), " ", mood.name(), worn])
}

fn with_levels(screen: Screen, life: &Life) -> Screen {
    screen.block(meters(life)).line(character(life)).small_print(record(life))
}

fn warnings(pet: &Pet, has_just_misbehaved: bool) -> impl Iterator<Item = Block> {
    let (name, life, misdeed) = (&pet.name, &pet.life, voice::misdeed(pet));
    let disgrace = match has_just_misbehaved {
        true => text!["💥 ", say!("pet-misbehaved", misdeed)],
        false => text!["💥 ", say!("pet-not-yet-disciplined", misdeed)],
    };
    let silence = text!["🤐 ", say!("pet-too-independent", name, limit = decimal(ALOOF, 0))];
    let deadline = life.streak_deadline().map(|deadline| text![" ", say!("pet-streak-ends", deadline)]);
    let sitter = Block::Line(text!["🧳 ", say!("pet-with-sitter"), deadline]);
    let trouble = life.in_disgrace.then_some(disgrace).into_iter().chain(life.is_aloof().then_some(silence));
    life.with_sitter.then_some(sitter).into_iter().chain(trouble.map(|warning| Block::Toned(Tone::Bad, warning)))
}

/// The button for what the pet needs is highlighted.
fn owners_buttons(pet: &Pet) -> [Button<ControlId>; 8] {
    let (life, want) = (&pet.life, pet.life.want());
    let care = |label: Key, care: Care, is_needed: bool| {
        button(pet, label, OwnerAction::Tend(care)).style(if is_needed { Style::Primary } else { Style::Plain })
    };
    [
        care(key!("pet-button-talk"), Care::Talk, life.mood() == Mood::Sulking),
        care(key!("pet-button-feed"), Care::Feed, want == Want::Food),
        care(key!("pet-button-walk"), Care::Walk, want == Want::Fun),
        care(key!("pet-button-play"), Care::Play(None), want == Want::Fun),
        button(pet, key!("pet-button-discipline"), OwnerAction::Discipline).style(if life.in_disgrace {
            Style::Danger
        } else {
            Style::Plain
        }),
        button(pet, key!("pet-button-bye"), OwnerAction::Bye),
        button(pet, key!("pet-button-things"), OwnerAction::Things),
        button(pet, key!("pet-button-journal"), Action::OpenJournal),
    ]
}

fn meters(life: &Life) -> Block {
    let meter = |(label, level): (Text, f64)| {
        let filled = (level / 100.0 * METER_CELLS as f64).round() as usize;
        let bar: String = (0..METER_CELLS).map(|cell| if cell < filled { '▰' } else { '▱' }).collect();
        // Rounding up would show a level that the pet has not reached.
        vec![label, Text::from(bar), decimal(level.floor(), 0)]
    };
    let levels = [
        (say!("pet-hunger"), life.hunger),
        (say!("pet-boredom"), life.boredom),
        (say!("pet-independence"), life.independence),
    ];
    Block::Table(Table { columns: vec![Align::Left, Align::Left, Align::Right], rows: levels.map(meter).into() })
}

fn character(life: &Life) -> Text {
    let upbringing = &life.upbringing;
    let Some(forming) = upbringing.forming() else { return say!("pet-character-unformed") };
    let (character, cause, days) = (forming.name(), forming.cause(), upbringing.days_to_settle());
    let (shown, words) = match upbringing.settled() {
        None => (forming, say!("pet-character-forming", character, cause, days)),
        Some(settled) if settled == forming => (settled, say!("pet-character-settled", character, cause)),
        Some(settled) => (settled, say!("pet-character-changing", settled = settled.name(), character, cause)),
    };
    text![shown.emoji(), " ", words]
}

fn record(life: &Life) -> Text {
    let (days, streak, best) = (life.days_of_care(), life.streak, life.best_streak);
    let parts = [
        say!("pet-days-of-care", days),
        if best > streak { say!("pet-streak-and-best", streak, best) } else { say!("pet-streak", streak) },
        say!("pet-miles", miles = life.miles),
    ];
    let growth = life.days_to_next_stage().map(|days| say!("pet-grows-in", days));
    Text::join(parts.into_iter().chain(growth), " · ")
}
