//! Resetting scores. A long reset goes on in slices, from its own timer.

use crate::chat::{GuildId, Reply, UserId};
use crate::features::scores::{NAME, queries};
use crate::host::{Answer, Context, Result};
use crate::store::Subject;

/// Clears a server's scores in one game or all, for one player or all, and gives `reply` once that is done.
pub async fn reset(
    cx: &mut Context,
    guild: GuildId,
    game: Option<&str>,
    user: Option<UserId>,
    reply: Reply,
) -> Result<Answer> {
    let subject = Subject { feature: NAME, id: queries::begin_reset(&mut cx.store, guild, game, user).await? };
    if queries::reset_slice(&mut cx.store, subject.id).await? {
        return Ok(reply.into());
    }
    cx.continue_in_slices(subject);
    Ok(Answer::AfterSlices(subject, reply))
}

pub async fn continue_reset(cx: &mut Context, id: i64) -> Result<()> {
    if !(cx.may_do_slice() && queries::reset_slice(&mut cx.store, id).await?) {
        cx.continue_in_slices(Subject { feature: NAME, id });
    }
    Ok(())
}
