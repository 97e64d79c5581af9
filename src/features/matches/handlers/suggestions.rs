//! Autocomplete for moves and games.

use super::{commands, lookup, other_moves};
use crate::chat::{Arguments, Language, Request, Suggestion, folded};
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
            if let Some(taker) = other_moves::taker(cx, request, arguments).await? {
                let (position, language) =
                    (taker.feature.position_to_move_in(cx, user).await?, cx.private_language(request).await?);
                return Ok(position.map(|position| moves(&position, typed, &[language])).unwrap_or_default());
            }
            let session = lookup::chosen(cx, request, arguments).await?;
            let languages = commands::languages_typed(cx, request, &session).await?;
            return Ok(moves(&session.require_mover(user)?.1, typed, &languages));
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
    let others =
        if matches!(command, Command::Move) { other_moves::suggestions(cx, request).await? } else { Vec::new() };
    let suggestions = others.into_iter().chain(sessions.iter().map(|session| lists::suggestion(session, user)));
    let wanted = folded(typed);
    let language = cx.private_language(request).await?;
    Ok(suggestions.filter(|suggestion| folded(&suggestion.label.unstyled(language)).contains(&wanted)).collect())
}

/// The move that was typed, then those that begin with it, then those that contain it.
fn moves(position: &Position, typed: &str, languages: &[Language]) -> Vec<Suggestion> {
    let exact = position.to_english(typed, languages).ok().and_then(|mv| position.read(&mv));
    let (candidates, wanted) = (position.candidates(typed, languages), folded(typed));
    let completions = position.completions(&wanted);
    let distance = |Suggestion { label, value }: &Suggestion| {
        let spellings = languages.iter().map(|&language| label.unstyled(language)).chain([value.clone()]);
        match spellings.filter_map(|spelling| folded(&spelling).find(&wanted)).min() {
            _ if exact.as_ref() == Some(value) || candidates.contains(value) => Some(0),
            _ if completions.contains(value) => Some(1),
            found => found.map(|at| 1 + at.min(1)),
        }
    };
    let moves =
        position.moves().into_iter().map(|mv| Suggestion { label: position.about().words.shown(&mv), value: mv });
    let mut moves: Vec<_> = moves.filter_map(|mv| Some((distance(&mv)?, mv))).collect();
    moves.sort_by_key(|(distance, _)| *distance);
    moves.into_iter().map(|(_, mv)| mv).collect()
}
