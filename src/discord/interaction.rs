//! Interactions as requests. Only the fields that Parlor needs are read, so that no other can lock a player out.

use serde::Deserialize;
use serde_json::Value as Json;
use twilight_model::guild::Permissions as Flags;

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

/// Any field may be missing, or of any type.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Interaction {
    id: Json,
    token: Json,
    r#type: Json,
    data: Json,
    member: Json,
    user: Json,
    guild_id: Json,
    channel_id: Json,
    channel: Json,
    message: Option<Message>,
    locale: Json,
    guild_locale: Json,
    app_permissions: Json,
    authorizing_integration_owners: Json,
    context: Json,
}

/// The rest of it is most of a click, and is skipped.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    id: Json,
    channel_id: Json,
    flags: Json,
}

pub fn read(sent: &Interaction) -> Option<Incoming> {
    let (id, token) = (InteractionId(number(&sent.id)?), sent.token.as_str()?);
    let is_pick = sent.data["values"].is_array();
    let deferral = match is_pick {
        _ if sent.r#type == TYPING => Deferral::Impossible,
        true => Deferral::ClearPick,
        false => Deferral::Update,
    };
    let unreadable = || Incoming::Unreadable { id, token: token.to_owned(), deferral, language: locales(sent).client };
    Some(
        request(sent, id, token)
            .map_or_else(unreadable, |request| Incoming::Request { request: Box::new(request), is_pick }),
    )
}

fn request(sent: &Interaction, id: InteractionId, token: &str) -> Option<Request> {
    let (member, channel, message) = (&sent.member, &sent.channel, sent.message.as_ref());
    let channel_id = number(&sent.channel_id).or_else(|| id_of(channel)).or_else(|| number(&message?.channel_id));
    // A channel's parent is a category, which does not count.
    let is_thread = THREADS.iter().any(|&kind| channel["type"] == kind);
    let any_message = message.and_then(|message| number(&message.id)).map(MessageId);
    let flags = message.and_then(|message| number(&message.flags)).unwrap_or(0);
    Some(Request {
        id,
        made: id.created(),
        person: person(if member["user"].is_object() { &member["user"] } else { &sent.user }, member)?,
        place: Place { guild: number(&sent.guild_id).map(GuildId), channel: ChannelId(channel_id?) },
        parent: number(&channel["parent_id"]).filter(|_| is_thread).map(ChannelId),
        permissions: permissions(sent, is_thread),
        locales: locales(sent),
        token: token.to_owned(),
        message: any_message.filter(|_| flags & PRIVATE == 0),
        any_message,
        input: input(sent.r#type.as_u64()?, &sent.data)?,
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

fn locales(sent: &Interaction) -> Locales {
    let language = |locale: &Json| locale.as_str().and_then(Language::of_locale).unwrap_or_default();
    Locales { client: language(&sent.locale), server: language(&sent.guild_locale) }
}

fn permissions(sent: &Interaction, is_thread: bool) -> Permissions {
    let allows = |held: &Json, needed: Flags| {
        number(held)
            .map(Flags::from_bits_truncate)
            .is_some_and(|held| held.contains(Flags::ADMINISTRATOR) || held.contains(needed))
    };
    let (own, in_server) = (&sent.member["permissions"], sent.member.is_object());
    let send = if is_thread { Flags::SEND_MESSAGES_IN_THREADS } else { Flags::SEND_MESSAGES };
    let owners = sent.authorizing_integration_owners.as_object();
    let is_user_install = owners.is_some_and(|owners| !owners.is_empty() && !owners.contains_key("0"));
    let is_bot_dm = sent.context == BOT_DM;
    Permissions {
        manages_server: allows(own, Flags::MANAGE_GUILD),
        moderates: allows(own, Flags::MANAGE_MESSAGES),
        bot_can_post: is_bot_dm
            || !is_user_install && (!in_server || allows(&sent.app_permissions, Flags::VIEW_CHANNEL | send)),
        replies_are_private: is_bot_dm || is_user_install && in_server && !allows(own, Flags::USE_EXTERNAL_APPS),
        is_user_install,
    }
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}
