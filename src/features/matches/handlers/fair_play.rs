//! Keeping the computer from helping anybody in their own rated or arranged game.

use super::lookup;
use crate::chat::UserId;
use crate::features::matches::queries;
use crate::features::matches::rules::{Play, Session};
use crate::games::{Position, resembles};
use crate::host::{Context, Result, refuse};
use crate::say;

/// Two games may well begin with the same few moves.
const FIRST_STEP_COMPARED: u32 = 7;

pub async fn check_advice(cx: &mut Context, user: UserId, asked: &Position) -> Result<()> {
    match rated_game(cx, user, |live| resembles(asked, &live.position)).await? {
        Some(rated) => refuse(say!("refusal-like-rated-game", id = rated.id)),
        None => Ok(()),
    }
}

/// For a session that may just have started. From a chosen position, the computer's own moves would be advice.
pub async fn check_start(cx: &mut Context, user: UserId, session: &Session) -> Result<()> {
    match &session.play {
        Some(play) if session.seating.has_computer() && session.terms.has_chosen_position() => {
            cx.check_advice(user, &play.position).await
        }
        _ => Ok(()),
    }
}

/// For a move just made. Somebody who passes on their opponent's moves would be shown the computer's answers.
pub async fn check_move(cx: &mut Context, user: UserId, session: &Session) -> Result<()> {
    let play = session.play.as_ref().filter(|_| session.computer_to_move().is_some());
    let Some(layout) = play.and_then(|play| play.position.layout()) else { return Ok(()) };
    let is_copied = |live: &Play| live.step >= FIRST_STEP_COMPARED && live.position.layout().as_ref() == Some(&layout);
    match rated_game(cx, user, is_copied).await? {
        Some(rated) => refuse(say!("refusal-copies-rated-game", id = rated.id)),
        None => Ok(()),
    }
}

/// One of theirs that is under way, in any server.
async fn rated_game(cx: &mut Context, user: UserId, is_wanted: impl Fn(&Play) -> bool) -> Result<Option<Session>> {
    let open = queries::open_sessions(&mut cx.store, user).await?;
    let sessions = lookup::readable(cx, &Vec::from_iter(open.iter().map(|session| session.id))).await?;
    Ok(sessions.into_iter().find(|it| !it.allows_help() && it.play.as_ref().is_some_and(&is_wanted)))
}
