//! Hints, reviews and history.

use std::time::Duration;

use async_trait::async_trait;

use super::save::save;
use super::{lookup, messages};
use crate::chat::{Reply, UserId};
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{Session, turns};
use crate::features::matches::screen::{history, prompts};
use crate::host::{Advice, Answer, Context, Result, Task};

const HINT_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_secs(6);

/// Makes the game message say that a hint was used.
struct Redraw(SessionId);

pub async fn hint(cx: &mut Context, mut session: Session, user: UserId) -> Result<Answer> {
    let (position, is_first) = turns::use_hint(&mut session, user)?;
    let mut afterwards: Option<Box<dyn Task>> = None;
    if is_first {
        save(cx, &mut session, None).await?;
        afterwards = Some(Box::new(Redraw(session.id)));
    }
    let think = Box::new(move |budget: &_| prompts::hint(position.hint(budget)));
    Ok(Answer::Advice(Advice { time: HINT_TIME, think, afterwards }))
}

pub async fn review(cx: &mut Context, session: Session) -> Result<Answer> {
    let record = lookup::record(cx, &session).await?;
    let think = Box::new(move |budget: &_| history::review(&session, &record, budget));
    Ok(Answer::Advice(Advice { time: REVIEW_TIME, think, afterwards: None }))
}

pub async fn history(cx: &mut Context, session: &Session) -> Result<Reply> {
    let record = lookup::record(cx, session).await?;
    Ok(Reply::Attach(history::replay(session, &record, record.moves.len()), history::export(session, &record)))
}

#[async_trait(?Send)]
impl Task for Redraw {
    async fn run(&self, cx: &mut Context) -> Result<()> {
        messages::redraw(cx, self.0).await
    }
}
