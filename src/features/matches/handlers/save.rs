//! Saving a session, with all that follows from its change: its result, its timer and its pings.

use super::pings;
use crate::chat::Urgency;
use crate::features::matches::queries;
use crate::features::matches::rules::{Listing, Player, SeatActivity, Session, deadlines};
use crate::host::{Context, FinishedGame, FinishedSeat, Result};

pub async fn save(cx: &mut Context, session: &mut Session) -> Result<()> {
    deadlines::refund_downtime(session, cx.uptime.downtime(session.place.guild));
    let was_over = session.saved_listing.as_ref().is_some_and(Listing::is_over);
    if !was_over && let Some(mut game) = finished_game(session) {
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
    let has_chosen_position = !session.terms.options.position().is_empty();
    let seat = |(player, activity): (&Player, &SeatActivity)| FinishedSeat {
        user: player.person().map(|person| person.id),
        computer: player.computer(),
        was_helped: activity.hinted || activity.took_back || has_chosen_position,
        rating_change: None,
    };
    Some(FinishedGame {
        session_id: session.id.0,
        about: session.kind.about,
        mode: play.position.mode(),
        place: session.place,
        is_rated: session.is_rated(),
        ending: ending.clone(),
        seats: session.seating.players.iter().zip(&play.seats).map(seat).collect(),
    })
}
