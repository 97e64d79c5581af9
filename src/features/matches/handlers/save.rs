//! Saving a session, with all that follows from its change: its result, its timer and its pings.

use super::{lookup, pings};
use crate::chat::Urgency;
use crate::features::matches::queries;
use crate::features::matches::rules::{Listing, Play, Player, SeatActivity, Session, deadlines};
use crate::games::Seat;
use crate::host::{Context, FinishedGame, FinishedSeat, Result};
use crate::store::Subject;

pub async fn save(cx: &mut Context, session: &mut Session) -> Result<()> {
    deadlines::refund_downtime(session, cx.uptime.downtime(session.place.guild));
    let was_playing = session.saved_listing.as_ref().is_some_and(Listing::is_playing);
    let was_over = session.saved_listing.as_ref().is_some_and(Listing::is_over);
    if !was_over && let Some(mut game) = finished_game(session) {
        game.left_open = left_open(cx, session).await?;
        cx.announce_finished(&mut game).await?;
        session.rating_changes = game.seats.iter().map(|seat| seat.rating_change).collect();
    }
    let has_changed = session.play.as_ref().is_some_and(|play| !play.unsaved.is_empty());
    queries::save(&mut cx.store, session)?;
    let (subject, guild) = (session.id.subject(), session.place.guild);
    match deadlines::next_due(session) {
        Some(due) if session.awaits_computer() => cx.set_follow_up_timer(subject, guild, due),
        Some(due) => cx.set_timer(subject, guild, due),
        None => cx.cancel_timer(subject),
    }
    if was_playing
        && !session.is_open()
        && let Some(arranger) = arranger(cx, session)
    {
        cx.set_follow_up_timer(arranger, guild, cx.now);
    }
    pings::remove_if_answered(cx, session, has_changed).await?;
    for (seats, reason) in std::mem::take(&mut session.pings) {
        pings::send(cx, session, seats, reason).await?;
    }
    Ok(())
}

/// For a change that no reply will show on the game message.
pub async fn save_and_redraw(cx: &mut Context, session: &mut Session) -> Result<()> {
    redraw(cx, session, urgency(cx, session), None);
    save(cx, session).await
}

/// For a change to nothing on the screen but the deadline.
pub async fn save_and_correct(cx: &mut Context, session: &mut Session) -> Result<()> {
    redraw(cx, session, Urgency::Tidying, None);
    save(cx, session).await
}

/// Only the drawing of a clock that has just started is a turn's, and so holds that clock until it is shown.
pub fn urgency(cx: &Context, session: &Session) -> Urgency {
    let has_just_started = session.is_open() && session.clock.since == cx.now && !session.is_mid_turn();
    if has_just_started { Urgency::Turn } else { Urgency::News }
}

/// The game message, or in an arranged game each own board but that of `shown`.
pub fn redraw(cx: &mut Context, session: &Session, urgency: Urgency, shown: Option<Seat>) {
    let Some(arranged) = &session.arranged else {
        return cx.redraw(session.id.subject(), session.game_message.clone(), urgency);
    };
    for (seat, board) in arranged.boards.into_iter().enumerate().filter(|&(seat, _)| Some(seat) != shown) {
        if let Some(board) = board {
            cx.redraw_private(session.id.own_board(seat), session.place, board, urgency_for(session, seat, urgency));
        }
    }
}

/// Only the board of a seat that is to move holds the clock.
pub fn urgency_for(session: &Session, seat: Seat, urgency: Urgency) -> Urgency {
    if session.movers().contains(&seat) { urgency } else { urgency.max(Urgency::News) }
}

pub fn arranger(cx: &Context, session: &Session) -> Option<Subject> {
    let arranged = session.arranged.as_ref()?;
    Some(Subject { feature: cx.features.find(&arranged.feature)?.about.name, id: arranged.id })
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
