//! A tournament's pings, and what the outbox tells it.

use std::time::Duration;

use crate::chat::{self, MessageId, MessageRef, Person, Urgency};
use crate::features::tournaments::queries;
use crate::features::tournaments::rules::{Entrant, News, PING_FORMAT, Ping};
use crate::features::tournaments::screen::words;
use crate::features::tournaments::tournament::Tournament;
use crate::host::{Context, Lateness, Result};
use crate::key;
use crate::store::{self, OutboxEntry};

/// The card's deadline is corrected once it is out by this much.
const NOTICEABLE: Duration = Duration::from_secs(10);

pub async fn send_news(cx: &mut Context, tournament: &mut Tournament) -> Result<()> {
    for (news, entrants) in std::mem::take(&mut tournament.state.contest.news) {
        let organiser = tournament.organiser.as_ref().filter(|it| tournament.state.contest.entrant(it.id).is_none());
        let organiser = organiser.filter(|_| news == News::TooFewPlayers).map(|_| None);
        let to = entrants.into_iter().map(Some).chain(organiser);
        for audience in cx.audiences(to.filter_map(|to| Some((to, person(tournament, to)?.id))).collect()).await? {
            let ping = PING_FORMAT.write(&Ping { news, to: audience.members, is_direct: audience.is_direct });
            let urgency = if news == News::Called { Urgency::Turn } else { Urgency::News };
            cx.ping(tournament.subject(), tournament.place().guild, ping.map_err(store::Error::from)?, urgency);
        }
    }
    Ok(())
}

/// It is in the card's language, unless it is a DM for somebody who has chosen their own.
pub async fn word_ping(cx: &mut Context, id: i64, ping: &str) -> Result<Option<chat::Ping>> {
    let (Ok(Ping { news, mut to, is_direct }), Some(tournament)) =
        (PING_FORMAT.read(ping), queries::load(&mut cx.store, id, cx.now).await?)
    else {
        return Ok(None);
    };
    to.retain(|to| to.is_none_or(|entrant| news.holds_for(&tournament.state.contest, entrant)));
    let people: Vec<Person> = to.iter().filter_map(|&to| person(&tournament, to).cloned()).collect();
    let Some(first) = people.first() else { return Ok(None) };
    let own_language = if is_direct { cx.store.language_of(first.id).await? } else { None };
    Ok(Some(chat::Ping {
        text: words::ping(&tournament, news, to[0]),
        language: own_language.unwrap_or(tournament.state.language),
        about: tournament.card,
        people,
        link_label: key!("common-go-to-card"),
        is_direct,
    }))
}

pub async fn note_pinged(cx: &mut Context, id: i64, message: MessageId) -> Result<()> {
    let found = queries::load(&mut cx.store, id, cx.now).await?;
    if let Some(mut tournament) = found.filter(|it| it.state.contest.is_live() && !it.state.pings.contains(&message)) {
        tournament.state.pings.push(message);
        queries::save(&mut cx.store, &mut tournament, cx.now)?;
    }
    Ok(())
}

pub fn remove_pings(cx: &mut Context, tournament: &mut Tournament) {
    for ping in std::mem::take(&mut tournament.state.pings) {
        cx.remove_message(tournament.subject(), MessageRef::in_channel(tournament.place(), ping));
    }
}

/// Nobody forfeits a round that they have not been shown or called to. The timer stays, and finds nothing due.
pub async fn hold_deadlines(cx: &mut Context, id: i64, entries: &[OutboxEntry], lateness: Lateness) -> Result<()> {
    let Some(call) = entries.iter().find(|entry| entry.urgency == Urgency::Turn) else { return Ok(()) };
    let is_noticeable = cx.now.since(call.created) >= NOTICEABLE;
    let found = if is_noticeable { queries::load(&mut cx.store, id, cx.now).await? } else { None };
    let Some(mut tournament) = found else { return Ok(()) };
    tournament.state.contest.correct_for(cx.uptime.downtime(tournament.card.place.guild));
    tournament.state.contest.hold_deadlines(cx.now);
    if queries::save(&mut cx.store, &mut tournament, cx.now)? && lateness == Lateness::JustShown {
        cx.redraw(tournament.subject(), tournament.card, Urgency::Tidying);
    }
    Ok(())
}

pub async fn note_posted(cx: &mut Context, id: i64, posted: &MessageRef) -> Result<Option<MessageRef>> {
    let Some(mut tournament) = queries::load(&mut cx.store, id, cx.now).await? else { return Ok(None) };
    tournament.card = cx.keep_newer_message(tournament.subject(), &tournament.card, posted);
    queries::save(&mut cx.store, &mut tournament, cx.now)?;
    Ok(Some(tournament.card))
}

fn person(tournament: &Tournament, entrant: Option<Entrant>) -> Option<&Person> {
    match entrant {
        Some(entrant) => tournament.state.contest.players.get(entrant)?.person.as_ref(),
        None => tournament.organiser.as_ref(),
    }
}
