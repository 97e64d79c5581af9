//! Loading a session, and finding the one that a request means among those that its caller may see.

use super::env;
use crate::chat::{Arguments, Refusal, Request, Text, code};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries;
use crate::features::matches::rules::{Listing, Session, Who, deadlines};
use crate::games::Record;
use crate::host::{Context, Result, refuse};
use crate::say;
use crate::store::skip_unreadable;

/// As many as a list of suggestions holds.
const FINISHED_LISTED: u32 = 25;

/// One that cannot be read is left for its own request to load, and so to report.
pub async fn preload(cx: &mut Context, ids: &[SessionId]) -> Result<()> {
    for session in queries::load_many(&mut cx.store, ids, cx.now).await?.into_iter().flatten() {
        cx.preload(session.id.subject(), session);
    }
    Ok(())
}

/// Every session that may be changed comes from here. One that had been set aside comes back restored.
pub async fn find(cx: &mut Context, id: SessionId) -> crate::store::Result<Option<Session>> {
    let mut found = match cx.take_preloaded(id.subject()) {
        Some(session) => Some(session),
        None => queries::load(&mut cx.store, id, cx.now).await?,
    };
    if let Some(session) = found.as_mut().filter(|session| was_set_aside(session)) {
        let place = session.place;
        deadlines::restore(session, &mut env(cx, place));
    }
    Ok(found)
}

/// None if it is gone, unreadable or set aside. Only a request or its timer takes one up again.
pub async fn in_use(cx: &mut Context, id: SessionId) -> Result<Option<Session>> {
    Ok(skip_unreadable(find(cx, id).await)?.filter(|session| !was_set_aside(session)))
}

pub fn was_set_aside(session: &Session) -> bool {
    session.saved_listing.as_ref().is_some_and(Listing::is_set_aside)
}

pub async fn get(cx: &mut Context, id: SessionId) -> Result<Session> {
    Ok(find(cx, id).await?.ok_or_else(no_such_game)?)
}

/// A session from another server is refused as if it did not exist. The caller's name in it is brought up to date.
pub async fn visible(cx: &mut Context, request: &Request, id: SessionId) -> Result<Session> {
    let mut session = get(cx, id).await?;
    let seat = session.seating.seat_of(request.person.id);
    // Outside servers, only its players and its channel can see it.
    let is_visible = session.place.guild.is_some() || seat.is_some() || session.place == request.place;
    if session.place.guild != request.place.guild || !is_visible {
        return Err(no_such_game().into());
    }
    if let Some(seat) = seat.filter(|&seat| session.seating.person(seat) != Some(&request.person)) {
        session.seating.players[seat].who = Who::Person(request.person.clone());
        cx.save_member(request.place.guild, &request.person).await?;
    }
    Ok(session)
}

/// The session that a control was drawn for. One that has since been given the same id is refused.
pub async fn of_control(cx: &mut Context, request: &Request, id: SessionId) -> Result<Session> {
    let session = visible(cx, request, id).await?;
    if session.owns_control(request) { Ok(session) } else { Err(no_such_game().into()) }
}

/// The game that the `game` option names, or else the caller's only one in this channel.
pub async fn chosen(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Session> {
    if let Some(session) = named(cx, request, arguments).await? {
        return Ok(session);
    }
    let mut open = queries::open_sessions(&mut cx.store, request.person.id).await?;
    open.retain(|session| session.place.guild == request.place.guild);
    let (here, elsewhere): (Vec<_>, Vec<_>) = open.into_iter().partition(|session| session.place == request.place);
    let (invitations, games): (Vec<_>, Vec<_>) = here.into_iter().partition(|session| session.is_invitation);
    match (&games[..], &invitations[..]) {
        ([only], _) | ([], [only]) => visible(cx, request, only.id).await,
        ([], []) if elsewhere.is_empty() => refuse(say!("refusal-no-game")),
        ([], []) => refuse(say!("refusal-no-game-in-channel")),
        ([], several) | (several, _) => {
            let codes = Text::join(several.iter().map(|session| code(session.id)), ", ");
            refuse(say!("refusal-several-games", codes))
        }
    }
}

/// The game that the `game` option names, or else the last that the caller finished.
pub async fn chosen_finished(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Session> {
    let Some(session) = named(cx, request, arguments).await? else {
        let finished = finished(cx, request).await?;
        let latest = finished.iter().find(|session| session.place == request.place).or(finished.first());
        return Ok(latest.cloned().ok_or_else(|| Refusal::new(say!("refusal-no-finished-game")))?);
    };
    // Somebody else's game may have been in a channel that the caller cannot see.
    if session.place != request.place {
        session.require_player(request.person.id)?;
    }
    Ok(session)
}

/// The record of a game in play would help its players, so it is refused.
pub async fn record(cx: &mut Context, session: &Session) -> Result<Record> {
    check_was_played(session)?;
    Ok(queries::record(&mut cx.store, session).await?)
}

pub fn check_was_played(session: &Session) -> Result<()> {
    match session.play {
        Some(_) if !session.is_open() => Ok(()),
        Some(_) => refuse(say!("refusal-still-playing")),
        None => refuse(say!("refusal-never-started")),
    }
}

/// The caller's open sessions in this server: their turn first, then by deadline.
pub async fn open(cx: &mut Context, request: &Request) -> Result<Vec<Session>> {
    let open = queries::open_sessions(&mut cx.store, request.person.id).await?;
    let ids: Vec<_> = open.iter().filter(|open| open.place.guild == request.place.guild).map(|open| open.id).collect();
    let mut sessions = Vec::new();
    for loaded in queries::load_many(&mut cx.store, &ids, cx.now).await? {
        let mut session = loaded?;
        deadlines::refund_downtime(&mut session, cx.uptime.downtime(request.place.guild));
        sessions.push(session);
    }
    let user = request.person.id;
    sessions
        .sort_by_key(|session| (session.require_mover(user).is_err(), !session.is_playing(), session.clock.deadline));
    Ok(sessions)
}

/// The caller's, in this server, newest first.
pub async fn finished(cx: &mut Context, request: &Request) -> Result<Vec<Session>> {
    let ids =
        queries::finished_sessions(&mut cx.store, request.person.id, request.place.guild, FINISHED_LISTED).await?;
    readable(cx, &ids).await
}

/// Newest first, and without any that cannot be read.
pub async fn readable(cx: &mut Context, ids: &[SessionId]) -> Result<Vec<Session>> {
    let mut sessions = Vec::new();
    for loaded in queries::load_many(&mut cx.store, ids, cx.now).await?.into_iter().rev() {
        sessions.extend(skip_unreadable(loaded.map(Some))?);
    }
    Ok(sessions)
}

async fn named(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Option<Session>> {
    let Some(code) = arguments.text("game") else { return Ok(None) };
    // A phone may send a suggestion's label, which begins with the code, instead of its value.
    let id = code.split_whitespace().next().and_then(SessionId::from_code).ok_or_else(no_such_game)?;
    visible(cx, request, id).await.map(Some)
}

fn no_such_game() -> Refusal {
    Refusal::new(say!("refusal-no-such-game"))
}
