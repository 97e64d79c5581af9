//! Join, Play and Leave.

use std::collections::BTreeSet;

use super::progress;
use crate::chat::{Refusal, Reply, Request, Screen, Urgency, UserId};
use crate::features::tournaments::queries;
use crate::features::tournaments::rules::{CheckIn, Entrant};
use crate::features::tournaments::screen::prompts;
use crate::features::tournaments::tournament::Tournament;
use crate::features::{matches, scores};
use crate::host::{Context, Error, Result, refuse};
use crate::say;
use crate::store;

pub async fn join(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Reply> {
    let (guild, person) = (request.place.guild, &request.person);
    let ratings = scores::ratings(&mut cx.store, guild, tournament.kind.about.name, &[person.id]).await?;
    tournament.state.contest.join(person, ratings.first().copied().unwrap_or_default())?;
    cx.save_member(guild, person).await?;
    progress::save_and_edit(cx, request, tournament).await
}

/// Answers with their board, or else with what they are waiting for.
pub async fn play(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Reply> {
    let entrant = entrant(tournament, request.person.id)?;
    if tournament.state.contest.game_of(entrant).is_none() {
        tournament.state.contest.check_in(entrant, CheckIn { at: cx.now, interaction: request.id })?;
    }
    progress::save_and_redraw(cx, tournament, Some(request.id)).await?;
    match tournament.state.contest.game_of(entrant) {
        Some(game) => matches::show_board(cx, request, game).await,
        None => Ok(Reply::Private(prompts::waiting(tournament, entrant))),
    }
}

pub async fn leave(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Screen> {
    withdraw(cx, tournament, request.person.id).await?;
    progress::save_and_redraw(cx, tournament, None).await?;
    Ok(prompts::left(tournament))
}

/// The card itself shows that they have gone.
pub async fn leave_before_start(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Reply> {
    withdraw(cx, tournament, request.person.id).await?;
    progress::save_and_edit(cx, request, tournament).await
}

/// The outbox draws each card after the erasure, and so without their name.
pub async fn leave_everywhere(cx: &mut Context, user: UserId) -> Result<()> {
    let (entered, organised) =
        (queries::entered(&mut cx.store, user).await?, queries::organised(&mut cx.store, user).await?);
    for id in BTreeSet::from_iter(entered.into_iter().chain(organised)) {
        let mut tournament = match progress::load(cx, id).await {
            Ok(Some(tournament)) => tournament,
            // Nothing may stand in the way of erasure. If it is ever read again, they forfeit their next game.
            Ok(None) | Err(Error::Store(store::Error::Unreadable { .. })) => continue,
            Err(error) => return Err(error),
        };
        if tournament.state.contest.entrant(user).is_some() {
            withdraw(cx, &mut tournament, user).await?;
        }
        // If this ends the tournament, they must not be its champion.
        let players = tournament.state.contest.players.iter_mut();
        players.for_each(|player| drop(player.person.take_if(|person| person.id == user)));
        progress::save(cx, &mut tournament, None).await?;
        cx.redraw(tournament.subject(), tournament.card.clone(), Urgency::News);
    }
    Ok(())
}

async fn withdraw(cx: &mut Context, tournament: &mut Tournament, user: UserId) -> Result<()> {
    let (entrant, contest) = (entrant(tournament, user)?, &mut tournament.state.contest);
    if !contest.is_live() {
        return refuse(say!("tournament-is-over"));
    }
    let game = contest.game_of(entrant);
    contest.leave(entrant);
    if let Some(game) = game {
        matches::resign(cx, game, user).await?;
        progress::collect_outcomes(cx, contest).await?;
    }
    Ok(())
}

fn entrant(tournament: &Tournament, user: UserId) -> Result<Entrant, Refusal> {
    let contest = &tournament.state.contest;
    let reason = || if contest.takes_entries() { say!("tournament-not-joined") } else { say!("tournament-not-in") };
    contest.entrant(user).ok_or_else(|| Refusal::new(reason()))
}
