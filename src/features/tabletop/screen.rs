//! A tabletop as people see it, and the messages about closing or replacing it.

use super::control::{Action, Control, Panel, Removal};
use super::diagram::diagram;
use super::piece::Piece;
use super::setup::is_dark;
use super::state::{Hand, Held, Tabletop};
use super::view::Window;
use crate::chat::{Button, Ground, Person, Screen, Style, Text, UserId, bold, code, counted};
use crate::grid::Square;
use crate::{key, text};

const TITLE: &str = "Tabletop";
const OTHER_HANDS_NAMED: usize = 3;

/// A tabletop with one person's possible moves marked. Everybody shares the message, so it can mark only one's.
pub struct Scene<'a> {
    pub tabletop: &'a Tabletop,
    pub window: Window,
    /// The viewer's hand, or else the one that changed last.
    pub hand: Option<&'a Hand>,
    pub targets: Vec<Square>,
}

impl Tabletop {
    /// `news` says what has just happened, and may be empty.
    pub fn screen(&self, viewer: UserId, panel: Panel, news: Text) -> Screen {
        let scene = Scene::new(self, viewer);
        let screen = Screen::new(TITLE)
            .board(diagram(&self.state.grid, &scene.window, |square| scene.ground(square)))
            .line(news)
            .line(scene.advice())
            .lines(scene.other_hands())
            .line(self.state.free_move.then_some("Free move is on: any piece may go anywhere."))
            .line(self.state.locked.then_some("Locked: only its creator and moderators can change it."))
            .small_print(scene.summary());
        scene.with_controls(screen, panel).map(|action| Control { tabletop: self.id, action }.id())
    }

    pub fn opening_screen(&self, creator: &Person) -> Screen {
        self.screen(creator.id, Panel::Main, text![bold(&creator.name), " set up a new board."])
    }

    pub fn prompt(&self, removal: Removal) -> Screen {
        let (title, then) = match removal {
            Removal::Close => ("Close the board?", String::new()),
            Removal::Replace(plan) => (
                "Replace the board?",
                format!(", and sets up a new one ({} by {}, {})", plan.rows, plan.columns, plan.setup.name()),
            ),
        };
        let pieces = counted(self.state.grid.pieces().count(), "piece", "pieces");
        let confirm = Control { tabletop: self.id, action: Action::Confirm(removal) }.id();
        Screen::new(title)
            .line(format!("This puts away the channel's board, with {pieces} on it{then}. It cannot be undone."))
            .buttons([Button::new("Confirm", confirm).style(Style::Danger)])
    }
}

pub fn closed(by: &Person) -> Screen {
    Screen::new(TITLE).line(text![bold(&by.name), " closed the board. ", code("/board new"), " sets up another."])
}

/// For an old message of a tabletop that has been closed or replaced.
pub fn gone(is_replaced: bool) -> Screen {
    Screen::new(TITLE).line(match is_replaced {
        true => {
            text!["This board has been replaced, so nothing was changed. ", code("/board show"), " has the new one."]
        }
        false => text!["This board has been closed. ", code("/board new"), " sets up another."],
    })
}

pub fn guide() -> Screen {
    Screen::new(TITLE).line(key!("tabletop-guide"))
}

impl<'a> Scene<'a> {
    fn new(tabletop: &'a Tabletop, viewer: UserId) -> Self {
        let hand = tabletop.hands.iter().find(|hand| hand.person.id == viewer).or(tabletop.hands.last());
        let reaches = hand.and_then(|hand| {
            let (from, piece) = tabletop.selected(hand.held)?;
            Some(tabletop.bound_by_rules(piece)?.reaches(&tabletop.state.grid, from))
        });
        Scene {
            tabletop,
            window: tabletop.window(),
            hand,
            targets: reaches.iter().flatten().map(|reach| reach.to).collect(),
        }
    }

    pub fn ground(&self, square: Square) -> Ground {
        let last = self.tabletop.state.changes.back().map(|change| change.ends());
        match last {
            _ if self.targets.contains(&square) => Ground::Target,
            _ if self.tabletop.hands.iter().any(|hand| hand.held == Held::Selected(square)) => Ground::Selected,
            Some((from, to)) if square == from || square == to => Ground::Last,
            _ if is_dark(square) => Ground::Dark,
            _ => Ground::Light,
        }
    }

    fn advice(&self) -> Text {
        let Some(Hand { person, held }) = self.hand else {
            return match self.tabletop.state.grid.pieces().next() {
                Some(_) => "Select a piece, then its square.".into(),
                None => "The board is empty. Add a piece to begin.".into(),
            };
        };
        let (piece, next) = match (*held, self.tabletop.selected(*held)) {
            (Held::New(piece), _) => (format!("new {piece}"), "may go on any empty square".to_owned()),
            (_, Some((square, piece))) => (format!("{piece} at {}", square.name()), self.reach(piece)),
            (_, None) => return Text::default(),
        };
        text![&person.name, "'s ", piece, " ", next, "."]
    }

    fn reach(&self, piece: Piece) -> String {
        let in_view = self.targets.iter().filter(|&&square| self.window.contains(square)).count();
        match self.targets.len() {
            _ if self.tabletop.bound_by_rules(piece).is_none() => "may go anywhere".to_owned(),
            0 => "has nowhere to go".to_owned(),
            all if all == in_view => format!("may go to {}", counted(all, "marked square", "marked squares")),
            all => format!("may go to {}, {} out of view", counted(all, "square", "squares"), all - in_view),
        }
    }

    fn other_hands(&self) -> Vec<Text> {
        let others = self.tabletop.hands.iter().rev().filter(|&hand| Some(hand) != self.hand);
        others.take(OTHER_HANDS_NAMED).map(|hand| text![&hand.person.name, self.holding(hand.held)]).collect()
    }

    /// Finishes a sentence that begins with a person's name.
    fn holding(&self, held: Held) -> Option<String> {
        match held {
            Held::New(piece) => Some(format!(" holds a new {piece}.")),
            _ => {
                self.tabletop.selected(held).map(|(square, piece)| format!(" holds the {piece} at {}.", square.name()))
            }
        }
    }

    fn summary(&self) -> Text {
        let grid = &self.tabletop.state.grid;
        text![
            format!("{} by {}", grid.rows(), grid.columns()),
            (!self.window.is_whole(grid)).then(|| format!(" · showing {}", self.window)),
            self.tabletop.creator.as_ref().map(|creator| text![" · set up by ", &creator.name]),
        ]
    }
}
