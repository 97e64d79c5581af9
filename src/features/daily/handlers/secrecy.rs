//! Keeping the computer from solving a puzzle that still scores.

use crate::features::daily::challenge::ChallengeId;
use crate::features::daily::queries;
use crate::games::{self, Position, resembles};
use crate::host::{Context, Result, refuse};
use crate::say;
use crate::store::skip_unreadable;

pub async fn check_advice(cx: &mut Context, asked: &Position) -> Result<()> {
    let (Some(kind), now) = (games::find(asked.about().name), cx.now) else { return Ok(()) };
    let ids = [now.day() - 1, now.day()].map(|day| ChallengeId { day, kind });
    for id in ids.into_iter().filter(|id| id.still_scores(now)) {
        let challenge = skip_unreadable(queries::challenge(&mut cx.store, id).await)?;
        let mut solvers_turns = challenge.iter().flat_map(|challenge| challenge.positions()).step_by(2);
        if solvers_turns.any(|position| resembles(asked, &position)) {
            return refuse(say!("daily-no-advice"));
        }
    }
    Ok(())
}
