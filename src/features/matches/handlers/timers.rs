//! A session's one timer, which drives its reminder, its deadline and the computer's turn.

use super::save::{save, save_and_correct, save_and_redraw};
use super::{computer, env, lookup};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries;
use crate::features::matches::rules::deadlines::{self, Due};
use crate::host::{Context, Result, TimerResult};

pub async fn fire(cx: &mut Context, id: SessionId) -> Result<TimerResult> {
    let Some(mut session) = lookup::find(cx, id).await? else { return Ok(TimerResult::Done) };
    let place = session.place;
    let received_until = cx.uptime.received_until(place.guild);
    let due = match lookup::was_set_aside(&session) {
        true => Due::SaveAndRedraw,
        false => deadlines::handle_due(&mut session, received_until, &mut env(cx, place)),
    };
    match due {
        Due::Save => save(cx, &mut session).await?,
        Due::CorrectDeadline => save_and_correct(cx, &mut session).await?,
        Due::SaveAndRedraw => save_and_redraw(cx, &mut session).await?,
        Due::Delete => queries::delete(&mut cx.store, id),
        Due::AwaitHeartbeat => return Ok(TimerResult::AwaitHeartbeat(place.guild)),
        Due::Think(seat, level, position) => {
            return Ok(TimerResult::Think(computer::play(cx, &session, seat, level, position)));
        }
        Due::JudgeDraw(seat, position) => {
            return Ok(TimerResult::Think(computer::judge_draw(cx, &session, seat, position)));
        }
    }
    Ok(TimerResult::Done)
}
