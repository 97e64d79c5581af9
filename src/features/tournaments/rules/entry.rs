//! What players do: join, check in, leave and return.

use super::contest::Player;
use super::{CheckIn, Contest, Entrant, Format, MOST_PLAYERS, Phase, Score, Stage, knockout};
use crate::chat::{Person, Refusal};
use crate::say;

impl Contest {
    /// Also for a return.
    pub fn join(&mut self, person: &Person, rating: i32) -> Result<(), Refusal> {
        let entrant = self.entrant(person.id);
        let reason = match entrant.map(|entrant| self.players[entrant].is_away) {
            _ if !self.is_live() => say!("tournament-is-over"),
            Some(false) if self.is_running() => say!("tournament-already-playing"),
            Some(false) => say!("tournament-already-joined"),
            _ if !self.takes_entries() => say!("tournament-entries-closed"),
            None if self.players.len() >= MOST_PLAYERS => say!("tournament-full", most = MOST_PLAYERS),
            Some(true) => {
                entrant.into_iter().for_each(|entrant| self.players[entrant].is_away = false);
                return Ok(());
            }
            None => {
                let entered_in = self.rounds.len().checked_sub(1).filter(|_| !self.is_arena());
                self.players.push(Player { person: Some(person.clone()), rating, entered_in, ..Player::default() });
                return Ok(());
            }
        };
        Err(Refusal::new(reason))
    }

    /// Whether anybody who joined or returned now would get a game.
    pub fn takes_entries(&self) -> bool {
        match (self.phase, self.format) {
            (Phase::Open { .. }, _) | (Phase::Running { .. }, Format::Arena { .. }) => true,
            (Phase::Running { .. }, Format::Swiss { .. }) => {
                self.rounds.len() < self.rounds_for(self.players.len() + 1)
            }
            _ => false,
        }
    }

    /// Somebody who is away returns. A check-in is kept only if there is a game to wait for.
    pub fn check_in(&mut self, entrant: Entrant, check_in: CheckIn) -> Result<(), Refusal> {
        let reason = match self.phase {
            Phase::Open { .. } => say!("tournament-not-started"),
            Phase::Over { .. } | Phase::Closed(_) => say!("tournament-is-over"),
            _ if self.format == Format::Knockout && !knockout::is_in(self, entrant) => say!("tournament-knocked-out"),
            Phase::Running { .. } => {
                let is_expected = self.pairing_of(entrant).map_or(self.is_arena(), |pairing| pairing.is_waiting());
                let player = &mut self.players[entrant];
                (player.is_away, player.check_in) = (false, is_expected.then_some(check_in));
                return Ok(());
            }
        };
        Err(Refusal::new(reason))
    }

    /// Whether leaving now would lose them a game, or put them out.
    pub fn has_stake(&self, entrant: Entrant) -> bool {
        let has_game = self.pairing_of(entrant).is_some_and(|pairing| pairing.score().is_none());
        self.is_running() && (has_game || self.format == Format::Knockout && knockout::is_in(self, entrant))
    }

    /// A game that they are playing is the caller's to resign.
    pub fn leave(&mut self, entrant: Entrant) {
        if let Phase::Open { .. } = self.phase {
            self.players.remove(entrant);
            return;
        }
        (self.players[entrant].is_away, self.players[entrant].check_in) = (true, None);
        self.forfeit_those_away();
    }

    pub(super) fn forfeit_those_away(&mut self) {
        let Contest { rounds, players, .. } = self;
        for pairing in rounds.last_mut().into_iter().flatten().filter(|pairing| pairing.is_waiting()) {
            if pairing.entrants().any(|entrant| players[entrant].is_away) {
                pairing.stage = Stage::Done(Score::Forfeit(pairing.entrants().find(|&it| !players[it].is_away)));
                pairing.entrants().for_each(|entrant| players[entrant].check_in = None);
            }
        }
    }
}
