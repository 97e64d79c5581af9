//! A game for two that another feature has arranged, as a tournament does.
//!
//! Many are played in one channel, so it has no game message: each player has a private board of their own. It allows
//! no help, and leaving it early loses it.

use serde::{Deserialize, Serialize};

use super::{Env, First, PingReason, Player, Session, Terms, Who, invitation};
use crate::chat::{ControlId, InteractionId, Language, Person, Place, PrivateMessage, Refusal};
use crate::games::{GameKind, Seat, TimeControl};
use crate::reason;
use crate::store::Subject;

/// A draw that is agreed before this step is a quick one.
const QUICK_DRAW: u32 = 20;

pub struct Arrangement {
    pub kind: &'static GameKind,
    pub place: Place,
    /// The first moves first.
    pub players: [Person; 2],
    /// The messages that become their boards. None for a player whose reply will be theirs.
    pub boards: [Option<PrivateMessage>; 2],
    /// Those who may have looked away, and so are pinged.
    pub called: Vec<Seat>,
    pub time_control: TimeControl,
    pub rated: bool,
    pub language: Language,
    /// Its timer fires when the game ends.
    pub arranger: Subject,
    /// What the last screen offers in place of a rematch.
    pub next_game: ControlId,
    /// No board is older than this.
    pub created_by: InteractionId,
}

/// Part of a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arranged {
    pub feature: String,
    pub id: i64,
    pub next_game: String,
    pub boards: [Option<PrivateMessage>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won(Seat),
    Drawn {
        /// It was agreed within ten moves each.
        is_quick: bool,
    },
    /// It has ended without a result, or cannot be read.
    Void,
}

pub fn start(arrangement: Arrangement, env: &mut Env) -> Result<Session, Refusal> {
    let Arrangement { kind, place, boards, time_control, rated, language, arranger, .. } = arrangement;
    let terms = Terms { time_control, first: First::Host, rated, language, ..Terms::default() };
    let opening = (kind.start)(&terms.options, 2, env.chance)?;
    let players = arrangement.players.map(|person| Player::seated(Who::Person(person)));
    let mut session = invitation::new_session(kind, place, players.into(), terms, env);
    let (feature, next_game) = (arranger.feature.to_owned(), arrangement.next_game.0);
    session.arranged = Some(Arranged { feature, id: arranger.id, next_game, boards });
    session.origin.created_by = arrangement.created_by;
    session.game_message.bot_can_post = true;
    invitation::begin(&mut session, opening, env);
    session.ping(arrangement.called, PingReason::Started);
    Ok(session)
}

/// Of a game that is no longer being played.
pub fn outcome(session: &Session) -> Outcome {
    let Some(ending) = session.ending() else { return Outcome::Void };
    let is_quick = ending.reason == reason!("ending-agreement") && session.step() <= QUICK_DRAW;
    ending.winner().map_or(Outcome::Drawn { is_quick }, Outcome::Won)
}
