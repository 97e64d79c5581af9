//! A game of chess: its moves, its endings and its stored form.

use cozy_chess::{Board, Color};
use serde::{Deserialize, Serialize};

use super::board::{FIFTY_MOVES, after, can_mate, can_move, in_check, is_dead, repetition_key};
use super::illegal::Illegal;
use super::moves::Move;
use super::{fen, pgn, typed};
use crate::chance::Chance;
use crate::chat::File;
use crate::games::{About, Ending, Forfeit, Forfeited, Game, Header, Options, Seat, Status};

/// White is seat 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Snapshot", into = "Snapshot")]
pub struct Chess {
    pub(super) board: Board,
    /// The latest capture or pawn move and all since, each with the board that it was played on.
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
        let position = options.position();
        let first_word = position.split_whitespace().next().unwrap_or_default();
        if first_word.contains('/') && !first_word.starts_with(['[', '{']) && !first_word.starts_with("1/2-") {
            return Chess::set_up(Some(position), []);
        }
        let record = pgn::read(position)?;
        Chess::set_up(record.fen, record.moves)
    }

    fn status(&self) -> Status {
        self.ending().map_or(Status::Turn(self.board.side_to_move() as Seat), Status::Over)
    }

    fn moves(&self) -> Vec<Move> {
        if self.ending().is_some() { Vec::new() } else { Move::all(&self.board) }
    }

    fn parse(&self, text: &str) -> Result<Move, Illegal> {
        typed::read(&self.board, text)
    }

    fn play(&self, &mv: &Move, _chance: &mut Chance) -> Result<Self, Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Over);
        }
        self.clone().advanced(mv)
    }

    fn notation(&self, mv: &Move) -> String {
        mv.san(&self.board)
    }

    fn candidates(&self, text: &str) -> Vec<Move> {
        match self.parse(text) {
            Err(Illegal::Ambiguous { candidates, .. }) => candidates,
            _ => Vec::new(),
        }
    }

    fn forfeit(&self, seat: Seat, why: Forfeit, _chance: &mut Chance) -> Forfeited<Self> {
        if why == Forfeit::OutOfTime && !can_mate(&self.board, !color_of(seat)) {
            Forfeited::Draws("time ran out, but the other side has too little left to mate")
        } else {
            Forfeited::Loses
        }
    }

    fn record(&self, moves: &[Move], header: &Header) -> Option<File> {
        pgn::write(&self.board, moves, header)
    }
}

impl Chess {
    /// Elsewhere a draw by repetition or fifty moves must be claimed, so `moves` may go on past one.
    fn set_up<'a>(fen: Option<&str>, moves: impl IntoIterator<Item = &'a str>) -> Result<Chess, Illegal> {
        let board = fen.map_or_else(|| Ok(Board::default()), fen::read)?;
        moves.into_iter().try_fold(Chess { board, recent: Vec::new() }, |game, text| {
            let (number, color) = (game.board.fullmove_number(), game.board.side_to_move());
            let is_over = !can_move(&game.board) || is_dead(&game.board);
            let mv = if is_over { Err(Illegal::Over) } else { game.parse(text) };
            mv.and_then(|mv| game.advanced(mv)).map_err(|why| Illegal::InPosition(color, number, Box::new(why)))
        })
    }

    fn advanced(mut self, mv: Move) -> Result<Chess, Illegal> {
        let legal = mv.on(&self.board).ok_or(Illegal::Unreachable(mv.from, mv.to))?;
        let board = after(&self.board, legal);
        if board.halfmove_clock() == 0 {
            self.recent.clear();
        }
        self.recent.push((self.board, mv));
        Ok(Chess { board, recent: self.recent })
    }

    fn ending(&self) -> Option<Ending> {
        let board = &self.board;
        let drawn_by = if !can_move(board) {
            if in_check(board) {
                return Some(Ending::won(!board.side_to_move() as Seat, "checkmate"));
            }
            "stalemate"
        } else if is_dead(board) {
            "insufficient material to mate"
        } else if self.occurrences() >= 3 {
            "threefold repetition"
        } else if board.halfmove_clock() >= FIFTY_MOVES {
            "fifty moves with no capture or pawn move"
        } else {
            return None;
        };
        Some(Ending::drawn(drawn_by))
    }

    /// How many times this position has stood on the board, now included.
    pub(super) fn occurrences(&self) -> usize {
        let key = repetition_key(&self.board);
        1 + self.earlier_keys().filter(|&earlier| earlier == key).count()
    }

    /// Oldest first.
    pub(super) fn earlier_keys(&self) -> impl Iterator<Item = u64> {
        self.recent.iter().map(|(board, _)| repetition_key(board))
    }
}

pub(super) fn color_of(seat: Seat) -> Color {
    if seat == 0 { Color::White } else { Color::Black }
}

impl From<Chess> for Snapshot {
    fn from(game: Chess) -> Snapshot {
        let oldest = game.recent.first().map_or(&game.board, |(board, _)| board);
        let moves: Vec<String> = game.recent.iter().map(|(_, mv)| mv.to_string()).collect();
        Snapshot { fen: oldest.to_string(), moves: moves.join(" ") }
    }
}

impl TryFrom<Snapshot> for Chess {
    type Error = Illegal;

    fn try_from(snapshot: Snapshot) -> Result<Chess, Illegal> {
        Chess::set_up(Some(&snapshot.fen), snapshot.moves.split_whitespace())
    }
}
