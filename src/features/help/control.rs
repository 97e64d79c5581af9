//! The choices in its two menus, written `help:pet` and `play:chess`. These are a released format.

use crate::chat::ControlId;
use crate::games::{self, GameKind};

pub const READ: &str = "help";
pub const PLAY: &str = "play";

pub enum Control {
    Read(String),
    Play(&'static GameKind),
}

impl Control {
    pub fn parse(prefix: &str, name: &str) -> Option<Control> {
        if prefix == PLAY { games::find(name).map(Control::Play) } else { Some(Control::Read(name.to_owned())) }
    }

    pub fn id(&self) -> ControlId {
        ControlId(match self {
            Control::Read(topic) => format!("{READ}:{topic}"),
            Control::Play(kind) => format!("{PLAY}:{}", kind.about.name),
        })
    }
}
