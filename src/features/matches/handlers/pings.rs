//! A session's pings: sending each where its player wants it, wording it, and keeping one at a time in the channel.

use super::lookup;
use super::save::arranger;
use crate::chat::{self, GuildId, MessageId, MessageRef, Person, Urgency};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries::{self, Audience};
use crate::features::matches::rules::{PING_FORMAT, Ping, PingReason, Session};
use crate::features::matches::screen::words;
use crate::games::Seat;
use crate::host::{Context, Result};
use crate::key;
use crate::store::{self, Pings, Subject};

/// Those who want it in the channel share one message.
pub async fn send(cx: &mut Context, session: &Session, seats: Vec<Seat>, reason: PingReason) -> Result<()> {
    let people = seats.into_iter().filter_map(|seat| Some((seat, session.seating.person(seat)?.id)));
    for audience in cx.audiences(people.collect()).await? {
        let ping = Ping::new(session, audience.members, reason, cx.now).by_dm(audience.is_direct);
        add_to_outbox(cx, session.id, session.place.guild, &ping, ping.urgency(session))?;
    }
    Ok(())
}

pub fn add_to_outbox(
    cx: &mut Context,
    id: SessionId,
    guild: Option<GuildId>,
    ping: &Ping,
    urgency: Urgency,
) -> store::Result<()> {
    cx.ping(id.subject(), guild, PING_FORMAT.write(ping)?, urgency);
    Ok(())
}

/// It is in the board's language, unless it is a DM for somebody who has chosen their own.
pub async fn word(cx: &mut Context, id: SessionId, ping: &str) -> Result<Option<chat::Ping>> {
    let Ok(ping) = PING_FORMAT.read(ping) else { return Ok(None) };
    let mut link_label = key!("common-go-to-board");
    let (about, people, text, mut language) = match lookup::in_use(cx, id).await? {
        Some(session) => {
            let people = ping.seats(&session).into_iter().filter_map(|seat| session.seating.person(seat).cloned());
            let mut about = session.game_message.clone();
            // A link cannot lead to a private board, so it leads to where the player can get theirs.
            if let Some(Subject { feature, id }) = arranger(cx, &session)
                && let Some(owner) = cx.features.find(feature)
            {
                about.message = owner.feature.message_of(cx, id).await?;
                link_label = key!("common-go-to-card");
            }
            (about, people.collect(), words::ping(&session, ping.reason), session.terms.language)
        }
        None if ping.reason == PingReason::SetAside => {
            let audience = queries::audience(&mut cx.store, id, cx.now).await?;
            let Some(Audience { game_message, people, language }) = audience else { return Ok(None) };
            (game_message, those_with_pings_on(cx, people).await?, words::set_aside(id), language)
        }
        None => return Ok(None),
    };
    if let Some(person) = people.first().filter(|_| ping.is_direct) {
        language = cx.store.language_of(person.id).await?.unwrap_or(language);
    }
    Ok(Some(chat::Ping { about, people, text, link_label, language, is_direct: ping.is_direct })
        .filter(|ping| !ping.people.is_empty()))
}

/// Removes the ping before it, so that pings never bury the board.
pub async fn note_sent(cx: &mut Context, id: SessionId, message: MessageId) -> Result<()> {
    if let Some((place, earlier)) = queries::replace_ping(&mut cx.store, id, message).await? {
        cx.remove_message(id.subject(), MessageRef::in_channel(place, earlier));
    }
    Ok(())
}

/// Where many play at once, a ping goes as soon as the game has moved on.
pub async fn remove_if_answered(cx: &mut Context, session: &mut Session, has_changed: bool) -> Result<()> {
    let is_crowded = session.is_arranged() || session.kind.about.is_simultaneous;
    let has_moved_on = has_changed && !session.is_mid_turn() || session.play.is_some() && !session.is_open();
    if let Some(ping) = session.ping_message.take_if(|_| is_crowded && has_moved_on) {
        cx.remove_message(session.id.subject(), MessageRef::in_channel(session.place, ping));
        queries::forget_ping(&mut cx.store, session.id);
    }
    Ok(())
}

async fn those_with_pings_on(cx: &mut Context, people: Vec<Person>) -> Result<Vec<Person>> {
    let mut kept = Vec::new();
    for person in people {
        if cx.store.pings_of(person.id).await? != Pings::Off {
            kept.push(person);
        }
    }
    Ok(kept)
}
