//! A graph that fits in one line of a phone.

use std::ops::RangeInclusive;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MOST_BARS: usize = 20;

/// A longer series is sampled at even steps, from its first value to its last.
pub fn sparkline(values: &[f64], range: &RangeInclusive<f64>) -> String {
    let bars = values.len().min(MOST_BARS);
    let sampled = (0..bars).map(|bar| values[bar * (values.len() - 1) / (bars - 1).max(1)]);
    let height = |value: f64| ((value - range.start()) / (range.end() - range.start()).max(1.0) * 7.0).round() as usize;
    sampled.map(|value| BARS[height(value).min(7)]).collect()
}

pub fn range_of(values: &[f64]) -> RangeInclusive<f64> {
    values.iter().copied().fold(f64::MAX, f64::min)..=values.iter().copied().fold(f64::MIN, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sparkline_spans_the_range_and_keeps_both_ends() {
        let ratings = [1500.0, 1700.0, 1600.0, 1350.0];
        assert_eq!(sparkline(&ratings, &range_of(&ratings)), "▄█▆▁");
        let long = [vec![0.0], vec![50.0; 98], vec![100.0]].concat();
        assert_eq!(sparkline(&long, &(0.0..=100.0)), format!("▁{}█", "▅".repeat(18)));
        assert_eq!(sparkline(&[], &(0.0..=1.0)), "");
    }
}
