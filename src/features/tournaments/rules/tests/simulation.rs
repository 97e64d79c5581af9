//! Plays a contest to its end, as its handlers would.

use crate::chance::Chance;
use crate::chat::{Downtime, InteractionId, MINUTE, Person, Time, UserId};
use crate::features::matches::{Outcome, SessionId};
use crate::features::tournaments::rules::{CheckIn, Contest, Format, Pairing};
use crate::games::TimeControl;

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    /// Everybody comes, and the higher seed wins.
    Favourites,
    /// Everybody comes.
    None,
    Some,
}

pub struct Simulation {
    pub contest: Contest,
    chance: Chance,
    now: Time,
    games: i64,
}

impl Simulation {
    /// They join weakest first, so the seeding has work to do.
    pub fn new(format: Format, players: usize, seed: u64) -> Simulation {
        let now = Time(1_800_000_000_000);
        let mut contest = Contest::new(format, TimeControl::Live, None, now, Downtime::default());
        (0..players).for_each(|number| contest.join(&person(number), 0).unwrap());
        contest.start(&Vec::from_iter(1000..1000 + players as i32), now).unwrap();
        assert_eq!(contest.entrant(person(players - 1).id), Some(0));
        Simulation { contest, chance: Chance::seeded(seed), now, games: 0 }
    }

    pub fn run(mut self, trouble: Trouble) -> Contest {
        for _ in 0..200 {
            self.contest.advance(self.now, self.now);
            if !self.contest.is_live() {
                return self.contest;
            }
            assert!(self.contest.next_due(self.now).is_some_and(|due| due > self.now), "its timer would not rest");
            if trouble == Trouble::Some {
                self.come_and_go();
            }
            self.press_play(trouble);
            self.finish_games(trouble);
            self.now = self.now + 5 * MINUTE;
        }
        panic!("it does not end: {:?}", self.contest);
    }

    fn come_and_go(&mut self) {
        let count = self.contest.players.len();
        let (entrant, number) =
            (self.chance.below(count as u32) as usize, self.chance.below(count as u32 + 2) as usize);
        if self.chance.percent(20) && self.contest.game_of(entrant).is_none() {
            self.contest.leave(entrant);
        }
        self.contest.join(&person(number), 1500).ok();
    }

    fn press_play(&mut self, trouble: Trouble) {
        for entrant in 0..self.contest.players.len() {
            let is_free = !self.contest.players[entrant].is_away && self.contest.game_of(entrant).is_none();
            if is_free && !(trouble == Trouble::Some && self.chance.percent(7)) {
                self.contest.check_in(entrant, CheckIn { at: self.now, interaction: InteractionId(0) }).ok();
            }
        }
        self.contest.advance(self.now, self.now);
        for (place, seats) in self.contest.ready_pairings() {
            assert!(seats.iter().all(|&it| self.contest.game_of(it).is_none() && !self.contest.players[it].is_away));
            self.games += 1;
            self.contest.note_game(place, SessionId(self.games));
        }
    }

    fn finish_games(&mut self, trouble: Trouble) {
        let playing = |pairing: &Pairing| pairing.game().zip(pairing.seats());
        for (game, seats) in Vec::from_iter(self.contest.pairings().iter().filter_map(playing)) {
            let outcome = match (trouble, self.chance.below(20)) {
                (Trouble::Favourites, _) => Outcome::Won(usize::from(seats[1] < seats[0])),
                (Trouble::Some, 0) => Outcome::Void,
                (Trouble::Some, 1..4) => continue,
                (_, 4..9) => Outcome::Drawn { is_quick: false },
                (_, roll) => Outcome::Won(roll as usize % 2),
            };
            self.contest.note_outcome(game, outcome, self.now);
        }
    }
}

fn person(number: usize) -> Person {
    Person::human(UserId(number as u64), "")
}
