//! The pictures that Parlor uploads as application emoji.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// A square of a chequered board.
    Square(Ground, Option<Figure>),
    /// A square of an Othello board with a disc, marked if it was the last one played.
    Disc { side: Side, last: bool },
    /// An empty square of an Othello board, marked if a disc may go there.
    Felt { legal: bool },
    /// A die showing 1 to 6.
    Die { face: u8, held: bool },
    /// A board's label, from 0 to 26.
    Number(u8),
    /// A board's label, from a (0) to h (7).
    Letter(u8),
    /// The blank between a board's labels.
    Corner,
}

/// What lies under a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Light,
    Dark,
    /// Part of the last move.
    Last,
    Selected,
    /// Where the selected piece may go.
    Target,
    /// Under a king in check; no other figure has a picture on it.
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Chess(Side, Chessman),
    Checker { side: Side, crowned: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chessman {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Picture {
    pub fn all() -> Vec<Picture> {
        use Chessman::{Bishop, King, Knight, Pawn, Queen, Rook};
        use Ground::{Check, Dark, Last, Light, Selected, Target};
        let mut all = Vec::new();
        let mut figures = vec![None];
        for side in [Side::White, Side::Black] {
            figures.extend([Pawn, Knight, Bishop, Rook, Queen, King].map(|man| Some(Figure::Chess(side, man))));
            figures.extend([false, true].map(|crowned| Some(Figure::Checker { side, crowned })));
            all.extend([false, true].map(|last| Picture::Disc { side, last }));
            all.push(Picture::Square(Check, Some(Figure::Chess(side, King))));
        }
        for ground in [Light, Dark, Last, Selected, Target] {
            all.extend(figures.iter().map(|&figure| Picture::Square(ground, figure)));
        }
        all.extend([false, true].map(|legal| Picture::Felt { legal }));
        all.extend((1..=6).flat_map(|face| [false, true].map(|held| Picture::Die { face, held })));
        all.extend((0..=26).map(Picture::Number).chain((0..8).map(Picture::Letter)).chain([Picture::Corner]));
        all
    }

    /// The emoji's name on Discord. Short, because each use costs its length. A redrawn picture
    /// needs a new name, or applications that have the old one will keep it.
    pub fn name(self) -> String {
        let side = |side: Side| if side == Side::White { 'w' } else { 'b' };
        let mark = |marked: bool| if marked { "m" } else { "" };
        match self {
            Picture::Square(ground, figure) => {
                let ground = ['l', 'd', 'm', 's', 't', 'c'][ground as usize];
                match figure {
                    None => format!("{ground}_"),
                    Some(Figure::Chess(owner, man)) => {
                        format!("{ground}{}{}", side(owner), ['p', 'n', 'b', 'r', 'q', 'k'][man as usize])
                    }
                    Some(Figure::Checker { side: owner, crowned }) => {
                        format!("{ground}{}{}", side(owner), if crowned { 'x' } else { 'o' })
                    }
                }
            }
            Picture::Disc { side: owner, last } => format!("o{}{}", side(owner), mark(last)),
            Picture::Felt { legal } => format!("o_{}", mark(legal)),
            Picture::Die { face, held } => format!("die{face}{}", mark(held)),
            Picture::Number(number) => format!("n{number}"),
            Picture::Letter(index) => format!("f{}", char::from(b'a'.saturating_add(index))),
            Picture::Corner => "n_".to_owned(),
        }
    }
}
