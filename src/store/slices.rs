//! Long writes, cut into slices so that other jobs can run between them.

use super::{Result, Store};
use crate::values;

/// Scattered rows cost a page each, and a commit of this many takes some tens of milliseconds.
pub const SLICE_ROWS: i64 = 250;
const STEPS_A_SLICE: i64 = 10;

impl Store {
    /// Runs each statement until it changes nothing, for one slice's worth of steps. Says whether all are finished.
    ///
    /// `$1` is `id`. A statement that may change many rows limits itself to about `$2`, counting those that go with them.
    pub async fn run_slice(&mut self, statements: impl IntoIterator<Item = &'static str>, id: u64) -> Result<bool> {
        let mut steps = 0;
        for sql in statements {
            while self.change(sql, values![id, SLICE_ROWS / STEPS_A_SLICE]).await? > 0 {
                steps += 1;
                if steps == STEPS_A_SLICE {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
