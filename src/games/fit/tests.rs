use super::least_squares::{Model, from_numbers, to_numbers};
use super::{Fit, fit, mean, self_play};
use crate::games::Level;
use crate::games::chess::Chess;
use crate::games::othello::Othello;
use crate::games::skirmish::Skirmish;

/// With the shipped weights' own predictions as outcomes, a fit from half those weights must undo most of the damage.
fn assert_recovers<G: Fit>(games: usize) {
    let games = self_play::games::<G>(games, Level::Easy, 0);
    let model = Model::calibrated(&games);
    // Each position stands as a game of its own, so that a few games outweigh the penalty.
    let mut games: Vec<_> = games.into_iter().flatten().map(|sample| vec![sample]).collect();
    for sample in games.iter_mut().flatten() {
        sample.outcome = model.predict(&sample.position, &G::SHIPPED);
    }
    let halved: Vec<f64> = to_numbers::<G>(&G::SHIPPED).unwrap().iter().map(|number| number / 2.0).collect();
    let start = from_numbers::<G>(&halved).unwrap();
    let fitted = model.fit(&start, &games).unwrap();
    let [before, after] = [start, fitted].map(|weights| mean(&model.losses(&weights, &games)));
    assert!(after < before / 5.0, "{}: the loss went from {before} to {after}", G::ABOUT.name);
}

#[test]
fn damaged_weights_are_recovered() {
    assert_recovers::<Chess>(3);
    assert_recovers::<Othello>(6);
    assert_recovers::<Skirmish>(6);
}

#[test]
fn weights_fitted_from_nothing_predict_games_that_were_held_out() {
    let zeros = vec![0.0; to_numbers::<Othello>(&Othello::SHIPPED).unwrap().len()];
    let report = fit::<Othello>(&from_numbers::<Othello>(&zeros).unwrap(), 60, Level::Easy, 0).unwrap();
    assert_eq!((report.training.games, report.held_out.games), (48, 12));
    assert!(report.held_out.after < report.held_out.before, "{:?}", report.held_out);
}

/// An outcome given to the wrong seat would teach every weight backwards.
#[test]
fn the_side_that_is_ahead_at_the_end_has_the_better_outcome() {
    fn check<G: Fit>(even: f64, drawn: f64) {
        let games = self_play::games::<G>(6, Level::Medium, 0);
        let last = games.iter().filter_map(|game| game.last());
        let agreement = last.map(|last| (last.position.estimate(&G::SHIPPED) - even) * (last.outcome - drawn));
        assert!(agreement.sum::<f64>() > 0.0, "{}", G::ABOUT.name);
    }
    check::<Chess>(0.0, 0.5);
    check::<Othello>(0.0, 0.0);
    check::<Skirmish>(0.5, 0.5);
}

#[test]
fn too_few_games_give_no_fit() {
    assert!(fit::<Othello>(&Othello::SHIPPED, 9, Level::Easy, 0).is_none());
}
