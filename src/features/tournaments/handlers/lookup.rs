//! Finding the tournament that a request means, among those of its server.

use super::progress;
use crate::chat::{Arguments, Refusal, Request, Suggestion, Text, code, folded};
use crate::features::tournaments::queries::{self, Listed};
use crate::features::tournaments::screen::words;
use crate::features::tournaments::tournament::Tournament;
use crate::host::{Context, Result, refuse};
use crate::say;

/// One that has been given the same id since the control was drawn is refused.
pub async fn of_control(cx: &mut Context, request: &Request, id: i64) -> Result<Tournament> {
    let tournament = visible(cx, request, id).await?;
    if request.control_predates(tournament.created_by) { Err(no_such_tournament().into()) } else { Ok(tournament) }
}

/// The one that the option names. Otherwise those that are `preferred` come first, then live ones, then this channel's.
pub async fn chosen(
    cx: &mut Context,
    request: &Request,
    arguments: &Arguments,
    preferred: &[i64],
) -> Result<Tournament> {
    let mut listed = queries::listed(&mut cx.store, request.place.guild).await?;
    if let Some(typed) = arguments.text("tournament").map(str::trim) {
        // A number is always a tournament's number, even if another has it for a name.
        let is_number = typed.trim_start_matches('#').parse::<i64>().is_ok();
        listed
            .retain(|it| !is_number && it.name.as_ref().is_some_and(|name| folded(name.unescaped()) == folded(typed)));
        if listed.is_empty() {
            // A phone may send a suggestion's label, which begins with the number, instead of its value.
            let number = typed.trim_start_matches('#').split_whitespace().next().and_then(|word| word.parse().ok());
            return visible(cx, request, number.ok_or_else(no_such_tournament)?).await;
        }
    }
    let rank = |it: &Listed| (preferred.contains(&it.id), it.is_live, it.channel == request.place.channel);
    let best = listed.iter().map(rank).max();
    listed.retain(|it| Some(rank(it)) == best);
    match &listed[..] {
        [] => refuse(say!("tournament-none-here")),
        [first, _, ..] if first.is_live => refuse(say!(
            "tournament-several",
            numbers = Text::join(listed.iter().map(|it| code(it.id.to_string())), ", ")
        )),
        [first, ..] => visible(cx, request, first.id).await,
    }
}

pub async fn suggest(cx: &mut Context, request: &Request, typed: &str) -> Result<Vec<Suggestion>> {
    let (language, wanted) = (cx.private_language(request).await?, folded(typed.trim()));
    let listed = queries::listed(&mut cx.store, request.place.guild).await?;
    let suggestions = listed.iter().map(|it| Suggestion { label: words::label(it), value: it.id.to_string() });
    Ok(suggestions.filter(|suggestion| folded(&suggestion.label.unstyled(language)).contains(&wanted)).collect())
}

async fn visible(cx: &mut Context, request: &Request, id: i64) -> Result<Tournament> {
    let found = progress::load(cx, id).await?.filter(|it| it.place().guild == request.place.guild);
    Ok(found.ok_or_else(no_such_tournament)?)
}

fn no_such_tournament() -> Refusal {
    Refusal::new(say!("tournament-no-such"))
}
