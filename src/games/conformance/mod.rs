//! What every game must do, checked on seeded random play for each seat count and option.

mod languages;
mod proof;
mod secrets;
mod simultaneous;
mod taps;

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use self::secrets::Secrets;
use super::*;
use crate::chance::Chance;
use crate::chat::{ControlId, Kind, Language, Screen, Text, UserText};
use crate::discord::limits::breaches_in;
use crate::search::Budget;

const GAMES: u64 = 3;
const TABLE: usize = 6;
const LONGEST_GAME: usize = 5000;
const MISTAKES_EXPLAINED: usize = 10;
const JUNK: &str = "| |-1|0|99999999999999999999|zz|é|é9|a|a0|z99|a1a1|1-|x|keep|keep 7|score|\u{202e}|💥|[|O-O-O-O|1x1x1|:|a1-a1|256|a256";

/// The longest that a name can be once escaped.
pub fn longest_names(seats: usize) -> Vec<Text> {
    (0..seats).map(|seat| UserText::new(&format!("{}{seat}", "*".repeat(31))).into()).collect()
}

/// Each seat count up to a table's, and the most, with the defaults; then each option's values with the fewest seats that compete.
pub fn setups(about: &About) -> Vec<(usize, Options)> {
    let counts = about.seats.clone().filter(|seats| *seats <= TABLE || seats == about.seats.end());
    let mut setups: Vec<_> = counts.map(|seats| (seats, Options::default())).collect();
    let seats = (*about.seats.end()).min(2);
    for option in about.options {
        let values = match option.kind {
            Kind::Choice(choices) => choices.iter().map(|choice| choice.to_string()).collect(),
            Kind::Integer { min, .. } => vec![min.to_string()],
            _ => Vec::new(),
        };
        setups.extend(values.iter().map(|value| (seats, Options::of(option.name, value))));
    }
    setups
}

pub fn check(kind: &GameKind) {
    let mut secrets = Secrets::new(kind.about);
    for (seats, options) in setups(kind.about) {
        for seed in 0..GAMES {
            println!("{} for {seats} with {options:?}, seed {seed}", kind.about.name);
            play_through(kind, seats, &options, seed, &mut secrets);
        }
    }
    secrets.assert_covered();
    for junk in JUNK.split('|').filter(|_| kind.about.takes(POSITION)) {
        if let Ok(game) = (kind.start)(&Options::of("position", junk), 2, &mut Chance::seeded(0)) {
            assert_eq!(game.moves().is_empty(), game.status().turn().is_none());
        }
    }
}

fn play_through(kind: &GameKind, seats: usize, options: &Options, seed: u64, secrets: &mut Secrets) {
    let (mut chance, mut picker) = (Chance::seeded(seed), Chance::seeded(!seed));
    let mut dealer = Chance::seeded(GAMES + seed);
    let (names, all_languages) = (longest_names(seats), Vec::from_iter(Language::all()));
    let view = View { names: &names, draft: "", flipped: seed % 2 == 1 };
    let opening = (kind.start)(options, seats, &mut chance).unwrap();
    secrets.detect(view, |chance| (kind.start)(options, seats, chance).unwrap());
    let (mut game, mut log, mut seen) = (opening.clone(), Vec::new(), BTreeSet::new());
    while let Status::Turn(first) = game.status() {
        let movers = game.movers();
        assert!(movers.contains(&first), "the seat to move is not among the movers");
        assert!(movers.len() == 1 || kind.about.is_simultaneous, "several seats may move, but not by the declaration");
        let seat = movers[(7 * log.len() + seed as usize) % movers.len()];
        game = game.with_mover(seat);
        assert_eq!(game.status(), Status::Turn(seat), "a mover is not given the move");
        assert!(seat < seats && !game.is_out(seat), "seat {seat} cannot move");
        assert!(log.len() < LONGEST_GAME, "the game does not end");
        let moves = game.moves();
        // Long games are sampled, to keep the suite quick.
        let is_sampled = log.len() < 12 || log.len() % 11 == 0;
        if is_sampled {
            // For the same reason the languages take turns, except at the start and the end.
            let spoken = if log.is_empty() {
                &all_languages
            } else {
                &all_languages[(log.len() + seed as usize) % all_languages.len()..][..1]
            };
            check_moves(&game, &seen, spoken);
            taps::check(&game, view, spoken);
            if seed == 0 {
                languages::check_moves(kind.about, &game);
                languages::check_screens(kind.about, &game, view);
            }
            check_computer(kind, &game, log.len());
            check_forfeits(&game, seat, seats, view, spoken);
            secrets.check(&game, seat, seats, &mut dealer);
            simultaneous::check(&game, seat, seats);
        }
        chance.take_draws();
        let played = game.play(picker.pick(&moves).expect("no moves in a live game"), &mut chance).unwrap();
        let draws = chance.take_draws();
        if is_sampled && !draws.is_empty() {
            secrets.detect(view, |chance| game.play(&played.text, chance).unwrap().after);
        }
        log.push(Entry { seat, act: Act::Move(played.text), draws });
        seen.insert(played.notation);
        game = (kind.load)(&played.after.save().unwrap()).unwrap();
        assert_eq!(game.save().unwrap(), played.after.save().unwrap(), "loading changed the game");
        assert_eq!(game.draw(&view), played.after.draw(&view), "loading changed the screen");
    }
    let Status::Over(ending) = game.status() else { unreachable!() };
    assert_eq!(ending.standings.len(), seats);
    assert!(game.moves().is_empty(), "moves in a finished game");
    assert_fits(game.draw(&view), &all_languages);
    languages::assert_translated(kind.about, [&(&ending.reason).into()]);
    assert!(game.draw(&view).controls().iter().all(|(_, tap)| **tap == Tap::Flip), "controls on a finished game");
    let replayed = opening.replay(&log).expect("the log does not replay");
    assert_eq!(replayed.last().unwrap().after.save().unwrap(), game.save().unwrap(), "the log replays differently");
    if seed == 0 && seats <= 2 {
        check_review(&Record::new(opening, log).unwrap(), &view);
    }
}

fn check_moves(game: &Position, seen: &BTreeSet<String>, languages: &[Language]) {
    let moves = game.moves();
    let play = |typed: &str| game.play(typed, &mut Chance::replay(&[]));
    assert_eq!(moves.iter().collect::<HashSet<_>>().len(), moves.len(), "a move is listed twice");
    for mv in &moves {
        let played = play(mv).unwrap_or_else(|why| panic!("the listed move {mv} is refused: {why:?}"));
        assert_eq!(&played.notation, mv, "notation does not round-trip");
        assert_eq!(&play(&played.text).unwrap().notation, mv, "the log's text does not round-trip");
    }
    for other in seen.iter().take(40) {
        if let Ok(played) = play(other) {
            assert!(moves.contains(&played.notation), "the unlisted move {other} is accepted");
        }
    }
    let (names, mut screens) = (longest_names(TABLE), Vec::new());
    for junk in JUNK.split('|') {
        let _ = (play(junk), game.candidates(junk, &[]), game.draft(junk, junk));
        screens.push(game.draw(&View { names: &names, draft: junk, flipped: false }));
    }
    screens.dedup();
    screens.into_iter().for_each(|screen| assert_fits(screen, languages));
}

/// Random play is full of mistakes, so it finds most of the ways to explain one.
fn check_review(record: &Record, view: &View) {
    let budget = |millis| Budget::counted_at(Duration::from_millis(millis), 250);
    let (about, mut study) = (record.opening.about(), coach::Study::default());
    study.go_on(record, &budget(1_000_000));
    let mut lines = record.opening.remarks(&record.log, view);
    let review = coach::Review::new(record, &study);
    assert!(review.is_some() || !lines.is_empty(), "the review says nothing");
    for mv in review.iter().flat_map(coach::Review::mistakes).take(MISTAKES_EXPLAINED) {
        let position = record.position(mv.index);
        assert!(mv.best.mv != mv.played.mv && position.moves().contains(&mv.best.mv), "no better move is named");
        let told = position.explain(&mv.mistake(), view, &budget(100)).expect("a mistake has no reason");
        lines.extend([told.fault].into_iter().chain(told.merit));
    }
    languages::assert_translated(about, &lines);
    assert_fits(Screen::new("Review").lines(lines), &Vec::from_iter(Language::all()));
}

fn check_computer(kind: &GameKind, game: &Position, ply: usize) {
    let budget = || Budget::counted(Duration::from_micros(300 * (ply as u64 % 2)));
    let decision =
        game.choose(Level::ALL[ply % 4], &budget(), &mut Chance::seeded(0)).expect("the computer has no move");
    assert!(game.play(&decision.mv, &mut Chance::replay(&[])).is_ok(), "the computer's move is refused");
    let hint = game.hint(&budget());
    assert_eq!(hint.is_some(), kind.about.has_hints);
    languages::assert_translated(kind.about, hint.iter().map(|hint| &hint.reason));
    assert!(hint.is_none_or(|hint| game.moves().contains(&hint.mv) && !hint.reason.is_empty()));
}

fn check_forfeits(game: &Position, mover: Seat, seats: usize, view: View, languages: &[Language]) {
    let resignations = (0..seats.min(TABLE)).filter(|&seat| !game.is_out(seat)).map(|seat| (seat, Forfeit::Resigned));
    for (seat, why) in resignations.chain([(mover, Forfeit::OutOfTime)]) {
        match game.forfeit(seat, why, &mut Chance::seeded(0)) {
            Forfeited::Becomes(after) => {
                assert_ne!(after.save().unwrap(), game.save().unwrap(), "a forfeit costs nothing");
                let has_left = after.is_out(seat) || after.status().turn().is_none();
                assert!(has_left || why == Forfeit::OutOfTime, "resigning does not leave the game");
                assert_fits(after.draw(&view), languages);
            }
            Forfeited::Loses | Forfeited::Draws(_) => assert!(seats <= 2, "one forfeit ends everybody's game"),
        }
    }
}

/// With room left for the session's own lines, row and part of each id.
fn assert_fits(screen: Screen<Tap>, languages: &[Language]) {
    assert!(screen.rows.len() <= 4, "no row is left for the session");
    let id = |tap: Tap| ControlId(format!("{}{tap:?}", "x".repeat(30)));
    let screen = screen.map(id).line("x".repeat(600));
    assert_eq!(breaches_in(&screen, languages), [""; 0], "{screen:?}");
}

#[test]
fn every_game_conforms() {
    std::thread::scope(|scope| {
        for kind in ALL {
            scope.spawn(move || check(kind));
        }
    });
}
