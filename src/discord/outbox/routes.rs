//! The calls that could deliver a notice, in the order to try them.

use std::borrow::Cow;

use reqwest::Method;
use serde_json::{Value, json};

use crate::chat::{ChannelId, MessageId, MessageRef, Notice, Screen, UserId};
use crate::discord::markup::Pictures;
use crate::discord::render::{self, Body, PRIVATE};
use crate::discord::rest::{Call, id_of};
use crate::host::{Outcome, Sent};

pub struct Route {
    pub method: Method,
    pub path: String,
    purpose: Purpose,
}

/// What must be learnt from Discord's answer.
enum Purpose {
    Show,
    /// The feature must be told of the message that this reaches. All but its id is known.
    Find(MessageRef),
    PingInChannel,
    OpenDm(UserId),
}

pub enum Reached {
    Target(Outcome),
    DmChannel(ChannelId),
    /// Such as the private prompt that a public reply was to follow.
    SomethingElse,
}

/// An edit goes by token if it can, which is outside the global limit. A new message goes through the channel if it
/// can, because only there does a nonce stop a retry from posting twice.
pub fn routes(notice: &Notice, application: u64, dm_channel: Option<ChannelId>) -> Vec<Route> {
    let route = |method: Method, path: Option<String>, purpose: Purpose| Some(Route { method, path: path?, purpose });
    let find = |message: Option<MessageRef>| message.map_or(Purpose::Show, Purpose::Find);
    let webhook =
        |target: &MessageRef| target.token.as_ref().map(|token| format!("/webhooks/{application}/{}", token.secret));
    let original = |target: &MessageRef| webhook(target).map(|path| path + "/messages/@original");
    let channel =
        |target: &MessageRef| target.bot_can_post.then(|| format!("/channels/{}/messages", target.place.channel));
    let by_id = |target: &MessageRef| Some(format!("{}/{}", channel(target)?, target.message?));
    let routes = match notice {
        Notice::Draw { reply, message, .. } => {
            let (reply, message) = (reply.as_ref(), message.as_ref());
            // Where a token is the only way to a message, the feature must keep the one that works.
            let only_by_token = message.filter(|message| !message.bot_can_post).cloned();
            let in_channel = reply.map(|reply| MessageRef { token: None, ..reply.clone() });
            vec![
                route(Method::PATCH, reply.and_then(original), find(reply.cloned())),
                route(Method::PATCH, message.and_then(original), find(only_by_token)),
                route(Method::PATCH, message.and_then(by_id), Purpose::Show),
                route(Method::POST, reply.and_then(channel), find(in_channel)),
            ]
        }
        Notice::Remove(target) => {
            vec![
                route(Method::DELETE, original(target), Purpose::Show),
                route(Method::DELETE, by_id(target), Purpose::Show),
            ]
        }
        Notice::Ping(ping) => {
            let direct = ping.people.first().filter(|_| ping.is_direct).and_then(|person| match dm_channel {
                None => route(Method::POST, Some("/users/@me/channels".to_owned()), Purpose::OpenDm(person.id)),
                Some(dm) => route(Method::POST, Some(format!("/channels/{dm}/messages")), Purpose::Show),
            });
            // Somebody whose DMs are closed is better pinged in the channel than left to lose on time.
            vec![
                direct,
                route(Method::POST, channel(&ping.about), Purpose::PingInChannel),
                route(Method::POST, webhook(&ping.about), Purpose::Show),
            ]
        }
    };
    routes.into_iter().flatten().collect()
}

/// Whether its routes all do the same, so that a retry may take any of them.
pub fn are_interchangeable(notice: &Notice) -> bool {
    matches!(notice, Notice::Draw { reply: None, .. } | Notice::Remove(_))
}

impl Route {
    pub fn call(&self) -> Call<'static> {
        Call::new(self.method.clone(), self.path.clone())
    }

    /// Through the channel a portrait would need Attach Files, which Parlor does not ask for.
    pub fn screen<'a>(&self, notice: &'a Notice) -> Option<Cow<'a, Screen>> {
        let Notice::Draw { screen, .. } = notice else { return None };
        Some(match screen.portrait.is_some() && !self.call().is_by_token() {
            true => Cow::Owned(screen.clone().without_portrait()),
            false => Cow::Borrowed(screen),
        })
    }

    pub fn body(&self, notice: &Notice, sent: Sent, pictures: &Pictures) -> Option<Body> {
        if let Purpose::OpenDm(user) = self.purpose {
            return Some(json!({ "recipient_id": user.to_string() }).into());
        }
        let is_new = self.method == Method::POST;
        let mut body = match (notice, self.screen(notice)) {
            (_, Some(screen)) if is_new => render::message(&screen, screen.language.unwrap_or_default(), pictures),
            (_, Some(screen)) => render::edit(&screen, screen.language.unwrap_or_default(), pictures),
            (Notice::Ping(ping), None) => render::ping(ping),
            (_, None) => return None,
        };
        if is_new && !self.call().is_by_token() {
            (body.fields["nonce"], body.fields["enforce_nonce"]) = (sent.nonce().to_string().into(), true.into());
        }
        Some(body)
    }

    pub fn reached(&self, answer: &Value) -> Reached {
        let is_private = answer["flags"].as_u64().is_some_and(|flags| flags & PRIVATE != 0);
        Reached::Target(match (&self.purpose, id_of(answer)) {
            (Purpose::OpenDm(_), id) => {
                return id.map_or(Reached::SomethingElse, |id| Reached::DmChannel(ChannelId(id)));
            }
            (Purpose::Find(found), _) if is_private && found.bot_can_post => return Reached::SomethingElse,
            (Purpose::Find(found), Some(id)) => {
                Outcome::Posted(MessageRef { message: Some(MessageId(id)), ..found.clone() })
            }
            (Purpose::PingInChannel, Some(id)) => Outcome::Pinged(MessageId(id)),
            _ => Outcome::Shown,
        })
    }
}
