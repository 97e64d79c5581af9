//! `/lobby`, and its buttons.

use super::{controls, lookup, messages};
use crate::chat::{Refusal, Reply, Request, Screen};
use crate::features::matches::lobby::{self, Control, Listed};
use crate::features::matches::rules::{Phase, Session, facing};
use crate::features::matches::{queries, screen};
use crate::host::{Context, Result, Scope, refuse};
use crate::say;

/// How many of a server's open sessions are looked at.
const MOST_LISTED: u32 = 200;

pub async fn page(cx: &mut Context, request: &Request, page: usize) -> Result<Screen> {
    let Some(guild) = request.place.guild else {
        return refuse(say!("refusal-lobby-needs-server"));
    };
    let ids = queries::sessions_in_server(&mut cx.store, guild, MOST_LISTED).await?;
    let mut sessions = lookup::readable(cx, &ids).await?;
    sessions.sort_by_key(|session| std::cmp::Reverse(session.clock.since));
    Ok(screen::lobby::page(&lobby::listed(sessions, cx.now), page))
}

/// Joining starts a game, so it also has that game's switch as its scope.
pub async fn scope(cx: &mut Context, request: &Request, control: Control) -> Result<Scope> {
    Ok(Scope::Switch(match control {
        Control::Join(listed) => find(cx, request, listed).await?.kind.about.name,
        Control::Page(..) | Control::Watch(_) => lobby::NAME,
    }))
}

pub async fn run(cx: &mut Context, request: &Request, control: Control) -> Result<Reply> {
    match control {
        Control::Page(number, _) => Ok(Reply::Update(page(cx, request, number).await?)),
        Control::Watch(listed) => {
            let session = find(cx, request, listed).await?;
            Ok(Reply::Private(screen::private_view::draw(&session, facing::is_flipped(&session), request.person.id)?))
        }
        Control::Join(listed) => {
            let mut session = find(cx, request, listed).await?;
            if session.phase != Phase::Inviting {
                return refuse(say!("refusal-seat-closed"));
            }
            controls::sit(cx, request, &mut session).await?;
            messages::post_new(cx, request, &mut session).await
        }
    }
}

async fn find(cx: &mut Context, request: &Request, listed: Listed) -> Result<Session> {
    let session = lookup::visible(cx, request, listed.session).await?;
    if Listed::of(&session) == listed { Ok(session) } else { Err(Refusal::unknown_control().into()) }
}
