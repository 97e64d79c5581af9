//! What the outbox asks of a session: its drawing, and its clock's being held while that or a ping waits.

use std::time::Duration;

use super::lookup::in_use;
use super::save::{save, save_and_correct};
use crate::chat::{MessageRef, Screen, Urgency};
use crate::features::matches::id::SessionId;
use crate::features::matches::queries;
use crate::features::matches::rules::{PING_FORMAT, Phase, Session, deadlines};
use crate::features::matches::screen::{self, words};
use crate::games::Seat;
use crate::host::{Context, Lateness, Result};
use crate::say;
use crate::store::{Content, OutboxEntry};

/// The deadline on a board is corrected once it is out by this fraction of a turn.
const NOTICEABLE_FRACTION: u32 = 10;
const LEAST_NOTICEABLE: Duration = Duration::from_secs(2);

/// Nothing if a rematch has taken over the message.
pub async fn draw(cx: &mut Context, id: SessionId, own_board: Option<Seat>) -> Result<Option<Screen>> {
    Ok(match in_use(cx, id).await? {
        Some(session) if session.next.is_some() => None,
        Some(session) => {
            Some(own_board.map_or_else(|| screen::draw(&session), |seat| screen::own_board(&session, seat)))
        }
        None => {
            let screen = Screen::new(say!("match-set-aside-title")).line(words::set_aside(id));
            queries::audience(&mut cx.store, id, cx.now).await?.map(|audience| screen.in_language(audience.language))
        }
    })
}

/// A turn has its whole time from when its board is shown, and a player who is called to it the time that they had then.
pub async fn hold_clock(cx: &mut Context, id: SessionId, entries: &[OutboxEntry], lateness: Lateness) -> Result<()> {
    let Some(mut session) = in_use(cx, id).await?.filter(has_running_clock) else { return Ok(()) };
    let holds: Vec<_> = entries
        .iter()
        .filter_map(|entry| match &entry.content {
            Content::Ping(_, ping) => Some((entry, PING_FORMAT.read(ping).ok()?.time_owed(&session)?)),
            _ => (entry.urgency == Urgency::Turn).then(|| (entry, session.allowance())),
        })
        .collect();
    let (Some(&(oldest, _)), Some(owed)) = (holds.first(), holds.iter().map(|&(_, owed)| owed).max()) else {
        return Ok(());
    };
    // Anybody can delete a game message, so that must not stop a clock.
    if lateness == Lateness::Refused && !session.is_arranged() {
        return Ok(());
    }
    if matches!(lateness, Lateness::Unreachable | Lateness::Refused) {
        if oldest.is_drawing() {
            deadlines::note_unreachable(&mut session);
        }
        return save(cx, &mut session).await;
    }
    let downtime = cx.uptime.downtime(session.place.guild);
    deadlines::refund_downtime(&mut session, downtime);
    let (extra, waited) = (session.clock.extend_to(cx.now + owed), cx.now.since(oldest.created));
    if lateness == Lateness::JustShown {
        if oldest.is_drawing() {
            deadlines::call_back_after(&mut session, waited);
        }
        // A drawing had the deadline as of its last attempt, but the board did not change while a ping waited.
        let error = if oldest.is_drawing() { extra } else { waited };
        if error >= (session.allowance() / NOTICEABLE_FRACTION).max(LEAST_NOTICEABLE) {
            return save_and_correct(cx, &mut session).await;
        }
    }
    save(cx, &mut session).await
}

/// If this is never heard, the next click on the new message tells it.
pub async fn note_posted(cx: &mut Context, id: SessionId, posted: &MessageRef) -> Result<Option<MessageRef>> {
    let Some(mut session) = in_use(cx, id).await?.filter(|session| session.next.is_none()) else { return Ok(None) };
    session.game_message = cx.keep_newer_message(id.subject(), &session.game_message, posted);
    save(cx, &mut session).await?;
    Ok(Some(session.game_message))
}

fn has_running_clock(session: &Session) -> bool {
    let is_timed_turn = session.is_playing() && session.is_timed();
    session.phase == Phase::Inviting || is_timed_turn && session.computer_to_move().is_none()
}
