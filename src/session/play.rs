//! Moves, forfeits and endings.

use super::{Closure, Downtime, Event, Moment, Phase, Session};
use crate::chance::Chance;
use crate::chat::{Form, Refusal, Screen, UserId};
use crate::games::{Act, Drafted, Ending, Entry, Forfeit, Forfeited, Position, Seat, Status, TimeControl};
use crate::text;

/// The most characters in a typed move.
pub const MOVE_LENGTH: usize = 100;
/// A game left before everybody has had this many turns counts for nobody.
const TURNS_TO_COUNT: u32 = 2;

impl Session {
    /// The seat of a player who is still in a game that is on, and that game.
    pub fn contestant(&self, user: UserId) -> Result<(Seat, Position), Refusal> {
        let seat = self.player(user)?;
        let reason = match (&self.state.phase, &self.game) {
            (Phase::Playing, Some(game)) if !game.is_out(seat) => return Ok((seat, game.clone())),
            (Phase::Playing, _) => "You have left this game. The others are playing on.",
            (Phase::Inviting, _) => "That game has not started yet. Use the buttons on its invitation.",
            _ => &format!("That game is over. Start another with /{}.", self.kind.about.name),
        };
        Err(Refusal::new(reason))
    }

    /// The same, for the player to move.
    pub fn mover(&self, user: UserId) -> Result<(Seat, Position), Refusal> {
        let (seat, game) = self.contestant(user)?;
        match self.turn() {
            Some(turn) if turn != seat => {
                Err(Refusal::new(text!["It is not your turn. Wait for ", self.name(turn), "."]))
            }
            _ => Ok((seat, game)),
        }
    }

    /// Plays a person's move, or gives the question to ask them if it was ambiguous.
    pub fn take_move(&mut self, user: UserId, typed: &str, moment: &mut Moment) -> Result<Option<Screen>, Refusal> {
        let (_, game) = self.mover(user)?;
        if typed.chars().count() > MOVE_LENGTH {
            return Err(Refusal::new(format!("A move is at most {MOVE_LENGTH} characters long.")));
        }
        let Err(illegal) = self.play(typed, moment) else { return Ok(None) };
        match game.candidates(typed) {
            candidates if candidates.len() > 1 => Ok(Some(self.candidates_prompt(candidates))),
            _ => Err(illegal),
        }
    }

    /// Plays for whoever is to move.
    pub fn play(&mut self, typed: &str, moment: &mut Moment) -> Result<(), Refusal> {
        let game = self.game.as_ref().filter(|_| self.is_playing()).ok_or_else(Refusal::unknown_control)?;
        moment.chance.take_draws();
        let played = game.play(typed, &mut moment.chance)?;
        let seat = played.seat;
        // A dice turn is several moves, and an Othello player may move twice running.
        let is_new_turn = self.state.last_mover.replace(seat) != Some(seat) || self.players.len() == 1;
        if let Some(conduct) = self.state.conduct.get_mut(seat) {
            conduct.turns += u32::from(is_new_turn);
        }
        self.advance(seat, Act::Move(played.text), played.after, moment);
        self.tell_slow_players(seat);
        Ok(())
    }

    /// Takes one tap of a move that needs several.
    pub fn draft(&mut self, user: UserId, tap: &str, moment: &mut Moment) -> Result<(), Refusal> {
        let (_, game) = self.mover(user)?;
        match game.draft(&self.state.draft, tap) {
            Drafted::Draft(draft) => self.state.draft = draft,
            Drafted::Move(typed) => self.play(&typed, moment)?,
        }
        Ok(())
    }

    pub fn form(&self, user: UserId) -> Result<Form, Refusal> {
        let (_, game) = self.mover(user)?;
        game.form(&self.view(&self.names())).ok_or_else(Refusal::unknown_control)
    }

    pub fn flip(&mut self) {
        self.state.flipped ^= true;
    }

    /// Marks the hint as used, and gives the position to advise on.
    pub fn ask_for_hint(&mut self, user: UserId) -> Result<Position, Refusal> {
        self.contestant(user)?;
        if !self.kind.about.has_hints {
            return Err(Refusal::new("This game has no hints: a hint would be the answer."));
        }
        if self.is_rated() {
            return Err(Refusal::new(
                "There are no hints in a rated game. Start one with rated:false, or play the computer.",
            ));
        }
        let (seat, game) = self.mover(user)?;
        if let Some(conduct) = self.state.conduct.get_mut(seat) {
            conduct.hinted = true;
        }
        Ok(game)
    }

    pub fn resign(&mut self, user: UserId, moment: &mut Moment) -> Result<(), Refusal> {
        let (seat, _) = self.contestant(user)?;
        let turn = self.turn();
        self.forfeit(seat, Forfeit::Resigned, moment);
        if self.turn() != turn {
            self.tell_slow_players(seat);
        }
        Ok(())
    }

    /// The phase that resigning now would lead to.
    pub fn if_resigned(&self, user: UserId) -> Result<Phase, Refusal> {
        let mut trial = self.clone();
        let mut moment = Moment { now: self.state.started, downtime: Downtime::default(), chance: Chance::replay(&[]) };
        trial.resign(user, &mut moment)?;
        Ok(trial.state.phase)
    }

    /// Takes somebody out of an open session, whatever its phase.
    pub fn withdraw(&mut self, user: UserId, moment: &mut Moment) -> Result<(), Refusal> {
        match self.state.phase {
            Phase::Inviting if self.is_lobby() || self.seat_of(user) != Some(0) => self.stand(user, moment),
            Phase::Inviting => self.cancel(user, moment),
            _ => self.resign(user, moment),
        }
    }

    /// Alone, one move is enough: otherwise an unlucky first guess could be wiped for free.
    pub(super) fn counts(&self) -> bool {
        let needed = if self.players.len() == 1 { 1 } else { TURNS_TO_COUNT };
        let has_left = |seat: Seat| self.players.len() > 2 && self.game.as_ref().is_some_and(|game| game.is_out(seat));
        let mut conduct = self.state.conduct.iter().enumerate();
        conduct.clone().any(|(_, conduct)| conduct.turns >= needed)
            && conduct.all(|(seat, conduct)| conduct.turns >= needed || has_left(seat))
    }

    pub(super) fn forfeit(&mut self, seat: Seat, why: Forfeit, moment: &mut Moment) {
        let Some(game) = self.game.clone() else { return };
        moment.chance.take_draws();
        let (after, ending) = match game.forfeit(seat, why, &mut moment.chance) {
            Forfeited::Becomes(after) => (after, None),
            Forfeited::Draws(reason) => (game.clone(), Some(Ending::drawn(reason))),
            Forfeited::Loses => {
                let reason = if why == Forfeit::Resigned { "by resignation" } else { "on time" };
                (
                    game.clone(),
                    Some(Ending::placed((0..self.players.len()).map(|each| usize::from(each == seat)), reason)),
                )
            }
        };
        // A timeout that the rules absorb is a turn taken, for somebody who has shown up at all.
        if why == Forfeit::OutOfTime && ending.is_none() && !after.is_out(seat) {
            let is_new_turn = self.state.last_mover.replace(seat) != Some(seat);
            if let Some(conduct) = self.state.conduct.get_mut(seat) {
                conduct.turns += u32::from(is_new_turn && conduct.turns > 0);
            }
        }
        let counts = self.counts();
        let ending = ending.or_else(|| match after.status() {
            Status::Over(ending) => Some(ending),
            Status::Turn(_) => None,
        });
        // A bystander's leaving takes nothing from the player to move.
        let undisturbed = (game.status().turn() != Some(seat)).then(|| (self.state.timer, self.state.draft.clone()));
        self.log(seat, Act::Forfeit(why), after.clone(), moment);
        let somebody_is_left = (0..self.players.len()).any(|seat| self.person(seat).is_some() && !after.is_out(seat));
        match (ending, undisturbed) {
            (Some(ending), _) if counts => self.finish(ending, moment),
            (Some(_), _) => self.close(Closure::Aborted, moment.now),
            (None, _) if !somebody_is_left => self.close(Closure::Deserted, moment.now),
            (None, Some(kept)) => (self.state.timer, self.state.draft) = kept,
            (None, None) => self.restart_timer(moment),
        }
    }

    pub(super) fn advance(&mut self, seat: Seat, act: Act, after: Position, moment: &mut Moment) {
        self.log(seat, act, after.clone(), moment);
        match after.status() {
            Status::Turn(_) => self.restart_timer(moment),
            Status::Over(ending) => self.finish(ending, moment),
        }
    }

    pub(super) fn finish(&mut self, ending: Ending, moment: &Moment) {
        if let Some(winner) = ending.winner().and_then(|seat| self.players.get_mut(seat)) {
            winner.wins += 1;
        }
        self.state.phase = Phase::Over(ending);
        self.state.timer.stop(moment.now);
    }

    /// Nobody watches a slow game's board, and an edit notifies no one.
    pub(super) fn tell_slow_players(&mut self, actor: Seat) {
        if self.state.terms.clock != TimeControl::Slow {
            return;
        }
        let title = self.kind.about.title;
        match self.turn() {
            Some(seat) if seat == actor => {}
            Some(seat) => self.ping([seat], self.your_turn()),
            None => self.ping(self.others(actor), text!["your game of ", title, " is over. ", self.verdict()]),
        }
    }

    fn log(&mut self, seat: Seat, act: Act, after: Position, moment: &mut Moment) {
        self.game = Some(after);
        self.state.step += 1;
        self.state.draft.clear();
        self.state.offer = None;
        self.events.push(Event::Logged(self.state.step, Entry { seat, act, draws: moment.chance.take_draws() }));
    }
}
