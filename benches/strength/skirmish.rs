//! Skirmish: how fair the first move is, the expert against a greedy attacker, and the levels.

use std::path::Path;
use std::time::Duration;

use parlor::Chance;
use parlor::games::skirmish::{Order, Skirmish};
use parlor::games::{Game, Level, Opponent, Options, Position, Status};

use crate::{duel, row};

const SELF_PLAY: u64 = 10_000;
const GAMES: u64 = 100;
const LIMIT: Duration = Duration::from_millis(10);

pub fn measure(_reference: &Path) {
    let (mut wins, mut turns) = (0, 0);
    for seed in 0..SELF_PLAY {
        let chance = &mut Chance::seeded(seed);
        let mut game = Skirmish::start(&Options::default(), 2, chance).expect("the usual start");
        while let Some(decision) = game.choose(Level::Hard, &duel::timed(LIMIT), chance) {
            game = game.play(&decision.mv, chance).expect("a legal order");
            turns += 1;
        }
        wins += u32::from(matches!(game.status(), Status::Over(ending) if ending.winner() == Some(0)));
    }
    let fairness =
        format!("{:.1}%, in {} turns on average", 100.0 * f64::from(wins) / SELF_PLAY as f64, turns / SELF_PLAY);
    row("skirmish", &format!("The first player's wins, hard against hard: {SELF_PLAY} games"), &fairness);

    let score = duel::score("skirmish", GAMES, &mut duel::computer(Level::Expert, LIMIT), &mut greedy);
    row("skirmish", &format!("Against a greedy attacker: {GAMES} games, {LIMIT:?} a move"), &format!("{score:.1}%"));
    duel::levels("skirmish", 150, LIMIT);
}

/// The attack with the most wounds to expect; failing that, the move that ends nearest an enemy.
fn greedy(game: &Position, chance: &mut Chance) -> String {
    let game: Skirmish = serde_json::from_str(&game.save().expect("a snapshot")).expect("a skirmish");
    let battle = game.battle();
    let enemies = battle.occupied(1 - battle.turn);
    let appeal = |order: &Order| match battle.attack(*order) {
        Some(attack) => attack.mean_wounds(),
        None => -f32::from((0..20).find(|&steps| order.to.is_in(battle.field.within(steps, enemies, 0))).unwrap_or(20)),
    };
    let mut orders = game.moves();
    chance.shuffle(&mut orders);
    orders.into_iter().max_by(|one, other| appeal(one).total_cmp(&appeal(other))).expect("the game is on").to_string()
}
