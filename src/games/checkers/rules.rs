//! A game: the position, and as much of its past as the draws depend on.

use serde::{Deserialize, Serialize};

use super::bitboard::{Bitboard, Move};
use super::illegal::Illegal;
use super::notation::Route;
use super::square::Square;
use super::{pdn, setup};
use crate::chance::Chance;
use crate::chat::File;
use crate::games::{About, Ending, Game, Header, Layout, Line, Options, Status};
use crate::reason;

/// Forty moves each.
pub const IDLE_PLIES: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkers {
    #[serde(rename = "board")]
    pub(super) position: Bitboard,
    /// The positions since the last capture or man's move, oldest first, without the present one.
    pub(super) earlier: Vec<Bitboard>,
    pub(super) last: Option<Route>,
}

impl Game for Checkers {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Move;
    type Illegal = Illegal;

    fn start(options: &Options, _seats: usize, _chance: &mut Chance) -> Result<Self, Illegal> {
        Ok(read(options.position())?.last)
    }

    fn read_line(position: &str) -> Option<Result<Line<Self>, Illegal>> {
        Some(read(position))
    }

    fn resumed(self) -> Self {
        Checkers { earlier: Vec::new(), ..self }
    }

    fn status(&self) -> Status {
        let won = |reason| Status::Over(Ending::won(1 - self.position.turn, reason));
        if self.position.ours() == 0 {
            won(reason!("ending-all-captured"))
        } else if !self.position.can_move() {
            won(reason!("ending-blocked"))
        } else if self.occurrences() >= 3 {
            Status::Over(Ending::drawn(reason!("ending-same-position")))
        } else if self.earlier.len() >= IDLE_PLIES {
            Status::Over(Ending::drawn(reason!("ending-forty-moves")))
        } else {
            Status::Turn(self.position.turn)
        }
    }

    fn moves(&self) -> Vec<Move> {
        if self.status().turn().is_some() { self.position.moves() } else { Vec::new() }
    }

    fn parse(&self, text: &str) -> Result<Move, Illegal> {
        let route: Route = text.parse()?;
        let mut meant = self.position.moves();
        meant.retain(|mv| route.abbreviates(mv));
        let exact = meant.iter().find(|mv| mv.route() == route.0);
        match exact.or(meant.first()) {
            None => Err(Illegal::of(&route, &self.position)),
            // A king that goes round a ring takes the same pieces either way.
            Some(&mv) if exact.is_some() || meant.iter().all(|other| other.captured() == mv.captured()) => Ok(mv),
            Some(_) => Err(Illegal::Ambiguous(meant)),
        }
    }

    fn play(&self, mv: &Move, _chance: &mut Chance) -> Result<Self, Illegal> {
        self.status().turn().ok_or(Illegal::Over)?;
        if !self.position.moves().contains(mv) {
            return Err(Illegal::of(&Route::of(mv), &self.position));
        }
        Ok(self.after(*mv))
    }

    fn candidates(&self, text: &str) -> Vec<Move> {
        match self.parse(text) {
            Err(Illegal::Ambiguous(moves) | Illegal::Unfinished(moves) | Illegal::NoDestination(moves)) => moves,
            _ => Vec::new(),
        }
    }

    fn written(&self) -> Option<String> {
        Some(self.position.to_string())
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::new(8, 8, |place| {
            let square = Square::at(place)?;
            let owner = self.position.pieces.iter().position(|&pieces| square.is_in(pieces))?;
            Some((owner, square.is_in(self.position.kings).into()))
        }))
    }

    fn export(&self, moves: &[Move], header: &Header) -> Option<File> {
        Some(File { name: "checkers.pdn".to_owned(), contents: pdn::write(&self.position, moves, header) })
    }
}

impl Checkers {
    pub fn position(&self) -> Bitboard {
        self.position
    }

    /// How often the present position has stood, counting now.
    pub(super) fn occurrences(&self) -> usize {
        1 + self.earlier.iter().filter(|&&position| position == self.position).count()
    }

    fn after(&self, mv: Move) -> Checkers {
        let earlier =
            if self.position.is_reversible(mv) { [&self.earlier, &[self.position][..]].concat() } else { Vec::new() };
        Checkers { position: self.position.after(mv), earlier, last: Some(Route::of(&mv)) }
    }
}

/// Over the board a draw has to be claimed, so a list of moves may play on past one.
fn read(text: &str) -> Result<Line<Checkers>, Illegal> {
    let (position, moves) = setup::read(text)?;
    let opening = Line::new(Checkers { position, earlier: Vec::new(), last: None });
    moves.into_iter().zip(1..).try_fold(opening, |line, (text, number)| {
        let mv = if line.last.position.can_move() { line.last.parse(&text) } else { Err(Illegal::Over) };
        let mv = mv.map_err(|why| Illegal::InPosition(number, Box::new(why)))?;
        let after = line.last.after(mv);
        Ok(line.then(mv, after))
    })
}
