//! A game with nothing hidden, and the ways to break its rules, its controls and its computer.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{assert_caught, check};
use crate::chance::Chance;
use crate::chat::{Button, Field, Form, Screen, Text};
use crate::games::*;
use crate::search::Budget;
use crate::versioned::Upgrade;

const SOUND: u8 = 0;
const NEVER_ENDS: u8 = 1;
const LISTS_AN_ILLEGAL_MOVE: u8 = 2;
const TAKES_AN_UNLISTED_MOVE: u8 = 3;
const PANICS_ON_JUNK: u8 = 4;
const FORGETS_WHEN_SAVED: u8 = 5;
const USES_ITS_OWN_CHANCE: u8 = 6;
const LACKS_A_BUTTON: u8 = 7;
const HAS_A_DEAD_BUTTON: u8 = 8;
const OVERFLOWS_A_LABEL: u8 = 9;
const COMPUTER_CHEATS: u8 = 10;
const HAS_A_FORM_FOR_A_BUTTON: u8 = 11;

/// Take one or two sticks, but never two straight after two. Whoever takes the last wins.
#[derive(Clone, Serialize, Deserialize)]
struct Sticks<const FLAW: u8> {
    left: u8,
    mover: Seat,
    last: u8,
    luck: u32,
    #[serde(skip)]
    unsaved: u8,
}

#[derive(Debug, thiserror::Error)]
#[error("you cannot take that many")]
struct TooMany;

impl From<TooMany> for Text {
    fn from(error: TooMany) -> Text {
        error.to_string().into()
    }
}

impl<const FLAW: u8> Sticks<FLAW> {
    fn allows(&self, take: u8) -> bool {
        (1..=self.left.min(2)).contains(&take) && self.last + take < 4
    }
}

impl<const FLAW: u8> Game for Sticks<FLAW> {
    const ABOUT: &'static About = &About { name: "sticks", options: &[], ..About::BOARD_GAME };
    /// Version 1 was the number of sticks alone.
    const UPGRADES: &'static [Upgrade] = &[|left| Ok(json!({ "left": left, "mover": 0, "last": 0, "luck": 0 }))];

    type Move = u8;
    type Illegal = TooMany;

    fn start(_: &Options, _: usize, _: &mut Chance) -> Result<Self, TooMany> {
        Ok(Sticks { left: 12, mover: 0, last: 0, luck: 0, unsaved: 0 })
    }

    fn status(&self) -> Status {
        if self.left > 0 {
            Status::Turn(self.mover)
        } else {
            Status::Over(Ending::won(1 - self.mover, Reason::from_english("none left")))
        }
    }

    fn moves(&self) -> Vec<u8> {
        (1..=2).filter(|&take| self.allows(take) || (FLAW == LISTS_AN_ILLEGAL_MOVE && self.left > 0)).collect()
    }

    fn parse(&self, text: &str) -> Result<u8, TooMany> {
        let text = if FLAW == PANICS_ON_JUNK { &text[..1] } else { text };
        text.parse().map_err(|_| TooMany)
    }

    fn play(&self, &take: &u8, _: &mut Chance) -> Result<Self, TooMany> {
        if !self.allows(take) && FLAW != TAKES_AN_UNLISTED_MOVE {
            return Err(TooMany);
        }
        Ok(Sticks {
            left: if FLAW == NEVER_ENDS { self.left } else { self.left.saturating_sub(take) },
            mover: 1 - self.mover,
            last: take,
            luck: if FLAW == USES_ITS_OWN_CHANCE { Chance::fresh().below(u32::MAX) } else { 0 },
            unsaved: if FLAW == FORGETS_WHEN_SAVED { take } else { 0 },
        })
    }
}

impl<const FLAW: u8> Draw for Sticks<FLAW> {
    fn draw(&self, _: &View) -> Screen<Tap> {
        let mut takes = self.moves();
        match FLAW {
            LACKS_A_BUTTON | HAS_A_FORM_FOR_A_BUTTON => takes.truncate(1),
            HAS_A_DEAD_BUTTON => takes.push(3),
            _ => {}
        }
        let width = if FLAW == OVERFLOWS_A_LABEL { 81 } else { 1 };
        let button = |take: u8| Button::new(format!("{take:width$}"), Tap::Move(take.to_string()));
        let form = (FLAW == HAS_A_FORM_FOR_A_BUTTON && self.left > 0).then(|| Button::new("Type", Tap::Form));
        let buttons = takes.into_iter().map(button).chain(form);
        Screen::new("").line(format!("{} left {}", self.left, self.unsaved)).buttons(buttons)
    }

    fn form(&self, _: &View) -> Option<Form> {
        let field = Field::new("How many?", "", 1);
        Some(Form { title: "Sticks".to_owned().into(), fields: vec![field] })
    }
}

impl<const FLAW: u8> Opponent for Sticks<FLAW> {
    fn choose(&self, _: Level, _: &Budget, _: &mut Chance) -> Option<Decision<u8>> {
        Some(Decision { mv: if FLAW == COMPUTER_CHEATS { self.left } else { 1 }, proven: None })
    }

    fn hint(&self, _: &Budget) -> Option<Hint<u8>> {
        Some(Hint { mv: 1, reason: "One can always be taken.".to_owned().into() })
    }

    fn stands_better(&self, _: Seat, _: &Budget) -> bool {
        false
    }

    fn remarks(_: &[Ply<Self>], _: &View) -> Vec<Text> {
        vec!["Well played.".into()]
    }
}

#[test]
fn the_suite_passes_a_sound_game_and_catches_each_flaw() {
    check(&GameKind::of::<Sticks<SOUND>>());
    assert_caught(&[
        (GameKind::of::<Sticks<NEVER_ENDS>>(), "does not end"),
        (GameKind::of::<Sticks<LISTS_AN_ILLEGAL_MOVE>>(), "the listed move 2 is refused"),
        (GameKind::of::<Sticks<TAKES_AN_UNLISTED_MOVE>>(), "the unlisted move 2 is accepted"),
        (GameKind::of::<Sticks<PANICS_ON_JUNK>>(), "out of bounds"),
        (GameKind::of::<Sticks<FORGETS_WHEN_SAVED>>(), "loading changed the screen"),
        (GameKind::of::<Sticks<USES_ITS_OWN_CHANCE>>(), "the log replays differently"),
        (GameKind::of::<Sticks<LACKS_A_BUTTON>>(), "not every move can be tapped"),
        (GameKind::of::<Sticks<HAS_A_DEAD_BUTTON>>(), "the control 3 is refused"),
        (GameKind::of::<Sticks<OVERFLOWS_A_LABEL>>(), "label: 81 is outside"),
        (GameKind::of::<Sticks<COMPUTER_CHEATS>>(), "the computer's move is refused"),
        (GameKind::of::<Sticks<HAS_A_FORM_FOR_A_BUTTON>>(), "not every move can be tapped"),
    ]);
}

#[test]
fn a_games_old_snapshots_are_upgraded_as_they_load() {
    let position = (GameKind::of::<Sticks<SOUND>>().load)("5").unwrap();
    assert_eq!(position.save().unwrap(), r#"{"version":2,"data":{"left":5,"mover":0,"last":0,"luck":0}}"#);
}
