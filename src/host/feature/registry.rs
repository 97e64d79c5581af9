//! The list of features, and everything that follows from it.

use std::collections::HashSet;

use super::handlers::{AnyCommand, AnyHandlers, NoHandlers};
use super::{About, Feature, Handlers, Scope};
use crate::chat::{ControlId, SlashCommand};
use crate::host::error::{Error, Result};
use crate::store::{MEMBERS, PersonalData, SERVER_DATA, SETTINGS, Subject};

pub struct Registry {
    features: Vec<Registered>,
    commands: Vec<RegisteredCommand>,
}

/// One line in the list of features.
pub struct Registered {
    pub about: About,
    pub feature: &'static dyn Feature,
    pub(in crate::host) handlers: &'static dyn AnyHandlers,
}

pub(in crate::host) struct RegisteredCommand {
    pub declaration: SlashCommand,
    pub scope: Scope,
    pub saves_names: bool,
    pub handler: Box<dyn AnyCommand>,
}

impl Registered {
    pub fn new(feature: &'static impl Handlers) -> Registered {
        Registered { about: feature.about(), feature, handlers: feature }
    }

    /// For a feature that has no commands and no controls.
    pub fn without_handlers(feature: &'static impl Feature) -> Registered {
        Registered { about: About { control_prefixes: Vec::new(), ..feature.about() }, feature, handlers: &NoHandlers }
    }
}

impl Registry {
    /// Panics if two features claim one name, since only the first would ever be reached, or if a parent command has no description.
    pub fn new(features: Vec<Registered>) -> Registry {
        let abouts: Vec<&About> = features.iter().map(|feature| &feature.about).collect();
        let mut commands = Vec::new();
        for Registered { about, handlers, .. } in &features {
            for (handler, declaration) in handlers.commands(&abouts) {
                let switch = about.switches.iter().find(|&&switch| switch == declaration.root());
                let switch = switch.filter(|_| !about.unswitched.contains(&declaration.name));
                let scope = switch.map_or(about.scope, |switch| Scope::Switch(switch));
                let root_about =
                    if declaration.root() == declaration.name { Some(declaration.about) } else { about.parent_about };
                let root_about = root_about.expect("a feature with subcommands must describe their parent");
                let declaration = SlashCommand { for_managers: scope == Scope::Managers, root_about, ..declaration };
                commands.push(RegisteredCommand { declaration, scope, saves_names: about.saves_names, handler });
            }
        }
        assert_unique("feature", abouts.iter().map(|about| about.name));
        assert_unique("control prefix", abouts.iter().flat_map(|about| about.control_prefixes.iter().copied()));
        assert_unique("switch", abouts.iter().flat_map(|about| about.switches.iter().copied()));
        assert_unique("topic", abouts.iter().flat_map(|about| &about.topics).map(|topic| topic.name));
        assert_unique("command", commands.iter().map(|command| command.declaration.name));
        Registry { features, commands }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Registered> {
        self.features.iter()
    }

    pub fn find(&self, name: &str) -> Option<&Registered> {
        self.iter().find(|feature| feature.about.name == name)
    }

    /// In the order of the list, with a command's subcommands together.
    pub fn commands(&self) -> impl Iterator<Item = (&SlashCommand, Scope)> {
        self.commands.iter().map(|command| (&command.declaration, command.scope))
    }

    pub fn command(&self, name: &str) -> Option<&SlashCommand> {
        self.registered_command(name).map(|command| &command.declaration)
    }

    /// Whether it is known that the reply to this control is a new private message.
    pub fn replies_privately(&self, ControlId(control): &ControlId) -> bool {
        let prefix = control.split(':').next().unwrap_or_default();
        self.iter().any(|feature| feature.about.private_prefixes.contains(&prefix))
    }

    /// Whether a command or an option has this word in its name, which is English in every language.
    #[cfg(test)]
    pub fn has_name(&self, word: &str) -> bool {
        let names = |command: &SlashCommand| {
            command.name.split(' ').chain(command.parameters.iter().map(|it| it.name)).any(|it| it == word)
        };
        self.commands().any(|(command, _)| names(command))
    }

    pub fn personal_data(&self) -> Vec<&'static PersonalData> {
        self.iter().flat_map(|registered| registered.feature.personal_data()).chain([&SETTINGS, &MEMBERS]).collect()
    }

    /// A later feature's rows may refer to an earlier one's, so they go first.
    pub fn server_data(&self) -> Vec<&'static str> {
        let own = self.features.iter().rev().flat_map(|registered| registered.feature.server_data());
        own.chain(SERVER_DATA).copied().collect()
    }

    pub(in crate::host) fn owner(&self, subject: Subject) -> Result<&'static dyn Feature> {
        Ok(self.find(subject.feature).ok_or(Error::Internal("a subject names no feature"))?.feature)
    }

    pub(in crate::host) fn registered_command(&self, name: &str) -> Option<&RegisteredCommand> {
        self.commands.iter().find(|command| command.declaration.name == name)
    }
}

fn assert_unique(kind: &str, names: impl Iterator<Item = &'static str>) {
    let mut seen = HashSet::new();
    for name in names {
        assert!(seen.insert(name), "the {kind} {name:?} is declared twice");
    }
}
