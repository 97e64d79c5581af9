//! The tables `sessions`, `seats`, `log` and `studies`.

mod lists;
mod load;
mod log;
mod pings;
mod save;
mod state;
mod studies;

pub use lists::{finished_sessions, invitations_to, not_playing, open_sessions, sessions_in, sessions_in_server};
pub use load::{Audience, audience, load, load_many};
pub use log::{opening, position_before_last_move, record};
pub use pings::{forget_ping, pass_ping_on, replace_ping};
pub use save::{create, delete, save, set_aside};
pub use studies::{save_study, study};

use crate::store::PersonalData;

pub const PERSONAL_DATA: &[PersonalData] = &[
    PersonalData {
        table: "sessions",
        // The snapshot of an unfinished game may hold its secret.
        export: "SELECT id, game, guild_id, channel_id, phase, state,
                        CASE WHEN phase IN ('over', 'closed') THEN snapshot END AS snapshot
                 FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE user_id = $1)",
        erase: None,
    },
    PersonalData {
        table: "log",
        export: "SELECT session_id, string_agg(CASE act WHEN 'move' THEN detail ELSE act END, ', ' ORDER BY step) AS moves
                 FROM seats JOIN log USING (session_id, seat) WHERE user_id = $1 AND act <> 'opening' GROUP BY session_id",
        erase: None,
    },
    PersonalData {
        table: "studies",
        export: "SELECT session_id, study FROM seats JOIN studies USING (session_id) WHERE user_id = $1",
        erase: None,
    },
    PersonalData {
        table: "seats",
        export: "SELECT * FROM seats WHERE user_id = $1",
        erase: Some(
            "UPDATE seats SET user_id = NULL, occupied = 0
             WHERE (session_id, seat) IN (SELECT session_id, seat FROM seats WHERE user_id = $1 LIMIT $2)",
        ),
    },
];

/// Seats, logs and studies go with their sessions, so a step takes only a few. A timer or an entry in the outbox is dropped when it finds none.
pub const SERVER_DATA: &[&str] =
    &["DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE guild_id = $1 LIMIT 1 + $2 / 10)"];
