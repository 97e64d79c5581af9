//! Why a hinted move is good, in a beginner's terms. Every claim is read off the board or the search.

use cozy_chess::{Board, Piece, Rank, Square};

use super::engine::{evaluate, gain};
use super::moves::Move;
use super::position::{
    after, attackers, attacks, can_move, captured, in_check, is_castling, is_dead, legal_moves, mate_in_one,
    piece_name, piece_value, repetition_key,
};
use super::rules::Chess;
use crate::search::{DRAW, Found, Score};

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

pub fn reason(game: &Chess, found: &Found<Move>) -> Option<String> {
    let (before, mv) = (&game.position, found.mv.on(&game.position)?);
    let is_recapture =
        game.recent.last().is_some_and(|(position, last)| last.to == mv.to && position.occupied().has(mv.to));
    let piece = before.piece_on(mv.from)?;
    let hinted = HintedMove { before, mv, piece, after: after(before, mv), score: found.score, is_recapture };
    let repeats = game.earlier_keys().any(|key| key == repetition_key(&hinted.after));
    Some(match found.moves_to_end() {
        Some(1) if found.score > DRAW => "It is checkmate.".to_owned(),
        Some(moves) if found.score > DRAW => format!("It forces checkmate within {moves} moves."),
        _ if legal_moves(before).len() == 1 => "It is your only legal move.".to_owned(),
        Some(_) => "You can be mated whatever you do, but this holds out longest.".to_owned(),
        None if !can_move(&hinted.after) || is_dead(&hinted.after) => {
            "It ends the game in a draw, and I see no better.".to_owned()
        }
        None if repeats => "It repeats the position, heading for a draw, and I see no better.".to_owned(),
        None => format!("It {}. {}", hinted.purpose(), outlook(found.score)),
    })
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn outlook(score: Score) -> &'static str {
    match score {
        CLEAR_ADVANTAGE.. => "You should then be well ahead.",
        ADVANTAGE.. => "You should then stand better.",
        _ if score > -ADVANTAGE => "The game looks about even.",
        _ if score > -CLEAR_ADVANTAGE => "You would still stand worse.",
        _ => "You would still be well behind.",
    }
}

impl HintedMove<'_> {
    /// The most pressing thing that the move does.
    fn purpose(&self) -> String {
        let purposes =
            [Self::promotion, Self::defence, Self::capture, Self::sacrifice, Self::fork, Self::rescue, Self::threat];
        purposes.into_iter().find_map(|purpose| purpose(self)).unwrap_or_else(|| self.quiet_purpose())
    }

    fn promotion(&self) -> Option<String> {
        Some(format!("promotes your pawn to a {}", piece_name(self.mv.promotion?)))
    }

    fn defence(&self) -> Option<String> {
        if in_check(self.before) {
            return Some(match captured(self.before, self.mv) {
                Some(victim) => format!("gets out of check by taking the {}", piece_name(victim)),
                None if self.piece == Piece::King => "moves your king out of check".to_owned(),
                None => "blocks the check".to_owned(),
            });
        }
        let passed = self.before.null_move()?;
        let mate = Move::of(&passed, mate_in_one(&passed)?).san(&passed);
        (!in_check(&self.after)).then(|| format!("stops the threat of mate by {mate}"))
    }

    fn capture(&self) -> Option<String> {
        let victim = captured(self.before, self.mv)?;
        let (name, square) = (piece_name(victim), self.mv.to);
        match gain(self.before, self.mv) {
            ..0 => None,
            _ if self.is_recapture => Some(format!("recaptures the {name} on {square}")),
            0 if victim == self.piece => Some(format!("trades {name}s on {square}")),
            0 => Some(format!("trades your {} for the {name} on {square}", piece_name(self.piece))),
            won if won >= piece_value(victim) => Some(format!("wins the {name} on {square}")),
            _ => Some(format!("takes the {name} on {square}, which is worth more than you give back")),
        }
    }

    fn sacrifice(&self) -> Option<String> {
        let can_be_taken = legal_moves(&self.after).iter().any(|reply| reply.to == self.mv.to);
        let payoff = if self.score > evaluate(self.before) + ADVANTAGE {
            "you gain more in return"
        } else {
            "taking it does not pay"
        };
        (can_be_taken && gain(self.before, self.mv) < 0)
            .then(|| format!("offers your {}, but as far as I can see {payoff}", piece_name(self.piece)))
    }

    fn fork(&self) -> Option<String> {
        let [first, second, ..] = self.targets()[..] else { return None };
        Some(format!("forks the {} and the {}", named(&self.after, first), named(&self.after, second)))
    }

    fn rescue(&self) -> Option<String> {
        let (square, loss) = best_capture(&self.before.null_move()?)?;
        let is_saved = !in_check(&self.after) && best_capture(&self.after).is_none_or(|(_, still)| still < loss);
        let name = named(self.before, square);
        is_saved.then(|| match square == self.mv.from {
            true => format!("moves your {name} out of danger"),
            false => format!("meets the threat to your {name}"),
        })
    }

    fn threat(&self) -> Option<String> {
        let Some(passed) = self.after.null_move() else {
            let is_discovered = !self.after.checkers().has(self.mv.to) && !is_castling(self.before, self.mv);
            return Some(
                if is_discovered { "uncovers a check" } else { "gives check, which must be answered" }.to_owned(),
            );
        };
        if let Some(mate) = mate_in_one(&passed) {
            return Some(format!("threatens mate by {}", Move::of(&passed, mate).san(&passed)));
        }
        let was_pinned = self.before.null_move()?.pinned();
        let theirs = self.after.colors(self.after.side_to_move());
        if let Some(square) = ((self.after.pinned() & theirs) - was_pinned).next_square() {
            return Some(format!("pins the {} to the king", named(&self.after, square)));
        }
        let (square, _) = best_capture(&passed).filter(|&threat| Some(threat) != best_capture(self.before))?;
        Some(format!("threatens the {}", named(&self.after, square)))
    }

    fn quiet_purpose(&self) -> String {
        let Self { before, mv, piece, .. } = *self;
        let us = before.side_to_move();
        let (name, pawns) = (piece_name(piece), before.pieces(Piece::Pawn));
        let is_endgame = (before.occupied() - pawns).len() <= 6;
        let is_central = [Square::D4, Square::E4, Square::D5, Square::E5].contains(&mv.to);
        let reach =
            |position: &Board, square| (attacks(piece, us, square, position.occupied()) - position.colors(us)).len();
        let is_open = |square: Square| square.file().bitboard().is_disjoint(pawns);
        match piece {
            _ if is_castling(before, mv) => "castles, sheltering your king and bringing out a rook".to_owned(),
            Piece::Pawn if is_endgame => "brings a pawn nearer to promotion".to_owned(),
            Piece::Pawn if is_central => "claims the centre with a pawn".to_owned(),
            Piece::Pawn => format!("takes space with the {}-pawn", mv.to.file()),
            Piece::King if is_endgame => "puts your king to work, as an endgame needs".to_owned(),
            Piece::Knight | Piece::Bishop if !is_endgame && mv.from.rank() == Rank::First.relative_to(us) => {
                format!("develops your {name}")
            }
            Piece::Rook if is_open(mv.to) && !is_open(mv.from) => "puts your rook on an open file".to_owned(),
            _ if piece != Piece::King && reach(&self.after, mv.to) > reach(before, mv.from) => {
                format!("gives your {name} more squares")
            }
            _ => format!("finds the best square that I can see for your {name}"),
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

/// "knight on f3", or just "king".
fn named(position: &Board, square: Square) -> String {
    match position.piece_on(square) {
        Some(Piece::King) => "king".to_owned(),
        piece => format!("{} on {square}", piece.map_or("piece", piece_name)),
    }
}
