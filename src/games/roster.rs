//! Whose turn it is and who is still playing, in games that go on when a player leaves.

use serde::{Deserialize, Serialize};

use super::{Ending, Forfeit, Reason, Seat, Standing, View};
use crate::chat::{Key, Text, Tile, italic};
use crate::{key, reason, say, text};

/// The paragraph of a game's rules that tells what this file does.
pub const RULES: Key = key!("roster-rules");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roster {
    seats: Vec<Attendance>,
    /// Turns so far, counting those that were skipped because their seat was out.
    turn: usize,
    /// The first turn that will not be played, once that is known.
    end: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Attendance {
    Present,
    /// Time has run out on this turn, which is being played out. Never stored.
    Overdue,
    /// Its last turn ran out of time.
    Late,
    TimedOut,
    Resigned,
}

/// What a forfeit leaves for the game to do about the turn in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    CarryOn,
    PlayOut,
    /// Its player is out, and the next seat is to move.
    Discard,
}

impl Roster {
    /// For a game of so many `rounds`, or with none for a game that uses `call_last_round`.
    pub fn new(seats: usize, rounds: Option<usize>) -> Roster {
        Roster { seats: vec![Attendance::Present; seats], turn: 0, end: rounds.map(|rounds| rounds * seats) }
    }

    /// None once the game is over.
    pub fn mover(&self) -> Option<Seat> {
        (self.is_played(self.turn) && !self.has_too_few_players()).then(|| self.seat_of(self.turn))
    }

    /// From 1.
    pub fn round(&self) -> usize {
        self.turn / self.seats.len() + 1
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        matches!(self.seats.get(seat), Some(Attendance::TimedOut | Attendance::Resigned))
    }

    /// The seats that are still in, other than the mover's.
    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.len()).filter(|&seat| seat != self.seat_of(self.turn) && !self.is_out(seat))
    }

    /// Whether a rival will play again after this turn.
    pub fn has_turn_left(&self, rival: Seat) -> bool {
        (self.turn + 1..self.turn + self.seats.len()).any(|turn| self.seat_of(turn) == rival && self.is_played(turn))
    }

    pub fn is_ending(&self) -> bool {
        self.end.is_some()
    }

    /// Gives each seat but the mover's one more turn, unless the end is set already.
    pub fn call_last_round(&mut self) {
        self.end.get_or_insert(self.turn + self.seats.len());
    }

    pub fn end_turn(&mut self) {
        let seat = self.seat_of(self.turn);
        self.seats[seat] = match self.seats[seat] {
            Attendance::Present | Attendance::Late => Attendance::Present,
            Attendance::Overdue => Attendance::Late,
            out => out,
        };
        let is_skipped = |turn: &usize| self.is_out(self.seat_of(*turn));
        self.turn += 1 + (self.turn + 1..self.turn + self.seats.len()).take_while(is_skipped).count();
    }

    pub fn forfeit(&mut self, seat: Seat, why: Forfeit) -> Interruption {
        let Some(mover) = self.mover() else { return Interruption::CarryOn };
        match (why, self.seats.get_mut(seat)) {
            (Forfeit::Resigned, Some(attendance @ (Attendance::Present | Attendance::Late))) => {
                *attendance = Attendance::Resigned;
            }
            (Forfeit::OutOfTime, Some(attendance @ Attendance::Late)) => *attendance = Attendance::TimedOut,
            (Forfeit::OutOfTime, Some(attendance)) if seat == mover => {
                *attendance = Attendance::Overdue;
                return Interruption::PlayOut;
            }
            _ => {}
        }
        if !self.is_out(mover) {
            return Interruption::CarryOn;
        }
        self.end_turn();
        Interruption::Discard
    }

    /// Ranks the seats by score, with those that are out last. `reason` is for a game that ran its course.
    pub fn ending(&self, scores: &[u32], reason: Reason) -> Ending {
        let rank = |seat: Seat| (!self.is_out(seat)).then(|| scores[seat]);
        let standing = |seat: Seat| match rank(seat) {
            None if scores.len() == 1 => Standing { place: 1, score: None },
            own => {
                let place = (0..scores.len()).filter(|&other| rank(other) > own).count();
                Standing { place, score: Some(scores[seat].into()) }
            }
        };
        let reason = match self.seats[..] {
            _ if !self.has_too_few_players() => reason,
            [Attendance::Resigned] => reason!("ending-gave-up"),
            [_] => reason!("ending-timed-out-twice"),
            [Attendance::Resigned, _] | [_, Attendance::Resigned] => reason!("ending-other-resigned"),
            [_, _] => reason!("ending-other-timed-out-twice"),
            _ => reason!("ending-others-dropped-out"),
        };
        Ending { standings: (0..scores.len()).map(standing).collect(), reason }
    }

    /// The highest score among the seats that are still in.
    pub fn top_score(&self, scores: &[u32]) -> u32 {
        (0..scores.len()).filter(|&seat| !self.is_out(seat)).map(|seat| scores[seat]).max().unwrap_or(0)
    }

    /// A seat's line in the list of players: whether it is to move, its name, `score` and any absence.
    pub fn line(&self, seat: Seat, view: &View, score: Text) -> Text {
        let mark = mark(self.mover() == Some(seat), self.is_out(seat));
        let absence = match self.seats[seat] {
            Attendance::Present | Attendance::Overdue => None,
            Attendance::Late if self.mover().is_none() => Some(say!("roster-late-on-last-turn")),
            Attendance::Late => Some(say!("roster-late")),
            Attendance::TimedOut => Some(say!("roster-timed-out")),
            Attendance::Resigned => Some(say!("roster-resigned")),
        };
        let absence = absence.map(|note| text![" ", italic(text!["(", note, ")"])]);
        text![mark, " ", say!("roster-player", name = view.name(seat), score), absence]
    }

    fn has_too_few_players(&self) -> bool {
        let still_in = (0..self.seats.len()).filter(|&seat| !self.is_out(seat)).count();
        still_in < self.seats.len().min(2)
    }

    fn is_played(&self, turn: usize) -> bool {
        self.end.is_none_or(|end| turn < end)
    }

    fn seat_of(&self, turn: usize) -> Seat {
        turn % self.seats.len()
    }
}

/// What stands before a name in a list of players.
pub fn mark(is_to_move: bool, is_out: bool) -> Tile {
    match (is_to_move, is_out) {
        (true, _) => Tile::new("▶️", ">"),
        (_, true) => Tile::new("✖️", "x"),
        _ => Tile::new("▫️", "-"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(roster: &Roster, scores: &[u32]) -> Vec<usize> {
        roster
            .ending(scores, reason!("ending-points", points = 0))
            .standings
            .iter()
            .map(|standing| standing.place)
            .collect()
    }

    fn time_out(roster: &mut Roster) -> Interruption {
        let interruption = roster.forfeit(roster.mover().unwrap(), Forfeit::OutOfTime);
        if interruption == Interruption::PlayOut {
            roster.end_turn();
        }
        interruption
    }

    #[test]
    fn only_two_late_turns_in_a_row_drop_a_seat() {
        let mut roster = Roster::new(1, None);
        assert_eq!(time_out(&mut roster), Interruption::PlayOut);
        roster.end_turn();
        assert_eq!(time_out(&mut roster), Interruption::PlayOut);
        assert_eq!(time_out(&mut roster), Interruption::Discard);
        assert_eq!(roster.mover(), None);
        assert_eq!(
            roster.ending(&[90], reason!("ending-points", points = 0)).standings,
            [Standing { place: 1, score: None }]
        );
    }

    #[test]
    fn the_rest_play_on_until_one_is_left() {
        let mut roster = Roster::new(4, None);
        assert_eq!(roster.forfeit(1, Forfeit::Resigned), Interruption::CarryOn);
        assert_eq!(roster.forfeit(0, Forfeit::Resigned), Interruption::Discard);
        assert_eq!(roster.mover(), Some(2));
        roster.forfeit(3, Forfeit::Resigned);
        assert_eq!((roster.mover(), places(&roster, &[9, 8, 0, 7])), (None, vec![1, 1, 0, 1]));
    }

    #[test]
    fn the_last_round_ends_even_if_its_caller_leaves() {
        let mut roster = Roster::new(4, None);
        roster.end_turn();
        roster.call_last_round();
        roster.end_turn();
        assert_eq!(roster.rivals().filter(|&seat| roster.has_turn_left(seat)).collect::<Vec<_>>(), [0, 3]);
        roster.forfeit(1, Forfeit::Resigned);
        for seat in [2, 3, 0] {
            assert_eq!(roster.mover(), Some(seat));
            roster.call_last_round();
            roster.end_turn();
        }
        assert_eq!((roster.mover(), places(&roster, &[5, 9, 5, 2])), (None, vec![0, 3, 0, 2]));
    }
}
