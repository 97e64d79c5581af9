//! Autocomplete for moves and games.

use super::desk::{Desk, Failure, Result};
use super::lookup::LISTED;
use crate::chat::{Arguments, Request, Suggestion};
use crate::session::Session;

impl Desk {
    pub async fn suggest(
        &mut self,
        request: &Request,
        command: &str,
        arguments: &Arguments,
        focus: &str,
    ) -> Result<Vec<Suggestion>> {
        let typed = arguments.text(focus).unwrap_or_default().trim();
        let found = match focus {
            "move" => self.suggest_moves(request, arguments, typed).await,
            _ => self.suggest_games(request, command, &typed.to_lowercase()).await,
        };
        match found {
            Ok(suggestions) => Ok(suggestions.into_iter().take(LISTED).collect()),
            Err(Failure::Refused(_)) => Ok(Vec::new()),
            Err(fault) => Err(fault),
        }
    }

    /// The move that was typed, then those that begin with it, then those that contain it.
    async fn suggest_moves(
        &mut self,
        request: &Request,
        arguments: &Arguments,
        typed: &str,
    ) -> Result<Vec<Suggestion>> {
        let (_, game) = self.chosen_game(request, arguments).await?.mover(request.person.id)?;
        let (exact, candidates, wanted) = (game.read(typed), game.candidates(typed), typed.to_lowercase());
        let completions = game.completions(&wanted);
        let closeness = |mv: &String| match mv.to_lowercase().find(&wanted) {
            _ if exact.as_ref() == Some(mv) || candidates.contains(mv) => Some(0),
            _ if completions.contains(mv) => Some(1),
            found => found.map(|at| 1 + at.min(1)),
        };
        let mut moves: Vec<_> = game.moves().into_iter().filter_map(|mv| Some((closeness(&mv)?, mv))).collect();
        moves.sort_by_key(|(closeness, _)| *closeness);
        Ok(moves.into_iter().map(|(_, mv)| Suggestion { label: mv.clone(), value: mv }).collect())
    }

    async fn suggest_games(&mut self, request: &Request, command: &str, typed: &str) -> Result<Vec<Suggestion>> {
        let mut sessions = Vec::new();
        match command {
            "game history" | "game review" => sessions = self.finished_sessions(request).await?,
            "game end" if request.powers.moderates => {
                for id in self.store.sessions_in(request.place, 100).await? {
                    sessions.push(self.session(id).await?);
                }
            }
            "game end" => {}
            _ => sessions = self.own_sessions(request).await?,
        }
        let suggestion = |session: &Session| {
            let turn = if session.mover(request.person.id).is_ok() { " · your turn" } else { "" };
            Suggestion {
                label: format!("{} · {}{turn}", session.id, session.heading().unstyled()),
                value: session.id.to_string(),
            }
        };
        Ok(sessions
            .iter()
            .map(suggestion)
            .filter(|suggestion| suggestion.label.to_lowercase().contains(typed))
            .collect())
    }
}
