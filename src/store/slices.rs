//! Long writes, cut into slices so that other jobs can run between them.

use super::{Result, Store};

/// Scattered rows cost a page each, and a commit of this many takes some tens of milliseconds.
pub const SLICE_ROWS: i64 = 500;

impl Store {
    /// Runs statements in order until they have changed a slice's worth of rows, and says whether all are finished.
    ///
    /// `$1` is `id`. A statement that may change many rows limits itself to `$2`, and must not find them again.
    pub async fn run_slice(&mut self, statements: impl IntoIterator<Item = &'static str>, id: u64) -> Result<bool> {
        let mut left = SLICE_ROWS;
        for sql in statements {
            let done = sqlx::query(sql).bind(id.cast_signed()).bind(left).execute(self.connection().await?).await?;
            left -= done.rows_affected().cast_signed();
            if left <= 0 {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
