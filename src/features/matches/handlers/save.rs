//! Saving a session, with all that follows from its change: its result, its timer and its pings.

use crate::chat::{InteractionId, Notice};
use crate::features::matches::queries;
use crate::features::matches::rules::{Listing, Ping, Player, SeatActivity, Session, deadlines};
use crate::features::matches::screen::{self, words};
use crate::host::{Context, FinishedGame, FinishedSeat, Result};

/// `interaction` is the one whose token now reaches the game message, if that has changed.
pub async fn save(cx: &mut Context, session: &mut Session, interaction: Option<InteractionId>) -> Result<()> {
    write(cx, session, interaction).await?;
    send_pings(cx, session);
    Ok(())
}

/// For a change that no reply will show on the game message.
pub async fn save_and_redraw(cx: &mut Context, session: &mut Session) -> Result<()> {
    write(cx, session, None).await?;
    cx.notify(Notice::Redraw(session.game_message.clone(), screen::draw(session)));
    send_pings(cx, session);
    Ok(())
}

async fn write(cx: &mut Context, session: &mut Session, interaction: Option<InteractionId>) -> Result<()> {
    deadlines::refund_downtime(session, cx.downtime);
    let was_over = session.saved_listing.as_ref().is_some_and(Listing::is_over);
    if !was_over && let Some(mut game) = finished_game(session) {
        cx.announce_finished(&mut game).await?;
        session.rating_changes = game.seats.iter().map(|seat| seat.rating_change).collect();
    }
    queries::save(&mut cx.store, session, interaction).await?;
    let subject = session.id.subject();
    match deadlines::next_due(session) {
        Some(due) if session.computer_to_move().is_some() => cx.set_follow_up_timer(subject, due),
        due => cx.set_timer(subject, due),
    }
    cx.send_in_order(subject);
    Ok(())
}

fn send_pings(cx: &mut Context, session: &mut Session) {
    for Ping { seats, reason } in std::mem::take(&mut session.pings) {
        let people: Vec<_> = seats.into_iter().filter_map(|seat| session.seating.person(seat).cloned()).collect();
        if !people.is_empty() {
            let (about, place) = (session.game_message.clone(), session.place);
            cx.notify(Notice::Ping { about, place, people, text: words::ping(session, reason) });
        }
    }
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
