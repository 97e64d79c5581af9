//! Keeping the owner's card to one message. A new one removes the last from the same channel.

use super::lookup;
use crate::chat::{MessageRef, Place, Reply, Request, Screen, Urgency};
use crate::features::pet::rules::{Event, Pet, PetId};
use crate::features::pet::{queries, screen};
use crate::host::{Context, Result};

/// Saves the pet, and answers a command with its card.
pub async fn post(cx: &mut Context, request: &Request, mut pet: Pet, events: &[Event]) -> Result<Reply> {
    let is_private = cx.now < pet.life.private_until;
    if !is_private {
        pet.life.language = cx.public_language(request).await?;
        let replaced = queries::card(&mut cx.store, pet.id, &request.message_ref(), cx.now).await?;
        cx.post_in_reply(queries::subject(pet.id), request, replaced, Urgency::News);
    }
    queries::save(&mut cx.store, &pet)?;
    let card = screen::card::open(&pet, events);
    Ok(if is_private { Reply::Private(card) } else { Reply::Public(card) })
}

/// Saves the pet, and redraws the card that was clicked.
pub async fn update(cx: &mut Context, request: &Request, mut pet: Pet, events: &[Event]) -> Result<Reply> {
    if request.message.is_some() {
        pet.life.language = cx.public_language(request).await?;
        let clicked = request.message_ref();
        let newest = queries::card(&mut cx.store, pet.id, &clicked, cx.now).await?;
        cx.redraw_in_reply(queries::subject(pet.id), request, newest.as_ref(), Urgency::News);
        if newest.is_none_or(|newest| newest.message <= clicked.message) {
            queries::save_card(&mut cx.store, pet.id, &clicked);
        }
    }
    queries::save(&mut cx.store, &pet)?;
    Ok(Reply::Update(screen::card::open(&pet, events)))
}

/// The card as it stands. What had just happened is not stored.
pub async fn draw(cx: &mut Context, id: PetId, place: Place) -> Result<Option<Screen>> {
    let pet = lookup::by_id(cx, id, place.guild).await?;
    Ok(pet.map(|pet| screen::card::open(&pet, &[Event::Greeted]).in_language(pet.life.language)))
}

pub async fn note_posted(cx: &mut Context, id: PetId, posted: &MessageRef) -> Result<MessageRef> {
    let kept = match queries::card(&mut cx.store, id, posted, cx.now).await? {
        Some(current) => cx.keep_newer_message(queries::subject(id), &current, posted),
        None => posted.clone(),
    };
    queries::save_card(&mut cx.store, id, &kept);
    Ok(kept)
}
