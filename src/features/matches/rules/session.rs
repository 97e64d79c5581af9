//! One match, from its invitation to its result.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::arranged::Arranged;
use super::{Listing, Offers, PingReason, Play, Seating, Terms, TurnClock, agreements, banks};
use crate::chance::Chance;
use crate::chat::{
    Downtime, InteractionId, Key, MINUTE, MessageId, MessageRef, Place, Refusal, Request, Text, Time, UserId,
};
use crate::features::matches::id::SessionId;
use crate::games::{Ending, GameKind, Level, Position, Seat};
use crate::say;

/// How long a game alone or against the computer waits for a move.
const IDLE_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A slow game's reminder comes this long before its deadline.
const SLOW_WARNING: Duration = Duration::from_secs(12 * 60 * 60);

#[derive(Clone)]
pub struct Session {
    pub id: SessionId,
    pub kind: &'static GameKind,
    pub place: Place,
    /// The one message that is kept up to date.
    pub game_message: MessageRef,
    /// The latest ping in the channel, as the database has it.
    pub ping_message: Option<MessageId>,
    pub origin: Origin,
    pub arranged: Option<Arranged>,
    pub terms: Terms,
    pub phase: Phase,
    /// When the game started, or until then when the invitation did.
    pub started: Time,
    pub seating: Seating,
    pub clock: TurnClock,
    pub offers: Offers,
    /// None until the game starts.
    pub play: Option<Play>,
    /// The rematch, which has taken over the game message.
    pub next: Option<SessionId>,
    /// Each seat's rating before and after, once the game has been rated.
    pub rating_changes: Vec<Option<(i32, i32)>>,
    /// To be put in the outbox when the session is saved.
    pub pings: Vec<(Vec<Seat>, PingReason)>,
    /// As the database has it; None for a new session.
    pub saved_listing: Option<Listing>,
}

/// Part of a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Inviting,
    Playing,
    Over(Ending),
    /// Ended without a result.
    Closed(CloseReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CloseReason {
    Declined,
    Cancelled,
    /// Nobody answered the invitation.
    Expired,
    /// Somebody left before the game counted.
    Aborted,
    /// A draw was agreed before the game counted.
    DrawnAtOnce,
    /// Only computers were left in it.
    Deserted,
    /// A moderator ended it.
    Moderated,
    /// A game against the computer stood idle too long.
    Lapsed,
    /// Time ran out on a turn that Parlor had no way to show.
    Unshown,
}

/// Tells its own messages from those of a lost session that had the same id.
#[derive(Clone, Copy)]
pub struct Origin {
    pub created_by: InteractionId,
    /// The older message that it took over as a rematch.
    pub inherited_message: Option<MessageId>,
}

/// What the rules are told of the world outside.
pub struct Env<'a> {
    pub now: Time,
    /// When the player acted, if one did.
    pub acted_at: Time,
    pub downtime: Downtime,
    pub chance: &'a mut Chance,
}

impl Session {
    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Inviting | Phase::Playing)
    }

    pub fn is_playing(&self) -> bool {
        self.phase == Phase::Playing
    }

    pub fn is_rated(&self) -> bool {
        self.terms.rated && !self.seating.has_computer() && (self.play.is_none() || self.seating.count() > 1)
    }

    pub fn is_arranged(&self) -> bool {
        self.arranged.is_some()
    }

    /// Refuses hints and take-backs where the result matters to others. `if_rated` says why in a rated game.
    pub fn check_allows_help(&self, if_rated: Key) -> Result<(), Refusal> {
        match (self.is_arranged(), self.is_rated()) {
            (true, _) => Err(Refusal::new(say!("refusal-no-help-in-tournament"))),
            (_, true) => Err(Refusal::new(if_rated)),
            _ => Ok(()),
        }
    }

    pub fn allows_help(&self) -> bool {
        !self.is_arranged() && !self.is_rated()
    }

    pub fn ending(&self) -> Option<&Ending> {
        match &self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// The step at which this turn began, which its controls carry. 0 until the game starts.
    pub fn step(&self) -> u32 {
        self.play.as_ref().map_or(0, |play| play.step.saturating_sub(play.moves_in_turn))
    }

    /// Whether some have made their moves of a simultaneous turn, and others have yet to.
    pub fn is_mid_turn(&self) -> bool {
        self.is_playing() && self.play.as_ref().is_some_and(|play| play.moves_in_turn > 0)
    }

    pub fn turn(&self) -> Option<Seat> {
        self.play.as_ref().filter(|_| self.is_playing())?.position.status().turn()
    }

    pub fn movers(&self) -> Vec<Seat> {
        self.play.as_ref().filter(|_| self.is_playing()).map(|play| play.position.movers()).unwrap_or_default()
    }

    pub fn computer_to_move(&self) -> Option<(Seat, Level)> {
        let computer = |seat: Seat| Some((seat, self.seating.players.get(seat)?.computer()?));
        self.seating.has_computer().then(|| self.movers().into_iter().find_map(computer))?
    }

    /// Whether the computer has a move to make or an offer to answer.
    pub fn awaits_computer(&self) -> bool {
        self.computer_to_move().is_some() || agreements::computer_to_answer(self).is_some()
    }

    /// Whether a player can lose on time. Against the computer, that takes a Fischer clock.
    pub fn is_timed(&self) -> bool {
        self.seating.is_between_people() || self.terms.time_control.increment().is_some()
    }

    /// Whether a control on the request's message can have been drawn for this session.
    pub fn owns_control(&self, request: &Request) -> bool {
        !request.control_predates(self.origin.created_by) || request.any_message == self.origin.inherited_message
    }

    /// Refuses a spectator.
    pub fn require_player(&self, user: UserId) -> Result<Seat, Refusal> {
        let refusal = || Refusal::new(say!("refusal-not-a-player", command = self.kind.about.name));
        self.seating.seat_of(user).ok_or_else(refusal)
    }

    /// Also refuses unless the game is on, and the player is still in it.
    pub fn require_active_player(&self, user: UserId) -> Result<(Seat, &Position), Refusal> {
        let seat = self.require_player(user)?;
        let reason = match (&self.phase, &self.play) {
            (Phase::Playing, Some(play)) if !play.position.is_out(seat) => return Ok((seat, &play.position)),
            (Phase::Playing, _) => say!("refusal-has-left"),
            (Phase::Inviting, _) => say!("refusal-not-started"),
            _ => say!("refusal-game-over", command = self.kind.about.name),
        };
        Err(Refusal::new(reason))
    }

    /// Also refuses unless it is the player's turn. The position has them to move.
    pub fn require_mover(&self, user: UserId) -> Result<(Seat, Position), Refusal> {
        let (seat, position) = self.require_active_player(user)?;
        let reason = match self.turn() {
            Some(turn) if turn == seat => return Ok((seat, position.clone())),
            _ if position.movers().contains(&seat) => return Ok((seat, position.with_mover(seat))),
            _ if self.kind.about.is_simultaneous => {
                Text::join([say!("refusal-already-moved")].into_iter().chain(position.private_view(seat)), " ")
            }
            turn => say!("refusal-not-your-turn", name = turn.map(|turn| self.seating.name(turn))),
        };
        Err(Refusal::new(reason))
    }

    /// Ends it without a result.
    pub fn close(&mut self, reason: CloseReason, now: Time) {
        self.phase = Phase::Closed(reason);
        self.clock.stop(now);
    }

    pub(super) fn finish(&mut self, ending: Ending, now: Time) {
        if let Some(winner) = ending.winner().and_then(|seat| self.seating.players.get_mut(seat)) {
            winner.wins += 1;
        }
        self.phase = Phase::Over(ending);
        self.clock.stop(now);
    }

    /// For a game that ends before it counts. An arranged one that was left or drawn has its result, but is not rated.
    pub(super) fn end_early(&mut self, ending: Ending, reason: CloseReason, now: Time) {
        let has_nobody_come = reason == CloseReason::Aborted && ending.winner().is_none();
        if !self.is_arranged() || has_nobody_come {
            return self.close(reason, now);
        }
        self.terms.rated = false;
        self.finish(ending, now);
    }

    pub(super) fn restart_clock(&mut self, env: &Env) {
        let allowance = self.allowance();
        let remind_after = if self.terms.is_slow() { allowance.saturating_sub(SLOW_WARNING) } else { MINUTE };
        let has_reminder = self.is_playing() && self.seating.is_between_people() && !banks::is_fischer(self);
        self.clock = TurnClock::start(env.now, env.downtime, allowance, has_reminder.then_some(remind_after));
    }

    /// The whole time for this turn, or for answering the invitation.
    pub fn allowance(&self) -> Duration {
        let bank = self.turn().and_then(|seat| banks::bank(self, seat)).or(banks::share_for_a_turn(self));
        let per_move = match &self.play {
            None => self.terms.time_to_answer(),
            Some(play) if self.seating.is_between_people() => play.position.allowance(self.terms.time_control),
            Some(_) => IDLE_LIFE,
        };
        bank.map_or(per_move, |bank| if banks::is_fischer(self) { bank } else { bank.min(per_move) })
    }

    pub(super) fn ping(&mut self, seats: impl IntoIterator<Item = Seat>, reason: PingReason) {
        if self.seating.is_between_people() {
            self.pings.push((seats.into_iter().collect(), reason));
        }
    }
}
