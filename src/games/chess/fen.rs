//! Reading a FEN, with the cause when it is malformed or could not arise in a game.

use cozy_chess::{
    BitBoard, Board, BoardBuilder, BoardBuilderError, Color, File, Piece, Rank, Square, get_between_rays,
};

use super::names::color_name;
use super::position::{FIFTY_MOVES, attacks};
use crate::chat::{Key, Text};
use crate::{key, say};

#[derive(Debug, PartialEq, Eq)]
pub enum BadFen {
    Trailing,
    Operation,
    Variant(Key),
    Ranks(usize),
    Width(Rank),
    Symbol(char),
    SideToMove,
    Castling,
    Counters,
    Kings(Color),
    Pawn(Square),
    TooMany(Color),
    KingsTouch,
    WaitingInCheck(Color),
    Checks,
    CastlingRight(char),
    EnPassant,
}

impl From<BadFen> for Text {
    fn from(error: BadFen) -> Text {
        match error {
            BadFen::Trailing => say!("chess-fen-trailing"),
            BadFen::Operation => say!("chess-epd-operation"),
            BadFen::Variant(variant) => say!("chess-fen-variant", variant),
            BadFen::Ranks(ranks) => say!("chess-fen-ranks", ranks),
            BadFen::Width(rank) => say!("chess-fen-width", rank = rank.to_string()),
            BadFen::Symbol(symbol) => say!("chess-fen-symbol", symbol = format!("{symbol:?}")),
            BadFen::SideToMove => say!("chess-fen-side-to-move"),
            BadFen::Castling => say!("chess-fen-castling"),
            BadFen::Counters => say!("chess-fen-counters"),
            BadFen::Kings(color) => say!("chess-fen-kings", side = color_name(color)),
            BadFen::Pawn(square) => say!("chess-fen-pawn", square = square.to_string()),
            BadFen::TooMany(color) => say!("chess-fen-too-many", side = color_name(color)),
            BadFen::KingsTouch => say!("chess-fen-kings-touch"),
            BadFen::WaitingInCheck(color) => say!("chess-fen-waiting-in-check", side = color_name(color)),
            BadFen::Checks => say!("chess-fen-checks"),
            BadFen::CastlingRight(right) => say!("chess-fen-castling-right", right),
            BadFen::EnPassant => say!("chess-fen-en-passant"),
        }
    }
}

/// A FEN's fields as they were typed, or else the usual ones.
pub struct Fields<'a> {
    pieces: &'a str,
    side: &'a str,
    castling: &'a str,
    en_passant: &'a str,
    pub halfmoves: &'a str,
    pub number: &'a str,
}

pub fn read(text: &str) -> Result<Board, BadFen> {
    let (fields, rest) = Fields::split(text)?;
    if rest.trim_matches([' ', ';', '.']).is_empty() { fields.position() } else { Err(BadFen::Trailing) }
}

/// Whether the first word is meant for a FEN's pieces, however badly, and not for moves between slashes.
pub fn is_at_start_of(text: &str) -> bool {
    let word = text.trim_start().split(ends_field).next().unwrap_or_default();
    let names_square = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a' | b'c'..=b'h', b'1'..=b'8']));
    word.contains('/') && !names_square && !word.starts_with(['[', '{']) && !word.starts_with("1/2-")
}

pub fn is_placement(word: &str) -> bool {
    word.split(ends_field)
        .next()
        .is_some_and(|pieces| pieces.split('/').filter(|rank| is_rank(rank)).count() >= Rank::NUM)
}

pub fn is_rank(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| "12345678pnbrqkPNBRQK".contains(c))
}

fn ends_field(c: char) -> bool {
    c.is_whitespace() || "_;".contains(c)
}

impl<'a> Fields<'a> {
    /// Tells the fields by their shapes, since any but the first may be missing. Gives the text after them too.
    pub fn split(text: &'a str) -> Result<(Fields<'a>, &'a str), BadFen> {
        let mut rest = text;
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            let ahead = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '_');
            let (word, after) = ahead.split_at(ahead.find(ends_field).unwrap_or(ahead.len()));
            (!word.is_empty() && fits(word)).then(|| {
                rest = after;
                word
            })
        };
        let is_any = |word: &str, choices: &[&str]| choices.iter().any(|choice| word.eq_ignore_ascii_case(choice));
        let is_number = |word: &str| word.parse::<i64>().is_ok() && !word.starts_with("00");
        let pieces = take(&|_| true).unwrap_or_default();
        let is_side =
            |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic) && !is_any(word, &["k", "q"]);
        let side = take(&|word| is_side(word) || is_any(word, &["white", "black"]));
        take(&|word| is_any(word, &["to"])).and_then(|_| take(&|word| is_any(word, &["move", "play"])));
        let castling = take(&|word| word.chars().all(|c| is_dash(c) || "KQkqABCDEFGHabcdefgh".contains(c)));
        let en_passant =
            castling.and_then(|_| take(&|word| word.chars().all(is_dash) || word.parse::<Square>().is_ok()));
        let is_count_of_checks = |word: &str| matches!(word.as_bytes(), [b'0'..=b'3', b'+', _] | [b'+', _, b'+', _]);
        let checks = take(&is_count_of_checks);
        let (halfmoves, number) = (take(&is_number).unwrap_or("0"), take(&is_number).unwrap_or("1"));
        if checks.or(take(&is_count_of_checks)).is_some() {
            return Err(BadFen::Variant(key!("chess-three-check")));
        } else if pieces.contains(['[', '~']) {
            return Err(BadFen::Variant(key!("chess-crazyhouse")));
        }
        let (side, castling, en_passant) = (side.unwrap_or("w"), castling.unwrap_or("-"), en_passant.unwrap_or("-"));
        Ok((Fields { pieces, side, castling, en_passant, halfmoves, number }, rest))
    }

    pub fn position(&self) -> Result<Board, BadFen> {
        let mut setup = BoardBuilder::empty();
        place(&mut setup, self.pieces.trim_end_matches('/'))?;
        setup.side_to_move = self.side[..1].to_ascii_lowercase().parse().map_err(|_| BadFen::SideToMove)?;
        Color::ALL.into_iter().try_for_each(|color| check_army(&setup, color))?;
        check_kings(&setup)?;
        self.castling.chars().filter(|&c| !is_dash(c)).try_for_each(|right| grant(&mut setup, right))?;
        setup.en_passant = self.en_passant.parse().ok();
        let counter = |field: &str| field.parse::<u16>().map_err(|_| BadFen::Counters);
        setup.halfmove_clock = counter(self.halfmoves)?.min(FIFTY_MOVES.into()) as u8;
        setup.fullmove_number = counter(self.number)?.max(1);
        setup.build().map_err(|error| match error {
            BoardBuilderError::InvalidEnPassant => BadFen::EnPassant,
            _ => BadFen::Checks,
        })
    }
}

fn is_dash(c: char) -> bool {
    "-–—−".contains(c)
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
