//! Orders as text: `archer c3`, or `archer c3 x rider` with an attack.

use std::fmt;

use super::WORDS;
use super::battle::{Battle, Order};
use super::field::Spot;
use super::kind::Kind;
use super::rules::Illegal;
use crate::chat::Text;
use crate::games::Seat;

const LONGEST_TEXT: usize = 60;
const FILLERS: [&str; 9] = ["", "x", "to", "move", "and", "attack", "attacks", "hit", "hits"];

#[derive(Clone, Copy)]
enum Word {
    Kind(Kind),
    Spot(Spot),
    Stay,
}

/// A miniature is named by its kind, the start of that, or its square. Naming only a target stays put.
pub fn read(text: &str, battle: &Battle) -> Result<Order, Illegal> {
    if text.len() > LONGEST_TEXT {
        return Err(Illegal::Unreadable);
    }
    let text = text.to_lowercase();
    let words = text.split(|c: char| c.is_whitespace() || "-,:x×".contains(c)).filter(|word| !FILLERS.contains(word));
    let words: Vec<Word> = words.map(word).collect::<Result<_, _>>()?;
    let (&actor, rest) = words.split_first().ok_or(Illegal::Unreadable)?;
    let kind = miniature(actor, battle.turn, battle)?;
    let (from, enemy) = (battle.miniature(battle.turn, kind).at, 1 - battle.turn);
    let (to, target) = match *rest {
        [] => return Err(Illegal::NoDestination(kind)),
        [Word::Spot(to)] if !to.is_in(battle.occupied(enemy)) => (to, None),
        [Word::Stay] => (from, None),
        [Word::Spot(to), target] => (to, Some(target)),
        [Word::Stay, target] | [target] => (from, Some(target)),
        _ => return Err(Illegal::Unreadable),
    };
    Ok(Order { kind, to, target: target.map(|target| miniature(target, enemy, battle)).transpose()? })
}

fn word(word: &str) -> Result<Word, Illegal> {
    match Kind::ALL.into_iter().find(|kind| written(*kind).starts_with(word)) {
        Some(kind) => Ok(Word::Kind(kind)),
        None if matches!(word, "stay" | "stays") => Ok(Word::Stay),
        None if word.ends_with(|c: char| c.is_ascii_digit()) => {
            Spot::try_from(word.to_owned()).map(Word::Spot).or(Err(Illegal::OffField))
        }
        None => Err(Illegal::Unreadable),
    }
}

fn miniature(word: Word, seat: Seat, battle: &Battle) -> Result<Kind, Illegal> {
    match word {
        Word::Kind(kind) => Ok(kind),
        Word::Spot(spot) if seat == battle.turn => battle.kind_on(seat, spot).ok_or(Illegal::NoneOfYours(spot)),
        Word::Spot(spot) => battle.kind_on(seat, spot).ok_or(Illegal::NoEnemy(spot)),
        Word::Stay => Err(Illegal::Unreadable),
    }
}

pub fn written(kind: Kind) -> &'static str {
    match kind {
        Kind::Guard => "guard",
        Kind::Captain => "captain",
        Kind::Rider => "rider",
        Kind::Archer => "archer",
        Kind::Mage => "mage",
    }
}

/// In the reader's words.
pub fn shown(order: Order) -> Text {
    WORDS.shown(&order.to_string())
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", written(self.kind), self.to)?;
        self.target.map_or(Ok(()), |target| write!(f, " x {}", written(target)))
    }
}
