//! Days in a row on which somebody has scored.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It lasts through the day after the last, which may yet be played.
    pub current: i64,
    pub best: i64,
    /// In a row or not.
    pub days: i64,
}

impl Streak {
    /// `days` rise, with none twice.
    pub fn of(days: &[i64], today: i64) -> Streak {
        let runs = || days.chunk_by(|day, next| day + 1 == *next).map(|run| run.len() as i64);
        let is_alive = days.last().is_some_and(|last| last + 1 >= today);
        let current = runs().next_back().filter(|_| is_alive).unwrap_or(0);
        Streak { current, best: runs().max().unwrap_or(0), days: days.len() as i64 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_ends_only_once_a_whole_day_is_missed() {
        let on = |today| Streak::of(&[1, 2, 3, 5, 6], today);
        assert_eq!([6, 7, 8].map(|today| on(today).current), [2, 2, 0]);
        assert_eq!((on(8).best, on(8).days, Streak::of(&[], 8)), (3, 5, Streak::default()));
    }
}
