//! Hints, reviews and history.

use std::time::Duration;

use super::lookup;
use super::save::save_and_redraw;
use crate::chat::{Reply, UserId};
use crate::features::matches::rules::{Session, turns};
use crate::features::matches::screen::{history, prompts};
use crate::host::{Advice, Answer, Context, Result};

const HINT_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_secs(6);

/// If there is no thread for it, the router undoes this, so the hint does not count as used.
pub async fn hint(cx: &mut Context, mut session: Session, user: UserId) -> Result<Answer> {
    let (position, is_first) = turns::use_hint(&mut session, user)?;
    if is_first {
        save_and_redraw(cx, &mut session).await?;
    }
    let about = session.kind.about;
    let think = Box::new(move |budget: &_| prompts::hint(about, position.hint(budget)));
    Ok(Answer::Advice(Advice { time: HINT_TIME, think }))
}

pub async fn review(cx: &mut Context, session: Session) -> Result<Answer> {
    let record = lookup::record(cx, &session).await?;
    let think = Box::new(move |budget: &_| history::review(&session, &record, budget));
    Ok(Answer::Advice(Advice { time: REVIEW_TIME, think }))
}

pub async fn history(cx: &mut Context, session: &Session) -> Result<Reply> {
    let record = lookup::record(cx, session).await?;
    Ok(Reply::Private(history::replay(session, &record, record.moves.len())))
}
