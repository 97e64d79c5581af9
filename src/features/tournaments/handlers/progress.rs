//! Loading and saving a tournament, with all that follows: its games, its timer, its pings and its card.

use std::time::Duration;

use super::outbox;
use crate::chat::{DAY, InteractionId, MessageRef, PrivateMessage, Reply, Request, Time, Urgency};
use crate::features::matches::{self, Arrangement};
use crate::features::scores;
use crate::features::tournaments::control::Action;
use crate::features::tournaments::queries;
use crate::features::tournaments::rules::{Contest, Pairing, Phase};
use crate::features::tournaments::screen::card;
use crate::features::tournaments::tournament::Tournament;
use crate::host::{Context, Result, TimerResult};

/// Somebody who has waited longer for their opponent may have looked away.
const ATTENTION_SPAN: Duration = Duration::from_secs(20);

/// With the results that have come in since it was saved.
pub async fn load(cx: &mut Context, id: i64) -> Result<Option<Tournament>> {
    let Some(mut tournament) = queries::load(&mut cx.store, id, cx.now).await? else { return Ok(None) };
    if tournament.state.contest.is_live() {
        tournament.state.contest.correct_for(cx.uptime.downtime(tournament.card.place.guild));
    }
    collect_outcomes(cx, &mut tournament.state.contest).await?;
    Ok(Some(tournament))
}

pub async fn collect_outcomes(cx: &mut Context, contest: &mut Contest) -> Result<()> {
    let games = Vec::from_iter(contest.pairings().iter().filter_map(Pairing::game));
    for (game, outcome) in matches::outcomes(cx, &games).await? {
        contest.note_outcome(game, outcome, cx.now);
    }
    Ok(())
}

pub async fn fire(cx: &mut Context, id: i64) -> Result<TimerResult> {
    let Some(mut tournament) = load(cx, id).await? else { return Ok(TimerResult::Done) };
    if !tournament.state.contest.is_live() && tournament.state.contest.rounds.is_empty() {
        queries::delete(&mut cx.store, id);
        return Ok(TimerResult::Done);
    }
    let changed = save(cx, &mut tournament, None).await?;
    let is_held = tournament.state.contest.next_due(cx.now).is_some_and(|due| due <= cx.now);
    // Drawing the card is the only way to find that it has been deleted.
    let check = (tournament.state.contest.is_running() && !is_held).then_some(Urgency::Tidying);
    redraw(cx, &tournament, changed.or(check));
    Ok(if is_held { TimerResult::AwaitHeartbeat(tournament.place().guild) } else { TimerResult::Done })
}

pub async fn start(cx: &mut Context, tournament: &mut Tournament) -> Result<()> {
    let (guild, contest) = (tournament.card.place.guild, &mut tournament.state.contest);
    // Only erasure from an unreadable tournament leaves a player without a person.
    contest.players.retain(|player| player.person.is_some() || !contest.rounds.is_empty());
    let users = Vec::from_iter(contest.players.iter().filter_map(|player| Some(player.person.as_ref()?.id)));
    let ratings = scores::ratings(&mut cx.store, guild, tournament.kind.about.name, &users).await?;
    Ok(contest.start(&ratings, cx.now)?)
}

/// Says how urgently the card must be drawn, if it has changed. The reply to `request` becomes its player's board.
pub async fn save(
    cx: &mut Context,
    tournament: &mut Tournament,
    request: Option<InteractionId>,
) -> Result<Option<Urgency>> {
    let heard = cx.uptime.received_until(tournament.place().guild).map_or(Time(0), |until| until.min(cx.now));
    if tournament.state.contest.is_due_to_start(heard) {
        start(cx, tournament).await?;
    }
    tournament.state.contest.advance(cx.now, heard);
    arrange_games(cx, tournament, request).await?;
    let contest = &tournament.state.contest;
    let is_new_round = contest.rounds.len() != tournament.saved.rounds;
    let (subject, guild) = (tournament.subject(), tournament.place().guild);
    match (contest.next_due(cx.now), contest.phase) {
        (Some(due), Phase::Open { .. }) => cx.set_timer_for_date(subject, guild, due),
        (Some(due), _) => cx.set_timer(subject, guild, due),
        // One that never started is deleted a day later.
        (None, _) if contest.rounds.is_empty() => cx.set_timer(subject, guild, cx.now + DAY),
        (None, _) => cx.cancel_timer(subject),
    }
    if is_new_round || contest.is_live() != tournament.saved.was_live {
        outbox::remove_pings(cx, tournament);
    }
    outbox::send_news(cx, tournament).await?;
    let has_changed = queries::save(&mut cx.store, tournament, cx.now)?;
    Ok(has_changed.then_some(if is_new_round { Urgency::Turn } else { Urgency::News }))
}

pub async fn save_and_redraw(
    cx: &mut Context,
    tournament: &mut Tournament,
    request: Option<InteractionId>,
) -> Result<()> {
    let changed = save(cx, tournament, request).await?;
    redraw(cx, tournament, changed);
    Ok(())
}

/// Replies with a new card, which replaces the old one. From another channel the reply is a private copy.
pub async fn save_and_post(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Reply> {
    if request.place != tournament.place() {
        save_and_redraw(cx, tournament, None).await?;
        return Ok(Reply::Private(card::copy(tournament)));
    }
    let urgency = save(cx, tournament, None).await?.unwrap_or(Urgency::News);
    cx.post_in_reply(tournament.subject(), request, Some(tournament.card.clone()), urgency);
    Ok(Reply::Public(card::draw(tournament)))
}

/// Replies by editing the message that was clicked, which may be a copy or an older card.
pub async fn save_and_edit(cx: &mut Context, request: &Request, tournament: &mut Tournament) -> Result<Reply> {
    // Ids rise with time.
    if request.message.is_none() || request.message < tournament.card.message {
        save_and_redraw(cx, tournament, None).await?;
        return Ok(Reply::Update(card::copy(tournament)));
    }
    let earlier = std::mem::replace(&mut tournament.card, MessageRef { bot_can_post: true, ..request.message_ref() });
    if earlier.message.is_some_and(|earlier| Some(earlier) != request.message) {
        cx.remove_message(tournament.subject(), earlier.clone());
    }
    let urgency = save(cx, tournament, None).await?.unwrap_or(Urgency::News);
    cx.redraw_in_reply(tournament.subject(), request, Some(&earlier), urgency);
    Ok(Reply::Update(card::draw(tournament)))
}

/// Nobody can play without the card, so from the start the outbox posts another if it has been deleted.
fn redraw(cx: &mut Context, tournament: &Tournament, urgency: Option<Urgency>) {
    let Some(urgency) = urgency else { return };
    cx.redraw(tournament.subject(), tournament.card.clone(), urgency);
    if !tournament.state.contest.rounds.is_empty() {
        cx.post(tournament.subject(), tournament.place());
    }
}

async fn arrange_games(cx: &mut Context, tournament: &mut Tournament, request: Option<InteractionId>) -> Result<()> {
    for (place, seats) in tournament.state.contest.ready_pairings() {
        let players = seats.map(|entrant| &tournament.state.contest.players[entrant]);
        let [Some(first), Some(second)] = players.map(|player| player.person.clone().zip(player.check_in)) else {
            // Somebody was erased while it could not be read.
            let erased = seats.into_iter().zip(players).find(|(_, player)| player.person.is_none());
            erased.map(|(entrant, _)| entrant).into_iter().for_each(|entrant| tournament.state.contest.leave(entrant));
            continue;
        };
        let check_ins = [first.1, second.1];
        let board =
            |interaction| (Some(interaction) != request).then_some(PrivateMessage { interaction, message: None });
        let arrangement = Arrangement {
            kind: tournament.kind,
            place: tournament.place(),
            players: [first.0, second.0],
            boards: check_ins.map(|check_in| board(check_in.interaction)),
            called: (0..2).filter(|&seat| check_ins[seat].at + ATTENTION_SPAN < cx.now).collect(),
            time_control: tournament.state.clock,
            rated: tournament.state.rated,
            language: tournament.state.language,
            arranger: tournament.subject(),
            next_game: Action::Play.on(tournament.id),
            created_by: check_ins[0].interaction.min(check_ins[1].interaction),
        };
        tournament.state.contest.note_game(place, matches::arrange(cx, arrangement).await?);
    }
    Ok(())
}
