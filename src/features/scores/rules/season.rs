//! Seasons, which are calendar months in UTC.

use time::{Date, Month};

use crate::chat::{Text, Time};
use crate::say;

/// Twelve times the year, plus the month from 0. The number is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Season(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    AllTime,
    Season(Season),
}

impl Season {
    pub fn at(time: Time) -> Season {
        let (year, month, _) = time.date();
        Season(12 * year + i32::from(month) - 1)
    }

    pub fn previous(self) -> Season {
        Season(self.0.saturating_sub(1))
    }

    pub fn start(self) -> Time {
        let month = Month::January.nth_next(self.0.rem_euclid(12) as u8);
        let first = Date::from_calendar_date(self.0.div_euclid(12), month, 1).unwrap_or(Date::MAX);
        Time(1000 * first.midnight().as_utc().unix_timestamp())
    }

    pub fn end(self) -> Time {
        Season(self.0.saturating_add(1)).start()
    }
}

impl From<Season> for Text {
    fn from(Season(number): Season) -> Text {
        say!("seasons-name", month = number.rem_euclid(12) + 1, year = number.div_euclid(12))
    }
}

impl Period {
    /// The values of `/leaderboard`'s option.
    pub const NAMES: &[&str] = &["all", "season", "last-season"];

    /// In the order of their names.
    pub fn offered(now: Time) -> [Period; 3] {
        [Period::AllTime, Period::Season(Season::at(now)), Period::Season(Season::at(now).previous())]
    }

    /// Those that a result counts in.
    pub fn current(now: Time) -> [Period; 2] {
        [Period::AllTime, Period::Season(Season::at(now))]
    }

    /// As the database and controls have it.
    pub fn number(self) -> i32 {
        if let Period::Season(Season(number)) = self { number } else { 0 }
    }

    pub fn numbered(number: i32) -> Period {
        if number == 0 { Period::AllTime } else { Period::Season(Season(number)) }
    }

    pub fn start(self) -> Time {
        if let Period::Season(season) = self { season.start() } else { Time(0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_season_ends_at_midnight_on_the_first() {
        let new_year = Time(1_798_761_600_000);
        let (december, january) = (Season::at(new_year.shifted(-1)), Season::at(new_year));
        assert_eq!((december.end(), january.start(), january.previous()), (new_year, new_year, december));
        assert_eq!([december, january].map(Text::from), ["December 2026", "January 2027"]);
        assert_eq!(new_year.weekday(), 4, "a Friday");
    }
}
