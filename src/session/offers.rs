//! Draw offers and take-backs.

use serde::{Deserialize, Serialize};

use super::{Closure, Moment, Record, Session};
use crate::chat::{Refusal, UserId};
use crate::games::{Act, Ending, Position, Seat, TimeControl};
use crate::text;

/// Steps between one player's offers: two moves each.
const QUIET_STEPS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    Undo,
}

impl Proposal {
    pub(super) fn named(name: &str) -> Option<Proposal> {
        [Proposal::Draw, Proposal::Undo].into_iter().find(|proposal| proposal.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Proposal::Draw => "draw",
            Proposal::Undo => "undo",
        }
    }

    pub(super) fn wording(self) -> &'static str {
        match self {
            Proposal::Draw => " offers a draw.",
            Proposal::Undo => " asks to take back their last move.",
        }
    }
}

impl Session {
    /// Makes an offer, or accepts the same one from the other side. The computer always agrees.
    pub fn offer(
        &mut self,
        user: UserId,
        proposal: Proposal,
        record: &Record,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        let (seat, _) = self.contestant(user)?;
        self.check_allows(proposal)?;
        match self.state.offer {
            Some((by, _)) if by == seat => {
                return Err(Refusal::new("Your offer stands until the next move. Wait for an answer."));
            }
            Some((_, standing)) if standing == proposal => return self.agree(user, proposal, record, moment),
            Some(_) => return Err(Refusal::new("Answer the offer on the board first.")),
            None if proposal == Proposal::Undo => drop(before_last_move(seat, record)?),
            None => {}
        }
        if !self.is_between_people() {
            return self.carry_out(seat, proposal, record, moment);
        }
        let step = self.state.step;
        let conduct = self.state.conduct.get_mut(seat).filter(|conduct| conduct.quiet_until <= step);
        let conduct =
            conduct.ok_or_else(|| Refusal::new("You made an offer just now. Play two more moves before another."))?;
        conduct.quiet_until = step + QUIET_STEPS;
        self.state.offer = Some((seat, proposal));
        if self.state.terms.clock == TimeControl::Slow {
            self.ping(self.others(seat), text![self.name(seat), proposal.wording()]);
        }
        Ok(())
    }

    pub fn agree(
        &mut self,
        user: UserId,
        proposal: Proposal,
        record: &Record,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        let (seat, by) = self.answerer(user)?;
        if self.state.offer.take() != Some((by, proposal)) {
            return Err(Refusal::new("That offer no longer stands. Look at the board again."));
        }
        self.carry_out(by, proposal, record, moment)?;
        self.tell_slow_players(seat);
        Ok(())
    }

    pub fn refuse(&mut self, user: UserId) -> Result<(), Refusal> {
        let (seat, _) = self.contestant(user)?;
        // Declining one's own offer withdraws it.
        self.state
            .offer
            .take()
            .map(drop)
            .ok_or_else(|| Refusal::new(text!["No offer stands, ", self.name(seat), ". Play on."]))
    }

    pub(super) fn check_allows(&self, proposal: Proposal) -> Result<(), Refusal> {
        let reason = match proposal {
            Proposal::Draw if self.players.len() != 2 => {
                "Only a game for two can be drawn by agreement. Play on, or resign."
            }
            Proposal::Undo if self.kind.about.has_chance => {
                "There are no take-backs in a game with dice, secrets or questions. Play on."
            }
            Proposal::Undo if self.is_rated() => "There are no take-backs in a rated game. Start one with rated:false.",
            Proposal::Draw | Proposal::Undo => return Ok(()),
        };
        Err(Refusal::new(reason))
    }

    /// The answering seat, and the one that made the offer.
    fn answerer(&self, user: UserId) -> Result<(Seat, Seat), Refusal> {
        let (seat, _) = self.contestant(user)?;
        match self.state.offer {
            Some((by, _)) if by != seat => Ok((seat, by)),
            Some(_) => {
                Err(Refusal::new("That is your own offer. Wait for an answer, or press Decline to withdraw it."))
            }
            None => Err(Refusal::new("That offer no longer stands. Play on.")),
        }
    }

    fn carry_out(&mut self, by: Seat, proposal: Proposal, record: &Record, moment: &mut Moment) -> Result<(), Refusal> {
        match proposal {
            Proposal::Draw if self.counts() => self.finish(Ending::drawn("by agreement"), moment),
            Proposal::Draw => self.close(Closure::DrawnAtOnce, moment.now),
            Proposal::Undo => {
                let earlier = before_last_move(by, record)?;
                if let Some(conduct) = self.state.conduct.get_mut(by) {
                    conduct.took_back = true;
                }
                moment.chance.take_draws();
                self.advance(by, Act::TakeBack, earlier, moment);
            }
        }
        Ok(())
    }
}

fn before_last_move(seat: Seat, record: &Record) -> Result<Position, Refusal> {
    let last = record.moves.iter().rposition(|played| played.seat == seat);
    last.map(|moves| record.position(moves)).ok_or_else(|| Refusal::new("You have no move to take back yet."))
}
