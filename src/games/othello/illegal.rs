//! Why a move or a position is refused.

use super::rules::Place;
use crate::chat::Text;
use crate::games::pasted::BadPaste;
use crate::say;

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchSquare,
    Pass,
    Taken(Place),
    FlipsNothing(Place),
    Over,
    InPosition(usize, Box<Illegal>),
    Symbol(usize),
    NoSide,
    BoardLength(usize),
    AfterBoard,
    MixedSymbols(char, char),
    Paste(BadPaste),
    EmptyCentre,
    CutOff,
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::NoSuchSquare => say!("othello-no-such-square"),
            Illegal::Pass => say!("othello-cannot-pass"),
            Illegal::Taken(place) => say!("othello-taken", square = place.to_string()),
            Illegal::FlipsNothing(place) => say!("othello-flips-nothing", square = place.to_string()),
            Illegal::Over => say!("pasted-already-over"),
            Illegal::InPosition(number, why) => say!("pasted-bad-move", number, why = *why),
            Illegal::Symbol(number) => say!("othello-board-bad-symbol", number),
            Illegal::NoSide => say!("othello-board-no-side"),
            Illegal::BoardLength(length) => say!("othello-board-length", length),
            Illegal::AfterBoard => say!("othello-board-trailing"),
            Illegal::MixedSymbols(one, other) => say!("othello-board-mixed-symbols", one, other),
            Illegal::Paste(why) => why.into(),
            Illegal::EmptyCentre => say!("othello-board-empty-centre"),
            Illegal::CutOff => say!("othello-board-cut-off"),
        }
    }
}

impl From<BadPaste> for Illegal {
    fn from(error: BadPaste) -> Illegal {
        Illegal::Paste(error)
    }
}
