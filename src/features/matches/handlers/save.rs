//! Saving a session, with all that follows from its change: its result, its timer and its pings.

use super::{lookup, pings};
use crate::chat::Urgency;
use crate::features::matches::queries;
use crate::features::matches::rules::{Listing, Play, Player, SeatActivity, Session, deadlines};
use crate::host::{Context, FinishedGame, FinishedSeat, Result};

pub async fn save(cx: &mut Context, session: &mut Session) -> Result<()> {
    deadlines::refund_downtime(session, cx.uptime.downtime(session.place.guild));
    let was_over = session.saved_listing.as_ref().is_some_and(Listing::is_over);
    if !was_over && let Some(mut game) = finished_game(session) {
        game.left_open = left_open(cx, session).await?;
        cx.announce_finished(&mut game).await?;
        session.rating_changes = game.seats.iter().map(|seat| seat.rating_change).collect();
    }
    queries::save(&mut cx.store, session).await?;
    let subject = session.id.subject();
    match deadlines::next_due(session) {
        Some(due) if session.awaits_computer() => cx.set_follow_up_timer(subject, due),
        due => cx.set_timer(subject, due),
    }
    for (seats, reason) in std::mem::take(&mut session.pings) {
        pings::send(cx, session, seats, reason).await?;
    }
    Ok(())
}

/// For a change that no reply will show on the game message.
pub async fn save_and_redraw(cx: &mut Context, session: &mut Session) -> Result<()> {
    cx.redraw(session.id.subject(), session.game_message.clone(), urgency(cx, session));
    save(cx, session).await
}

/// For a change to nothing on the screen but the deadline.
pub async fn save_and_correct(cx: &mut Context, session: &mut Session) -> Result<()> {
    cx.redraw(session.id.subject(), session.game_message.clone(), Urgency::Tidying);
    save(cx, session).await
}

/// Only the drawing of a clock that has just started is a turn's, and so holds that clock until it is shown.
pub fn urgency(cx: &Context, session: &Session) -> Urgency {
    if session.is_open() && session.clock.since == cx.now { Urgency::Turn } else { Urgency::News }
}

/// None unless the game has a result.
fn finished_game(session: &Session) -> Option<FinishedGame> {
    let (ending, play) = (session.ending()?, session.play.as_ref()?);
    let has_chosen_position = session.terms.has_chosen_position();
    let seat = |(player, activity): (&Player, &SeatActivity)| FinishedSeat {
        user: player.person().map(|person| person.id),
        computer: player.computer(),
        was_helped: activity.hinted || activity.took_back || has_chosen_position,
        hinted_late: activity.hinted_late,
        rating_change: None,
    };
    Some(FinishedGame {
        session_id: session.id.0,
        about: session.kind.about,
        mode: play.position.mode(),
        place: session.place,
        language: session.terms.language,
        bot_can_post: session.game_message.bot_can_post,
        left_open: 0,
        is_rated: session.is_rated(),
        ending: ending.clone(),
        seats: session.seating.players.iter().zip(&play.seats).map(seat).collect(),
    })
}

async fn left_open(cx: &mut Context, session: &Session) -> Result<usize> {
    let (Some(person), Some(play), 1) = (session.seating.person(0), &session.play, session.seating.count()) else {
        return Ok(0);
    };
    let mut open = queries::open_sessions(&mut cx.store, person.id).await?;
    open.retain(|other| {
        other.id != session.id && other.place.guild == session.place.guild && other.game == session.kind.about.name
    });
    let others = lookup::readable(cx, &Vec::from_iter(open.iter().map(|other| other.id))).await?;
    let is_like_it = |other: &&Play| other.position.mode() == play.position.mode() && other.seats.len() == 1;
    Ok(others.iter().filter_map(|other| other.play.as_ref()).filter(is_like_it).filter(|other| other.counts()).count())
}
