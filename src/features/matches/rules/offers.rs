//! What a player has asked the others to agree to: a draw, a take-back, a fixed board or a rematch.

use serde::{Deserialize, Serialize};

use crate::chat::{Refusal, Time};
use crate::games::Seat;
use crate::say;

/// Two moves each.
const STEPS_BETWEEN_OFFERS: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offers {
    /// The offer that waits for an answer, and who made it. Any move withdraws it.
    pub standing: Option<(Seat, Proposal)>,
    /// For each seat, the first step at which it may make an offer.
    pub allowed_from: Vec<u32>,
    /// The step at which the computer last declined a draw.
    pub draw_declined_at: Option<u32>,
    /// Who has asked for a rematch, and until when the request stands.
    pub rematch: Option<(Seat, Time)>,
}

/// Part of a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    Undo,
    /// To fix a board that turns, or to let a fixed one turn.
    Board,
}

impl Offers {
    /// Whether `proposal` from this seat agrees with the other side's offer. Fails if another offer is in the way.
    pub fn is_acceptance(&self, seat: Seat, proposal: Proposal) -> Result<bool, Refusal> {
        match self.standing {
            None => Ok(false),
            Some((by, _)) if by == seat => Err(Refusal::new(say!("refusal-already-offered"))),
            Some((_, standing)) if standing == proposal => Ok(true),
            Some(_) => Err(Refusal::new(say!("refusal-answer-offer-first"))),
        }
    }

    pub fn make(&mut self, seat: Seat, proposal: Proposal, step: u32) -> Result<(), Refusal> {
        let allowed_from = self.allowed_from.get_mut(seat).filter(|allowed_from| **allowed_from <= step);
        *allowed_from.ok_or_else(|| Refusal::new(say!("refusal-offer-too-soon")))? = step + STEPS_BETWEEN_OFFERS;
        self.standing = Some((seat, proposal));
        Ok(())
    }

    /// Gives the seat that made the offer.
    pub fn accept(&mut self, seat: Seat, proposal: Proposal) -> Result<Seat, Refusal> {
        let reason = match self.standing {
            Some((by, _)) if by == seat => {
                say!("refusal-own-offer")
            }
            Some((by, standing)) if standing == proposal => {
                self.standing = None;
                return Ok(by);
            }
            Some(_) => say!("refusal-offer-replaced"),
            None => say!("refusal-offer-gone"),
        };
        Err(Refusal::new(reason))
    }

    /// Says whether another seat's request stands, which makes this one an agreement.
    pub fn request_rematch(&mut self, seat: Seat, now: Time, until: Time) -> bool {
        let is_agreed = self.rematch.is_some_and(|(by, until)| by != seat && now <= until);
        if !is_agreed {
            self.rematch = Some((seat, until));
        }
        is_agreed
    }
}

impl Proposal {
    pub fn named(name: &str) -> Option<Proposal> {
        [Proposal::Draw, Proposal::Undo, Proposal::Board].into_iter().find(|proposal| proposal.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Proposal::Draw => "draw",
            Proposal::Undo => "undo",
            Proposal::Board => "board",
        }
    }
}
