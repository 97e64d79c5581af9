//! Why a job was not done.

use crate::chat::{Refusal, Text};
use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The player's mistake, which they are told. The other kinds are Parlor's.
    #[error("it was refused: {}", .0.0.english())]
    Refused(Refusal),
    #[error("too much work is waiting")]
    Busy,
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{0}")]
    Internal(&'static str),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Ends a handler with a refusal, which undoes all that the handler did.
pub fn refuse<T>(reason: impl Into<Text>) -> Result<T> {
    Err(Refusal::new(reason).into())
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}
