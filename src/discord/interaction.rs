//! Interactions as requests. Only the fields that Parlor needs are read, so that no other can lock a player out.

use serde_json::Value as Json;
use serenity::all::{Interaction, Permissions as Flags};

use super::render::PRIVATE;
use super::responder::Deferral;
use super::rest::{id_of, number};
use crate::chat::{
    Arguments, ChannelId, ControlId, GuildId, Input, InteractionId, Language, Locales, MessageId, Permissions, Person,
    Place, Request, UserId, UserText, Value,
};

/// The most that Discord allows in a name.
const NAME_LENGTH: usize = 32;

// The types of interactions, options, channels and contexts.
const COMMAND: u64 = 2;
const CLICK: u64 = 3;
const TYPING: u64 = 4;
const SUBMIT: u64 = 5;
const SUBCOMMAND: u64 = 1;
const INTEGER: u64 = 4;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const THREADS: [u64; 3] = [10, 11, 12];
const BOT_DM: u64 = 1;

pub enum Incoming {
    Request {
        request: Box<Request>,
        /// It is a click that came from a menu.
        is_pick: bool,
    },
    /// It can be answered, but lacks something that a request needs.
    Unreadable { id: InteractionId, token: String, deferral: Deferral, language: Language },
}

/// Turns back what serenity could parse, so that there is one reader for that and for what it could not.
pub fn as_json(mut interaction: Interaction) -> Json {
    if let Interaction::Component(click) = &mut interaction {
        // These are most of a click, and nothing reads them.
        click.message.embeds.clear();
        click.message.components.clear();
    }
    let mut json = serde_json::to_value(&interaction).unwrap_or_default();
    json["type"] = u8::from(interaction.kind()).into();
    json
}

pub fn read(json: &Json) -> Option<Incoming> {
    let (id, token) = (InteractionId(id_of(json)?), json["token"].as_str()?);
    let is_pick = json["data"]["values"].is_array();
    let deferral = match is_pick {
        _ if json["type"] == TYPING => Deferral::Impossible,
        true => Deferral::ClearPick,
        false => Deferral::Update,
    };
    let unreadable = || Incoming::Unreadable { id, token: token.to_owned(), deferral, language: locales(json).client };
    Some(
        request(json, id, token)
            .map_or_else(unreadable, |request| Incoming::Request { request: Box::new(request), is_pick }),
    )
}

fn request(json: &Json, id: InteractionId, token: &str) -> Option<Request> {
    let (member, channel, message) = (&json["member"], &json["channel"], &json["message"]);
    let channel_id = number(&json["channel_id"]).or_else(|| id_of(channel)).or_else(|| number(&message["channel_id"]));
    // A channel's parent is a category, which does not count.
    let is_thread = THREADS.iter().any(|&kind| channel["type"] == kind);
    let any_message = id_of(message).map(MessageId);
    Some(Request {
        id,
        made: id.created(),
        person: person(if member["user"].is_object() { &member["user"] } else { &json["user"] }, member)?,
        place: Place { guild: number(&json["guild_id"]).map(GuildId), channel: ChannelId(channel_id?) },
        parent: number(&channel["parent_id"]).filter(|_| is_thread).map(ChannelId),
        permissions: permissions(json, is_thread),
        locales: locales(json),
        token: token.to_owned(),
        message: any_message.filter(|_| number(&message["flags"]).unwrap_or(0) & PRIVATE == 0),
        any_message,
        input: input(json["type"].as_u64()?, &json["data"])?,
    })
}

fn input(kind: u64, data: &Json) -> Option<Input> {
    let control = |id: &Json| id.as_str().map(|id| ControlId(id.to_owned()));
    match kind {
        COMMAND | TYPING => command(data, kind == TYPING),
        CLICK => control(&data["values"][0]).or_else(|| control(&data["custom_id"])).map(Input::Click),
        SUBMIT => {
            let fields = list(&data["components"]).iter().flat_map(|row| list(&row["components"]));
            let answers = fields.map(|field| field["value"].as_str().unwrap_or_default().to_owned());
            Some(Input::Submit(control(&data["custom_id"])?, answers.collect()))
        }
        _ => None,
    }
}

fn command(data: &Json, is_typing: bool) -> Option<Input> {
    let (root, first) = (data["name"].as_str()?, &data["options"][0]);
    let (name, options) = match first["type"] == SUBCOMMAND {
        true => (format!("{root} {}", first["name"].as_str()?), list(&first["options"])),
        false => (root.to_owned(), list(&data["options"])),
    };
    let arguments = options.iter().map(|option| argument(option, &data["resolved"]));
    if !is_typing {
        // Leaving out an option that cannot be read would run another command than the one that was typed.
        return Some(Input::Command { name, arguments: Arguments(arguments.collect::<Option<_>>()?) });
    }
    let focus = options.iter().find(|option| option["focused"] == true).and_then(|option| option["name"].as_str());
    let arguments = Arguments(arguments.flatten().collect());
    Some(Input::Typing { name, arguments, focus: focus.unwrap_or_default().to_owned() })
}

fn argument(option: &Json, resolved: &Json) -> Option<(String, Value)> {
    let value = match (option["type"].as_u64()?, &option["value"]) {
        (INTEGER, value) => Value::Integer(value.as_i64()?),
        (CHANNEL, id) => Value::Channel(ChannelId(number(id)?)),
        (USER, id) => {
            let id = number(id)?.to_string();
            Value::User(person(&resolved["users"][&id], &resolved["members"][&id])?)
        }
        (_, Json::Bool(flag)) => Value::Flag(*flag),
        (_, text) => Value::Text(text.as_str()?.to_owned()),
    };
    Some((option["name"].as_str()?.to_owned(), value))
}

fn person(user: &Json, member: &Json) -> Option<Person> {
    let names = [&member["nick"], &user["global_name"], &user["username"]].into_iter().filter_map(Json::as_str);
    let name =
        names.map(UserText::new).find(|name| !name.is_invisible()).unwrap_or_else(|| UserText::new(Person::NAMELESS));
    Some(Person { id: UserId(id_of(user)?), name: name.shortened(NAME_LENGTH), is_bot: user["bot"] == true })
}

fn locales(json: &Json) -> Locales {
    let language = |field: &str| json[field].as_str().and_then(Language::of_locale).unwrap_or_default();
    Locales { client: language("locale"), server: language("guild_locale") }
}

fn permissions(json: &Json, is_thread: bool) -> Permissions {
    let allows = |held: &Json, needed: Flags| {
        number(held).map(Flags::from_bits_truncate).is_some_and(|held| held.administrator() || held.contains(needed))
    };
    let (own, in_server) = (&json["member"]["permissions"], json["member"].is_object());
    let send = if is_thread { Flags::SEND_MESSAGES_IN_THREADS } else { Flags::SEND_MESSAGES };
    // serenity drops who installed the app from a submitted form, but the message that opened the form has it.
    let sources = [json, &json["message"]["interaction_metadata"]];
    let owners = sources.into_iter().find_map(|source| source["authorizing_integration_owners"].as_object());
    let is_user_install = owners.is_some_and(|owners| !owners.is_empty() && !owners.contains_key("0"));
    let is_bot_dm = json["context"] == BOT_DM;
    Permissions {
        manages_server: allows(own, Flags::MANAGE_GUILD),
        moderates: allows(own, Flags::MANAGE_MESSAGES),
        bot_can_post: is_bot_dm
            || !is_user_install && (!in_server || allows(&json["app_permissions"], Flags::VIEW_CHANNEL | send)),
        replies_are_private: is_bot_dm || is_user_install && in_server && !allows(own, Flags::USE_EXTERNAL_APPS),
        is_user_install,
    }
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}
