//! What anybody may do for somebody else's pet.

use super::lookup;
use crate::chat::{Reply, Request, Time};
use crate::features::pet::control::VisitorAction;
use crate::features::pet::rules::Pet;
use crate::features::pet::{queries, screen};
use crate::host::{Context, Result, refuse};
use crate::say;

pub fn arrive(request: &Request, pet: &Pet, is_private: bool) -> Reply {
    let card = screen::card::visited(pet, &request.person.name, None);
    if is_private { Reply::Private(card) } else { Reply::Public(card) }
}

pub async fn use_control(cx: &mut Context, request: &Request, mut pet: Pet, action: VisitorAction) -> Result<Reply> {
    let visitor = &request.person;
    if pet.owner.id == visitor.id {
        return refuse(say!("pet-for-visitors"));
    }
    let screen = match action {
        VisitorAction::Show(_) if pet.life.with_sitter => return refuse(say!("pet-is-away", name = &pet.name)),
        VisitorAction::Show(kindness) => {
            if !queries::count_visit(&mut cx.store, pet.id, visitor.id, cx.now.day()).await? {
                return refuse(say!("pet-visited-today", name = &pet.name, next = tomorrow(cx)));
            }
            pet.life.receive(kindness);
            screen::card::visited(&pet, &visitor.name, Some(kindness))
        }
        VisitorAction::ChooseGift => {
            let own = lookup::pet_of(cx, request, visitor).await?;
            return Ok(Reply::Private(screen::things::gifts(&own, &pet)?));
        }
        VisitorAction::Give(gift) => {
            let mut own = lookup::pet_of(cx, request, visitor).await?;
            if !own.life.gifts_for(&pet.life).any(|spare| spare == gift) {
                return refuse(say!("pet-gift-gone", name = &pet.name));
            }
            let events = own.life.give(gift, &mut pet.life);
            queries::save(&mut cx.store, &own)?;
            screen::things::given(&own, &pet, gift, &events)
        }
    };
    queries::save(&mut cx.store, &pet)?;
    Ok(Reply::Update(screen))
}

pub fn tomorrow(cx: &Context) -> Time {
    Time::of_day(cx.now.day() + 1)
}
