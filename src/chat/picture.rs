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
    /// A board's label, from a (0) to z (25).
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
    /// An unmarked square of a battlefield.
    Grass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Chess(Side, Chessman),
    Checker {
        side: Side,
        crowned: bool,
    },
    /// White's are painted blue, and Black's orange.
    Soldier(Side, Soldier),
    Rock,
    Woods,
    Flag,
    Token(Token),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Soldier {
    Guard,
    Captain,
    Rider,
    Archer,
    Mage,
}

/// A marker for a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Wall,
    /// From red (0) to purple (5).
    Coloured(u8),
    /// From A (0) to Z (25).
    Lettered(u8),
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

impl Token {
    pub const COLOURS: u8 = 6;
    pub const LETTERS: u8 = 26;

    fn all() -> impl Iterator<Item = Token> {
        let coloured = (0..Token::COLOURS).map(Token::Coloured);
        coloured.chain((0..Token::LETTERS).map(Token::Lettered)).chain([Token::Wall])
    }
}

impl Picture {
    /// Each costs an upload, so a figure has a picture only on the grounds where it is shown.
    pub fn all() -> Vec<Picture> {
        use Chessman::{Bishop, King, Knight, Pawn, Queen, Rook};
        use Ground::{Check, Dark, Grass, Last, Light, Selected, Target};
        use Soldier::{Archer, Captain, Guard, Mage, Rider};
        let mut all = vec![Picture::Square(Grass, None), Picture::Square(Grass, Some(Figure::Rock))];
        let (mut figures, mut soldiers) = (vec![None], Vec::new());
        for side in [Side::White, Side::Black] {
            figures.extend([Pawn, Knight, Bishop, Rook, Queen, King].map(|man| Some(Figure::Chess(side, man))));
            figures.extend([false, true].map(|crowned| Some(Figure::Checker { side, crowned })));
            soldiers.extend([Guard, Captain, Rider, Archer, Mage].map(|soldier| Some(Figure::Soldier(side, soldier))));
            all.extend([false, true].map(|last| Picture::Disc { side, last }));
            all.push(Picture::Square(Check, Some(Figure::Chess(side, King))));
        }
        for (grounds, figures) in [
            (&[Light, Dark, Last, Selected, Target][..], figures),
            (&[Grass, Last, Selected], soldiers),
            (&[Grass, Last, Target], vec![Some(Figure::Woods), Some(Figure::Flag)]),
            (&[Light, Selected], Token::all().map(|token| Some(Figure::Token(token))).collect()),
        ] {
            all.extend(grounds.iter().flat_map(|&ground| figures.iter().map(move |&it| Picture::Square(ground, it))));
        }
        all.extend([false, true].map(|legal| Picture::Felt { legal }));
        all.extend((1..=6).flat_map(|face| [false, true].map(|held| Picture::Die { face, held })));
        all.extend((0..=26).map(Picture::Number).chain((0..26).map(Picture::Letter)).chain([Picture::Corner]));
        all
    }

    /// The emoji's name on Discord. Short, because each use costs its length. A redrawn picture
    /// needs a new name, or applications that have the old one will keep it.
    pub fn name(self) -> String {
        let side = |side: Side| if side == Side::White { 'w' } else { 'b' };
        let mark = |marked: bool| if marked { "m" } else { "" };
        let letter = |index: u8| char::from(b'a'.saturating_add(index));
        match self {
            Picture::Square(ground, figure) => {
                let ground = ['l', 'd', 'm', 's', 't', 'c', 'g'][ground as usize];
                match figure {
                    None => format!("{ground}_"),
                    Some(Figure::Chess(owner, man)) => {
                        format!("{ground}{}{}", side(owner), ['p', 'n', 'b', 'r', 'q', 'k'][man as usize])
                    }
                    Some(Figure::Checker { side: owner, crowned }) => {
                        format!("{ground}{}{}", side(owner), if crowned { 'x' } else { 'o' })
                    }
                    Some(Figure::Soldier(owner, soldier)) => format!("{ground}{}{}", side(owner), soldier as u8),
                    Some(Figure::Rock) => format!("{ground}_r"),
                    Some(Figure::Woods) => format!("{ground}_w"),
                    Some(Figure::Flag) => format!("{ground}_f"),
                    Some(Figure::Token(Token::Wall)) => format!("{ground}t_"),
                    Some(Figure::Token(Token::Coloured(colour))) => format!("{ground}t{colour}"),
                    Some(Figure::Token(Token::Lettered(index))) => format!("{ground}t{}", letter(index)),
                }
            }
            Picture::Disc { side: owner, last } => format!("o{}{}", side(owner), mark(last)),
            Picture::Felt { legal } => format!("o_{}", mark(legal)),
            Picture::Die { face, held } => format!("die{face}{}", mark(held)),
            Picture::Number(number) => format!("n{number}"),
            Picture::Letter(index) => format!("f{}", letter(index)),
            Picture::Corner => "n_".to_owned(),
        }
    }
}
