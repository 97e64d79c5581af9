//! Its controls, written `help:pet`, `play:chess` and `play:chess:now`. These are a released format.

use crate::chat::ControlId;
use crate::games::{self, GameKind};

pub const READ: &str = "help";
pub const PLAY: &str = "play";

pub enum Control {
    Read(String),
    /// Invites anybody to play.
    Play(&'static GameKind),
    /// Starts at once, against the computer or alone.
    PlayNow(&'static GameKind),
}

impl Control {
    pub fn parse(prefix: &str, rest: &str) -> Option<Control> {
        match rest.strip_suffix(":now") {
            _ if prefix == READ => Some(Control::Read(rest.to_owned())),
            Some(name) => games::find(name).map(Control::PlayNow),
            None => games::find(rest).map(Control::Play),
        }
    }

    pub fn id(&self) -> ControlId {
        ControlId(match self {
            Control::Read(topic) => format!("{READ}:{topic}"),
            Control::Play(kind) => format!("{PLAY}:{}", kind.about.name),
            Control::PlayNow(kind) => format!("{PLAY}:{}:now", kind.about.name),
        })
    }
}
