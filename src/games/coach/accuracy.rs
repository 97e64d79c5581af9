//! One figure for how well a player moved, by lichess's formulas.

use super::{Graded, Review, Scale};
use crate::games::Seat;

/// Halfway between the harmonic mean of the moves' accuracies, which feels a few bad moves, and a mean that favours
/// the moves made while the game was swinging. A forced move says nothing of its player.
pub fn of(review: &Review, seat: Seat) -> Option<f32> {
    review.of(seat).next()?;
    let course = if review.scale == Scale::Chances { review.course(seat) } else { Vec::new() };
    let chosen = review.moves.iter().enumerate().filter(|(_, mv)| mv.seat == seat && !mv.was_forced);
    let moves: Vec<(f32, f32)> = chosen.map(|(number, mv)| (of_move(mv), swing(&course, number))).collect();
    if moves.is_empty() {
        return Some(100.0);
    }
    let sum = |term: fn(&(f32, f32)) -> f32| moves.iter().map(term).sum::<f32>();
    let harmonic = moves.len() as f32 / sum(|(accuracy, _)| 1.0 / accuracy.max(1.0));
    let weighted = sum(|(accuracy, weight)| accuracy * weight) / sum(|(_, weight)| *weight);
    Some(harmonic.midpoint(weighted).min(100.0))
}

fn of_move(mv: &Graded) -> f32 {
    (103.1668 * (-0.043_544_15 * mv.cost).exp() - 2.1669).clamp(0.0, 100.0)
}

/// The standard deviation of the chances over the few moves up to this one.
fn swing(course: &[f32], number: usize) -> f32 {
    let width = (course.len() / 10).clamp(2, 8);
    let Some(window) = course.windows(width).nth((number + 2).saturating_sub(width)) else { return 1.0 };
    let mean = window.iter().sum::<f32>() / width as f32;
    (window.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / width as f32).sqrt().clamp(0.5, 12.0)
}
