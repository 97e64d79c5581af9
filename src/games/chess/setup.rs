//! Reading the `position` option: a FEN or EPD, a list of moves, a PGN, or a link that holds one of them.

use cozy_chess::Board;

use super::illegal::Illegal;
use super::moves::Move;
use super::rules::Chess;
use super::typed::languages::{ENGLISH, OTHERS};
use super::typed::{self, Spelling};
use super::{epd, fen};
use crate::games::pasted::{self, BadPaste, Dialect, Line, Link, Record};

const DIALECT: Dialect =
    Dialect { variants: &["chess", "orthodox"], game_type: &["1"], is_result: |word| ["1/2", "½"].contains(&word) };

pub fn read(text: &str) -> Result<Line<Chess>, Illegal> {
    let text = pasted::unwrapped(text);
    let (text, plies) = match Link::read(&text) {
        Some(link) => (linked(&link)?, link.anchor().and_then(|plies| plies.parse().ok())),
        None => (text, None),
    };
    // An engine is sent `position fen … moves …` or `position startpos moves …`.
    let text = ["position", "fen", "startpos", "moves"].into_iter().fold(text.as_str(), after_word);
    let (fen, rest) = if fen::is_at_start_of(text) { split_fen(text)? } else { (None, text.to_owned()) };
    if rest.split_whitespace().next().is_some_and(fen::is_placement) {
        return Err(BadPaste::SeveralGames.into());
    }
    let Record { position, mut words } = Record::read(after_word(&rest, "moves"), fen, &DIALECT)?;
    words.retain(|word| !pasted::is_dash(word));
    let mut words = pasted::without_bare_numbers(words);
    words.truncate(plies.unwrap_or(usize::MAX));
    play(&position.as_deref().map_or_else(|| Ok(Board::default()), fen::read)?, &words)
}

fn after_word<'a>(text: &'a str, word: &str) -> &'a str {
    let (first, rest) = text.trim_start().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    if first.eq_ignore_ascii_case(word) { rest } else { text }
}

/// The FEN in full, and whatever follows it other than EPD's operations.
fn split_fen(text: &str) -> Result<(Option<String>, String), Illegal> {
    let (mut fields, rest) = fen::Fields::split(text.trim_end_matches('.'))?;
    let counters = epd::read(rest)?;
    if let Some([halfmoves, number]) = counters {
        (fields.halfmoves, fields.number) = (halfmoves.unwrap_or(fields.halfmoves), number.unwrap_or(fields.number));
    }
    let moves = if counters.is_some() { "" } else { rest.trim_start_matches([' ', ';', ',']) };
    Ok((Some(fields.position()?.to_string()), moves.to_owned()))
}

/// As lichess and chess.com write them: `?fen=…`, `?pgn=…`, `/editor/FEN`, `/analysis/VARIANT/FEN` and `/analysis/pgn/…`.
fn linked(link: &Link) -> Result<String, BadPaste> {
    DIALECT.check_variant(&link.value("variant").filter(|variant| variant != "1").unwrap_or_default())?;
    let in_query: Vec<String> = ["fen", "pgn"].into_iter().filter_map(|name| link.value(name)).collect();
    if !in_query.concat().is_empty() {
        return Ok(in_query.join(" "));
    }
    let path = link.path().replace(['_', '+'], " ");
    let (_, rest) =
        ["/editor/", "/analysis/"].iter().find_map(|page| path.split_once(page)).ok_or(BadPaste::EmptyLink)?;
    let (first, after_first) = rest.split_once('/').ok_or(BadPaste::EmptyLink)?;
    if first == "pgn" {
        Ok(after_first.to_owned())
    } else if fen::is_rank(first) {
        Ok(rest.to_owned())
    } else if after_first.split_once('/').is_some_and(|(rank, _)| fen::is_rank(rank)) {
        DIALECT.check_variant(first).map(|()| after_first.to_owned())
    } else {
        Err(BadPaste::EmptyLink)
    }
}

/// A game is in one language, so a move that could be read in two ways is settled by the others.
fn play(opening: &Board, words: &[String]) -> Result<Line<Chess>, Illegal> {
    let attempt = |spelling| Attempt::new(opening, words, spelling);
    let english = attempt(Spelling::In(ENGLISH));
    if english.is_whole() {
        return english.into_line(opening);
    }
    let (mut whole, broken): (Vec<_>, Vec<_>) =
        OTHERS.map(Spelling::In).map(attempt).into_iter().partition(Attempt::is_whole);
    if whole.is_empty() {
        let is_further = |best: Attempt, next: Attempt| if next.moves.len() > best.moves.len() { next } else { best };
        return broken.into_iter().fold(attempt(Spelling::Mixed), is_further).into_line(opening);
    }
    whole.extend(Some(attempt(Spelling::Capitalised)).filter(Attempt::is_whole));
    let agreed = Attempt::reading(opening, words.len(), |position, ply| {
        let readings = whole.iter().map(|attempt| attempt.moves[ply]).collect();
        typed::only(position, readings).unwrap_or(Err(Illegal::Unreadable))
    });
    agreed.into_line(opening)
}

/// How far one spelling gets.
struct Attempt {
    moves: Vec<Move>,
    game: Result<Chess, Illegal>,
}

impl Attempt {
    fn new(opening: &Board, words: &[String], spelling: Spelling) -> Attempt {
        Attempt::reading(opening, words.len(), |position, ply| typed::read_as(position, &words[ply], spelling))
    }

    fn reading(opening: &Board, plies: usize, read: impl Fn(&Board, usize) -> Result<Move, Illegal>) -> Attempt {
        let mut moves = Vec::new();
        let game = (0..plies).try_fold(Chess::from(opening.clone()), |game, ply| {
            game.continued(|position| read(position, ply).inspect(|&mv| moves.push(mv)))
        });
        Attempt { moves, game }
    }

    fn into_line(self, opening: &Board) -> Result<Line<Chess>, Illegal> {
        Ok(Line { opening: opening.clone().into(), moves: self.moves, last: self.game? })
    }

    fn is_whole(&self) -> bool {
        self.game.is_ok()
    }
}
