//! A game with simultaneous turns and private views, and the ways to break them.

use serde::{Deserialize, Serialize};

use super::{assert_caught, check};
use crate::chance::Chance;
use crate::chat::{Button, Screen, Text};
use crate::games::*;
use crate::search::Budget;

const SOUND: u8 = 0;
const SHOWS_A_MOVE: u8 = 1;
const SHOWS_A_MOVE_TO_THE_OTHER: u8 = 2;
const HIDES_A_MOVE_FROM_ITS_MOVER: u8 = 3;
const MOVES_THE_BUTTONS: u8 = 4;
const IGNORES_THE_MOVER: u8 = 5;
const IS_NOT_DECLARED: u8 = 6;
const SHOWS_THE_OTHER_HAND: u8 = 7;
const SHOWS_THE_MOVERS_HAND: u8 = 8;
const COMPUTER_SEES_THE_OTHER_HAND: u8 = 9;

/// Each has a hidden coin, and both guess the other's at once.
#[derive(Clone, Serialize, Deserialize)]
struct Coins<const FLAW: u8> {
    hands: [u32; 2],
    guesses: [Option<u32>; 2],
    #[serde(skip)]
    mover: Option<Seat>,
}

impl<const FLAW: u8> Game for Coins<FLAW> {
    const ABOUT: &'static About =
        &About { name: "coins", options: &[], is_simultaneous: FLAW != IS_NOT_DECLARED, ..About::BOARD_GAME };

    type Move = u32;
    type Illegal = &'static str;

    fn start(_: &Options, _: usize, chance: &mut Chance) -> Result<Self, &'static str> {
        Ok(Coins { hands: [chance.below(2), chance.below(2)], guesses: [None; 2], mover: None })
    }

    fn status(&self) -> Status {
        let places = [0, 1].map(|seat| usize::from(self.guesses[seat] != Some(self.hands[1 - seat])));
        let over = || Status::Over(Ending::placed(places, Reason::from_english("guessed")));
        self.mover.or(self.movers().first().copied()).map_or_else(over, Status::Turn)
    }

    fn movers(&self) -> Vec<Seat> {
        (0..2).filter(|&seat| self.guesses[seat].is_none()).collect()
    }

    fn with_mover(&self, seat: Seat) -> Self {
        Coins { mover: (FLAW != IGNORES_THE_MOVER).then_some(seat), ..*self }
    }

    fn moves(&self) -> Vec<u32> {
        (0..2).filter(|_| !self.movers().is_empty()).collect()
    }

    fn parse(&self, text: &str) -> Result<u32, &'static str> {
        text.parse().ok().filter(|&side| side < 2).ok_or("say 0 or 1")
    }

    fn play(&self, &side: &u32, _: &mut Chance) -> Result<Self, &'static str> {
        let mut next = Coins { mover: None, ..*self };
        next.guesses[self.status().turn().ok_or("it is over")?] = Some(side);
        Ok(next)
    }

    fn redeal(&self, viewer: Option<Seat>, chance: &mut Chance) -> Option<Self> {
        let hands = [0, 1].map(|seat| if viewer == Some(seat) { self.hands[seat] } else { chance.below(2) });
        Some(Coins { hands, ..*self })
    }
}

impl<const FLAW: u8> Draw for Coins<FLAW> {
    fn draw(&self, _: &View) -> Screen<Tap> {
        let mut sides = self.moves();
        if FLAW == MOVES_THE_BUTTONS && self.movers().len() == 1 {
            sides.reverse();
        }
        let hand = self.status().turn().filter(|_| FLAW == SHOWS_THE_MOVERS_HAND).map(|seat| self.hands[seat]);
        Screen::new("")
            .line(format!("{hand:?} {:?}", (FLAW == SHOWS_A_MOVE).then_some(self.guesses)))
            .buttons(sides.iter().map(|side| Button::new(side.to_string(), Tap::Move(side.to_string()))))
    }

    fn private_view(&self, seat: Seat) -> Vec<Text> {
        let hand = self.hands[if FLAW == SHOWS_THE_OTHER_HAND { 1 - seat } else { seat }];
        let guess = self.guesses[if FLAW == SHOWS_A_MOVE_TO_THE_OTHER { 1 - seat } else { seat }];
        Vec::from_iter((FLAW != HIDES_A_MOVE_FROM_ITS_MOVER).then(|| format!("{hand} {guess:?}").into()))
    }
}

impl<const FLAW: u8> Opponent for Coins<FLAW> {
    fn choose(&self, _: Level, _: &Budget, _: &mut Chance) -> Option<Decision<u32>> {
        let seat = self.status().turn()?;
        let mv = self.hands[if FLAW == COMPUTER_SEES_THE_OTHER_HAND { 1 - seat } else { seat }];
        Some(Decision { mv, proven: None })
    }

    fn hint(&self, _: &Budget) -> Option<Hint<u32>> {
        Some(Hint { mv: self.hands[self.status().turn()?], reason: "It is what you hold.".into() })
    }

    fn stands_better(&self, _: Seat, _: &Budget) -> bool {
        false
    }

    fn remarks(_: &[Ply<Self>], _: &View) -> Vec<Text> {
        vec!["Well played.".into()]
    }
}

#[test]
fn each_flaw_in_a_simultaneous_turn_or_a_private_view_is_caught() {
    check(&GameKind::of::<Coins<SOUND>>());
    assert_caught(&[
        (GameKind::of::<Coins<SHOWS_A_MOVE>>(), "a move is seen before the turn ends"),
        (GameKind::of::<Coins<SHOWS_A_MOVE_TO_THE_OTHER>>(), "a move is seen before the turn ends"),
        (GameKind::of::<Coins<HIDES_A_MOVE_FROM_ITS_MOVER>>(), "a mover cannot see their own move"),
        (GameKind::of::<Coins<MOVES_THE_BUTTONS>>(), "the controls change under the other movers"),
        (GameKind::of::<Coins<IGNORES_THE_MOVER>>(), "a mover is not given the move"),
        (GameKind::of::<Coins<IS_NOT_DECLARED>>(), "not by the declaration"),
        (GameKind::of::<Coins<SHOWS_THE_OTHER_HAND>>(), "the secret reaches a private view"),
        (GameKind::of::<Coins<SHOWS_THE_MOVERS_HAND>>(), "the secret reaches the screen"),
        (GameKind::of::<Coins<COMPUTER_SEES_THE_OTHER_HAND>>(), "the secret reaches the computer"),
    ]);
}
