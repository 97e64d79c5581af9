//! The calls that could deliver a notice, in the order to try them.

use reqwest::Method;
use serde_json::Value;

use crate::chat::{MessageId, MessageRef, Notice};
use crate::discord::markup::Pictures;
use crate::discord::render::{self, PRIVATE};
use crate::discord::rest::{Call, id_of};
use crate::host::{Outcome, Sent};

pub struct Route {
    pub method: Method,
    pub path: String,
    /// If the feature must be told of the message that this reaches, all but its id.
    reaches: Option<MessageRef>,
}

/// An edit goes by token if it can, which is outside the global limit. A new message goes through the channel if it
/// can, because only there does a nonce stop a retry from posting twice.
pub fn routes(notice: &Notice, application: u64) -> Vec<Route> {
    let route = |method: Method, path: Option<String>, reaches: Option<MessageRef>| {
        Some(Route { method, path: path?, reaches })
    };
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
                route(Method::PATCH, reply.and_then(original), reply.cloned()),
                route(Method::PATCH, message.and_then(original), only_by_token),
                route(Method::PATCH, message.and_then(by_id), None),
                route(Method::POST, reply.and_then(channel), in_channel),
            ]
        }
        Notice::Remove(target) => {
            vec![route(Method::DELETE, original(target), None), route(Method::DELETE, by_id(target), None)]
        }
        Notice::Ping(ping) => {
            vec![route(Method::POST, channel(&ping.about), None), route(Method::POST, webhook(&ping.about), None)]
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

    pub fn body(&self, notice: &Notice, sent: Sent, pictures: &Pictures) -> Option<Value> {
        let is_new = self.method == Method::POST;
        let mut body = match notice {
            Notice::Draw { screen, .. } if is_new => render::message(screen, pictures),
            Notice::Draw { screen, .. } => render::edit(screen, pictures),
            Notice::Ping(ping) => render::ping(ping),
            Notice::Remove(_) => return None,
        };
        if is_new && !self.call().is_by_token() {
            (body["nonce"], body["enforce_nonce"]) = (sent.nonce().to_string().into(), true.into());
        }
        Some(body)
    }

    /// From Discord's answer. None if it reached the private prompt that a public reply was to follow.
    pub fn outcome(&self, message: &Value) -> Option<Outcome> {
        let Some((reached, id)) = self.reaches.clone().zip(id_of(message)) else { return Some(Outcome::Shown) };
        let is_private = message["flags"].as_u64().is_some_and(|flags| flags & PRIVATE != 0);
        (!is_private || !reached.bot_can_post)
            .then_some(Outcome::Posted(MessageRef { message: Some(MessageId(id)), ..reached }))
    }
}
