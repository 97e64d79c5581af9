//! How much a rated game counts, given whom its player has met lately. Two friends alone can prove only so much.

use std::cmp::Ordering;

use super::{Outcome, Season, Tally};
use crate::chat::{Time, UserId};

/// Rated games between the same two people that count, in each game and UTC day.
pub const DAILY_GAMES_PER_PAIR: usize = 5;
/// Wins over one person that count in a week: in each game for its seasons, and in all games together for the overall
/// scoreboard.
pub const WEEKLY_WINS_PER_PAIR: usize = 3;
/// Of a player's latest games, this many must have been against others than their commonest opponent.
pub const OTHER_OPPONENTS: usize = 5;
pub const LATEST_GAMES: usize = 20;

/// A rated game, once for each opponent in it.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub game: String,
    /// None for somebody who has erased their data. They may be anybody, or erasing would wipe the slate.
    pub opponent: Option<UserId>,
    pub is_win: bool,
    pub finished: Time,
}

/// One player's part in a rated game that has just ended.
pub struct Meeting<'a> {
    pub game: &'a str,
    pub outcome: Outcome,
    /// Each with their place on the ladder, and how our place in the game compares.
    pub opponents: Vec<(UserId, Tally, Ordering)>,
    /// In every game, since [`start_of_week`].
    pub this_week: &'a [Pairing],
    /// In this game, the last [`LATEST_GAMES`] but one.
    pub latest: &'a [Pairing],
    pub now: Time,
}

/// The tallies that a rated game counts on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub ladder: Tally,
    pub season: Tally,
    pub overall: Tally,
    pub season_overall: Tally,
}

/// Monday, or the start of the season if that is later.
pub fn start_of_week(now: Time) -> Time {
    Time::of_day(now.day() - now.weekday() as i64).max(Season::at(now).start())
}

impl Standing {
    /// None if the game does not count for this player.
    pub fn after(self, mut meeting: Meeting) -> Option<Standing> {
        let Meeting { game, outcome, this_week, now, .. } = meeting;
        let count = |opponent: UserId, is_counted: &dyn Fn(&Pairing) -> bool| {
            this_week.iter().filter(|it| it.opponent.is_none_or(|id| id == opponent) && is_counted(it)).count()
        };
        let is_todays = |it: &Pairing| it.game == game && it.finished.day() == now.day();
        meeting.opponents.retain(|&(id, ..)| count(id, &is_todays) < DAILY_GAMES_PER_PAIR);
        meeting.opponents.first()?;
        let counted_win = |is_counted: &dyn Fn(&Pairing) -> bool| {
            let has_room =
                |&(id, ..): &(UserId, _, _)| count(id, &|it| it.is_win && is_counted(it)) < WEEKLY_WINS_PER_PAIR;
            i64::from(outcome == Outcome::Win && meeting.opponents.iter().any(has_room))
        };
        let (in_game, overall) = (counted_win(&|it| it.game == game), counted_win(&|_| true));
        let noted = |tally: Tally| Tally { overall_wins: tally.overall_wins + overall, ..tally }.after(outcome, now);
        let rated = self.ladder.rated(meeting.opponents.iter().map(|&(_, tally, places)| (tally, places)), now);
        Some(Standing {
            ladder: noted(Tally { has_few_opponents: meeting.has_few_opponents(), ..rated }).ranked(now),
            season: noted(self.season).scoring(in_game),
            overall: noted(self.overall).scoring(overall),
            season_overall: noted(self.season_overall).scoring(overall),
        })
    }
}

impl Meeting<'_> {
    fn has_few_opponents(&self) -> bool {
        let present = self.opponents.iter().map(|&(id, ..)| id);
        let met: Vec<UserId> = self.latest.iter().filter_map(|it| it.opponent).chain(present).collect();
        met.iter().any(|commonest| met.iter().filter(|&other| other != commonest).count() < OTHER_OPPONENTS)
    }
}
