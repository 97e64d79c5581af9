//! A tabletop as people see it, and the messages about closing or replacing it.

use super::control::{Action, Control, Panel, Removal};
use super::diagram::diagram;
use super::piece::Piece;
use super::setup::{Plan, is_dark};
use super::state::{Hand, Held, Tabletop};
use super::view::Window;
use crate::chat::{Button, Ground, Key, Person, Screen, Style, Text, UserId, UserText, choice};
use crate::grid::Square;
use crate::{key, say};

const TITLE: Key = key!("tabletop-title");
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
            .in_language(self.state.language)
            .board(diagram(&self.state.grid, &scene.window, |square| scene.ground(square)))
            .line(news)
            .line(scene.advice())
            .lines(scene.other_hands())
            .line(self.state.free_move.then_some(key!("tabletop-free-move-is-on")))
            .line(self.state.locked.then_some(key!("tabletop-is-locked")))
            .small_print(scene.summary());
        scene.with_controls(screen, panel).map(|action| Control { tabletop: self.id, action }.id())
    }

    pub fn opening_screen(&self, creator: &Person) -> Screen {
        self.screen(creator.id, Panel::Main, say!("tabletop-set-up", name = &creator.name))
    }

    pub fn prompt(&self, removal: Removal) -> Screen {
        let pieces = self.state.grid.pieces().count();
        let (title, warning) = match removal {
            Removal::Close => (say!("tabletop-close-title"), say!("tabletop-close-warning", pieces)),
            Removal::Replace(Plan { rows, columns, setup }) => (
                say!("tabletop-replace-title"),
                say!("tabletop-replace-warning", pieces, rows, columns, setup = choice(setup.name())),
            ),
        };
        let confirm = Control { tabletop: self.id, action: Action::Confirm(removal) }.id();
        Screen::new(title).line(warning).buttons([Button::new(say!("common-confirm"), confirm).style(Style::Danger)])
    }
}

pub fn closed(by: &Person) -> Screen {
    Screen::new(TITLE).line(say!("tabletop-closed", name = &by.name))
}

/// For an old message of a tabletop that has been closed or replaced.
pub fn gone(is_replaced: bool) -> Screen {
    Screen::new(TITLE).line(if is_replaced { say!("tabletop-was-replaced") } else { say!("tabletop-was-closed") })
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
                Some(_) => say!("tabletop-how-to-move"),
                None => say!("tabletop-is-empty"),
            };
        };
        match (*held, self.tabletop.selected(*held)) {
            (Held::New(piece), _) => say!("tabletop-may-add", name = &person.name, piece),
            (_, Some((square, piece))) => self.reach(&person.name, piece, square),
            (_, None) => Text::default(),
        }
    }

    fn reach(&self, name: &UserText, piece: Piece, from: Square) -> Text {
        let (square, count) = (from.name(), self.targets.len());
        let hidden = self.targets.iter().filter(|&&target| !self.window.contains(target)).count();
        match (count, hidden) {
            _ if self.tabletop.bound_by_rules(piece).is_none() => say!("tabletop-may-go-anywhere", name, piece, square),
            (0, _) => say!("tabletop-may-go-nowhere", name, piece, square),
            (_, 0) => say!("tabletop-may-go-to-marked", name, piece, square, count),
            _ => say!("tabletop-may-go-out-of-view", name, piece, square, count, hidden),
        }
    }

    fn other_hands(&self) -> Vec<Text> {
        let others = self.tabletop.hands.iter().rev().filter(|&hand| Some(hand) != self.hand);
        others.take(OTHER_HANDS_NAMED).filter_map(|hand| self.holding(hand)).collect()
    }

    fn holding(&self, hand: &Hand) -> Option<Text> {
        let name = &hand.person.name;
        if let Held::New(piece) = hand.held {
            return Some(say!("tabletop-holds-new", name, piece));
        }
        let (square, piece) = self.tabletop.selected(hand.held)?;
        Some(say!("tabletop-holds", name, piece, square = square.name()))
    }

    fn summary(&self) -> Text {
        let (grid, [first, last]) = (&self.tabletop.state.grid, self.window.corners().map(Square::name));
        let facts = [
            Some(say!("tabletop-size", rows = grid.rows(), columns = grid.columns())),
            (!self.window.is_whole(grid)).then(|| say!("tabletop-showing", first, last)),
            self.tabletop.creator.as_ref().map(|creator| say!("tabletop-set-up-by", name = &creator.name)),
        ];
        Text::join(facts.into_iter().flatten(), " · ")
    }
}
