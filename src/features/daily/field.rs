//! How one server's people have done at one challenge.

use crate::chat::UserText;

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub players: i64,
    pub solved: i64,
    /// A puzzle has no scores.
    pub mean_score: Option<f64>,
    /// The best few, from the top.
    pub leaders: Vec<(UserText, i64)>,
}
