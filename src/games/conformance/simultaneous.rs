//! A move in a simultaneous turn tells nobody what it was, and leaves the others their turn as it stood.

use super::secrets::observe_in_public;
use super::{TABLE, longest_names};
use crate::chance::Chance;
use crate::games::{Position, Seat, View};

pub fn check(game: &Position, mover: Seat, seats: usize) {
    let mut others = game.movers();
    others.retain(|&seat| seat != mover);
    if others.is_empty() {
        return;
    }
    let names = longest_names(seats);
    let controls = |game: &Position| game.draw(&View { names: &names, draft: "", flipped: false }).rows;
    let observe = |mv: &String| {
        let after = game.play(mv, &mut Chance::replay(&[])).unwrap().after;
        assert_eq!(after.movers(), others, "a move changes who else may move");
        assert_eq!(controls(&after), controls(game), "the controls change under the other movers");
        assert!(!after.private_view(mover).is_empty(), "a mover cannot see their own move");
        let private = (0..seats.min(TABLE)).filter(|&seat| seat != mover).map(|seat| after.private_view(seat));
        (observe_in_public(&after, seats), Vec::from_iter(private))
    };
    let observed: Vec<_> = game.moves().iter().map(observe).collect();
    assert!(observed.iter().all(|each| *each == observed[0]), "a move is seen before the turn ends");
}
