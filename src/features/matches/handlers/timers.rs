//! A session's one timer, which drives its reminder, its deadline and the computer's turn.

use std::time::Duration;

use async_trait::async_trait;

use super::save::{save, save_and_correct, save_and_redraw};
use super::{env, lookup};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries;
use crate::features::matches::rules::deadlines::{self, Due};
use crate::features::matches::rules::{Player, turns};
use crate::games::Level;
use crate::host::{ComputerTurn, Context, Result, Task, TimerResult};

/// Each a little under the promised 1 s and 3 s, which include committing the move.
const MOVE_TIME: Duration = Duration::from_millis(900);
const EXPERT_TIME: Duration = Duration::from_millis(2800);

struct ComputerMove {
    session: SessionId,
    /// The step for which it was chosen.
    step: u32,
    mv: String,
}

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
        Due::Delete => queries::delete(&mut cx.store, id).await?,
        Due::AwaitHeartbeat => return Ok(TimerResult::AwaitHeartbeat(place.guild)),
        Due::Think(level, position) => {
            let (step, mut chance) = (session.step(), cx.chance.split());
            let opponent = session.seating.players.iter().find_map(Player::person).map_or(cx.bot, |person| person.id);
            return Ok(TimerResult::Think(ComputerTurn {
                opponent,
                time: if level == Level::Expert { EXPERT_TIME } else { MOVE_TIME },
                think: Box::new(move |budget| {
                    let mv = position.choose(level, budget, &mut chance)?.mv;
                    Some(Box::new(ComputerMove { session: id, step, mv }))
                }),
            }));
        }
    }
    Ok(TimerResult::Done)
}

#[async_trait(?Send)]
impl Task for ComputerMove {
    async fn run(&self, cx: &mut Context) -> Result<()> {
        let Some(mut session) = lookup::find(cx, self.session).await? else { return Ok(()) };
        // Somebody may have resigned, or taken a move back, while the computer thought.
        if session.step() == self.step && session.computer_to_move().is_some() {
            let place = session.place;
            turns::play(&mut session, &self.mv, &mut env(cx, place))?;
            save_and_redraw(cx, &mut session).await?;
        }
        Ok(())
    }
}
