//! What people may do to a tabletop.

use super::change::Change;
use super::man::{Man, Reach};
use super::piece::Piece;
use super::state::{Actor, Hand, Held, Tabletop};
use super::view::Shift;
use crate::chat::{Person, Refusal, Text, Token, bold};
use crate::grid::Square;
use crate::text;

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

/// What was done, as the rest of a sentence that begins with a person's name.
type Description = Result<String, Refusal>;

impl Tabletop {
    /// Says who did what. A refusal changes nothing.
    pub fn perform(&mut self, act: Act, actor: Actor) -> Result<Text, Refusal> {
        match act {
            Act::Lock(locked) => self.check_may_manage(actor, if locked { "lock" } else { "unlock" })?,
            Act::Look(_) | Act::PutDown => {}
            _ => self.check_may_change(actor)?,
        }
        let person = actor.person;
        let description = match act {
            Act::Add(piece, square) => self.add(person, piece, square)?,
            Act::Remove(square) => self.remove(square)?,
            Act::Select(square) => self.select(person, square)?,
            Act::Move(to) => self.move_selected(person, to)?,
            Act::Tap(square) => self.tap(person, square)?,
            Act::Take(piece) => {
                self.hold(person, Some(Held::New(piece)));
                format!("picked up a new {piece}")
            }
            Act::PutDown => self.put_down(person)?,
            Act::RemoveSelected => self.remove(self.selection(person)?.0)?,
            Act::Undo => self.undo()?,
            Act::FreeMove(on) => {
                self.state.free_move = on;
                format!("switched free move {}", if on { "on" } else { "off" })
            }
            Act::Lock(locked) => {
                self.state.locked = locked;
                format!("{} the board", if locked { "locked" } else { "unlocked" })
            }
            Act::Look(shift) => self.look(person, shift)?,
        };
        Ok(text![bold(&person.name), " ", description, "."])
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
            return Err(Refusal::new(format!(
                "There is already {} at {}. Choose an empty square, or remove it first.",
                occupant.with_article(),
                square.name()
            )));
        }
        // A wall stays in hand, so that a room takes one tap for each square.
        if self.held_by(person.id) == Some(Held::New(piece)) && piece != Piece::Token(Token::Wall) {
            self.hold(person, None);
        }
        Ok(self.make(Change::Added(piece, square)))
    }

    fn remove(&mut self, square: Square) -> Description {
        let piece = self.piece_to("remove", square)?;
        Ok(self.make(Change::Removed(piece, square)))
    }

    fn select(&mut self, person: &Person, square: Square) -> Description {
        let piece = self.piece_to("select", square)?;
        self.hold(person, Some(Held::Selected(square)));
        self.reveal(square);
        Ok(format!("selected the {piece} at {}", square.name()))
    }

    fn move_selected(&mut self, person: &Person, to: Square) -> Description {
        let (from, piece) = self.selection(person)?;
        if let Some(other) = self.occupant(to)?.filter(|&other| !piece.may_capture(other)) {
            let cause = match piece.man().and(other.man()) {
                _ if to == from => "is already at".to_owned(),
                Some(friend) => format!("cannot capture its own {friend} at"),
                None => format!("is blocked by the {other} at"),
            };
            return Err(Refusal::new(format!("The {piece} {cause} {}. Choose another square.", to.name())));
        }
        let (grid, man) = (&self.state.grid, self.bound_by_rules(piece));
        let Reach { strikes, .. } = match man {
            None => Reach::onto(to),
            Some(man) => man.reaches(grid, from).into_iter().find(|reach| reach.to == to).ok_or_else(|| {
                Refusal::new(format!(
                    "The {man} at {} cannot reach {}. It {}. Choose a marked square, or switch free move on.",
                    from.name(),
                    to.name(),
                    man.kind.movement()
                ))
            })?,
        };
        let captured = grid.get(strikes).map(|victim| (victim, strikes));
        let became = man.and_then(|man| man.promotion(grid, to)).map(Piece::Man);
        Ok(self.make(Change::Moved { piece, from, to, captured, became }))
    }

    fn put_down(&mut self, person: &Person) -> Description {
        self.held_by(person.id).ok_or_else(|| Refusal::new("You have no piece to put down. Select one first."))?;
        self.hold(person, None);
        Ok("put the piece down".to_owned())
    }

    fn undo(&mut self) -> Description {
        let change = self.state.changes.pop_back().ok_or_else(|| {
            Refusal::new(format!("There is nothing to undo. A board remembers its last {CHANGES_KEPT} changes."))
        })?;
        change.revert(&mut self.state.grid);
        self.settle(change, change.ends().0);
        Ok(format!("undid the change that {change}"))
    }

    fn look(&mut self, person: &Person, shift: Shift) -> Description {
        let selected = self.selection(person).ok().map(|(square, _)| square);
        let focus = selected.or(self.state.changes.back().map(|change| change.ends().1));
        let view = self.state.view.shifted(&self.state.grid, shift, focus);
        self.state.view = view.ok_or_else(|| Refusal::new("The view goes no further that way. Try another."))?;
        let description = match shift {
            Shift::Left => "panned left",
            Shift::Up => "panned up",
            Shift::Down => "panned down",
            Shift::Right => "panned right",
            Shift::In => "zoomed in",
            Shift::Out => "zoomed out",
        };
        Ok(description.to_owned())
    }

    fn make(&mut self, change: Change) -> String {
        change.apply(&mut self.state.grid);
        self.state.changes.push_back(change);
        if self.state.changes.len() > CHANGES_KEPT {
            self.state.changes.pop_front();
        }
        self.settle(change, change.ends().1);
        change.to_string()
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
        selected.ok_or_else(|| {
            Refusal::new("You have no piece selected, or it has since been moved. Tap one, or use /board select.")
        })
    }

    pub(super) fn selected(&self, held: Held) -> Option<(Square, Piece)> {
        let Held::Selected(square) = held else { return None };
        Some((square, self.state.grid.get(square)?))
    }

    /// None for a piece that may go anywhere.
    pub(super) fn bound_by_rules(&self, piece: Piece) -> Option<Man> {
        piece.man().filter(|_| !self.state.free_move)
    }

    fn piece_to(&self, verb: &str, square: Square) -> Result<Piece, Refusal> {
        self.occupant(square)?.ok_or_else(|| {
            Refusal::new(format!("There is nothing to {verb} at {}. Choose a square with a piece.", square.name()))
        })
    }

    /// Refuses a square off the board, which a control may name.
    fn occupant(&self, square: Square) -> Result<Option<Piece>, Refusal> {
        self.check_on_board(square).map(|square| self.state.grid.get(square))
    }
}
