//! `/pet playdate`, which takes the consent of both owners.

use serde::{Deserialize, Serialize};

use super::lookup;
use super::visitor::tomorrow;
use crate::chat::{ChannelId, GuildId, Language, MessageRef, Ping, Place, Reply, Request, Urgency};
use crate::features::pet::queries;
use crate::features::pet::rules::{Pet, PetId};
use crate::features::pet::screen::playdate;
use crate::host::{Context, Result, refuse};
use crate::store::{Pings, skip_unreadable};
use crate::versioned::Format;
use crate::{key, say};

const INVITED: Format<Invited> = Format::new(&[]);

/// A ping that is waiting in the outbox. This is a stored format.
#[derive(Serialize, Deserialize)]
struct Invited {
    guild: Option<u64>,
    channel: u64,
    language: Language,
}

pub async fn invite(cx: &mut Context, request: &Request, guest: Pet) -> Result<Reply> {
    if guest.owner.id == request.person.id {
        return refuse(say!("pet-playdate-needs-another"));
    }
    if request.permissions.replies_are_private {
        return refuse(say!("pet-playdate-unseen"));
    }
    let mut host = lookup::pet_of(cx, request, &request.person).await?;
    check_can_meet(cx, &host, &guest)?;
    // Asking again must not be a way to ping somebody over and over.
    if host.life.invited() != Some(guest.id) && request.permissions.bot_can_post {
        let Place { guild, channel } = request.place;
        let language = cx.public_language(request).await?;
        let invited = Invited { guild: guild.map(|guild| guild.0), channel: channel.0, language };
        cx.ping(
            queries::subject(host.id),
            guild,
            INVITED.write(&invited).map_err(crate::store::Error::from)?,
            Urgency::News,
        );
    }
    let until = host.life.invite(guest.id);
    cx.save_member(request.place.guild, &guest.owner).await?;
    queries::save(&mut cx.store, &host)?;
    Ok(Reply::Public(playdate::invitation(&host, &guest, until)))
}

pub async fn accept(cx: &mut Context, request: &Request, mut host: Pet, guest: PetId) -> Result<Reply> {
    let Some(mut guest) = invited_guest(cx, request, &host, guest).await? else {
        return refuse(say!("pet-playdate-lapsed"));
    };
    if guest.owner.id != request.person.id {
        return refuse(say!("pet-playdate-not-yours", owner = &guest.owner.name));
    }
    check_can_meet(cx, &host, &guest)?;
    let last_time = host.life.friend(guest.id);
    host.life.withdraw_invitation();
    let events = [host.life.meet(guest.id), guest.life.meet(host.id)];
    queries::save(&mut cx.store, &host)?;
    queries::save(&mut cx.store, &guest)?;
    Ok(Reply::Update(playdate::scene([&host, &guest], last_time, &events)))
}

/// Either owner may call it off.
pub async fn decline(cx: &mut Context, request: &Request, mut host: Pet, guest: PetId) -> Result<Reply> {
    let Some(guest) = invited_guest(cx, request, &host, guest).await? else {
        return refuse(say!("pet-playdate-lapsed"));
    };
    if ![host.owner.id, guest.owner.id].contains(&request.person.id) {
        return refuse(say!("pet-playdate-not-yours", owner = &guest.owner.name));
    }
    host.life.withdraw_invitation();
    queries::save(&mut cx.store, &host)?;
    Ok(Reply::Update(playdate::declined(&host, &guest)))
}

pub async fn word_ping(cx: &mut Context, host: PetId, ping: &str) -> Result<Option<Ping>> {
    let Ok(Invited { guild, channel, mut language }) = INVITED.read(ping) else { return Ok(None) };
    let place = Place { guild: guild.map(GuildId), channel: ChannelId(channel) };
    let Some(mut host) = skip_unreadable(queries::load_by_id(&mut cx.store, host, place.guild).await)? else {
        return Ok(None);
    };
    host.life.catch_up(cx.now);
    let Some(guest) = host.life.invited() else { return Ok(None) };
    let Some(guest) = skip_unreadable(queries::load_by_id(&mut cx.store, guest, place.guild).await)? else {
        return Ok(None);
    };
    let pings = cx.store.pings_of(guest.owner.id).await?;
    if pings == Pings::Dm {
        language = cx.store.language_of(guest.owner.id).await?.unwrap_or(language);
    }
    Ok((pings != Pings::Off).then(|| Ping {
        about: MessageRef { place, message: None, token: None, bot_can_post: true },
        text: say!("pet-playdate-ping", owner = &host.owner.name),
        link_label: key!("pet-playdate-link"),
        people: vec![guest.owner],
        language,
        is_direct: pings == Pings::Dm,
    }))
}

async fn invited_guest(cx: &mut Context, request: &Request, host: &Pet, guest: PetId) -> Result<Option<Pet>> {
    Ok(lookup::by_id(cx, guest, request.place.guild).await?.filter(|guest| host.life.invited() == Some(guest.id)))
}

fn check_can_meet(cx: &Context, host: &Pet, guest: &Pet) -> Result<()> {
    match [host, guest].into_iter().find(|pet| pet.life.with_sitter) {
        Some(away) => refuse(say!("pet-is-away", name = &away.name)),
        None if host.life.has_met_today(guest.id) => refuse(say!("pet-playdate-had-today", next = tomorrow(cx))),
        None => Ok(()),
    }
}
