//! How a contest runs itself: its start, results, deadlines, new rounds and its end.

use std::cmp::Reverse;

use super::contest::usual_swiss_rounds;
use super::{
    CloseReason, Contest, Entrant, Format, News, Pairing, Phase, Score, Stage, arena, knockout, sides, standings, swiss,
};
use crate::chat::{Downtime, MINUTE, Refusal, Time};
use crate::features::matches::{Outcome, SessionId};
use crate::say;

impl Contest {
    /// Seeds the players by these ratings, and those who are level in the order in which they joined.
    pub fn start(&mut self, ratings: &[i32], now: Time) -> Result<(), Refusal> {
        match self.phase {
            Phase::Open { .. } if self.players.len() < 2 => {
                return Err(Refusal::new(say!("tournament-too-few", count = self.players.len())));
            }
            Phase::Open { .. } => {}
            Phase::Running { .. } => return Err(Refusal::new(say!("tournament-already-started"))),
            Phase::Over { .. } | Phase::Closed(_) => return Err(Refusal::new(say!("tournament-is-over"))),
        }
        self.players.iter_mut().zip(ratings).for_each(|(player, &rating)| player.rating = rating);
        self.players.sort_by_key(|player| Reverse(player.rating));
        self.phase = Phase::Running { ends: None };
        match self.format {
            Format::Swiss { rounds: None } => {
                self.format = Format::Swiss { rounds: Some(usual_swiss_rounds(self.players.len())) }
            }
            Format::Arena { minutes } => {
                self.phase = Phase::Running { ends: Some(now + minutes * MINUTE) };
                self.rounds.push(Vec::new());
                self.news.push((News::Called, (0..self.players.len()).collect()));
            }
            Format::Swiss { .. } | Format::Knockout => {}
        }
        Ok(())
    }

    /// Whether its set time has come, with enough players. See [`Contest::advance`] for `heard`.
    pub fn is_due_to_start(&self, heard: Time) -> bool {
        matches!(self.phase, Phase::Open { until, is_scheduled: true } if until <= heard) && self.players.len() > 1
    }

    /// Does all that is due. Every press from before `heard` has arrived, so only deadlines up to then are enforced.
    pub fn advance(&mut self, now: Time, heard: Time) {
        match self.phase {
            Phase::Open { until, is_scheduled: false } if until <= heard => {
                self.phase = Phase::Closed(CloseReason::Expired)
            }
            Phase::Open { until, .. } if until <= heard && self.players.len() < 2 => {
                self.phase = Phase::Closed(CloseReason::TooFewPlayers);
                self.news.push((News::TooFewPlayers, (0..self.players.len()).collect()));
            }
            Phase::Running { ends: Some(ends) } if ends <= heard => self.finish(),
            Phase::Running { ends: Some(ends) } if now < ends => self.pair_arena(now, heard),
            Phase::Running { ends: None } => {
                self.enforce_deadlines(heard);
                while self.is_running() && self.pairings().iter().all(|pairing| pairing.score().is_some()) {
                    self.begin_round(now);
                }
            }
            _ => {}
        }
    }

    /// When [`Contest::advance`] next has something to do.
    pub fn next_due(&self, now: Time) -> Option<Time> {
        let ends = match self.phase {
            Phase::Open { until, .. } => return Some(until),
            Phase::Running { ends } => ends,
            Phase::Over { .. } | Phase::Closed(_) => return None,
        };
        let for_pairings = self.pairings().iter().filter_map(|pairing| match pairing.stage {
            Stage::Waiting { deadline, is_reminded } => {
                Some(if is_reminded { deadline } else { deadline - self.wait / 2 })
            }
            Stage::Playing(_) | Stage::Done(_) => None,
        });
        let queue = self.players.iter().filter_map(|player| player.check_in).filter(|_| self.is_arena());
        let for_queue =
            queue.map(|it| Some(it.at + arena::REMATCH_WAIT).filter(|&at| at > now).unwrap_or(it.at + self.wait));
        // Nothing says that the card has been deleted, or that a game has been set aside, so both are looked at.
        for_pairings.chain(for_queue).chain(ends).chain([now + self.wait / 2]).min()
    }

    /// The pairings in which both have pressed Play, by their place in the round.
    pub fn ready_pairings(&self) -> Vec<(usize, [Entrant; 2])> {
        let is_ready = |seats: &[Entrant; 2]| seats.iter().all(|&entrant| self.players[entrant].check_in.is_some());
        let waiting =
            self.pairings().iter().enumerate().filter(|(_, pairing)| pairing.is_waiting() && self.is_running());
        waiting.filter_map(|(place, pairing)| Some((place, pairing.seats().filter(is_ready)?))).collect()
    }

    pub fn note_game(&mut self, place: usize, game: SessionId) {
        let pairing = &mut self.pairings_mut()[place];
        pairing.stage = Stage::Playing(game);
        for (seat, entrant) in pairing.seats().into_iter().flatten().enumerate() {
            self.players[entrant].check_in = None;
            self.players[entrant].sides.note(seat == 0);
        }
    }

    pub fn note_outcome(&mut self, game: SessionId, outcome: Outcome, now: Time) {
        let (format, deadline, is_running) = (self.format, now + self.wait, self.is_running());
        let Some(place) = self.pairings().iter().position(|pairing| pairing.game() == Some(game)) else { return };
        let pairing = &mut self.pairings_mut()[place];
        let Some(seats) = pairing.seats() else { return };
        let score = match (format, outcome) {
            // It has ended, so its standings must stay as they were.
            _ if !is_running => Score::Void,
            (Format::Arena { .. }, _) => {
                self.rounds[0].remove(place);
                return arena::score(self, seats, outcome);
            }
            (_, Outcome::Won(seat)) => Score::Won(seats[seat]),
            (Format::Swiss { .. }, Outcome::Drawn { .. }) => Score::Drawn,
            (Format::Swiss { .. }, Outcome::Void) => Score::Void,
            (Format::Knockout, _) if pairing.is_replay => Score::HigherSeed(seats[0].min(seats[1])),
            (Format::Knockout, _) => {
                *pairing = Pairing { is_replay: true, ..Pairing::new(pairing.players, !pairing.is_swapped, deadline) };
                self.news.push((News::Called, seats.into()));
                return self.forfeit_those_away();
            }
        };
        pairing.stage = Stage::Done(score);
    }

    /// Gives back the time that Parlor was down, and follows any jump of the wall clock. A set start is a date, and stays.
    pub fn correct_for(&mut self, downtime: Downtime) {
        // Another process may know of an outage that this one has not read yet.
        let (total, jumps) = (self.corrected_for.0.max(downtime.total.as_millis() as i64), downtime.clock_jumps);
        let (old_total, old_jumps) = std::mem::replace(&mut self.corrected_for, (total, jumps));
        let shift = total - old_total + jumps - old_jumps;
        self.move_deadlines(|deadline| deadline.shifted(shift));
        self.players.iter_mut().flat_map(|player| &mut player.check_in).for_each(|it| it.at = it.at.shifted(shift));
        if let Phase::Running { ends: Some(ends) } = &mut self.phase {
            *ends = ends.shifted(shift);
        }
    }

    /// The players have their whole wait from when they are called.
    pub fn hold_deadlines(&mut self, now: Time) {
        let earliest = now + self.wait;
        self.move_deadlines(|deadline| deadline.max(earliest));
    }

    fn move_deadlines(&mut self, moved: impl Fn(Time) -> Time) {
        for pairing in self.pairings_mut() {
            if let Stage::Waiting { deadline, .. } = &mut pairing.stage {
                *deadline = moved(*deadline);
            }
        }
    }

    fn enforce_deadlines(&mut self, heard: Time) {
        let (mut reminded, mut forfeited) = (Vec::new(), Vec::new());
        for pairing in self.rounds.last_mut().into_iter().flatten() {
            let missing = pairing.entrants().filter(|&entrant| self.players[entrant].check_in.is_none());
            match &mut pairing.stage {
                Stage::Waiting { deadline, .. } if *deadline <= heard => forfeited.extend(missing),
                Stage::Waiting { deadline, is_reminded: is_reminded @ false } if *deadline - self.wait / 2 <= heard => {
                    *is_reminded = true;
                    reminded.extend(missing);
                }
                _ => {}
            }
        }
        forfeited.iter().for_each(|&entrant| self.players[entrant].is_away = true);
        self.forfeit_those_away();
        self.news.extend(
            [(News::Reminded, reminded), (News::Forfeited, forfeited)].into_iter().filter(|it| !it.1.is_empty()),
        );
    }

    /// Or ends the contest, if there is none to begin.
    fn begin_round(&mut self, now: Time) {
        let pairs = match self.format {
            _ if self.rounds.len() >= self.planned_rounds() => None,
            Format::Knockout => Some(knockout::next_round(self)),
            _ => swiss::next_round(self),
        };
        let Some(pairs) = pairs else { return self.finish() };
        self.rounds.push(Vec::new());
        self.add_pairings(pairs, now);
        self.forfeit_those_away();
        let waiting = self.pairings().iter().filter(|pairing| pairing.is_waiting());
        self.news.push((News::Called, waiting.flat_map(Pairing::entrants).collect()));
    }

    fn pair_arena(&mut self, now: Time, heard: Time) {
        // Whoever has waited this long may have gone, and their clock must not run while they are away.
        for entrant in 0..self.players.len() {
            let has_lapsed = self.players[entrant].check_in.is_some_and(|it| it.at + self.wait <= heard);
            if has_lapsed && self.pairing_of(entrant).is_none() {
                self.players[entrant].check_in = None;
            }
        }
        self.add_pairings(arena::pairs(self, now).into_iter().map(|pair| pair.map(Some)).collect(), now);
    }

    fn add_pairings(&mut self, pairs: Vec<[Option<Entrant>; 2]>, now: Time) {
        let pairing = |(board, players): (usize, [Option<Entrant>; 2])| {
            let sides = players.map(|entrant| entrant.map(|entrant| self.players[entrant].sides).unwrap_or_default());
            Pairing::new(players, sides::are_swapped(sides, board), now + self.wait)
        };
        let pairings: Vec<Pairing> = pairs.into_iter().enumerate().map(pairing).collect();
        if let Some(round) = self.rounds.last_mut() {
            round.extend(pairings);
        }
    }

    /// The champion is the highest who has scored against somebody, and is still there to keep a trophy.
    fn finish(&mut self) {
        let can_win = |&entrant: &Entrant| {
            let mut met = self.rounds.iter().flatten().filter(|it| it.has(entrant) && it.seats().is_some());
            let has_scored = met.any(|it| it.winner() == Some(entrant) || it.score() == Some(Score::Drawn));
            self.players[entrant].person.is_some() && (has_scored || self.players[entrant].sheet.points > 0)
        };
        let ranking = match self.format {
            Format::Knockout => Vec::from_iter(self.pairings().first().and_then(Pairing::winner)),
            Format::Swiss { .. } => standings::table(self).iter().map(|line| line.entrant).collect(),
            Format::Arena { .. } => arena::ranking(self),
        };
        let champion = ranking.into_iter().find(can_win);
        self.phase = Phase::Over { champion };
        self.news.push((News::Champion, Vec::from_iter(champion)));
    }
}
