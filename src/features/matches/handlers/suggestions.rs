//! Autocomplete for moves and games.

use super::lookup;
use crate::chat::{Arguments, Request, Suggestion};
use crate::features::matches::commands::Command;
use crate::features::matches::queries;
use crate::features::matches::screen::lists;
use crate::games::Position;
use crate::host::{Context, Result};

/// How many of a channel's games a moderator can search through.
const CHANNEL_GAMES_SEARCHED: u32 = 100;

pub async fn suggest(
    cx: &mut Context,
    request: &Request,
    command: Command,
    arguments: &Arguments,
    focus: &str,
) -> Result<Vec<Suggestion>> {
    let (user, typed) = (request.person.id, arguments.text(focus).unwrap_or_default().trim());
    let sessions = match command {
        Command::Move if focus == "move" => {
            let session = lookup::chosen(cx, request, arguments).await?;
            return Ok(moves(session.require_mover(user)?.1, typed));
        }
        Command::Move | Command::Show | Command::Resign | Command::Offer(_) | Command::Hint => {
            lookup::open(cx, request).await?
        }
        Command::History | Command::Review => lookup::finished(cx, request).await?,
        Command::End if request.permissions.moderates => {
            let ids = queries::sessions_in(&mut cx.store, request.place, CHANNEL_GAMES_SEARCHED).await?;
            lookup::readable(cx, &ids).await?
        }
        Command::End | Command::NewGame(_) | Command::Lobby | Command::List => Vec::new(),
    };
    let (suggestions, wanted) = (sessions.iter().map(|session| lists::suggestion(session, user)), typed.to_lowercase());
    Ok(suggestions.filter(|suggestion| suggestion.label.english().to_lowercase().contains(&wanted)).collect())
}

/// The move that was typed, then those that begin with it, then those that contain it.
fn moves(position: &Position, typed: &str) -> Vec<Suggestion> {
    let (exact, candidates, wanted) = (position.read(typed), position.candidates(typed), typed.to_lowercase());
    let completions = position.completions(&wanted);
    let distance = |mv: &String| match mv.to_lowercase().find(&wanted) {
        _ if exact.as_ref() == Some(mv) || candidates.contains(mv) => Some(0),
        _ if completions.contains(mv) => Some(1),
        found => found.map(|at| 1 + at.min(1)),
    };
    let mut moves: Vec<_> = position.moves().into_iter().filter_map(|mv| Some((distance(&mv)?, mv))).collect();
    moves.sort_by_key(|(distance, _)| *distance);
    moves.into_iter().map(|(_, mv)| Suggestion { label: mv.clone().into(), value: mv }).collect()
}
