//! Opening, starting and ending a tournament.

use super::progress;
use crate::chat::{Arguments, MessageRef, Refusal, Reply, Request, UserText, choice};
use crate::features::tournaments::rules::{CloseReason, Contest, Format, Phase};
use crate::features::tournaments::screen::prompts;
use crate::features::tournaments::tournament::{Saved, State, Tournament};
use crate::features::tournaments::{queries, starts};
use crate::games::{self, About, TimeControl};
use crate::host::{Context, Result, refuse};
use crate::say;

const MOST_IN_A_SERVER: usize = 20;
const MOST_FOR_A_MEMBER: usize = 5;
const USUAL_MINUTES: u32 = 30;

pub async fn open(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Reply> {
    let kind = arguments.text("game").and_then(games::find).ok_or_else(Refusal::unknown_control)?;
    check_may_open(cx, request, kind.about).await?;
    let clock = arguments.text("clock").and_then(TimeControl::named).unwrap_or_default();
    let format = format(arguments, kind.about, clock)?;
    let typed_in = cx.private_language(request).await?;
    let starts = arguments.text("starts").map(|typed| starts::read(typed, typed_in, cx.now)).transpose()?;
    let state = State {
        clock,
        rated: arguments.flag("rated").unwrap_or(true) && (kind.about.rated_when_slow || clock != TimeControl::Slow),
        language: cx.public_language(request).await?,
        pings: Vec::new(),
        contest: Contest::new(format, clock, starts, cx.now, cx.uptime.downtime(request.place.guild)),
    };
    let name = arguments.text("name").map(UserText::new).filter(|name| !name.is_invisible());
    if name.as_ref().is_some_and(UserText::has_custom_emoji) {
        return refuse(say!("tournament-custom-emoji"));
    }
    let mut tournament = Tournament {
        id: 0,
        kind,
        name,
        organiser: Some(request.person.clone()),
        created_by: request.id,
        card: MessageRef { message: None, token: None, ..request.message_ref() },
        state,
        saved: Saved::default(),
    };
    queries::create(&mut cx.store, &mut tournament).await?;
    progress::save_and_post(cx, request, &mut tournament).await
}

/// If the organiser has been erased, anybody may.
pub async fn start(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Reply> {
    let organiser = tournament.organiser.as_ref().filter(|organiser| organiser.id != request.person.id);
    if let Some(organiser) = organiser.filter(|_| !moderates(request, tournament)) {
        return refuse(say!("tournament-only-organiser", name = &organiser.name));
    }
    progress::start(cx, tournament).await?;
    progress::save_and_edit(cx, request, tournament).await
}

/// Its games that are being played go on, as games of their own.
pub async fn end(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Reply> {
    let reason = match tournament.state.contest.phase {
        Phase::Over { .. } | Phase::Closed(_) => return refuse(say!("tournament-is-over")),
        Phase::Open { .. } if tournament.is_organiser(request.person.id) => CloseReason::Cancelled,
        _ if moderates(request, tournament) => CloseReason::Moderated,
        _ if request.permissions.moderates => return refuse(say!("tournament-end-elsewhere")),
        _ => return refuse(say!("tournament-only-moderators")),
    };
    tournament.state.contest.phase = Phase::Closed(reason);
    progress::save_and_redraw(cx, tournament, None).await?;
    Ok(Reply::Private(prompts::ended(tournament)))
}

/// Manage Messages is held channel by channel.
fn moderates(request: &Request, tournament: &Tournament) -> bool {
    request.permissions.manages_server || request.permissions.moderates && request.place == tournament.place()
}

async fn check_may_open(cx: &mut Context, request: &Request, about: &About) -> Result<()> {
    if request.place.guild.is_none() || !request.permissions.bot_can_post {
        return refuse(say!("tournament-cannot-post"));
    }
    if cx.store.server_rules(request.place.guild).await?.is_off(about.name) {
        return refuse(say!("common-switched-off", command = about.name));
    }
    let mut live = queries::listed(&mut cx.store, request.place.guild).await?;
    live.retain(|it| it.is_live);
    let own = live.iter().filter(|it| it.organiser == Some(request.person.id)).count();
    if live.len() >= MOST_IN_A_SERVER {
        return refuse(say!("tournament-too-many-here", most = MOST_IN_A_SERVER));
    }
    if own >= MOST_FOR_A_MEMBER && !request.permissions.manages_server {
        return refuse(say!("tournament-too-many-own", most = MOST_FOR_A_MEMBER));
    }
    Ok(())
}

/// Without a `format`, `rounds` means a Swiss and `minutes` an arena.
fn format(arguments: &Arguments, about: &About, clock: TimeControl) -> Result<Format> {
    let (rounds, minutes) = (arguments.integer("rounds"), arguments.integer("minutes"));
    let swiss = Format::Swiss { rounds: rounds.map(|rounds| rounds as usize) };
    let arena = Format::Arena { minutes: minutes.map_or(USUAL_MINUTES, |minutes| minutes as u32) };
    let named = [Format::Knockout, swiss, arena].into_iter().find(|it| Some(it.name()) == arguments.text("format"));
    let format = named.or(rounds.map(|_| swiss)).or(minutes.map(|_| arena)).unwrap_or(Format::Knockout);
    let belongs_to =
        |option: &str, format: Format| say!("tournament-wrong-option", option, format = choice(format.name()));
    match format {
        _ if rounds.is_some() && format != swiss => refuse(belongs_to("rounds", swiss)),
        _ if minutes.is_some() && format != arena => refuse(belongs_to("minutes", arena)),
        _ if clock.increment().is_some() && !about.has_fischer_clocks => refuse(say!("tournament-no-fischer")),
        Format::Arena { .. } if clock == TimeControl::Slow => refuse(say!("tournament-slow-arena")),
        _ => Ok(format),
    }
}
