use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::battle::{Battle, Miniature, ROUNDS};
use super::field::{Field, MAPS, Spot};
use super::kind::Kind;
use super::rules::Illegal;
use super::{ABOUT, Skirmish};
use crate::chance::Chance;
use crate::chat::{Text, english};
use crate::console::render::Painter;
use crate::dice::Dice;
use crate::games::{Draw, Ending, Game, Level, Mistake, Opponent, Options, Reason, Status, View};
use crate::grid::Grid;
use crate::search::Budget;

/// The first player's miniatures are capitals.
const MELEE: &str = "
    ....g..
    .......
    ..#r...
    .F.F^F.
    ..#....
    .A.C.M.
    G......";

fn field(map: &str) -> Field {
    map.parse::<Grid<_>>().unwrap().into()
}

fn spot(name: &str) -> Spot {
    name.to_owned().try_into().unwrap()
}

/// With only the miniatures that are drawn, unhurt and ready.
fn drawn(picture: &str) -> Skirmish {
    let mut battle = Battle::on(field(&picture.replace(|c: char| c.is_alphabetic() && c != 'F', ".")));
    let cells: String = picture.split_whitespace().rev().collect();
    for (squad, letters) in battle.squads.iter_mut().zip(["GCRAM", "gcram"]) {
        for (miniature, letter) in squad.iter_mut().zip(letters.chars()) {
            match cells.find(letter) {
                Some(index) => miniature.at = Spot::new(index as u8 % 7, index as u8 / 7),
                None => miniature.hp = 0,
            }
        }
    }
    Skirmish { battle, recent: Vec::new() }
}

fn edit(game: &mut Skirmish, seat: usize, kind: Kind) -> &mut Miniature {
    &mut game.battle.squads[seat][kind as usize]
}

fn play(game: &Skirmish, typed: &str, faces: &[u32]) -> Result<Skirmish, Illegal> {
    let draws: Vec<u32> = faces.iter().map(|face| face - 1).collect();
    game.play(&game.parse(typed)?, &mut Chance::replay(&draws))
}

/// Every die shows 1.
fn after(game: &Skirmish, orders: &[&str]) -> Skirmish {
    orders.iter().fold(game.clone(), |game, typed| play(&game, typed, &[]).unwrap())
}

fn viewed<T>(draft: &str, look: impl FnOnce(&View) -> T) -> T {
    look(&View { names: &["Ann", "Bob"].map(Text::from), draft, flipped: false })
}

fn shown(game: &Skirmish, draft: &str) -> String {
    Painter::default().screen(&viewed(draft, |view| game.draw(view)))
}

fn budget(millis: u64) -> Budget {
    Budget::counted(Duration::from_millis(millis))
}

/// In the last round, with a Rider each, and only the first player's near a flag.
fn last_round(points: [u8; 2]) -> Skirmish {
    let game = drawn("......r ....... ....... .F..... ....... .R..... .......");
    Skirmish { battle: Battle { round: ROUNDS, points, ..game.battle }, ..game }
}

#[test]
fn every_map_is_the_same_from_either_side_and_open_to_every_flag() {
    for map in MAPS {
        assert_eq!(map, map.chars().rev().collect::<String>());
        let battle = Battle::on(field(map));
        assert_eq!(battle.field.flags.count_ones(), 3);
        assert_eq!(battle.field.flags & !battle.field.within(4, battle.occupied(0), 0), 0, "{map}");
    }
}

#[test]
fn the_rules_state_each_profile() {
    for kind in Kind::ALL {
        let profile = kind.profile();
        let (name, health, steps, range) = (english(kind), profile.hit_points, profile.movement, profile.range);
        let line = format!("{name}: {health} HP, move {steps}, range {range}, {} dice", profile.dice);
        assert!(english(ABOUT.rules[0]).contains(&line), "{line}");
    }
}

#[test]
fn the_odds_are_those_of_the_dice() {
    for (kind, hit_points, is_in_woods) in [(Kind::Captain, 2, false), (Kind::Rider, 6, true), (Kind::Archer, 1, true)]
    {
        let attack = kind.attack(hit_points, is_in_woods);
        let rolls = 6_u32.pow(attack.dice.into());
        let roll = |index: u32| Dice::new((0..attack.dice).map(|die| (index / 6_u32.pow(die.into()) % 6) as u8 + 1));
        for (wounds, chance) in attack.outcomes() {
            let ways = (0..rolls).filter(|&index| attack.wounds(&roll(index).unwrap()) == wounds).count();
            assert_eq!((chance * rolls as f32).round() as usize, ways);
        }
    }
    assert_eq!(Kind::Rider.attack(3, false).odds(), "88% to wound, 13% to fell");
}

#[test]
fn woods_shelter_from_all_but_the_mage() {
    let mut game = drawn(MELEE);
    edit(&mut game, 1, Kind::Rider).at = spot("e4");
    let left = |typed| play(&game, typed, &[4, 4, 5, 3]).unwrap().battle.miniature(1, Kind::Rider).hp;
    assert_eq!([left("captain d4 x rider"), left("mage f3 x rider")], [3, 1]);
}

#[test]
fn friends_can_be_passed_but_not_enemies() {
    let game = drawn("....... ....... ....... ....... ..#g#.. ..#R#.. ...G...");
    assert!(game.parse("rider c1").is_ok());
    assert_eq!(game.parse("rider d4 x guard"), Err(Illegal::TooFar(Kind::Rider, spot("d4"))));
}

#[test]
fn an_order_is_read_as_people_type_it() {
    for typed in ["captain d4 x rider", "Captain to D4, attack Rider", "c d4 r", "d2-d4xd5", "cap d4 d5"] {
        assert_eq!(drawn(MELEE).parse(typed).unwrap().to_string(), "captain d4 x rider", "{typed}");
    }
    assert_eq!(drawn(MELEE).parse("guard stay").unwrap().to_string(), "guard a1");
    let face_to_face = after(&drawn(MELEE), &["captain d4 x rider"]);
    assert_eq!(face_to_face.parse("rider x captain").unwrap().to_string(), "rider d5 x captain");
}

#[test]
fn an_illegal_order_is_refused_with_its_reason() {
    for (typed, reason) in [
        ("charge!", "name a miniature"),
        ("guard h1", "the squares run from a1 to g7"),
        ("d5 d4", "you have no miniature on d5"),
        ("guard", "say which square your Guard goes to"),
        ("rider a2", "your Rider has fallen"),
        ("archer c3", "c3 is a rock"),
        ("guard b2", "b2 is occupied"),
        ("guard a4", "your Guard cannot reach a4: it moves 2 steps"),
        ("captain d4 x mage", "their Mage has already fallen"),
        ("captain d4 x e4", "there is no enemy on e4"),
        ("archer b3 x rider", "their Rider is out of range from b3: your Archer's range is 3"),
        ("captain d4", "an enemy is in range there, so name the target: captain d4 x rider (94% to wound, 6% to fell)"),
    ] {
        let refusal = english(play(&drawn(MELEE), typed, &[]).unwrap_err());
        assert!(refusal.starts_with(reason), "{typed}: {refusal}");
    }
    assert_eq!(after(&drawn(MELEE), &["guard a2", "guard e6"]).parse("guard a3"), Err(Illegal::Spent(Kind::Guard)));
}

#[test]
fn the_larger_squad_finishes_the_round_and_flags_score_at_its_end() {
    let game = after(&drawn(MELEE), &["archer b4 x rider", "guard stay", "guard stay", "rider g5", "captain d4"]);
    assert_eq!((game.status(), game.battle.points), (Status::Turn(0), [0, 0]));
    let game = after(&game, &["mage stay"]);
    assert_eq!((game.status(), game.battle.points, game.battle.round), (Status::Turn(1), [2, 0], 2));
    assert!(shown(&game, "").contains("End of round 1: Ann +2, Bob +0"));
}

#[test]
fn points_decide_then_health_but_never_without_a_point() {
    let ending = |points, health, order| {
        let mut game = last_round(points);
        edit(&mut game, 1, Kind::Rider).hp = health;
        after(&game, &[order, "rider stay"]).status()
    };
    assert_eq!(ending([3, 5], 1, "rider b4"), Status::Over(Ending::won(1, Reason::from_english("5 points to 4"))));
    assert_eq!(
        ending([4, 5], 1, "rider b4"),
        Status::Over(Ending::won(0, Reason::from_english("level on points, but 4 hit points to 1")))
    );
    assert_eq!(
        ending([4, 5], 4, "rider b4"),
        Status::Over(Ending::drawn(Reason::from_english("level on points and hit points")))
    );
    assert_eq!(ending([0, 0], 1, "rider stay"), Status::Over(Ending::drawn(Reason::from_english("nobody scored"))));
}

#[test]
fn wiping_out_the_enemy_wins_whatever_the_points() {
    let mut game = last_round([0, 9]);
    edit(&mut game, 1, Kind::Rider).at = spot("c2");
    edit(&mut game, 1, Kind::Rider).hp = 2;
    let won = play(&game, "rider x rider", &[6, 6, 6]).unwrap();
    assert_eq!(won.status(), Status::Over(Ending::won(0, Reason::from_english("the other squad is wiped out"))));
    assert!(shown(&won, "").contains("Ann's Rider stayed on b2, rolled 6 6 6 and felled the Rider."));
}

#[test]
fn a_squad_that_never_advances_loses() {
    for seed in 0..10 {
        let (chance, staller) = (&mut Chance::seeded(seed), seed as usize % 2);
        let mut game = Skirmish::start(&Options::default(), 2, chance).unwrap();
        while let Some(decision) = game.choose(Level::Medium, &budget(0), chance) {
            let stays = |order: &super::Order| order.to == game.battle.miniature(staller, order.kind).at;
            let stalling = game.moves().into_iter().find(stays).filter(|_| game.battle.turn == staller);
            game = game.play(&stalling.unwrap_or(decision.mv), chance).unwrap();
        }
        assert_eq!(game.battle.winner(), Some(1 - staller));
    }
}

#[test]
fn the_odds_are_shown_before_the_roll() {
    let expected = r"
    a  b  c  d  e  f  g
 7  .  .  .  . ( ) .  .
 6  .  .  .  . (g) .  .
 5  .  .  #  r  .  .  .
 4  .  F  . [C] ^  F  .
 3  .  .  #  .  .  .  .
 2  G  A  .  .  .  M  .
 1  .  .  .  .  .  .  .
Ann: 0 points
G Guard 6💤 · C Captain 4 · A Archer 3 · M Mage 2
Bob: 0 points
g Guard 6💤 · r Rider 4

G Ann's Guard went to a2.
g Bob's Guard went to e6.
Round 1 of 6. Each 🚩 held at its end scores a point.
[C] Captain on d4: move 2, range 1, 4 dice
r Rider, hit on 4+: 94% to wound, 6% to fell
[Captain] [Archer] [Mage]
Move the Captain to:";
    let screen = shown(&after(&drawn(MELEE), &["guard a2", "guard e6"]), "captain d4");
    assert!(screen.starts_with(&expected[1..]) && screen.ends_with("[Attack Rider]"), "{screen}");
    assert!(shown(&drawn(MELEE), "captain").contains("[d4] Flag. To wound: Rider 94%"));
}

#[test]
fn hard_takes_a_win_and_blocks_one_with_no_time() {
    for seed in 0..10 {
        let choose = |game: &Skirmish| game.choose(Level::Hard, &budget(0), &mut Chance::seeded(seed)).unwrap().mv;
        let mut game = last_round([5, 5]);
        edit(&mut game, 1, Kind::Rider).ready = false;
        assert_eq!(choose(&game).to, spot("b4"));
        // Only a Guard before the gap keeps their Rider from the flag, and the point that would win.
        let mut game = drawn("....... ...r... ....... ###.### ...F... ....... .......");
        game.battle = Battle { round: ROUNDS, points: [5, 5], ..game.battle };
        *edit(&mut game, 0, Kind::Guard) = Miniature { at: spot("f5"), hp: 6, ready: true };
        assert_eq!(choose(&game).to, spot("d5"));
    }
}

#[test]
fn a_hint_says_what_the_order_does() {
    let hint = last_round([5, 5]).hint(&budget(5)).unwrap();
    assert_eq!(
        (hint.mv.to_string().as_str(), hint.reason.english().as_str()),
        ("rider b4", "It takes a flag. I put your chances at 100%.")
    );
}

#[test]
fn the_coach_prices_an_order_before_its_dice_fall() {
    let mut game = last_round([5, 5]);
    edit(&mut game, 0, Kind::Rider).hp = 1;
    let (played, best) = (game.parse("rider a1").unwrap(), game.assess(&game.moves(), &budget(20)).unwrap());
    assert_eq!((game.assess(&[played], &budget(20)).unwrap().worth.value, best.worth.value), (0.0, 100.0));
    let mistake = Mistake { played, better: best.mv, reply: None };
    let told = viewed("", |view| game.explain(&mistake, view, &budget(20))).unwrap();
    assert_eq!(told.fault, "This passes up a flag.");
}

#[test]
fn the_stored_form_is_read() {
    let stored = r#"{"battle":{"field":"......./......./..#..../.F.F^F./..#..../......./.......","squads":[
        [{"at":"a1","hp":6,"ready":true},{"at":"d4","hp":4,"ready":false},{"at":"d1","hp":0,"ready":true},
         {"at":"b2","hp":3,"ready":true},{"at":"f2","hp":2,"ready":true}],
        [{"at":"e7","hp":6,"ready":true},{"at":"c7","hp":0,"ready":true},{"at":"d5","hp":2,"ready":true},
         {"at":"f7","hp":0,"ready":true},{"at":"b7","hp":0,"ready":true}]],"points":[0,0],"round":1,"turn":1},
        "recent":[{"turn":{"seat":0,"from":"d2","order":{"kind":"captain","to":"d4","target":"rider"},
        "roll":[{"dice":4,"needs":4,"hit_points":4},"[1, 2, 5, 6]"]}}]}"#;
    let game = play(&drawn(MELEE), "captain d4 x rider", &[1, 2, 5, 6]).unwrap();
    assert_eq!(serde_json::from_str::<Skirmish>(stored).unwrap(), game);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_listed_order_or_is_refused(typed in "(([gcram]|stay|x|[a-h][0-9]|\\PC{1,2})[ -]){0,4}") {
        let game = drawn(MELEE);
        prop_assert!(game.parse(&typed).map_or(true, |order| game.moves().contains(&order)));
        prop_assert!(shown(&game, &typed).contains("Round 1"));
    }
}
