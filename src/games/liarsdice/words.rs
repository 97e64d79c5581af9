//! Moves as people say them: `3 4`, `three fours` or `liar`.

use super::bid::{Bid, Call, Move};
use crate::chat::{Key, Text, Vocabulary, to_ascii};
use crate::{key, text};

/// The numbers come first, so that a language which has one word for "four" and "fours" is read as giving a number.
pub const ALL: Vocabulary = Vocabulary(KEYS);
const KEYS: &[Key] = &[
    key!("liarsdice-word-one"),
    key!("liarsdice-word-two"),
    key!("liarsdice-word-three"),
    key!("liarsdice-word-four"),
    key!("liarsdice-word-five"),
    key!("liarsdice-word-six"),
    key!("liarsdice-word-seven"),
    key!("liarsdice-word-eight"),
    key!("liarsdice-word-nine"),
    key!("liarsdice-word-ten"),
    key!("liarsdice-word-eleven"),
    key!("liarsdice-word-twelve"),
    key!("liarsdice-word-thirteen"),
    key!("liarsdice-word-fourteen"),
    key!("liarsdice-word-fifteen"),
    key!("liarsdice-word-sixteen"),
    key!("liarsdice-word-seventeen"),
    key!("liarsdice-word-eighteen"),
    key!("liarsdice-word-nineteen"),
    key!("liarsdice-word-twenty"),
    key!("liarsdice-word-ones"),
    key!("liarsdice-word-twos"),
    key!("liarsdice-word-threes"),
    key!("liarsdice-word-fours"),
    key!("liarsdice-word-fives"),
    key!("liarsdice-word-sixes"),
    key!("liarsdice-word-liar"),
    key!("liarsdice-word-exact"),
];
const NUMBERS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];
const FACES: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

#[derive(Clone, Copy)]
enum Word {
    Number(usize),
    /// Such as "fours", which cannot be a count.
    Face(usize),
    Call(Call),
}

/// The face of a bid may be no face at all, which the rules refuse.
pub fn read(typed: &str) -> Option<Move> {
    let mut words = Vec::new();
    for typed in split(typed).iter().filter(|word| !is_filler(word)) {
        match (typed.as_str(), words.last_mut()) {
            // As in "4s".
            ("s", Some(last @ &mut Word::Number(face))) => *last = Word::Face(face),
            _ => words.push(word(typed)?),
        }
    }
    let (count, face) = match words[..] {
        _ if typed.trim_start().starts_with('-') => return None,
        [Word::Call(call)] | [Word::Call(Call::Liar), Word::Call(call)] => return Some(Move::Call(call)),
        [Word::Number(count), Word::Number(face) | Word::Face(face)] | [Word::Face(face), Word::Number(count)] => {
            (count, face)
        }
        [Word::Number(20), Word::Number(units @ 1..=9), Word::Face(face)] => (20 + units, face),
        _ => return None,
    };
    Some(Move::Bid(Bid { count, face: face.try_into().ok()? }))
}

/// "3 fours", in English.
pub fn notation(bid: Bid) -> String {
    format!("{} {}", bid.count, NUMBERS.iter().chain(&FACES).nth(face_index(bid)).unwrap_or(&""))
}

/// The same in the reader's language.
pub fn said(bid: Bid) -> Text {
    text![bid.count, " ", KEYS.get(face_index(bid)).copied()]
}

fn face_index(Bid { count, face }: Bid) -> usize {
    usize::from(face.saturating_sub(1)) + if count == 1 { 0 } else { NUMBERS.len() }
}

/// Runs of digits and runs of letters. A picture of a die is a word by itself.
fn split(typed: &str) -> Vec<String> {
    let spelt = typed.chars().map(|c| match c {
        '⚀'..='⚅' => format!(" {} ", FACES[c as usize - '⚀' as usize]),
        _ => to_ascii(c).to_lowercase().collect(),
    });
    let characters: Vec<char> = spelt.collect::<String>().chars().collect();
    let runs = characters.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn is_filler(word: &str) -> bool {
    matches!(word, "x" | "of" | "i" | "bid" | "dice")
}

fn word(typed: &str) -> Option<Word> {
    let place = |words: &[&str]| words.iter().position(|word| *word == typed).map(|index| index + 1);
    match typed {
        "liar" | "lie" | "call" | "doubt" | "dudo" | "bluff" | "challenge" => Some(Word::Call(Call::Liar)),
        "exact" | "exactly" | "calza" => Some(Word::Call(Call::Exact)),
        "a" | "an" => Some(Word::Number(1)),
        "thirty" => Some(Word::Number(30)),
        "ace" | "aces" | "wild" | "wilds" => Some(Word::Face(1)),
        _ => place(&FACES).map(Word::Face).or(place(&NUMBERS).or(typed.parse().ok()).map(Word::Number)),
    }
}
