//! A game of chess: its moves, its endings and its stored form.

use cozy_chess::{Board, Color, Square};
use serde::{Deserialize, Serialize};

use super::illegal::Illegal;
use super::moves::Move;
use super::position::{FIFTY_MOVES, after, can_mate, can_move, in_check, is_dead, repetition_key};
use super::{fen, pgn, setup, typed};
use crate::chance::Chance;
use crate::chat::{File, Language, english};
use crate::games::{About, Ending, Forfeit, Forfeited, Game, Header, Layout, Line, Options, Seat, Status};
use crate::reason;

/// White is seat 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Snapshot", into = "Snapshot")]
pub struct Chess {
    pub(super) position: Board,
    /// The latest capture or pawn move and all since, each with the position that it was played in.
    /// Nothing older can recur.
    pub(super) recent: Vec<(Board, Move)>,
}

/// A FEN, and the recent moves from it in UCI.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    fen: String,
    moves: String,
}

impl Game for Chess {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Move;
    type Illegal = Illegal;

    fn start(options: &Options, _seats: usize, _chance: &mut Chance) -> Result<Self, Illegal> {
        Ok(setup::read(options.position())?.last)
    }

    fn read_line(position: &str) -> Option<Result<Line<Self>, Illegal>> {
        Some(setup::read(position))
    }

    fn resumed(mut self) -> Self {
        self.position.set_halfmove_clock(0);
        self.position.into()
    }

    fn status(&self) -> Status {
        self.ending().map_or(Status::Turn(self.position.side_to_move() as Seat), Status::Over)
    }

    fn moves(&self) -> Vec<Move> {
        if self.ending().is_some() { Vec::new() } else { Move::all(&self.position) }
    }

    fn parse(&self, text: &str) -> Result<Move, Illegal> {
        typed::read(&self.position, text)
    }

    /// An ambiguous move that the language does not settle is left to `candidates`, so that the player is asked.
    fn parse_in(&self, text: &str, language: Language) -> Option<Result<Move, Illegal>> {
        typed::read_in(&self.position, text, language)
            .filter(|reading| reading.is_ok() || self.candidates(text).is_empty())
    }

    fn play(&self, &mv: &Move, _chance: &mut Chance) -> Result<Self, Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Over);
        }
        self.clone().advanced(mv)
    }

    fn notation(&self, mv: &Move) -> String {
        mv.san(&self.position)
    }

    fn candidates(&self, text: &str) -> Vec<Move> {
        match self.parse(text) {
            Err(Illegal::Ambiguous { candidates, .. }) => candidates,
            _ => Vec::new(),
        }
    }

    fn written(&self) -> Option<String> {
        Some(self.position.to_string())
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::new(8, 8, |place| {
            let square = Square::index(usize::from(8 * place.row + place.column));
            Some((self.position.color_on(square)? as Seat, self.position.piece_on(square)? as u8))
        }))
    }

    fn forfeit(&self, seat: Seat, why: Forfeit, _chance: &mut Chance) -> Forfeited<Self> {
        if why == Forfeit::OutOfTime && !can_mate(&self.position, !color_of(seat)) {
            Forfeited::Draws(reason!("ending-time-without-mating-material"))
        } else {
            Forfeited::Loses
        }
    }

    fn export(&self, moves: &[Move], header: &Header) -> Option<File> {
        pgn::write(&self.position, moves, header)
    }
}

impl Chess {
    /// After a move that was played elsewhere. There a draw by repetition or fifty moves must be claimed, so it may go
    /// on past one.
    pub(super) fn continued(self, read: impl FnOnce(&Board) -> Result<Move, Illegal>) -> Result<Chess, Illegal> {
        let (number, color) = (self.position.fullmove_number(), self.position.side_to_move());
        let is_over = !can_move(&self.position) || is_dead(&self.position);
        let mv = if is_over { Err(Illegal::Over) } else { read(&self.position) };
        mv.and_then(|mv| self.advanced(mv)).map_err(|why| Illegal::InPosition(color, number, Box::new(why)))
    }

    fn advanced(mut self, mv: Move) -> Result<Chess, Illegal> {
        let legal = mv.on(&self.position).ok_or(Illegal::Unreachable(mv.from, mv.to))?;
        let position = after(&self.position, legal);
        if position.halfmove_clock() == 0 {
            self.recent.clear();
        }
        self.recent.push((self.position, mv));
        Ok(Chess { position, recent: self.recent })
    }

    fn ending(&self) -> Option<Ending> {
        let position = &self.position;
        let drawn_by = if !can_move(position) {
            if in_check(position) {
                return Some(Ending::won(!position.side_to_move() as Seat, reason!("ending-checkmate")));
            }
            reason!("ending-stalemate")
        } else if is_dead(position) {
            reason!("ending-insufficient-material")
        } else if self.occurrences() >= 3 {
            reason!("ending-threefold-repetition")
        } else if position.halfmove_clock() >= FIFTY_MOVES {
            reason!("ending-fifty-moves")
        } else {
            return None;
        };
        Some(Ending::drawn(drawn_by))
    }

    /// How many times this position has stood on the board, now included.
    pub(super) fn occurrences(&self) -> usize {
        let key = repetition_key(&self.position);
        1 + self.earlier_keys().filter(|&earlier| earlier == key).count()
    }

    /// Whether the other side has just captured on the square moved to.
    pub(super) fn is_recapture(&self, mv: cozy_chess::Move) -> bool {
        self.recent.last().is_some_and(|(position, last)| last.to == mv.to && position.occupied().has(mv.to))
    }

    /// Oldest first.
    pub(super) fn earlier_keys(&self) -> impl Iterator<Item = u64> {
        self.recent.iter().map(|(position, _)| repetition_key(position))
    }
}

pub(super) fn color_of(seat: Seat) -> Color {
    if seat == 0 { Color::White } else { Color::Black }
}

impl From<Board> for Chess {
    fn from(position: Board) -> Chess {
        Chess { position, recent: Vec::new() }
    }
}

impl From<Chess> for Snapshot {
    fn from(game: Chess) -> Snapshot {
        let oldest = game.recent.first().map_or(&game.position, |(position, _)| position);
        let moves: Vec<String> = game.recent.iter().map(|(_, mv)| mv.to_string()).collect();
        Snapshot { fen: oldest.to_string(), moves: moves.join(" ") }
    }
}

impl TryFrom<Snapshot> for Chess {
    type Error = String;

    fn try_from(snapshot: Snapshot) -> Result<Chess, String> {
        let opening = Chess::from(fen::read(&snapshot.fen).map_err(english)?);
        let mut moves = snapshot.moves.split_whitespace();
        moves.try_fold(opening, |game, text| game.continued(|position| typed::read(position, text))).map_err(english)
    }
}
