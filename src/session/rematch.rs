//! Playing again, with the series carried over.

use super::{First, Moment, Player, Session, Terms, Who};
use crate::chat::{Refusal, UserId};
use crate::games::Position;

impl Session {
    /// The next session, once everybody who must agree has.
    pub fn rematch(
        &mut self,
        user: UserId,
        opening: &Position,
        moment: &mut Moment,
    ) -> Result<Option<Session>, Refusal> {
        let seat = self.player(user)?;
        if self.is_open() || self.game.is_none() {
            return Err(Refusal::new("Finish this game first."));
        }
        let mut players = self.players.clone();
        // Whoever moved first comes first, and so moves last next time.
        let seats = players.len();
        players.rotate_left(opening.status().turn().unwrap_or(0) % seats);
        let terms = Terms { first: First::Guest, open: self.has_lobby(), ..self.state.terms.clone() };
        if self.has_lobby() {
            return Ok(Some(self.reopen_lobby(user, players, terms, moment)));
        }
        if players.iter().any(|player| player.who == Who::Erased) {
            return Err(Refusal::new(format!("Your opponent has left. Find another with /{}.", self.kind.about.name)));
        }
        let is_agreed = self.state.rematch.is_some_and(|(by, until)| by != seat && moment.now <= until);
        if self.is_between_people() && !is_agreed {
            self.state.rematch = Some((seat, moment.now + self.patience()));
            return Ok(None);
        }
        let mut next = Session::inviting(self.kind, self.place, players, terms, moment);
        next.begin(user, moment)?;
        Ok(Some(next))
    }

    /// The others keep their places, and their series score, if they join again.
    fn reopen_lobby(&self, host: UserId, mut players: Vec<Player>, terms: Terms, moment: &Moment) -> Session {
        players.retain(|player| player.who != Who::Erased);
        let is_host = |player: &Player| player.person().is_some_and(|person| person.id == host);
        let place = players.iter().position(is_host).unwrap_or(0);
        players.rotate_left(place);
        for player in players.iter_mut().skip(1) {
            player.seated = player.level().is_some();
        }
        let first = if place == 0 { First::Guest } else { First::Host };
        Session::inviting(self.kind, self.place, players, Terms { first, ..terms }, moment)
    }
}
