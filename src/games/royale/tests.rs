use super::Royale;
use super::choices::offer;
use super::rules::SUDDEN_DEATH;
use crate::chance::Chance;
use crate::games::arithmetic::{LEVELS, Questions};
use crate::games::{Forfeit, Forfeited, Game, Options, Status};

/// A word for each round, with a letter for each seat that is still in: right, wrong, time runs out, or quits.
fn after(seats: usize, rounds: &str) -> Royale {
    let chance = &mut Chance::seeded(1);
    let mut game = Royale::start(&Options::default(), seats, chance).unwrap();
    for round in rounds.split_whitespace() {
        assert_eq!(game.movers().len(), round.len(), "{rounds}");
        for (seat, act) in game.movers().into_iter().zip(round.chars()) {
            let choice =
                |is_right| *game.moves().iter().find(|&&it| game.round.is_right(Some(it)) == is_right).unwrap();
            let why = if act == 't' { Forfeit::OutOfTime } else { Forfeit::Resigned };
            game = match act {
                'r' | 'w' => game.with_mover(seat).play(&choice(act == 'r'), chance).unwrap(),
                _ => match game.forfeit(seat, why, chance) {
                    Forfeited::Becomes(after) => after,
                    other => panic!("{other:?}"),
                },
            };
        }
    }
    game
}

fn lives(game: &Royale) -> Vec<u8> {
    game.players.iter().map(|player| player.lives).collect()
}

fn places(game: &Royale) -> Vec<usize> {
    let Status::Over(ending) = game.status() else { panic!("it is not over") };
    ending.standings.iter().map(|standing| standing.place).collect()
}

#[test]
fn players_are_placed_by_when_they_went_out() {
    assert_eq!(lives(&after(3, "rwt")), [3, 2, 2]);
    assert_eq!(places(&after(5, "rwtww rwtww rwtqr rw")), [0, 2, 2, 4, 1]);
}

#[test]
fn the_last_few_cannot_all_go_out_unless_none_answers() {
    assert_eq!(lives(&after(3, "www www wwt")), [1, 1, 0]);
    assert_eq!(places(&after(2, "ww ww ww tw")), [1, 0]);
    assert_eq!(places(&after(2, "tt tt tt")), [0, 0]);
}

#[test]
fn in_sudden_death_the_slowest_pays_if_nobody_else_does() {
    let before = "rr ".repeat(SUDDEN_DEATH - 1);
    assert_eq!(lives(&after(2, &before)), [3, 3]);
    assert_eq!(lives(&after(2, &format!("{before} rr wr"))), [2, 2]);
    assert_eq!(places(&after(2, &format!("{before} ww ww ww"))), [0, 1]);
}

#[test]
fn the_right_answer_does_not_stand_out() {
    let chance = &mut Chance::seeded(1);
    for (level, difficulty) in LEVELS.iter().enumerate() {
        let (mut places, mut told_by_last_digit) = ([0; 4], 0);
        for _ in 0..4000 {
            let question = Questions::Mixed.draw(difficulty, chance);
            let (choices, answer) = (offer(question, level, chance), question.answer());
            assert!(choices[0] >= 0 && choices.is_sorted_by(|a, b| a < b), "{choices:?}");
            assert!(choices.iter().all(|choice| (choice - answer).abs() <= answer.max(3)), "{choices:?}");
            places[choices.iter().position(|&choice| choice == answer).unwrap()] += 1;
            told_by_last_digit += usize::from(choices.iter().filter(|&&it| it % 10 == answer % 10).count() == 1);
        }
        assert!(places.iter().all(|count| (850..1200).contains(count)), "level {level}: {places:?}");
        // A difference can be too small for a slip of ten.
        assert!(level < 2 || told_by_last_digit < 400, "level {level}: {told_by_last_digit}");
    }
}
