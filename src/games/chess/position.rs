//! Questions about a position that cozy-chess leaves to its callers. Its type for one is `Board`.

use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

/// The count of half-moves at which the fifty-move rule draws.
pub const FIFTY_MOVES: u8 = 100;

/// In the library's form, where a castling king moves onto its rook.
pub fn legal_moves(position: &Board) -> Vec<Move> {
    let mut moves = Vec::with_capacity(48);
    position.generate_moves(|of_a_piece| {
        moves.extend(of_a_piece);
        false
    });
    moves
}

pub fn can_move(position: &Board) -> bool {
    position.generate_moves(|_| true)
}

pub fn in_check(position: &Board) -> bool {
    !position.checkers().is_empty()
}

pub fn is_checkmate(position: &Board) -> bool {
    in_check(position) && !can_move(position)
}

/// The move must be legal.
pub fn after(position: &Board, mv: Move) -> Board {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

pub fn mate_in_one(position: &Board) -> Option<Move> {
    legal_moves(position).into_iter().find(|&mv| is_checkmate(&after(position, mv)))
}

pub fn is_castling(position: &Board, mv: Move) -> bool {
    position.colors(position.side_to_move()).has(mv.to)
}

pub fn captured(position: &Board, mv: Move) -> Option<Piece> {
    if position.colors(!position.side_to_move()).has(mv.to) {
        return position.piece_on(mv.to);
    }
    (en_passant_square(position) == Some(mv.to) && position.pieces(Piece::Pawn).has(mv.from)).then_some(Piece::Pawn)
}

/// The square that a pawn has just stepped over.
pub fn en_passant_square(position: &Board) -> Option<Square> {
    Some(Square::new(position.en_passant()?, Rank::Sixth.relative_to(position.side_to_move())))
}

/// Equal for positions that the repetition rule counts as the same, so en passant matters only where it is legal.
pub fn repetition_key(position: &Board) -> u64 {
    let can_capture = |to: Square| {
        let us = position.side_to_move();
        let pawns = get_pawn_attacks(to, !us) & position.colored_pieces(us, Piece::Pawn);
        position.generate_moves_for(pawns, |moves| moves.to.has(to))
    };
    if en_passant_square(position).is_some_and(can_capture) { position.hash() } else { position.hash_without_ep() }
}

/// Whether `color` has the material to mate, even if the other side played to be mated.
pub fn can_mate(position: &Board, color: Color) -> bool {
    let (ours, theirs) = (position.colors(color), position.colors(!color));
    let [pawns, knights, bishops, rooks, _, kings] = Piece::ALL.map(|piece| position.pieces(piece));
    let force = ours - kings;
    if force.is_empty() {
        false
    } else if force.is_subset(bishops) {
        // The king's flight squares of the other colour must be filled by pieces that cannot parry the check.
        let on_one_colour = bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
        !on_one_colour || !(pawns | knights).is_empty()
    } else if force.is_subset(knights) && force.len() == 1 {
        // A queen that hems in her king can always take the knight.
        !theirs.is_disjoint(pawns | knights | bishops | rooks)
    } else {
        true
    }
}

pub fn is_dead(position: &Board) -> bool {
    !can_mate(position, Color::White) && !can_mate(position, Color::Black)
}

#[inline]
pub fn attacks(piece: Piece, color: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, color),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

/// The pieces of `color` that would attack `square` if only those on `occupied` were left.
pub fn attackers(position: &Board, color: Color, square: Square, occupied: BitBoard) -> BitBoard {
    let [pawns, knights, bishops, rooks, queens, kings] = Piece::ALL.map(|piece| position.pieces(piece));
    let all = (get_pawn_attacks(square, !color) & pawns)
        | (get_knight_moves(square) & knights)
        | (get_bishop_moves(square, occupied) & (bishops | queens))
        | (get_rook_moves(square, occupied) & (rooks | queens))
        | (get_king_moves(square) & kings);
    all & position.colors(color) & occupied
}

/// In pawns, as players count.
pub fn piece_value(piece: Piece) -> i32 {
    [1, 3, 3, 5, 9, 0][piece as usize]
}

/// By how many pawns' worth `color` is ahead.
pub fn material_lead(position: &Board, color: Color) -> i32 {
    let count = |color, piece| position.colored_pieces(color, piece).len() as i32;
    Piece::ALL.into_iter().map(|piece| piece_value(piece) * (count(color, piece) - count(!color, piece))).sum()
}
