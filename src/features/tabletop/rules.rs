//! What people may do to a tabletop.

use super::change::Change;
use super::man::{Man, Reach};
use super::piece::Piece;
use super::state::{Actor, Hand, Held, Tabletop};
use super::view::Shift;
use crate::chat::{Key, Person, Refusal, Text, Token};
use crate::grid::Square;
use crate::{key, say};

pub const CHANGES_KEPT: usize = 50;
/// Beyond this many people, the oldest selection is dropped.
pub const HANDS_KEPT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Add(Piece, Square),
    Remove(Square),
    Select(Square),
    /// Takes the selected piece there.
    Move(Square),
    /// Selects, moves, adds or puts down, by what the actor holds.
    Tap(Square),
    /// Picks up a new piece, for the next tap to add.
    Take(Piece),
    PutDown,
    RemoveSelected,
    Undo,
    FreeMove(bool),
    Lock(bool),
    Look(Shift),
}

/// A sentence on who did what.
type Description = Result<Text, Refusal>;

impl Tabletop {
    /// Says who did what. A refusal changes nothing.
    pub fn perform(&mut self, act: Act, actor: Actor) -> Result<Text, Refusal> {
        match act {
            Act::Lock(true) => self.check_may_manage(actor, key!("tabletop-may-not-lock"))?,
            Act::Lock(false) => self.check_may_manage(actor, key!("tabletop-may-not-unlock"))?,
            Act::Look(_) | Act::PutDown => {}
            _ => self.check_may_change(actor)?,
        }
        let (person, name) = (actor.person, &actor.person.name);
        Ok(match act {
            Act::Add(piece, square) => self.add(person, piece, square)?,
            Act::Remove(square) => self.remove(person, square)?,
            Act::Select(square) => self.select(person, square)?,
            Act::Move(to) => self.move_selected(person, to)?,
            Act::Tap(square) => self.tap(person, square)?,
            Act::Take(piece) => {
                self.hold(person, Some(Held::New(piece)));
                say!("tabletop-picked-up", name, piece)
            }
            Act::PutDown => self.put_down(person)?,
            Act::RemoveSelected => self.remove(person, self.selection(person)?.0)?,
            Act::Undo => self.undo(person)?,
            Act::FreeMove(on) => {
                self.state.free_move = on;
                if on { say!("tabletop-freed-moves", name) } else { say!("tabletop-bound-moves", name) }
            }
            Act::Lock(locked) => {
                self.state.locked = locked;
                if locked { say!("tabletop-locked", name) } else { say!("tabletop-unlocked", name) }
            }
            Act::Look(shift) => self.look(person, shift)?,
        })
    }

    fn tap(&mut self, person: &Person, square: Square) -> Description {
        let piece = |square: Square| self.state.grid.get(square);
        let is_open_to =
            |from: Square| piece(from).zip(piece(square)).is_none_or(|(own, other)| own.may_capture(other));
        match self.held_by(person.id) {
            Some(Held::New(piece)) => self.add(person, piece, square),
            Some(Held::Selected(from)) if from == square => self.put_down(person),
            Some(Held::Selected(from)) if is_open_to(from) => self.move_selected(person, square),
            _ => self.select(person, square),
        }
    }

    fn add(&mut self, person: &Person, piece: Piece, square: Square) -> Description {
        if let Some(occupant) = self.occupant(square)? {
            return Err(Refusal::new(say!("tabletop-occupied", piece = occupant, square = square.name())));
        }
        // A wall stays in hand, so that a room takes one tap for each square.
        if self.held_by(person.id) == Some(Held::New(piece)) && piece != Piece::Token(Token::Wall) {
            self.hold(person, None);
        }
        Ok(self.make(person, Change::Added(piece, square)))
    }

    fn remove(&mut self, person: &Person, square: Square) -> Description {
        let piece = self.piece_at(square, key!("tabletop-nothing-to-remove", square))?;
        Ok(self.make(person, Change::Removed(piece, square)))
    }

    fn select(&mut self, person: &Person, square: Square) -> Description {
        let piece = self.piece_at(square, key!("tabletop-nothing-to-select", square))?;
        self.hold(person, Some(Held::Selected(square)));
        self.reveal(square);
        Ok(say!("tabletop-selected", name = &person.name, piece, square = square.name()))
    }

    fn move_selected(&mut self, person: &Person, to: Square) -> Description {
        let (from, piece) = self.selection(person)?;
        if let Some(other) = self.occupant(to)?.filter(|&other| !piece.may_capture(other)) {
            let square = to.name();
            return Err(Refusal::new(match piece.man().and(other.man()) {
                _ if to == from => say!("tabletop-already-there", piece, square),
                Some(_) => say!("tabletop-cannot-capture-own", piece, other, square),
                None => say!("tabletop-blocked", piece, other, square),
            }));
        }
        let (grid, man) = (&self.state.grid, self.bound_by_rules(piece));
        let Reach { strikes, .. } = match man {
            None => Reach::onto(to),
            Some(man) => man.reaches(grid, from).into_iter().find(|reach| reach.to == to).ok_or_else(|| {
                let movement = man.kind.movement();
                Refusal::new(say!("tabletop-cannot-reach", piece, from = from.name(), to = to.name(), movement))
            })?,
        };
        let captured = grid.get(strikes).map(|victim| (victim, strikes));
        let became = man.and_then(|man| man.promotion(grid, to)).map(Piece::Man);
        Ok(self.make(person, Change::Moved { piece, from, to, captured, became }))
    }

    fn put_down(&mut self, person: &Person) -> Description {
        self.held_by(person.id).ok_or_else(|| Refusal::new(say!("tabletop-nothing-to-put-down")))?;
        self.hold(person, None);
        Ok(say!("tabletop-put-down", name = &person.name))
    }

    fn undo(&mut self, person: &Person) -> Description {
        let change = self
            .state
            .changes
            .pop_back()
            .ok_or_else(|| Refusal::new(say!("tabletop-nothing-to-undo", kept = CHANGES_KEPT)))?;
        change.revert(&mut self.state.grid);
        self.settle(change, change.ends().0);
        Ok(change.undone_by(&person.name))
    }

    fn look(&mut self, person: &Person, shift: Shift) -> Description {
        let selected = self.selection(person).ok().map(|(square, _)| square);
        let focus = selected.or(self.state.changes.back().map(|change| change.ends().1));
        let view = self.state.view.shifted(&self.state.grid, shift, focus);
        self.state.view = view.ok_or_else(|| Refusal::new(say!("tabletop-view-at-limit")))?;
        let name = &person.name;
        Ok(match shift {
            Shift::Left => say!("tabletop-panned-left", name),
            Shift::Up => say!("tabletop-panned-up", name),
            Shift::Down => say!("tabletop-panned-down", name),
            Shift::Right => say!("tabletop-panned-right", name),
            Shift::In => say!("tabletop-zoomed-in", name),
            Shift::Out => say!("tabletop-zoomed-out", name),
        })
    }

    fn make(&mut self, person: &Person, change: Change) -> Text {
        change.apply(&mut self.state.grid);
        self.state.changes.push_back(change);
        if self.state.changes.len() > CHANGES_KEPT {
            self.state.changes.pop_front();
        }
        self.settle(change, change.ends().1);
        change.made_by(&person.name)
    }

    /// Drops the selections that a change has disturbed, so that nobody moves a piece they did not pick.
    fn settle(&mut self, change: Change, shown: Square) {
        self.hands.retain(|hand| !matches!(hand.held, Held::Selected(square) if change.touches(square)));
        self.reveal(shown);
    }

    fn reveal(&mut self, square: Square) {
        self.state.view = self.state.view.revealing(&self.state.grid, square);
    }

    fn hold(&mut self, person: &Person, held: Option<Held>) {
        self.hands.retain(|hand| hand.person.id != person.id);
        self.hands.extend(held.map(|held| Hand { person: person.clone(), held }));
        self.hands.drain(..self.hands.len().saturating_sub(HANDS_KEPT));
    }

    fn selection(&self, person: &Person) -> Result<(Square, Piece), Refusal> {
        let selected = self.held_by(person.id).and_then(|held| self.selected(held));
        selected.ok_or_else(|| Refusal::new(say!("tabletop-nothing-selected")))
    }

    pub(super) fn selected(&self, held: Held) -> Option<(Square, Piece)> {
        let Held::Selected(square) = held else { return None };
        Some((square, self.state.grid.get(square)?))
    }

    /// None for a piece that may go anywhere.
    pub(super) fn bound_by_rules(&self, piece: Piece) -> Option<Man> {
        piece.man().filter(|_| !self.state.free_move)
    }

    fn piece_at(&self, square: Square, if_empty: Key<1>) -> Result<Piece, Refusal> {
        self.occupant(square)?.ok_or_else(|| Refusal::new(if_empty.with([square.name().into()])))
    }

    /// Refuses a square off the board, which a control may name.
    fn occupant(&self, square: Square) -> Result<Option<Piece>, Refusal> {
        self.check_on_board(square).map(|square| self.state.grid.get(square))
    }
}
