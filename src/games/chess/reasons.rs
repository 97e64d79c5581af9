//! Why a hinted move is good, in a beginner's terms. Every claim is read off the board or the search.

use cozy_chess::{Board, Piece, Rank, Square};

use super::engine::{evaluate, gain};
use super::moves::Move;
use super::names::piece_name;
use super::position::{
    after, attackers, attacks, can_move, captured, in_check, is_castling, is_dead, legal_moves, mate_in_one,
    piece_value, repetition_key,
};
use super::rules::Chess;
use crate::chat::Text;
use crate::search::{DRAW, Found, Score};
use crate::{say, text};

/// In hundredths of a pawn: less than this either way is about even.
const ADVANTAGE: Score = 60;
const CLEAR_ADVANTAGE: Score = 250;

/// A legal move, with the positions before and after it.
struct HintedMove<'a> {
    before: &'a Board,
    mv: cozy_chess::Move,
    piece: Piece,
    after: Board,
    score: Score,
    /// Whether the other side has just captured on the square moved to.
    is_recapture: bool,
}

pub fn reason(game: &Chess, found: &Found<Move>) -> Option<Text> {
    let (before, hinted) = (&game.position, HintedMove::new(game, found.mv, found.score)?);
    let repeats = game.earlier_keys().any(|key| key == repetition_key(&hinted.after));
    Some(match found.moves_to_end() {
        Some(1) if found.score > DRAW => say!("chess-hint-checkmate"),
        Some(moves) if found.score > DRAW => say!("chess-hint-forces-mate", moves),
        _ if legal_moves(before).len() == 1 => say!("coach-only-legal-move"),
        Some(_) => say!("chess-hint-holds-out"),
        None if !can_move(&hinted.after) || is_dead(&hinted.after) => say!("chess-hint-draws"),
        None if repeats => say!("chess-hint-repeats"),
        None => text![hinted.purpose(), " ", outlook(found.score)],
    })
}

/// What a move does, where `score` is what the search makes of it.
pub fn purpose(game: &Chess, mv: Move, score: Score) -> Option<Text> {
    Some(HintedMove::new(game, mv, score)?.purpose())
}

/// Whether a move attacks two pieces, either of which would be worth taking.
pub fn is_fork(game: &Chess, mv: Move) -> bool {
    HintedMove::new(game, mv, DRAW).is_some_and(|hinted| hinted.targets().len() > 1)
}

fn outlook(score: Score) -> Text {
    match score {
        CLEAR_ADVANTAGE.. => say!("chess-outlook-well-ahead"),
        ADVANTAGE.. => say!("chess-outlook-better"),
        _ if score > -ADVANTAGE => say!("chess-outlook-even"),
        _ if score > -CLEAR_ADVANTAGE => say!("chess-outlook-worse"),
        _ => say!("chess-outlook-well-behind"),
    }
}

impl<'a> HintedMove<'a> {
    fn new(game: &'a Chess, mv: Move, score: Score) -> Option<Self> {
        let (before, mv) = (&game.position, mv.on(&game.position)?);
        let (piece, is_recapture) = (before.piece_on(mv.from)?, game.is_recapture(mv));
        Some(HintedMove { before, mv, piece, after: after(before, mv), score, is_recapture })
    }

    /// The most pressing thing that the move does.
    fn purpose(&self) -> Text {
        let purposes =
            [Self::promotion, Self::defence, Self::capture, Self::sacrifice, Self::fork, Self::rescue, Self::threat];
        purposes.into_iter().find_map(|purpose| purpose(self)).unwrap_or_else(|| self.quiet_purpose())
    }

    fn promotion(&self) -> Option<Text> {
        Some(say!("chess-hint-promotes", piece = piece_name(self.mv.promotion?)))
    }

    fn defence(&self) -> Option<Text> {
        if in_check(self.before) {
            return Some(match captured(self.before, self.mv) {
                Some(victim) => say!("chess-hint-takes-checker", victim = piece_name(victim)),
                None if self.piece == Piece::King => say!("chess-hint-leaves-check"),
                None => say!("chess-hint-blocks-check"),
            });
        }
        let passed = self.before.null_move()?;
        let mate = Move::of(&passed, mate_in_one(&passed)?).san(&passed);
        (!in_check(&self.after)).then(|| say!("chess-hint-stops-mate", mate))
    }

    fn capture(&self) -> Option<Text> {
        let taken = captured(self.before, self.mv)?;
        let (victim, square) = (piece_name(taken), self.mv.to.to_string());
        Some(match gain(self.before, self.mv) {
            ..0 => return None,
            _ if self.is_recapture => say!("chess-hint-recaptures", victim, square),
            0 if taken == self.piece => say!("chess-hint-trades-alike", victim, square),
            0 => say!("chess-hint-trades", piece = piece_name(self.piece), victim, square),
            won if won >= piece_value(taken) => say!("chess-hint-wins-piece", victim, square),
            _ => say!("chess-hint-wins-exchange", victim, square),
        })
    }

    fn sacrifice(&self) -> Option<Text> {
        let can_be_taken = legal_moves(&self.after).iter().any(|reply| reply.to == self.mv.to);
        let (piece, gains) = (piece_name(self.piece), self.score > evaluate(self.before) + ADVANTAGE);
        (can_be_taken && gain(self.before, self.mv) < 0).then(|| match gains {
            true => say!("chess-hint-sacrifices", piece),
            false => say!("chess-hint-offers", piece),
        })
    }

    fn fork(&self) -> Option<Text> {
        let [first, second, ..] = self.targets()[..] else { return None };
        let (piece, other) = (name_on(&self.after, first)?, name_on(&self.after, second)?);
        let (square, elsewhere) = (first.to_string(), second.to_string());
        Some(match self.after.king(self.after.side_to_move()) {
            king if king == first => say!("chess-hint-forks-king-first", piece = other, square = elsewhere),
            king if king == second => say!("chess-hint-forks-king-second", piece, square),
            _ => say!("chess-hint-forks", piece, square, other, elsewhere),
        })
    }

    fn rescue(&self) -> Option<Text> {
        let (at_risk, loss) = best_capture(&self.before.null_move()?)?;
        let is_saved = !in_check(&self.after) && best_capture(&self.after).is_none_or(|(_, still)| still < loss);
        let (piece, square) = (name_on(self.before, at_risk)?, at_risk.to_string());
        is_saved.then(|| match at_risk == self.mv.from {
            true => say!("chess-hint-escapes", piece, square),
            false => say!("chess-hint-meets-threat", piece, square),
        })
    }

    fn threat(&self) -> Option<Text> {
        let Some(passed) = self.after.null_move() else {
            let is_discovered = !self.after.checkers().has(self.mv.to) && !is_castling(self.before, self.mv);
            return Some(if is_discovered { say!("chess-hint-uncovers-check") } else { say!("chess-hint-checks") });
        };
        if let Some(mate) = mate_in_one(&passed) {
            return Some(say!("chess-hint-threatens-mate", mate = Move::of(&passed, mate).san(&passed)));
        }
        let was_pinned = self.before.null_move()?.pinned();
        let theirs = self.after.colors(self.after.side_to_move());
        if let Some(square) = ((self.after.pinned() & theirs) - was_pinned).next_square() {
            return Some(say!("chess-hint-pins", piece = name_on(&self.after, square)?, square = square.to_string()));
        }
        let (square, _) = best_capture(&passed).filter(|&threat| Some(threat) != best_capture(self.before))?;
        Some(say!("chess-hint-threatens", piece = name_on(&self.after, square)?, square = square.to_string()))
    }

    fn quiet_purpose(&self) -> Text {
        let Self { before, mv, piece, .. } = *self;
        let us = before.side_to_move();
        let (name, pawns) = (piece_name(piece), before.pieces(Piece::Pawn));
        let is_endgame = (before.occupied() - pawns).len() <= 6;
        let is_central = [Square::D4, Square::E4, Square::D5, Square::E5].contains(&mv.to);
        let reach =
            |position: &Board, square| (attacks(piece, us, square, position.occupied()) - position.colors(us)).len();
        let is_open = |square: Square| square.file().bitboard().is_disjoint(pawns);
        match piece {
            _ if is_castling(before, mv) => say!("chess-hint-castles"),
            Piece::Pawn if is_endgame => say!("chess-hint-advances-pawn"),
            Piece::Pawn if is_central => say!("chess-hint-claims-centre"),
            Piece::Pawn => say!("chess-hint-takes-space", file = mv.to.file().to_string()),
            Piece::King if is_endgame => say!("chess-hint-activates-king"),
            Piece::Knight | Piece::Bishop if !is_endgame && mv.from.rank() == Rank::First.relative_to(us) => {
                say!("chess-hint-develops", piece = name)
            }
            Piece::Rook if is_open(mv.to) && !is_open(mv.from) => say!("chess-hint-open-file"),
            _ if piece != Piece::King && reach(&self.after, mv.to) > reach(before, mv.from) => {
                say!("chess-hint-more-squares", piece = name)
            }
            _ => say!("chess-hint-best-square", piece = name),
        }
    }

    /// The king, and whatever could be taken at a profit, among what the moved piece attacks.
    fn targets(&self) -> Vec<Square> {
        let (us, position, from) = (self.before.side_to_move(), &self.after, self.mv.to);
        let is_target = |&square: &Square| {
            let is_defended = !attackers(position, !us, square, position.occupied()).is_empty();
            let is_greater = |victim| self.piece != Piece::King && piece_value(victim) > piece_value(self.piece);
            position.piece_on(square).is_some_and(|victim| victim == Piece::King || is_greater(victim) || !is_defended)
        };
        let attacked = attacks(self.piece, us, from, position.occupied()) & position.colors(!us);
        let targets = (attacked - position.pieces(Piece::Pawn)).into_iter().filter(is_target);
        if is_castling(self.before, self.mv) { Vec::new() } else { targets.collect() }
    }
}

/// Where the side to move wins most by a capture, and how much.
fn best_capture(position: &Board) -> Option<(Square, i32)> {
    let captures = legal_moves(position).into_iter().filter(|mv| position.colors(!position.side_to_move()).has(mv.to));
    captures.map(|mv| (mv.to, gain(position, mv))).filter(|&(_, won)| won > 0).max_by_key(|&(_, won)| won)
}

fn name_on(position: &Board, square: Square) -> Option<Text> {
    position.piece_on(square).map(piece_name)
}
