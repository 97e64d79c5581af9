//! What every feature is told when a game ends with a result.

use crate::chat::{Language, Place, UserId};
use crate::games::{self, Ending, Level};

pub struct FinishedGame {
    pub session_id: i64,
    pub about: &'static games::About,
    /// Which of the game's solo scoreboards it could count on.
    pub mode: &'static str,
    pub place: Place,
    pub language: Language,
    pub bot_can_post: bool,
    pub is_rated: bool,
    /// For a game alone, how many others of its kind and mode the player has begun here and left open.
    pub left_open: usize,
    pub ending: Ending,
    pub seats: Vec<FinishedSeat>,
}

pub struct FinishedSeat {
    /// None for the computer, and for somebody who has been erased.
    pub user: Option<UserId>,
    pub computer: Option<Level>,
    /// The seat had a hint, a take-back or a chosen position.
    pub was_helped: bool,
    /// Its first hint came after it had moved.
    pub hinted_late: bool,
    /// Its rating before and after. The feature that rates the game fills this in, for the last screen to show.
    pub rating_change: Option<(i32, i32)>,
}
