//! Telling Discord about the commands.

use reqwest::Method;
use serde_json::{Value, json};
use twilight_model::guild::Permissions;

use super::Error;
use super::application::Identity;
use super::rest::{self, Call, Rest};
use crate::chat::{GuildId, Key, Kind, Language, Parameter, SlashCommand, Text, choice};
use crate::host::Registry;
use crate::store::Store;

/// The type of the command that starts an Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    OneServer,
    Servers,
    ServersAndUsers,
}

pub struct Registration<'a> {
    pub rest: &'a Rest,
    pub identity: &'a Identity,
    /// None for everywhere.
    pub guild: Option<GuildId>,
    pub features: &'a Registry,
}

impl Registration<'_> {
    /// Differs whenever what would be registered does.
    pub fn describe(&self) -> String {
        json!([self.guild.map(|guild| guild.0), self.declarations()]).to_string()
    }

    fn declarations(&self) -> Vec<Value> {
        let reach = match self.guild {
            Some(_) => Reach::OneServer,
            None if self.identity.user_installs => Reach::ServersAndUsers,
            None => Reach::Servers,
        };
        let commands: Vec<SlashCommand> = self.features.commands().map(|(command, _)| command.clone()).collect();
        let families = commands.chunk_by(|one, next| one.root() == next.root());
        families.map(|family| declaration(family, reach)).collect()
    }

    /// Also clears wherever an earlier run registered instead.
    pub(super) async fn send(&self, store: &mut Store) -> Result<(), Error> {
        let Registration { rest, identity, guild, .. } = *self;
        let failed = |error| Error::Rest("register the commands", error);
        let is_absent = |error: &rest::Error| matches!(error, rest::Error::Refused { status: 403 | 404, .. });
        let put = async |guild: Option<GuildId>, commands: Vec<Value>| {
            let scope = guild.map(|guild| format!("/guilds/{guild}")).unwrap_or_default();
            let path = format!("/applications/{}{scope}/commands", identity.application);
            rest.send(Call::new(Method::PUT, path).json(&commands)).await.map(drop)
        };
        let earlier = store.registered_server().await?;
        if earlier.is_some() && earlier != guild {
            // If Parlor has left that server, its commands went with it.
            put(earlier, Vec::new())
                .await
                .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(failed(error)) })?;
        }
        store.set_registered_server(guild).await?;
        let mut everywhere = match guild {
            Some(guild) => {
                let registered = put(Some(guild), self.declarations()).await;
                registered
                    .map_err(|error| if is_absent(&error) { Error::NotInServer(guild) } else { failed(error) })?;
                Vec::new()
            }
            None => self.declarations(),
        };
        // Discord adds that command itself, and refuses a list that leaves it out.
        let path = format!("/applications/{}/commands?with_localizations=true", identity.application);
        let present = rest.get(path).await.map_err(failed)?;
        everywhere
            .extend(present.as_array().into_iter().flatten().filter(|command| command["type"] == ENTRY_POINT).cloned());
        put(None, everywhere).await.map_err(failed)
    }
}

fn declaration(family: &[SlashCommand], reach: Reach) -> Value {
    let first = &family[0];
    let options = |command: &SlashCommand| command.parameters.iter().map(option).collect::<Value>();
    let subcommand = |command: &SlashCommand| {
        let (_, verb) = command.name.split_once(' ')?;
        Some(described(json!({ "type": 1, "name": verb, "options": options(command) }), command.about))
    };
    let options = family.iter().map(subcommand).collect::<Option<Value>>().unwrap_or_else(|| options(first));
    let mut json = described(json!({ "type": 1, "name": first.root(), "options": options }), first.root_about);
    if first.for_managers {
        json["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().to_string().into();
    }
    let (installs, contexts): (&[u8], &[u8]) = match reach {
        Reach::OneServer => return json,
        _ if first.for_managers => (&[0], &[0]),
        Reach::Servers => (&[0], &[0, 1]),
        Reach::ServersAndUsers => (&[0, 1], &[0, 1, 2]),
    };
    json["integration_types"] = installs.into();
    json["contexts"] = contexts.into();
    json
}

fn option(parameter: &Parameter) -> Value {
    let mut json = match parameter.kind {
        Kind::Text(limit) => json!({ "type": 3, "max_length": limit }),
        Kind::Suggested(limit) => json!({ "type": 3, "max_length": limit, "autocomplete": true }),
        Kind::Choice(choices) => {
            let labelled = |value: &&str| worded(json!({ "value": value }), "name", &choice(value));
            json!({ "type": 3, "choices": choices.iter().map(labelled).collect::<Value>() })
        }
        Kind::Integer { min, max } => json!({ "type": 4, "min_value": min, "max_value": max }),
        Kind::Flag => json!({ "type": 5 }),
        Kind::User => json!({ "type": 6 }),
        // Text, voice, announcement and forum channels: threads follow their parent.
        Kind::Channel => json!({ "type": 7, "channel_types": [0, 2, 5, 15] }),
    };
    json["name"] = parameter.name.into();

    json["required"] = parameter.required.into();
    described(json, parameter.about)
}

fn described(json: Value, about: Key) -> Value {
    worded(json, "description", &about.into())
}

/// Sets a field in English, and its localisations for every other language's locales.
fn worded(mut json: Value, field: &str, text: &Text) -> Value {
    let others = Language::all().filter(|language| !language.is_english());
    let localised = others.flat_map(|language| language.locales().iter().map(move |&it| (it, text.unstyled(language))));
    json[field] = text.english().into();
    json[format!("{field}_localizations")] = localised.collect();
    json
}
