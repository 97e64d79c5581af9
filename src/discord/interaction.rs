//! serenity's interactions as requests.

use serenity::all as discord;
use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, CommandData, CommandDataOption, CommandDataOptionValue,
    ComponentInteractionDataKind, Interaction, InteractionContext, Member, Message, MessageFlags, PartialChannel,
    Permissions as Flags, User,
};

use crate::chat::{
    Arguments, ChannelId, ControlId, GuildId, Input, InteractionId, MessageId, Permissions, Person, Place, Request,
    UserId, UserText, Value,
};

/// The most that Discord allows in a name.
const NAME_LENGTH: usize = 32;

/// The fields that every kind of interaction has, though they share no type.
macro_rules! request {
    ($interaction:ident, $member:expr, $input:expr, $message:expr, $install:expr) => {{
        let member: Option<&Member> = $member;
        Request {
            id: InteractionId($interaction.id.get()),
            person: person(&$interaction.user, member.and_then(|member| member.nick.as_deref())),
            place: Place {
                guild: $interaction.guild_id.map(|guild| GuildId(guild.get())),
                channel: ChannelId($interaction.channel_id.get()),
            },
            parent: thread_parent($interaction.channel.as_ref()),
            permissions: permissions(member, $interaction.app_permissions, $interaction.channel.as_ref(), $install),
            message: $message,
            input: $input,
            token: $interaction.token,
        }
    }};
}

/// Where Parlor was called from, and on whose authority.
#[derive(Clone, Copy)]
struct Install {
    /// Installed only on the user's account, with no bot in the place.
    user_only: bool,
    bot_dm: bool,
}

pub fn request(interaction: Interaction) -> Option<Request> {
    let is_typing = matches!(interaction, Interaction::Autocomplete(_));
    Some(match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            let install = install(&it.authorizing_integration_owners.0, it.context);
            request!(it, it.member.as_deref(), command(&it.data, is_typing), None, install)
        }
        Interaction::Component(it) => {
            let control = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first(),
                _ => None,
            };
            let input = Input::Click(ControlId(control.unwrap_or(&it.data.custom_id).clone()));
            let install = install(&it.authorizing_integration_owners.0, it.context);
            request!(it, it.member.as_ref(), input, public(&it.message), install)
        }
        Interaction::Modal(it) => {
            let answers = it.data.components.iter().flat_map(|row| &row.components).filter_map(|field| match field {
                ActionRowComponent::InputText(input) => Some(input.value.clone().unwrap_or_default()),
                _ => None,
            });
            let input = Input::Submit(ControlId(it.data.custom_id.clone()), answers.collect());
            // serenity drops who installed the app from a submitted form, but the message that opened the form has it.
            let install = install(it.message.as_deref().map_or(&[], owners), None);
            request!(it, it.member.as_ref(), input, it.message.as_deref().and_then(public), install)
        }
        _ => return None,
    })
}

fn command(data: &CommandData, is_typing: bool) -> Input {
    let (name, options) = match data.options.first() {
        Some(CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }) => {
            (format!("{} {name}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    };
    let argument = |option: &CommandDataOption| {
        let value = match &option.value {
            CommandDataOptionValue::String(value) | CommandDataOptionValue::Autocomplete { value, .. } => {
                Value::Text(value.clone())
            }
            CommandDataOptionValue::Integer(number) => Value::Integer(*number),
            CommandDataOptionValue::Boolean(flag) => Value::Flag(*flag),
            CommandDataOptionValue::Channel(channel) => Value::Channel(ChannelId(channel.get())),
            CommandDataOptionValue::User(id) => {
                let nickname = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
                Value::User(person(data.resolved.users.get(id)?, nickname))
            }
            _ => return None,
        };
        Some((option.name.clone(), value))
    };
    let arguments = Arguments(options.iter().filter_map(argument).collect());
    if !is_typing {
        return Input::Command { name, arguments };
    }
    Input::Typing {
        name,
        arguments,
        focus: data.autocomplete().map(|option| option.name.to_owned()).unwrap_or_default(),
    }
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    let names = [nickname, user.global_name.as_deref(), Some(&user.name)].into_iter().flatten().map(UserText::new);
    let name = names.into_iter().find(|name| !name.is_invisible()).unwrap_or_else(|| UserText::new("Somebody"));
    Person { id: UserId(user.id.get()), name: name.shortened(NAME_LENGTH), is_bot: user.bot }
}

fn permissions(
    member: Option<&Member>,
    app: Option<Flags>,
    channel: Option<&PartialChannel>,
    install: Install,
) -> Permissions {
    let allows =
        |held: Option<Flags>, needed: Flags| held.is_some_and(|held| held.administrator() || held.contains(needed));
    let own = member.and_then(|member| member.permissions);
    let send = if thread_parent(channel).is_some() { Flags::SEND_MESSAGES_IN_THREADS } else { Flags::SEND_MESSAGES };
    Permissions {
        manages_server: allows(own, Flags::MANAGE_GUILD),
        moderates: allows(own, Flags::MANAGE_MESSAGES),
        bot_can_post: install.bot_dm
            || !install.user_only && (member.is_none() || allows(app, Flags::VIEW_CHANNEL | send)),
        replies_are_private: install.bot_dm
            || install.user_only && member.is_some() && !allows(own, Flags::USE_EXTERNAL_APPS),
    }
}

fn install(owners: &[AuthorizingIntegrationOwner], context: Option<InteractionContext>) -> Install {
    let has_bot = owners.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)));
    Install { user_only: !owners.is_empty() && !has_bot, bot_dm: context == Some(InteractionContext::BotDm) }
}

fn owners(message: &Message) -> &[AuthorizingIntegrationOwner] {
    use discord::MessageInteractionMetadata::{Command, Component, ModalSubmit};
    match message.interaction_metadata.as_deref() {
        Some(Command(origin)) => &origin.authorizing_integration_owners.0,
        Some(Component(origin)) => &origin.authorizing_integration_owners.0,
        Some(ModalSubmit(origin)) => &origin.authorizing_integration_owners.0,
        _ => &[],
    }
}

/// A channel's parent is a category, which does not count.
fn thread_parent(channel: Option<&PartialChannel>) -> Option<ChannelId> {
    use discord::ChannelType::{NewsThread, PrivateThread, PublicThread};
    let thread = channel.filter(|channel| matches!(channel.kind, PublicThread | PrivateThread | NewsThread))?;
    thread.parent_id.map(|parent| ChannelId(parent.get()))
}

fn public(message: &Message) -> Option<MessageId> {
    let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    (!is_private).then(|| MessageId(message.id.get()))
}
