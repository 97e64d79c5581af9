//! The computer's thinking, and the tasks that act on it. Anything may have happened to the session meanwhile.

use std::time::Duration;

use async_trait::async_trait;

use super::save::save_and_redraw;
use super::{env, lookup};
use crate::chance::Chance;
use crate::chat::UserId;
use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{Env, Player, Session, agreements, turns};
use crate::games::{Level, Position, Seat};
use crate::host::{ComputerTurn, Context, Result, Task};
use crate::search::Budget;

/// Each a little under the promised 1 s and 3 s, which include committing the move.
const MOVE_TIME: Duration = Duration::from_millis(900);
const EXPERT_TIME: Duration = Duration::from_millis(2800);
/// Short enough for the reply to the offer to show the answer.
const DRAW_TIME: Duration = Duration::from_millis(250);

struct Decided {
    session: SessionId,
    /// The step for which it was decided.
    step: u32,
    decision: Decision,
}

enum Decision {
    /// Each with the chance that it drew.
    Moves(Seat, Vec<(String, Vec<u32>)>),
    Draw {
        stands_better: bool,
    },
}

pub fn play(cx: &mut Context, session: &Session, seat: Seat, level: Level, position: Position) -> ComputerTurn {
    let (is_whole_turn, mut chance) = (session.kind.about.recaps_turns, cx.chance.split());
    let time = if level == Level::Expert { EXPERT_TIME } else { MOVE_TIME };
    turn(cx.bot, session, time, move |budget| {
        let (mut position, mut moves) = (position, Vec::new());
        loop {
            let mv = position.choose(level, budget, &mut chance)?.mv;
            chance.take_draws();
            let played = position.play(&mv, &mut chance).ok()?;
            moves.push((mv, chance.take_draws()));
            if !is_whole_turn || played.after.status().turn() != Some(played.seat) {
                return Some(Decision::Moves(seat, moves));
            }
            position = played.after;
        }
    })
}

pub fn judge_draw(cx: &Context, session: &Session, seat: Seat, position: Position) -> ComputerTurn {
    turn(cx.bot, session, DRAW_TIME, move |budget| {
        Some(Decision::Draw { stands_better: position.stands_better(seat, budget) })
    })
}

fn turn(
    bot: UserId,
    session: &Session,
    time: Duration,
    decide: impl FnOnce(&Budget) -> Option<Decision> + Send + 'static,
) -> ComputerTurn {
    let opponent = session.seating.players.iter().find_map(Player::person).map_or(bot, |person| person.id);
    let (session, step) = (session.id, session.step());
    let think =
        move |budget: &Budget| Some(Box::new(Decided { session, step, decision: decide(budget)? }) as Box<dyn Task>);
    ComputerTurn { opponent, time, think: Box::new(think) }
}

#[async_trait(?Send)]
impl Task for Decided {
    async fn run(&self, cx: &mut Context) -> Result<()> {
        let found = lookup::find(cx, self.session).await?;
        let Some(mut session) = found.filter(|session| session.step() == self.step) else { return Ok(()) };
        let (place, has_offer) = (session.place, agreements::computer_to_answer(&session).is_some());
        match &self.decision {
            Decision::Draw { stands_better } if has_offer => {
                agreements::answer_for_computer(&mut session, *stands_better, &env(cx, place))?;
            }
            // A move would withdraw the offer unanswered. The timer is still set, and judges that first.
            Decision::Moves(seat, moves) if session.movers().contains(seat) && !has_offer => {
                for (mv, draws) in moves {
                    // Meanwhile this may have become the last move of a simultaneous turn, which deals the next.
                    let chance =
                        &mut if session.kind.about.is_simultaneous { cx.chance.split() } else { Chance::replay(draws) };
                    turns::play(&mut session, *seat, mv, &mut Env { chance, ..env(cx, place) })?;
                }
            }
            Decision::Draw { .. } | Decision::Moves(..) => return Ok(()),
        }
        save_and_redraw(cx, &mut session).await
    }
}
