use std::time::Duration;

use proptest::prelude::*;

use super::rules::{Illegal, Move};
use super::*;
use crate::chance::Chance;
use crate::chat::Text;
use crate::console::render::Painter;
use crate::dice::tests::{dice, loaded, seeded};
use crate::games::{Draw, Forfeit, Forfeited, Game, Level, Mistake, Opponent, Options, Ply, Status, View};
use crate::search::Budget;

fn scored(scores: &[u32]) -> Farkle {
    let game = Farkle::start(&Options::default(), scores.len(), &mut Chance::seeded(0)).unwrap();
    Farkle { scores: scores.to_vec(), ..game }
}

/// Plays moves such as "roll 115234, keep 1 1, bank", in which each roll names its dice.
fn plies(game: &Farkle, script: &str) -> Result<Vec<Ply<Farkle>>, Illegal> {
    let mut plies: Vec<Ply<Farkle>> = Vec::new();
    for step in script.split(", ") {
        let before = plies.last().map_or(game, |ply| &ply.after).clone();
        let (typed, faces) = step.rsplit_once(' ').filter(|(typed, _)| typed.ends_with("roll")).unwrap_or((step, ""));
        let mv = before.parse(typed)?;
        let after = before.play(&mv, &mut loaded(faces))?;
        plies.push(Ply { seat: before.status().turn().unwrap(), before, mv: Some(mv), after });
    }
    Ok(plies)
}

fn after(game: &Farkle, script: &str) -> Farkle {
    plies(game, script).unwrap().pop().unwrap().after
}

fn timed_out(game: &Farkle, faces: &str) -> Farkle {
    match game.forfeit(game.status().turn().unwrap(), Forfeit::OutOfTime, &mut loaded(faces)) {
        Forfeited::Becomes(game) => game,
        other => panic!("{other:?}"),
    }
}

fn viewed<T>(look: impl Fn(&View) -> T) -> T {
    look(&View { names: &["Ann", "Bob"].map(Text::from), draft: "", flipped: false })
}

fn budget() -> Budget {
    Budget::counted(Duration::ZERO)
}

fn choice(game: &Farkle, level: Level) -> Move {
    game.choose(level, &budget(), &mut Chance::seeded(0)).unwrap().mv
}

#[test]
fn turns_add_up_until_a_farkle() {
    for (script, score) in [
        ("roll 115234, keep 1 1 5, bank", 1250),
        ("roll 115234, bank", 1250),
        ("roll 115234, Keep Best, bank", 1250),
        ("roll 115234, keep best and roll 666, bank", 1850),
        ("roll 115234, keep all & roll 234", 1000),
        ("roll 115234, keep 1, roll 11234, bank", 1300),
        ("roll 115234, keep 115, roll 234", 1000),
        ("roll 111523, keep [1,1,1,5], roll 15, keep 1 5, roll 123456, bank", 3000),
    ] {
        let game = after(&scored(&[1000, 0]), script);
        assert_eq!((game.scores[0], game.status()), (score, Status::Turn(1)), "{script}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (script, illegal) in [
        ("bank", Illegal::NotRolled),
        ("keep 1", Illegal::NotRolled),
        ("keep", Illegal::Unreadable),
        ("keep best and roll", Illegal::NotRolled),
        ("roll 115234, keep 1, keep best and roll", Illegal::AlreadyKept),
        ("roll 115234, roll", Illegal::NothingKept),
        ("roll 115234, keep 1, keep 5", Illegal::AlreadyKept),
        ("roll 115234, keep 5 5", Illegal::NotThere(dice("112345"))),
        ("roll 115234, keep 1 2 4", Illegal::Scoreless(dice("24"))),
        ("roll 444523, keep 4445, bank", Illegal::BelowOpening { needed: 500, points: 450 }),
    ] {
        assert_eq!(plies(&scored(&[0, 0]), script).unwrap_err(), illegal, "{script}");
    }
}

#[test]
fn only_standard_rules_have_an_opening_threshold() {
    assert_eq!(after(&scored(&[0]), "roll 555234, bank").scores, [500]);
    let doubling = Farkle::start(&Options::of("rules", "doubling"), 1, &mut Chance::seeded(0)).unwrap();
    assert_eq!(after(&doubling, "roll 522334, bank").scores, [50]);
}

#[test]
fn each_other_player_has_one_last_turn() {
    let game = after(&scored(&[9000, 9900, 9000]), "roll 223346, roll 122334, bank, roll 123456, bank");
    assert_eq!(game.status(), Status::Turn(0));
    let Status::Over(ending) = after(&game, "roll 223346").status() else { panic!("not over") };
    let standings: Vec<_> = ending.standings.iter().map(|standing| (standing.place, standing.score.unwrap())).collect();
    assert_eq!(standings, [(2, 9000), (1, 10_000), (0, 10_500)]);
}

#[test]
fn a_late_turn_is_banked_as_soon_as_it_may_be() {
    let game = timed_out(&scored(&[0, 0, 0]), concat!("115234", "444"));
    assert_eq!((game.scores[0], game.status()), (650, Status::Turn(1)));
    let game = timed_out(&after(&game, "roll 223346, roll 223346, roll 115234"), "");
    assert!(game.is_out(0) && game.status() == Status::Turn(1) && game.moves() == [Move::Roll]);
}

#[test]
fn the_screen_shows_the_last_turn_the_keeps_and_the_risks() {
    let game = after(&timed_out(&scored(&[0, 1200]), concat!("115234", "234")), "roll 122346, keep 1, roll 15234");
    let expected = "\
Playing to 10,000.
- Ann: 0 (ran out of time, so the turn was played out; out if the next does too)
> Bob: 1,200

Ann farkled with 2 3 4 and lost 250 from [1, 1, 5] = 250

Bob kept [1] = 100
Bob rolled 1 2 3 4 5
This turn: 100 points. Banking now takes 250.
Best: [1, 5] = 150, 3 dice left, 28% to farkle.
[Keep best and roll] [Bank]
Keep dice:
  [Keep 1 5] 150 points, 3 dice left, 28% to farkle
  [Keep 1] 100 points, 4 dice left, 16% to farkle
  [Keep 5] 50 points, 4 dice left, 16% to farkle";
    assert_eq!(viewed(|view| Painter::default().screen(&game.draw(view))), expected);
}

#[test]
fn a_turn_stays_on_the_screen_through_the_next() {
    let game = after(&scored(&[0, 0]), "roll 666234, bank, roll 555234, keep best and roll 123, bank");
    let shown = viewed(|view| Painter::default().screen(&game.draw(view)));
    let recaps = "Ann banked 600 with [6, 6, 6] = 600\n\nBob banked 600 with [5, 5, 5] = 500, [1] = 100";
    assert!(shown.contains(recaps), "{shown}");
}

#[test]
fn a_stored_game_loads() {
    let stored = r#"{"scoring":"standard","target":10000,"roster":{"seats":["late","present"],"turn":1,"end":null},"scores":[500,0],"turn":{"kept":["[1] = 100"],"rolled":"[2, 2, 3, 4, 5]"},"previous":[0,{"kept":["[5, 5, 5] = 500"],"rolled":null}]}"#;
    let game = after(&timed_out(&scored(&[0, 0]), "555234"), "roll 122346, keep 1, roll 22345");
    assert_eq!(serde_json::to_string(&game).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Farkle>(stored).unwrap().moves(), game.moves());
}

#[test]
fn the_expert_takes_more_risk_when_behind() {
    let with_three_dice = |scores: &[u32]| choice(&after(&scored(scores), "roll 555234, keep 555"), Level::Expert);
    assert_eq!(with_three_dice(&[8000, 3000]), Move::Bank);
    assert_eq!(with_three_dice(&[3000, 3000]), Move::Bank);
    assert_eq!(with_three_dice(&[3000, 9000]), Move::Roll);
}

#[test]
fn in_the_last_round_every_level_banks_a_win_and_never_a_loss() {
    for level in Level::ALL {
        let last_turn = |own: u32, script| after(&after(&scored(&[9900, own]), "roll 122334, bank"), script);
        assert_eq!(choice(&last_turn(1000, "roll 666662, keep 66666"), level), Move::Roll);
        assert_eq!(choice(&last_turn(8550, "roll 123456"), level), Move::Bank);
    }
}

#[test]
fn a_hint_gives_the_odds() {
    let hint = after(&scored(&[1000]), "roll 152234").hint(&budget()).unwrap();
    assert_eq!(hint.mv, Move::Keep(dice("1")));
    assert!(hint.reason.english().starts_with("Then rolling 5 dice (8% to farkle)"), "{hint:?}");
}

#[test]
fn the_review_names_the_costliest_choices() {
    let script = "roll 666662, keep 66666, roll 2, roll 555234, bank, roll 111234, bank";
    let plies = plies(&scored(&[9000, 9500]), script).unwrap();
    let risky = &plies[2].before;
    let worth = |mv: Move| risky.assess(&[mv], &budget()).unwrap().worth.value;
    assert!(worth(Move::Bank) == 11_000.0 && worth(Move::Roll) < 10_000.0);
    let mistake = Mistake { played: Move::Roll, better: Move::Bank, reply: None };
    let told = viewed(|view| risky.explain(&mistake, view, &budget())).unwrap();
    assert_eq!(told.fault, "This risks a sure 2,000 on a roll that farkles 67% of the time.");
    let remark = Painter::default().text(&viewed(|view| Farkle::remarks(&plies, view))[0]);
    assert!(remark.starts_with("In the last round Ann chose bank, for a 0% chance"), "{remark}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_listed_moves_are_played(typed in r"(keep|KEEP|roll|bank|)[ \[,é]{0,2}[0-7 ]{0,8}\]?|\PC{0,12}") {
        let game = after(&scored(&[500]), "roll 111552");
        if let Ok(mv) = game.parse(&typed) {
            prop_assert_eq!(game.play(&mv, &mut Chance::seeded(0)).is_ok(), game.moves().contains(&mv));
        }
    }
}
