//! Each game's log. Its first row holds the opening snapshot.

use crate::features::matches::id::SessionId;
use crate::features::matches::rules::{LogEntry, Proposal, Session, agreements};
use crate::games::{Act, Entry, Forfeit, Position, Record, Seat};
use crate::store::{Result, Store};
use crate::values;

/// Moves the session's unsaved entries to the log.
pub fn append(store: &mut Store, session: &mut Session) -> Result<()> {
    const INSERT: &str = "INSERT INTO log VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let unsaved = session.play.as_mut().map(|play| std::mem::take(&mut play.unsaved)).unwrap_or_default();
    let allows_take_backs = agreements::check_allowed(session, Proposal::Undo).is_ok();
    for logged in unsaved {
        let row = match logged {
            LogEntry::Opening(opening) => values![session.id.0, 0, 0, "opening", opening.save()?, "[]", None::<&str>],
            LogEntry::Change { step, before, entry: Entry { seat, act, draws } } => {
                if act == Act::TakeBack {
                    drop_taken_back(store, session.id, seat);
                }
                let can_be_undone =
                    allows_take_backs && matches!(act, Act::Move(_)) && session.seating.person(seat).is_some();
                let ((name, detail), before) = (columns(&act), can_be_undone.then(|| before.save()).transpose()?);
                values![session.id.0, step, seat, name, detail, serde_json::to_string(&draws)?, before]
            }
        };
        store.queue(INSERT, row);
    }
    Ok(())
}

pub async fn opening(store: &mut Store, session: &Session) -> Result<Position> {
    let sql = "SELECT detail FROM log WHERE session_id = $1 AND step = 0";
    read(session, &store.optional::<String>(sql, values![session.id.0]).await?.unwrap_or_default())
}

/// Unreadable if today's rules do not allow the moves in the log.
pub async fn record(store: &mut Store, session: &Session) -> Result<Record> {
    let opening = opening(store, session).await?;
    let sql = "SELECT seat, act, detail, draws FROM log WHERE session_id = $1 AND step > 0 ORDER BY step";
    let rows = store.all(sql, values![session.id.0]).await?;
    let entry = |(seat, name, detail, draws): (i64, String, String, String)| {
        Some(Entry { seat: seat.try_into().ok()?, act: act(&name, detail)?, draws: serde_json::from_str(&draws).ok()? })
    };
    let record = rows.into_iter().map(entry).collect::<Option<_>>().and_then(|log| Record::new(opening, log));
    record.ok_or_else(|| session.id.subject().unreadable("its log does not replay"))
}

/// None if the seat has no move left to take back, or made it under a release that kept no such snapshots.
pub async fn position_before_last_move(store: &mut Store, session: &Session, seat: Seat) -> Result<Option<Position>> {
    let sql = "SELECT snapshot_before FROM log WHERE session_id = $1 AND seat = $2 AND snapshot_before IS NOT NULL
               ORDER BY step DESC LIMIT 1";
    let snapshot: Option<String> = store.optional(sql, values![session.id.0, seat]).await?;
    snapshot.map(|snapshot| read(session, &snapshot)).transpose()
}

/// For a game that has ended.
pub fn drop_take_backs(store: &mut Store, id: SessionId) {
    let sql = "UPDATE log SET snapshot_before = NULL WHERE session_id = $1 AND snapshot_before IS NOT NULL";
    store.queue(sql, values![id.0]);
}

/// The seat's last move, and all that followed it, cannot be taken back a second time.
fn drop_taken_back(store: &mut Store, id: SessionId, seat: Seat) {
    let sql = "UPDATE log SET snapshot_before = NULL WHERE session_id = $1 AND step >= (
                   SELECT coalesce(max(step), 0) FROM log WHERE session_id = $1 AND seat = $2 AND snapshot_before IS NOT NULL
               )";
    store.queue(sql, values![id.0, seat]);
}

fn read(session: &Session, snapshot: &str) -> Result<Position> {
    (session.kind.load)(snapshot)
        .map_err(|error| session.id.subject().unreadable(format!("a snapshot in its log: {error}")))
}

fn columns(act: &Act) -> (&'static str, &str) {
    match act {
        Act::Move(text) => ("move", text),
        Act::Forfeit(Forfeit::Resigned) => ("resigned", ""),
        Act::Forfeit(Forfeit::OutOfTime) => ("out_of_time", ""),
        Act::TakeBack => ("take_back", ""),
    }
}

fn act(name: &str, detail: String) -> Option<Act> {
    let acts = [Act::Move(detail), Act::Forfeit(Forfeit::Resigned), Act::Forfeit(Forfeit::OutOfTime), Act::TakeBack];
    acts.into_iter().find(|act| columns(act).0 == name)
}
