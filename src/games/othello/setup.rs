//! Reading the `position` option: a transcript, a whole board with the side to move, or a GGF record.

use super::bitboard::{around, each};
use super::illegal::Illegal;
use super::rules::{Disc, Othello, SIDE};
use crate::games::Game;
use crate::games::pasted::{self, BadPaste, Dialect, Line, Link, Record};
use crate::grid::Grid;

const START: &str = "---------------------------OX------XO--------------------------- X";
const CENTRE: u64 = 0x0000_0018_1800_0000;
const SQUARES: usize = 64;
const BLACK: &str = "X*B#●⚫";
const WHITE: &str = "O0W○◯⚪";
const EMPTY: &str = "-._+·–□🟩";
/// The longest comes first.
const PASSES: [&str; 3] = ["PASS", "PA", "PS"];

const DIALECT: Dialect = Dialect {
    variants: &["othello", "reversi"],
    is_result: |word| word.split_once('-').is_some_and(|(a, b)| a.parse::<u8>().is_ok() && b.parse::<u8>().is_ok()),
    ..Dialect::PLAIN
};

pub fn read(text: &str) -> Result<Line<Othello>, Illegal> {
    let text = pasted::unwrapped(text);
    if Link::read(&text).is_some() {
        return Err(BadPaste::EmptyLink.into());
    }
    let Record { position, words } = if text.contains("GM[") {
        ggf(&text)?
    } else if is_board(&text) {
        obf(&text)?
    } else {
        let (position, moves) = split_board(&text).map_or((None, &text[..]), |(board, moves)| (Some(board), moves));
        Record::read(moves, position.map(str::to_owned), &DIALECT)?
    };
    let opening = board(position.as_deref().unwrap_or(START))?;
    play(opening, &pasted::run_together(&pasted::without_bare_numbers(words)).to_ascii_uppercase())
}

/// A pass needs no mention, but may have one where it was forced.
fn play(opening: Othello, moves: &str) -> Result<Line<Othello>, Illegal> {
    moves.split_inclusive(char::is_numeric).zip(1..).try_fold(Line::new(opening), |line, (mut typed, number)| {
        let mut passes = if line.last.status().turn().is_none() { 2 } else { usize::from(line.last.passed) };
        let played = loop {
            match PASSES.iter().find_map(|pass| typed.strip_prefix(pass)) {
                Some(_) if passes == 0 => break Err(Illegal::Pass),
                Some(rest) => (typed, passes) = (rest, passes - 1),
                None if typed.is_empty() => break Ok(line),
                None => break line.then_typed(typed),
            }
        };
        played.map_err(|why| Illegal::InPosition(number, Box::new(why)))
    })
}

/// Unlike a transcript, it has no tags and names no square.
fn is_board(text: &str) -> bool {
    let start = text.split(';').next().unwrap_or_default().to_uppercase();
    let symbols = start.chars().filter(|&c| [BLACK, WHITE, EMPTY].iter().any(|symbols| symbols.contains(c))).count();
    let names_square = start.as_bytes().windows(2).any(|pair| matches!(pair, [b'A'..=b'H', b'1'..=b'8']));
    symbols > 1 && !names_square && !start.contains(['"', '{'])
}

/// A board, and the moves that follow it from the first word with a square's or a move's number.
fn split_board(text: &str) -> Option<(&str, &str)> {
    let (first_digit, _) = text.char_indices().skip(SQUARES).find(|(_, c)| ('1'..='9').contains(c))?;
    let (board, moves) = text.split_at(text[..first_digit].rfind(char::is_whitespace)?);
    is_board(board).then_some((board, moves))
}

/// A board may be followed by the values of its moves, as in `; G8:+18; H1:+12;`.
fn obf(text: &str) -> Result<Record, Illegal> {
    let mut pieces = text.split(';').map(str::trim);
    let position = pieces.next().map(str::to_owned);
    match pieces.find(|piece| !piece.is_empty() && piece.split(':').count() != 2) {
        Some(piece) if is_board(piece) => Err(BadPaste::SeveralGames.into()),
        Some(_) => Err(Illegal::AfterBoard),
        None => Ok(Record { position, words: Vec::new() }),
    }
}

/// `(;GM[Othello]TY[8]BO[8 … *]B[F5//1.2]W[d6];)`, as game servers and engines write it.
fn ggf(text: &str) -> Result<Record, BadPaste> {
    if text.matches("GM[").count() > 1 {
        return Err(BadPaste::SeveralGames);
    } else if text.matches('[').count() != text.matches(']').count() {
        return Err(BadPaste::Unclosed('['));
    }
    let mut record = Record { position: None, words: Vec::new() };
    for (name, value) in text.split(']').filter_map(|property| property.split_once('[')) {
        match name.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end() {
            "GM" => DIALECT.check_variant(value)?,
            // An a in the type means that the fewer discs win.
            "TY" if value.contains('a') => DIALECT.check_variant("anti")?,
            "BO" => record.position = Some(value.to_owned()),
            "B" | "W" => record.words.extend(value.split('/').next().map(str::to_owned)),
            _ => {}
        }
    }
    Ok(record)
}

fn board(text: &str) -> Result<Othello, Illegal> {
    let text = text.to_uppercase().replace("BLACK", " X ").replace("WHITE", " O ");
    let text = text.replace("TO MOVE", "").replace("TO PLAY", "");
    let mut words: Vec<&str> = text.split(|c: char| c.is_whitespace() || "/|,:".contains(c)).collect();
    words.retain(|word| !word.is_empty());
    match words[..] {
        ["8", ..] => _ = words.remove(0),
        [side, _, ..] if side.chars().count() == 1 && words[1..].iter().all(|row| row.chars().count() > 1) => {
            words.rotate_left(1)
        }
        _ => {}
    }
    let symbols: Vec<char> = words.concat().chars().filter(|&c| c != '\u{fe0f}').collect();
    let discs: Vec<Option<Disc>> =
        symbols.iter().zip(1..).map(|(&c, number)| disc(c, number)).collect::<Result<_, _>>()?;
    let turn = match discs[..] {
        [.., Some(turn)] if discs.len() == SQUARES + 1 => turn,
        _ if (SQUARES..=SQUARES + 1).contains(&discs.len()) => return Err(Illegal::NoSide),
        _ if discs.len() == 2 * (SQUARES + 1) => return Err(BadPaste::SeveralGames.into()),
        _ => return Err(Illegal::BoardLength(discs.len())),
    };
    // Beside X, a * may well mark a move that can be played.
    for colour in [BLACK, WHITE] {
        if let [one, other, ..] = Vec::from_iter(colour.chars().filter(|c| symbols[..SQUARES].contains(c)))[..] {
            return Err(Illegal::MixedSymbols(one, other));
        }
    }
    let mut grid = Grid::new(SIDE, SIDE);
    for (square, disc) in grid.squares().zip(discs) {
        grid.set(square, disc);
    }
    reachable(Othello::new(grid, turn, None))
}

fn disc(symbol: char, number: usize) -> Result<Option<Disc>, Illegal> {
    match symbol {
        _ if BLACK.contains(symbol) => Ok(Some(Disc::Black)),
        _ if WHITE.contains(symbol) => Ok(Some(Disc::White)),
        _ if EMPTY.contains(symbol) => Ok(None),
        _ => Err(Illegal::Symbol(number)),
    }
}

fn reachable(game: Othello) -> Result<Othello, Illegal> {
    let occupied = !game.bitboard().empty();
    if occupied & CENTRE != CENTRE {
        return Err(Illegal::EmptyCentre);
    }
    let joined = each(occupied).fold(CENTRE, |joined, _| around(joined) & occupied);
    if joined == occupied { Ok(game) } else { Err(Illegal::CutOff) }
}
