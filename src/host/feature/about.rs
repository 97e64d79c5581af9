//! A feature's declaration.

use crate::chat::{ControlId, Item, Key, Screen, Text};
use crate::store::ServerRules;

pub struct About {
    /// Stored with its timers, so it must not change.
    pub name: &'static str,
    /// The words before the first colon in its control ids.
    pub control_prefixes: Vec<&'static str>,
    /// Those of the prefixes whose controls always reply with a new private message, which the token must then reach.
    pub private_prefixes: Vec<&'static str>,
    /// Where its commands and controls may be used.
    pub scope: Scope,
    /// What `/admin` can switch off. A command with a switch's name has that switch as its scope.
    pub switches: Vec<&'static str>,
    /// Subcommands that keep the feature's scope, so that what is under way can be finished after it is switched off.
    pub unswitched: Vec<&'static str>,
    /// Whether using one of its commands stores the caller's name.
    pub saves_names: bool,
    /// Describes the command under which its subcommands stand.
    pub parent_about: Option<Key>,
    /// Its pages in `/help`.
    pub topics: Vec<Topic>,
    /// What the front page of `/help` offers a newcomer.
    pub first_step: Option<Item<ControlId>>,
    /// What `/leaderboard` offers under its name.
    pub leaderboard: Option<Leaderboard>,
    /// Whether `/move` can name it as a game.
    pub takes_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leaderboard {
    /// The feature keeps and draws it.
    Own,
    /// It gives out points, which are kept and ranked like a game's scores.
    Points { title: Key, rule: Key },
}

/// Which of a server's rules the router applies before a handler runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// None, so that no game under way and none of a person's rights is cut off.
    Everywhere,
    /// Only in the channels that the server allows.
    AllowedChannels,
    /// The same, and only while this switch is on.
    Switch(&'static str),
    /// In any channel, for members with Manage Server.
    Managers,
}

pub struct Topic {
    /// As `/help topic` takes it.
    pub name: &'static str,
    /// As the menu shows it.
    pub label: Text,
    pub screen: Screen,
}

impl About {
    /// A feature that a server can confine and switch off, and whose controls begin with its name.
    pub fn new(name: &'static str) -> About {
        About { switches: vec![name], ..About::with_scope(name, Scope::Switch(name)) }
    }

    /// The same without a switch.
    pub fn with_scope(name: &'static str, scope: Scope) -> About {
        About {
            name,
            control_prefixes: vec![name],
            private_prefixes: Vec::new(),
            scope,
            switches: Vec::new(),
            unswitched: Vec::new(),
            saves_names: true,
            parent_about: None,
            topics: Vec::new(),
            first_step: None,
            leaderboard: None,
            takes_moves: false,
        }
    }
}

impl Scope {
    /// False only if it has a switch, and the server has turned that off.
    pub fn is_on(self, rules: &ServerRules) -> bool {
        !matches!(self, Scope::Switch(switch) if rules.is_off(switch))
    }
}

impl Topic {
    pub fn new(name: &'static str, title: Key, guide: Key) -> Topic {
        Topic { name, label: title.into(), screen: Screen::new(title).line(guide) }
    }
}
