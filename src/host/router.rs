//! The way from a request to its feature's handler. The server's rules and the general rate limits are applied here.

use super::error::{Error, Result, refuse};
use super::feature::{Answer, Context, Registered, Scope};
use super::message_queue::QueueKey;
use crate::chat::{Arguments, ChannelId, ControlId, GuildId, Input, Refusal, Reply, Request, Screen, Span, Text};
use crate::say;

/// As many as Discord shows.
const MOST_SUGGESTIONS: usize = 25;

pub(super) async fn route(cx: &mut Context, request: &Request) -> Result<Answer> {
    let user = request.person.id;
    if !matches!(request.input, Input::Typing { .. }) {
        cx.limits.count_action(user, cx.now)?;
    }
    cx.effects.message_queues.extend(request.message.map(QueueKey::Message));
    let answer = match &request.input {
        Input::Typing { name, arguments, focus } => suggest(cx, request, name, arguments, focus).await?,
        Input::Command { name, arguments } => run_command(cx, request, name, arguments).await?,
        Input::Click(control) => use_control(cx, request, control, &[]).await?,
        Input::Submit(control, form) => use_control(cx, request, control, form).await?,
    };
    admit(cx, request, answer)
}

/// A thread is reserved before the commit, so that a request for which there is none changes nothing.
pub(super) fn admit(cx: &mut Context, request: &Request, answer: Answer) -> Result<Answer> {
    let user = request.person.id;
    if let Answer::Reply(Reply::Private(_) | Reply::Acknowledge) = answer {
        cx.effects.message_queues.push(QueueKey::Token(request.id));
    }
    let is_public = match &answer {
        Answer::Reply(reply) | Answer::AfterSlices(_, reply) => matches!(reply, Reply::Public(_)),
        Answer::Advice(_) => {
            cx.effects.reservation = Some(cx.threads.advice.try_reserve(user)?);
            false
        }
        Answer::Read(read) => {
            cx.effects.reservation = Some(cx.threads.reads.try_reserve(user)?);
            read.is_public()
        }
    };
    if is_public && !cx.effects.is_exempt_from_message_limit {
        cx.limits.count_public_message(user, cx.now)?;
    }
    Ok(answer)
}

/// Lets each feature read what all of its controls in a batch need.
pub(super) async fn preload(cx: &mut Context, requests: &[&Request]) -> Result<()> {
    let controls = requests.iter().filter_map(|request| match &request.input {
        Input::Click(control) | Input::Submit(control, _) => control.0.split_once(':'),
        Input::Command { .. } | Input::Typing { .. } => None,
    });
    for feature in cx.features.iter() {
        let own: Vec<_> =
            controls.clone().filter(|(prefix, _)| feature.about.control_prefixes.contains(prefix)).collect();
        if !own.is_empty() {
            feature.handlers.preload(cx, &own).await?;
        }
    }
    Ok(())
}

/// Runs a command as if it had been typed. A feature may call this to offer another's command as a control.
pub async fn run_command(cx: &mut Context, request: &Request, name: &str, arguments: &Arguments) -> Result<Answer> {
    let Some(command) = cx.features.registered_command(name) else {
        return refuse(say!("common-no-such-command"));
    };
    command.declaration.check(arguments)?;
    check_scope(cx, request, command.scope).await?;
    if command.saves_names {
        cx.save_member(request.place.guild, &request.person).await?;
    }
    command.handler.run(cx, request, arguments).await
}

/// A page of another feature's leaderboard, wherever the server allows that feature.
pub async fn show_leaderboard(
    cx: &mut Context,
    request: &Request,
    guild: GuildId,
    owner: &Registered,
    page: i64,
) -> Result<Screen> {
    check_scope(cx, request, owner.about.scope).await?;
    owner.feature.leaderboard(cx, guild, &request.person, page).await
}

async fn use_control(cx: &mut Context, request: &Request, id: &ControlId, form: &[String]) -> Result<Answer> {
    let parsed = id.0.split_once(':').and_then(|(prefix, rest)| {
        let owner = cx.features.iter().find(|feature| feature.about.control_prefixes.contains(&prefix))?;
        Some((owner, owner.handlers.parse_control(prefix, rest)?))
    });
    let (owner, control) = parsed.ok_or_else(Refusal::unknown_control)?;
    let scope = control.scope(cx, request).await?.unwrap_or(owner.about.scope);
    check_scope(cx, request, scope).await?;
    control.run(cx, request, form).await
}

/// Autocomplete cannot show a refusal, so one gives no suggestions.
async fn suggest(
    cx: &mut Context,
    request: &Request,
    name: &str,
    arguments: &Arguments,
    focus: &str,
) -> Result<Answer> {
    let found = match cx.features.registered_command(name) {
        Some(command) => command.handler.suggest(cx, request, arguments, focus).await,
        None => Ok(Vec::new()),
    };
    let mut suggestions = match found {
        Err(Error::Refused(_)) => Vec::new(),
        found => found?,
    };
    suggestions.truncate(MOST_SUGGESTIONS);
    Ok(Reply::Suggest(suggestions).into())
}

async fn check_scope(cx: &mut Context, request: &Request, scope: Scope) -> Result<()> {
    let switch = match scope {
        Scope::Everywhere => return Ok(()),
        Scope::Managers if request.place.guild.is_some() && request.permissions.manages_server => return Ok(()),
        Scope::Managers => {
            return refuse(say!("common-managers-only"));
        }
        Scope::AllowedChannels => None,
        Scope::Switch(switch) => Some(switch),
    };
    let rules = cx.store.server_rules(request.place.guild).await?;
    if let Some(switch) = switch.filter(|switch| rules.is_off(switch)) {
        return refuse(say!("common-switched-off", command = switch));
    }
    let is_here = |channel: &ChannelId| *channel == request.place.channel || Some(*channel) == request.parent;
    if !rules.channels.is_empty() && !rules.channels.iter().any(is_here) {
        let channels = Text::join(rules.channels.into_iter().map(Span::Channel), ", ");
        return refuse(say!("common-other-channels", channels));
    }
    Ok(())
}
