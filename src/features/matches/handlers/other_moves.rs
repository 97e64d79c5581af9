//! Passing `/move` on to another feature that takes moves.

use crate::chat::{Arguments, Request, Suggestion, choice, folded};
use crate::features::matches::queries;
use crate::host::{Context, Registered, Result};
use crate::text;

/// The feature that the `game` option names. Without that option, one where the caller has a move to make, unless
/// they could mean a live game: any in this channel, or one of the same kind in another.
pub async fn taker(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Option<&'static Registered>> {
    let mut takers = cx.features.iter().filter(|feature| feature.about.takes_moves);
    if let Some(game) = arguments.text("game") {
        // A phone may send a suggestion's label, which begins with the name, instead of its value.
        let (name, language) =
            (folded(game.split('·').next().unwrap_or_default().trim()), cx.private_language(request).await?);
        let is_named = |own: &str| name == own || name == folded(&choice(own).unstyled(language));
        return Ok(takers.find(|feature| is_named(feature.about.name)));
    }
    let mut live = queries::open_sessions(&mut cx.store, request.person.id).await?;
    live.retain(|session| session.place.guild == request.place.guild && !session.is_invitation);
    for taker in takers.filter(|_| live.iter().all(|session| session.place != request.place)) {
        let position = taker.feature.position_to_move_in(cx, request.person.id).await?;
        if position.is_some_and(|position| live.iter().all(|session| session.game != position.about().name)) {
            return Ok(Some(taker));
        }
    }
    Ok(None)
}

/// For the `game` option.
pub async fn suggestions(cx: &mut Context, request: &Request) -> Result<Vec<Suggestion>> {
    let mut suggestions = Vec::new();
    for Registered { about, feature, .. } in cx.features.iter().filter(|feature| feature.about.takes_moves) {
        if let Some(position) = feature.position_to_move_in(cx, request.person.id).await? {
            let label = text![choice(about.name), " · ", position.about().title];
            suggestions.push(Suggestion { label, value: about.name.to_owned() });
        }
    }
    Ok(suggestions)
}
