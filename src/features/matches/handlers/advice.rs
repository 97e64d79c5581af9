//! Hints and history.

use std::time::Duration;

use super::lookup;
use super::save::save_and_redraw;
use crate::chat::{Reply, Screen, UserId};
use crate::features::matches::queries;
use crate::features::matches::rules::{Session, turns};
use crate::features::matches::screen::{history, prompts};
use crate::games::coach::Review;
use crate::host::{Advice, Answer, Context, Result};
use crate::search::Budget;

const HINT_TIME: Duration = Duration::from_secs(1);

/// If there is no thread for it, the router undoes this, so the hint does not count as used.
pub async fn hint(cx: &mut Context, mut session: Session, user: UserId) -> Result<Answer> {
    let (position, is_first) = turns::use_hint(&mut session, user)?;
    cx.check_advice(user, &position).await?;
    if is_first {
        save_and_redraw(cx, &mut session).await?;
    }
    let think = move |budget: &Budget| Reply::Private(prompts::hint(&session, position.hint(budget))).into();
    Ok(Advice::new(HINT_TIME, think).into())
}

/// The position after this many moves, or else the last.
pub async fn history(cx: &mut Context, session: &Session, moves: Option<usize>) -> Result<Screen> {
    let record = lookup::record(cx, session).await?;
    let review = Review::new(&record, &queries::study(&mut cx.store, session.id).await?);
    Ok(history::replay(session, &record, review.as_ref(), moves.unwrap_or(record.moves.len())))
}
