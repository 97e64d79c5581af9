//! Reading a FEN, with the cause when it is malformed or could not arise in a game.

use cozy_chess::{
    BitBoard, Board, BoardBuilder, BoardBuilderError, Color, File, Piece, Rank, Square, get_between_rays,
};

use super::position::{FIFTY_MOVES, attacks, color_name};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFen {
    #[error("a FEN has 4 or 6 fields (pieces, side to move, castling, en passant, two counters), but that has {0}")]
    Fields(usize),
    #[error("a FEN has 8 ranks, but that has {0}")]
    Ranks(usize),
    #[error("rank {0} of that FEN does not have 8 squares")]
    Width(Rank),
    #[error("{0:?} is not a piece in a FEN")]
    Symbol(char),
    #[error("the side to move in a FEN is w or b")]
    SideToMove,
    #[error("castling in a FEN is - or some of KQkq")]
    Castling,
    #[error("the last two fields of a FEN are whole numbers up to 65535")]
    Counters,
    #[error("{} must have exactly one king", color_name(*.0))]
    Kings(Color),
    #[error("a pawn cannot stand on {0}")]
    Pawn(Square),
    #[error("{} has more pawns and promoted pieces than eight pawns allow", color_name(*.0))]
    TooMany(Color),
    #[error("the kings cannot stand next to each other")]
    KingsTouch,
    #[error("{} is in check, but it is the other side's move", color_name(*.0))]
    WaitingInCheck(Color),
    #[error("no move could have given all the checks in that position")]
    Checks,
    #[error("castling right {0} needs the king and that rook on their starting squares")]
    CastlingRight(char),
    #[error("en passant in a FEN is - or the square that a pawn has just stepped over")]
    EnPassant,
}

pub fn read(text: &str) -> Result<Board, BadFen> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    let (pieces, side, castling, en_passant, halfmoves, number) = match fields[..] {
        [pieces, side, castling, en_passant] => (pieces, side, castling, en_passant, "0", "1"),
        [pieces, side, castling, en_passant, halfmoves, number] => {
            (pieces, side, castling, en_passant, halfmoves, number)
        }
        _ => return Err(BadFen::Fields(fields.len())),
    };
    let mut setup = BoardBuilder::empty();
    place(&mut setup, pieces)?;
    setup.side_to_move = side.parse().map_err(|_| BadFen::SideToMove)?;
    Color::ALL.into_iter().try_for_each(|color| check_army(&setup, color))?;
    check_kings(&setup)?;
    if castling != "-" {
        castling.chars().try_for_each(|right| grant(&mut setup, right))?;
    }
    if en_passant != "-" {
        setup.en_passant = Some(en_passant.parse().map_err(|_| BadFen::EnPassant)?);
    }
    let counter = |field: &str| field.parse::<u16>().map_err(|_| BadFen::Counters);
    setup.halfmove_clock = counter(halfmoves)?.min(FIFTY_MOVES.into()) as u8;
    setup.fullmove_number = counter(number)?.max(1);
    setup.build().map_err(|error| match error {
        BoardBuilderError::InvalidEnPassant => BadFen::EnPassant,
        _ => BadFen::Checks,
    })
}

fn place(setup: &mut BoardBuilder, pieces: &str) -> Result<(), BadFen> {
    let rows: Vec<&str> = pieces.split('/').collect();
    if rows.len() != Rank::NUM {
        return Err(BadFen::Ranks(rows.len()));
    }
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let mut width = 0;
        for symbol in row.chars() {
            if let Some(gap @ 1..) = symbol.to_digit(10) {
                width += gap as usize;
                continue;
            }
            let piece = Piece::try_from(symbol.to_ascii_lowercase()).map_err(|_| BadFen::Symbol(symbol))?;
            let file = File::try_index(width).ok_or(BadFen::Width(rank))?;
            *setup.square_mut(Square::new(file, rank)) = Some((piece, owner(symbol)));
            width += 1;
        }
        if width != File::NUM {
            return Err(BadFen::Width(rank));
        }
    }
    Ok(())
}

fn check_army(setup: &BoardBuilder, color: Color) -> Result<(), BadFen> {
    let [pawns, knights, bishops, rooks, queens, kings] =
        Piece::ALL.map(|piece| squares(|square| setup.square(square) == Some((piece, color))));
    if kings.len() != 1 {
        return Err(BadFen::Kings(color));
    }
    if let Some(square) = (pawns & (Rank::First.bitboard() | Rank::Eighth.bitboard())).next_square() {
        return Err(BadFen::Pawn(square));
    }
    let (light, dark) = (bishops & BitBoard::LIGHT_SQUARES, bishops & BitBoard::DARK_SQUARES);
    let at_the_start = [(knights, 2), (light, 1), (dark, 1), (rooks, 2), (queens, 1)];
    let promoted: u32 = at_the_start.into_iter().map(|(now, then)| now.len().saturating_sub(then)).sum();
    if pawns.len() + promoted > 8 { Err(BadFen::TooMany(color)) } else { Ok(()) }
}

fn check_kings(setup: &BoardBuilder) -> Result<(), BadFen> {
    let occupied = squares(|square| setup.square(square).is_some());
    let king = |color| squares(|square| setup.square(square) == Some((Piece::King, color)));
    let checkers = |color: Color| -> Vec<(Square, Piece)> {
        let enemy = |from| setup.square(from).filter(|&(_, owner)| owner != color).map(|(piece, _)| (from, piece));
        let checks = |&(from, piece): &_| !attacks(piece, !color, from, occupied).is_disjoint(king(color));
        occupied.into_iter().filter_map(enemy).filter(checks).collect()
    };
    let mover = setup.side_to_move;
    let slides = |piece| matches!(piece, Piece::Bishop | Piece::Rook | Piece::Queen);
    match (&checkers(!mover)[..], &checkers(mover)[..]) {
        (checks, _) if checks.iter().any(|&(_, piece)| piece == Piece::King) => Err(BadFen::KingsTouch),
        ([_, ..], _) => Err(BadFen::WaitingInCheck(!mover)),
        (_, [] | [_]) => Ok(()),
        // One half of a double check is uncovered, and never from the opposite side of the king.
        (_, &[(one, first), (other, second)])
            if (slides(first) || slides(second)) && get_between_rays(one, other).is_disjoint(king(mover)) =>
        {
            Ok(())
        }
        _ => Err(BadFen::Checks),
    }
}

fn grant(setup: &mut BoardBuilder, right: char) -> Result<(), BadFen> {
    let file = match right {
        'K' | 'k' => File::H,
        'Q' | 'q' => File::A,
        _ => return Err(BadFen::Castling),
    };
    let color = owner(right);
    let stands = |piece, file| setup.square(Square::new(file, Rank::First.relative_to(color))) == Some((piece, color));
    if !stands(Piece::King, File::E) || !stands(Piece::Rook, file) {
        return Err(BadFen::CastlingRight(right));
    }
    let rights = setup.castle_rights_mut(color);
    *if file == File::H { &mut rights.short } else { &mut rights.long } = Some(file);
    Ok(())
}

fn owner(symbol: char) -> Color {
    if symbol.is_ascii_uppercase() { Color::White } else { Color::Black }
}

fn squares(is_wanted: impl Fn(Square) -> bool) -> BitBoard {
    let wanted = Square::ALL.into_iter().filter(|&square| is_wanted(square));
    wanted.fold(BitBoard::EMPTY, |all, square| all | square.bitboard())
}
