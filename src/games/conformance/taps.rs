//! Every move can be made with a game's controls, and every control makes a legal move.

use std::collections::{BTreeMap, BTreeSet};

use super::assert_fits;
use crate::chance::Chance;
use crate::chat::{Form, Language, Screen};
use crate::games::{Drafted, Position, Tap, View};

/// A game has four rows of five buttons.
const MOST_BUTTONS: usize = 20;

/// A form may replace buttons only where the move is a number, which anybody can type, and there
/// are too many to be buttons. Any other form is a shortcut, and reaches no move for this check.
pub fn check(game: &Position, view: View, languages: &[Language]) {
    let moves = game.moves();
    let form_counts = moves.len() > MOST_BUTTONS && moves.iter().all(|mv| mv.parse::<i64>().is_ok());
    let mut reached = BTreeSet::new();
    for (draft, screen) in screens(game, view) {
        for (label, tap) in screen.controls() {
            let typed = match tap {
                Tap::Move(typed) => typed.clone(),
                Tap::Draft(tap) => match game.draft(&draft, tap) {
                    Drafted::Move(typed) => typed,
                    Drafted::Draft(_) => continue,
                },
                Tap::Form => {
                    check_form(&game.form(&View { draft: &draft, ..view }).expect("a button opens no form"), &moves);
                    reached.extend(moves.iter().filter(|_| form_counts).cloned());
                    continue;
                }
                Tap::Flip => continue,
                Tap::PrivateView => {
                    let is_empty = game.status().turn().is_none_or(|seat| game.private_view(seat).is_empty());
                    assert!(!is_empty, "a button opens an empty private view");
                    continue;
                }
            };
            let played = game.play(&typed, &mut Chance::replay(&[]));
            reached.insert(
                played.unwrap_or_else(|why| panic!("the control {} is refused: {why:?}", label.english())).notation,
            );
        }
        assert_fits(screen, languages);
    }
    assert_eq!(reached, moves.into_iter().collect(), "not every move can be tapped");
}

/// The screen for each draft that the controls can lead to.
pub fn screens(game: &Position, view: View) -> BTreeMap<String, Screen<Tap>> {
    let (mut screens, mut to_visit) = (BTreeMap::new(), vec![String::new()]);
    while let Some(draft) = to_visit.pop() {
        if screens.contains_key(&draft) {
            continue;
        }
        let screen = game.draw(&View { draft: &draft, ..view });
        for (_, tap) in screen.controls() {
            if let Tap::Draft(tap) = tap
                && let Drafted::Draft(next) = game.draft(&draft, tap)
            {
                to_visit.push(next);
            }
        }
        screens.insert(draft, screen);
    }
    screens
}

/// `check_moves` has already shown that each move's notation is read as that move.
fn check_form(form: &Form, moves: &[String]) {
    let [field] = &form.fields[..] else { panic!("a move is typed into one field, not {}", form.fields.len()) };
    for mv in moves {
        assert!(mv.chars().count() <= field.max_length, "the move {mv} does not fit the form");
    }
}
