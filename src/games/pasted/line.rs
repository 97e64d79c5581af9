//! The moves that a `position` lists, with where they start and end.

use crate::chance::Chance;
use crate::games::Game;

pub struct Line<G: Game> {
    pub opening: G,
    pub moves: Vec<G::Move>,
    pub last: G,
}

impl<G: Game> Line<G> {
    pub fn new(opening: G) -> Line<G> {
        Line { last: opening.clone(), opening, moves: Vec::new() }
    }

    pub fn then(mut self, mv: G::Move, after: G) -> Line<G> {
        self.moves.push(mv);
        Line { last: after, ..self }
    }

    pub fn then_typed(self, typed: &str) -> Result<Line<G>, G::Illegal> {
        let mv = self.last.parse(typed)?;
        let after = self.last.play(&mv, &mut Chance::replay(&[]))?;
        Ok(self.then(mv, after))
    }
}
