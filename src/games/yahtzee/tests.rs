use std::time::Duration;

use proptest::prelude::*;

use super::category::Category::{
    self, Fives, FourOfAKind, Fours, FullHouse, LargeStraight, Ones, Sixes, SmallStraight, ThreeOfAKind, Threes, Twos,
};
use super::rules::{Illegal, Move, Yahtzee};
use super::scorecard;
use crate::chance::Chance;
use crate::chat::{Language, Text};
use crate::console::render::Painter;
use crate::dice::tests::{dice, every_roll, loaded, seeded};
use crate::games::{
    Drafted, Draw, Forfeit, Forfeited, Game, Level, Mistake, Opponent, Options, Standing, Status, View,
};
use crate::search::Budget;

fn start(seats: usize) -> Yahtzee {
    Yahtzee::start(&Options::default(), seats, &mut Chance::seeded(0)).unwrap()
}

/// Plays moves such as "roll>66123, keep 6 6>612, sixes", in which each roll names its dice.
fn attempt(game: &Yahtzee, script: &str) -> Result<Yahtzee, Illegal> {
    script.split(", ").try_fold(game.clone(), |game, step| {
        let (typed, faces) = step.split_once('>').unwrap_or((step, ""));
        game.play(&game.parse(typed)?, &mut loaded(faces))
    })
}

fn after(game: &Yahtzee, script: &str) -> Yahtzee {
    attempt(game, script).unwrap()
}

/// Every seat scores the same roll in each of these boxes.
fn filled(game: Yahtzee, faces: &str, boxes: &[Category]) -> Yahtzee {
    let turns = boxes.iter().flat_map(|category| vec![category.name(); game.cards.len()]);
    turns.fold(game.clone(), |game, name| after(&game, &format!("roll>{faces}, score {name}")))
}

fn view<'a>(names: &'a [Text], draft: &'a str) -> View<'a> {
    View { names, draft, flipped: false }
}

fn budget() -> Budget {
    Budget::counted(Duration::ZERO)
}

/// The rules as the box lid gives them, on sorted dice.
fn plain_points(category: Category, sorted: [u32; 5]) -> u32 {
    let [a, b, c, d, e] = sorted;
    let has = |faces: &[u32]| faces.iter().all(|face| sorted.contains(face));
    let (is_met, points) = match category {
        ThreeOfAKind => (a == c || b == d || c == e, a + b + c + d + e),
        FourOfAKind => (a == d || b == e, a + b + c + d + e),
        FullHouse => (a != e && (a == c && d == e || a == b && c == e), 25),
        SmallStraight => (has(&[1, 2, 3, 4]) || has(&[2, 3, 4, 5]) || has(&[3, 4, 5, 6]), 30),
        LargeStraight => (sorted == [1, 2, 3, 4, 5] || sorted == [2, 3, 4, 5, 6], 40),
        Category::Yahtzee => (a == e, 50),
        Category::Chance => (true, a + b + c + d + e),
        upper => (true, sorted.iter().filter(|&&face| face == upper as u32 + 1).sum()),
    };
    if is_met { points } else { 0 }
}

#[test]
fn every_roll_agrees_with_a_plain_scorer_in_every_box() {
    let mut scoring_rolls = [0; 13];
    for roll in every_roll(5) {
        let sorted = roll.sorted().iter().map(u32::from).collect::<Vec<_>>().try_into().unwrap();
        for category in Category::ALL {
            let points = category.points(&roll, false);
            assert_eq!(points, plain_points(category, sorted), "{roll} in {category:?}");
            scoring_rolls[category as usize] += u32::from(points > 0);
        }
    }
    assert_eq!(scoring_rolls[5..], [4651, 1656, 156, 300, 1200, 240, 6, 7776]);
}

#[test]
fn the_upper_bonus_comes_at_63() {
    let game = after(&start(1), "roll>66661, sixes, roll>55551, fives, roll>44441, fours");
    assert_eq!(after(&game, "roll>11234, ones").cards[0].total(), 62);
    assert_eq!(after(&game, "roll>11134, ones").cards[0].total(), 63 + 35);
}

#[test]
fn a_joker_is_forced_into_its_own_box_then_a_lower_one_then_a_zero() {
    let game = after(&start(1), "roll>44444, yahtzee");
    assert_eq!(attempt(&game, "roll>44444, chance").unwrap_err(), Illegal::Joker(vec![Fours]));
    let game = after(&game, "roll>44444, fours");
    assert_eq!(game.cards[0].total(), 50 + 20 + 100);
    let lower = [(ThreeOfAKind, 20), (FourOfAKind, 20), (FullHouse, 25), (SmallStraight, 30), (LargeStraight, 40)];
    assert_eq!(after(&game, "roll>44444").choices(), [&lower[..], &[(Category::Chance, 20)]].concat());
    let game = after(&filled(game, "44444", &lower.map(|(category, _)| category)), "roll>44444, chance, roll>44444");
    assert_eq!(game.choices(), [Ones, Twos, Threes, Fives, Sixes].map(|category| (category, 0)));
    assert_eq!(after(&game, "ones").cards[0].extra(), 800);
}

#[test]
fn a_zero_in_the_yahtzee_box_allows_jokers_but_no_bonus() {
    let game = after(&start(1), "roll>12346, yahtzee, roll>12346, twos, roll>22222, large straight");
    assert_eq!(game.cards[0].total(), 2 + 40);
}

#[test]
fn refusals_name_the_cause() {
    for (script, illegal) in [
        ("score chance", Illegal::NotRolled),
        ("keep 6", Illegal::NotRolled),
        ("roll>12346, keep", Illegal::Unreadable),
        ("roll>12346, 6", Illegal::Unreadable),
        ("roll>12346, keep 6 6", Illegal::NotThere(dice("12346"))),
        ("roll>12346, keep 64321", Illegal::AllHeld),
        ("roll, roll, keep 1, roll", Illegal::NoRollsLeft),
        ("roll, score straight", Illegal::NoSuchBox(Category::ALL.to_vec())),
        ("roll, ones, roll, score aces", Illegal::Filled(Category::ALL[1..].to_vec())),
    ] {
        assert_eq!(attempt(&start(1), script).unwrap_err(), illegal, "{script}");
    }
}

#[test]
fn quick_taps_add_up_and_held_dice_stay_held() {
    let tapped = |game: &Yahtzee, taps: &[&str]| {
        taps.iter().fold(String::new(), |draft, tap| match game.draft(&draft, tap) {
            Drafted::Draft(text) | Drafted::Move(text) => text,
        })
    };
    let game = after(&start(1), "roll>12366");
    assert_eq!(tapped(&game, &["E", "A", "D", "A", "roll"]), "keep 6 6");
    let game = after(&game, "keep 6 6>216");
    assert_eq!(tapped(&game, &["E", "roll"]), "keep 6 6 6");
    assert_eq!(tapped(&game, &["A", "B", "roll"]), "roll");
}

#[test]
fn a_late_turn_scores_the_dice_as_they_lie_and_a_second_ends_a_solo_game() {
    let timed_out = |game: &Yahtzee| match game.forfeit(0, Forfeit::OutOfTime, &mut loaded("23456")) {
        Forfeited::Becomes(game) => game,
        other => panic!("{other:?}"),
    };
    assert_eq!(timed_out(&after(&start(1), "roll>22333")).cards[0].get(FullHouse), Some(25));
    let game = timed_out(&start(1));
    assert_eq!(game.cards[0].get(LargeStraight), Some(40));
    let Status::Over(ending) = timed_out(&game).status() else { panic!("not over") };
    assert_eq!(ending.standings, [Standing { place: 1, score: None }]);
}

#[test]
fn a_finished_solo_game_has_a_score() {
    let Status::Over(ending) = filled(start(1), "23456", &Category::ALL).status() else { panic!("not over") };
    assert_eq!(ending.standings, [Standing { place: 0, score: Some(20 + 30 + 40 + 20) }]);
}

#[test]
fn the_screen_shows_the_card_the_last_turn_and_each_open_box() {
    let game = after(&filled(start(2), "23456", &Category::ALL[..11]), "roll>55566, chance, roll>12366");
    let expected = "\
- Ann: 117
> Bob: 90
      Ann Bob         Ann Bob
1s      0   0  3 kind   0   0
2s      2   2  4 kind   0   0
3s      3   3  House    0   0
4s      4   4  Sm str  30  30
5s      5   5  Lg str  40  40
6s      6   6  Yahtz    .   .
Sum    20  20  Chance  27   .
Bonus   0   0
Ann scored 27 in Chance with 5 5 5 6 6
Round 12 of 13, roll 1 of 3.
Bob has 1 2 3 6 6
Holding 🔒 6 6. Roll the other 3, or pick a box.
A sum of 63 earns the bonus
[1] [2] [3] [6] [6#2]
[Roll]
Score in a box:
  [Chance] 18 points
  [Yahtzee] 0 points";
    let names = ["Ann", "Bob"].map(Text::from);
    assert_eq!(Painter::default().screen(&game.draw(&view(&names, "00011"))), expected);
}

#[test]
fn the_card_fits_a_phone_with_any_players() {
    let names = ["Annabel Lee the Third", "ポチポチポチポチ", "Bob", "Cy", "Dee", "Annabeth"].map(Text::from);
    for (seats, height) in (1..).zip([9, 9, 8, 10, 12, 14]) {
        let boxes =
            [&[Category::Yahtzee, Sixes, Category::Chance], &Category::ALL[6..11], &Category::ALL[..4]].concat();
        let card = scorecard::draw(&filled(start(seats), "66666", &boxes).cards, &names);
        for language in Language::all() {
            let lines: Vec<String> = card.tables.iter().flat_map(|table| table.lines(language)).collect();
            assert!(lines.iter().all(|line| unicode_width::UnicodeWidthStr::width(line.as_str()) <= 30), "{lines:#?}");
            assert_eq!((lines.len(), card.is_numbered), (height, seats == 6));
        }
    }
}

#[test]
fn a_stored_game_loads() {
    let stored = r#"{"roster":{"seats":["present"],"turn":1,"end":13},"cards":[{"boxes":[null,null,null,null,null,null,null,null,25,null,null,null,null],"extra":0}],"turn":{"rolls":2,"dice":"[6, 6, 1, 2, 4]","held":2},"previous":{"seat":0,"dice":"[2, 2, 3, 3, 3]","category":"full_house","bonus":0}}"#;
    let game = after(&start(1), "roll>22333, score full-house, roll>12366, keep 66>124");
    assert_eq!(serde_json::to_string(&game).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Yahtzee>(stored).unwrap().moves(), game.moves());
}

#[test]
fn the_last_turn_is_played_for_the_win() {
    let last_turn = |seats, script| after(&filled(start(seats), "23456", &Category::ALL[..12]), script);
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        let choice = |game: Yahtzee| game.choose(level, &budget(), &mut Chance::seeded(0)).unwrap().mv;
        assert_eq!(choice(last_turn(1, "roll>44444, keep 4444>3")), Move::Roll(dice("4444")));
        assert_eq!(choice(last_turn(2, "roll>33444, chance, roll>44444, keep 4444>3")), Move::Score(Category::Chance));
    }
}

#[test]
fn the_coach_prices_each_choice() {
    let before = after(&start(1), "roll>23456");
    let hint = before.hint(&budget()).unwrap();
    assert_eq!(hint.mv, Move::Score(LargeStraight));
    assert!(hint.reason.english().starts_with("It leads to a final score of 261.5 on average"), "{hint:?}");

    let worth = |mv: Move| before.assess(&[mv], &budget()).unwrap().worth.value;
    let (best, wasted) = (worth(hint.mv), worth(Move::Score(Ones)));
    assert!((best - 261.5).abs() < 0.05 && (20.0..30.0).contains(&(best - wasted)), "{best} {wasted}");
    let mistake = Mistake { played: Move::Score(Ones), better: Move::Roll(Default::default()), reply: None };
    let told = before.explain(&mistake, &view(&["Ann".into()], ""), &budget()).unwrap();
    assert_eq!(told.fault, "This stops with 2 rolls still to come.");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_listed_moves_are_played(typed in r"(keep|Score|roll|)[ \[,é]{0,2}[0-7 ]{0,6}(k|s|ones)?|\PC{0,12}") {
        let game = after(&start(1), "roll>12346, ones, roll>11552");
        if let Ok(mv) = game.parse(&typed) {
            prop_assert_eq!(game.play(&mv, &mut Chance::seeded(0)).is_ok(), game.moves().contains(&mv));
        }
    }
}
