//! The JSON in `sessions.state`. It holds seats, never users.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{Language, Time};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::arranged::Arranged;
use crate::features::matches::rules::{
    DoubtfulMove, Offers, Phase, Play, Proposal, SeatActivity, Session, Terms, TurnClock,
};
use crate::games::{Position, Seat};
use crate::versioned::Format;

pub const FORMAT: Format<State> = Format::new(&[]);

/// The fields keep the names under which they were released.
#[derive(Serialize, Deserialize)]
pub struct State {
    pub terms: Terms,
    pub phase: Phase,
    step: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    moves_in_turn: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arranged: Option<Arranged>,
    pub started: Time,
    pub timer: TurnClock,
    conduct: Vec<SeatState>,
    last_mover: Option<Seat>,
    draft: String,
    flipped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    doubtful_move: Option<DoubtfulMove>,
    offer: Option<(Seat, Proposal)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    draw_declined_at: Option<u32>,
    rematch: Option<(Seat, Time)>,
    pub sequel: Option<SessionId>,
    pub ratings: Vec<Option<(i32, i32)>>,
}

#[derive(Serialize, Deserialize)]
struct SeatState {
    turns: u32,
    hinted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted_late: bool,
    took_back: bool,
    quiet_until: u32,
    /// In milliseconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bank: Option<u64>,
}

/// The language in a state that may not be readable as a whole.
pub fn language_in(state: &str) -> Option<Language> {
    Language::tagged(serde_json::from_str::<serde_json::Value>(state).ok()?["terms"]["language"].as_str()?)
}

impl State {
    pub fn of(session: &Session) -> State {
        let play = session.play.as_ref();
        let activities = play.iter().flat_map(|play| &play.seats).zip(&session.offers.allowed_from);
        let seat = |(&SeatActivity { turns, hinted, hinted_late, took_back, bank }, &quiet_until)| SeatState {
            turns,
            hinted,
            hinted_late,
            took_back,
            quiet_until,
            bank: bank.map(|bank| bank.as_millis() as u64),
        };
        State {
            terms: session.terms.clone(),
            phase: session.phase.clone(),
            step: play.map_or(0, |play| play.step),
            moves_in_turn: play.map_or(0, |play| play.moves_in_turn),
            arranged: session.arranged.clone(),
            started: session.started,
            timer: session.clock,
            conduct: activities.map(seat).collect(),
            last_mover: play.and_then(|play| play.last_mover),
            draft: play.map(|play| play.draft.clone()).unwrap_or_default(),
            flipped: play.is_some_and(|play| play.flipped),
            doubtful_move: play.and_then(|play| play.doubtful_move.clone()),
            offer: session.offers.standing,
            draw_declined_at: session.offers.draw_declined_at,
            rematch: session.offers.rematch,
            sequel: session.next,
            ratings: session.rating_changes.clone(),
        }
    }

    pub fn offers(&self) -> Offers {
        let allowed_from = self.conduct.iter().map(|seat| seat.quiet_until).collect();
        Offers { standing: self.offer, allowed_from, draw_declined_at: self.draw_declined_at, rematch: self.rematch }
    }

    pub fn play(&self, position: Position) -> Play {
        let activity = |&SeatState { turns, hinted, hinted_late, took_back, bank, .. }| SeatActivity {
            turns,
            hinted,
            hinted_late,
            took_back,
            bank: bank.map(Duration::from_millis),
        };
        Play {
            position,
            step: self.step,
            moves_in_turn: self.moves_in_turn,
            seats: self.conduct.iter().map(activity).collect(),
            last_mover: self.last_mover,
            draft: self.draft.clone(),
            flipped: self.flipped,
            doubtful_move: self.doubtful_move.clone(),
            unsaved: Vec::new(),
        }
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}
