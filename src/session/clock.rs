//! Everything that happens unasked: reminders, timeouts, expiry and the computer's turn.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Closure, Moment, Phase, Session};
use crate::chat::{DAY, HOUR, MINUTE, Text, Time};
use crate::games::{Forfeit, Level, Position, TimeControl};
use crate::text;

const IDLE_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const SLOW_WARNING: Duration = Duration::from_secs(12 * 60 * 60);
/// Between the computer's moves in a game of chance, so that each can be read.
const COMPUTER_PAUSE: Duration = Duration::from_millis(1500);
/// After an outage this long, the player to move is told that play has resumed.
const NOTICEABLE_OUTAGE: Duration = Duration::from_secs(30);

/// How long Parlor has been unable to take moves, over its whole life.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Downtime {
    pub total: Duration,
    /// When the latest outage ended.
    pub ended: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Timer {
    since: Time,
    deadline: Time,
    reminder: Option<Time>,
    /// The total downtime, in milliseconds, that these times already allow for.
    allowed_for: u64,
}

pub enum Due {
    /// The board stays as it is, though somebody may have been pinged.
    Quiet,
    Redraw,
    Think(Level, Position),
    /// A dead invitation, to be deleted.
    Forget,
    /// Time has run out, but moves made before the deadline may not have arrived.
    Unheard,
}

impl Timer {
    pub(super) fn stop(&mut self, now: Time) {
        *self = Timer { since: now, deadline: now, reminder: None, ..*self };
    }
}

impl Session {
    /// When [`Session::wake`] next has something to do.
    pub fn due_at(&self) -> Option<Time> {
        let timer = self.state.timer;
        match self.state.phase {
            Phase::Playing if self.computer_to_move().is_some() => {
                Some(if self.kind.about.has_chance { timer.since + COMPUTER_PAUSE } else { timer.since })
            }
            Phase::Inviting | Phase::Playing => Some(timer.reminder.unwrap_or(timer.deadline)),
            Phase::Closed(_) if self.game.is_none() => Some(timer.since + DAY),
            Phase::Closed(_) | Phase::Over(_) => None,
        }
    }

    /// Every move made before `heard` has arrived.
    pub fn wake(&mut self, moment: &mut Moment, heard: Time) -> Due {
        if let Some((level, game)) = self.computer_to_move().zip(self.game.clone()) {
            return Due::Think(level, game);
        }
        let refunded = self.refund(moment.downtime);
        let (title, deadline) = (self.kind.about.title, self.deadline());
        if self.due_at().is_none_or(|due| due > moment.now) {
            if refunded >= NOTICEABLE_OUTAGE && self.state.terms.clock != TimeControl::Slow {
                self.ping(self.turn(), text!["Parlor is back, and ", self.your_turn()]);
            }
            return if refunded.is_zero() { Due::Quiet } else { Due::Redraw };
        }
        match self.turn() {
            None if self.is_open() => self.close(Closure::Expired, moment.now),
            None => return Due::Forget,
            Some(seat) if self.state.timer.reminder.take().is_some() => {
                self.ping([seat], self.your_turn());
                return if refunded.is_zero() { Due::Quiet } else { Due::Redraw };
            }
            // Alone, giving up has its own score.
            Some(seat) if self.players.len() == 1 => self.forfeit(seat, Forfeit::Resigned, moment),
            Some(_) if !self.is_between_people() => self.close(Closure::Lapsed, moment.now),
            Some(_) if heard < deadline => return Due::Unheard,
            Some(seat) => {
                self.forfeit(seat, Forfeit::OutOfTime, moment);
                let news = text![self.name(seat), " ran out of time at ", title, ". "];
                match self.turn() {
                    Some(next) if next == seat => self.ping([seat], text![news, "Play goes on."]),
                    Some(next) => self.ping([seat, next], text![news, "It is ", self.name(next), "'s turn."]),
                    None => self.ping(0..self.players.len(), text![news, self.verdict()]),
                }
            }
        }
        Due::Redraw
    }

    /// Gives back the time that Parlor was down, and says how much that was.
    pub fn refund(&mut self, downtime: Downtime) -> Duration {
        let owed = downtime.total.saturating_sub(Duration::from_millis(self.state.timer.allowed_for));
        if owed.is_zero() || !self.is_open() {
            return Duration::ZERO;
        }
        // Whoever had seconds left needs a moment to notice that Parlor is back.
        let earliest = downtime.ended + self.allowance().min(MINUTE);
        let timer = &mut self.state.timer;
        timer.deadline = (timer.deadline + owed).max(earliest);
        timer.reminder = timer.reminder.map(|reminder| reminder + owed);
        timer.allowed_for = downtime.total.as_millis() as u64;
        owed
    }

    pub fn deadline(&self) -> Time {
        self.state.timer.deadline
    }

    /// Follows a mention.
    pub(super) fn your_turn(&self) -> Text {
        text!["it is your turn at ", self.kind.about.title, ". Time runs out ", self.deadline(), "."]
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.players.get(self.turn()?)?.level()
    }

    pub(super) fn restart_timer(&mut self, moment: &Moment) {
        let deadline = moment.now + self.allowance();
        let reminder = match self.state.terms.clock {
            _ if !self.is_playing() || !self.is_between_people() => None,
            TimeControl::Slow => Some(deadline - SLOW_WARNING),
            TimeControl::Live | TimeControl::Blitz => Some(moment.now + MINUTE).filter(|&reminder| reminder < deadline),
        };
        let allowed_for = moment.downtime.total.as_millis() as u64;
        self.state.timer = Timer { since: moment.now, deadline, reminder, allowed_for };
    }

    /// How long an invitation, or a request for a rematch, stands.
    pub(super) fn patience(&self) -> Duration {
        if self.state.terms.clock == TimeControl::Slow { 3 * DAY } else { HOUR / 4 }
    }

    fn allowance(&self) -> Duration {
        match &self.game {
            None => self.patience(),
            Some(game) if self.is_between_people() => game.allowance(self.state.terms.clock),
            Some(_) => IDLE_LIFE,
        }
    }
}
