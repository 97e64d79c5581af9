//! Sending redraws, removals and pings. Each goes by the latest interaction's token if it can, else through
//! the channel; a message that neither reaches is redrawn at its next click.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;

use super::rest::{self, Call};
use super::{Bot, render};
use crate::chat::{MessageRef, Notice};
use crate::host::Response;

/// Nobody is waiting on these, so they can wait for a reply that is still being retried.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(15);
const UNKNOWN_MESSAGE: i64 = 10008;

impl Bot {
    pub(super) async fn send_notices(&self, mut response: Response) {
        if let Some(ticket) = response.ticket.as_mut().filter(|_| !response.notices.is_empty()) {
            ticket.wait(QUEUE_TIMEOUT).await;
        }
        let (redraws, others): (Vec<_>, Vec<_>) =
            response.notices.into_iter().partition(|notice| matches!(notice, Notice::Redraw(..)));
        for notice in redraws {
            self.send(notice).await;
        }
        drop(response.ticket);
        for notice in others {
            self.send(notice).await;
        }
    }

    async fn send(&self, notice: Notice) {
        let (what, sent) = match &notice {
            Notice::Redraw(target, screen) => {
                ("redraw", self.edit(target, Method::PATCH, Some(&render::message(screen, self.pictures()))).await)
            }
            Notice::Remove(target) => ("removal", self.edit(target, Method::DELETE, None).await),
            Notice::Ping { about, place, people, text } => {
                ("ping", self.ping(about, render::ping(people, text, *place, about.message)).await)
            }
        };
        match sent {
            Err(error) if !error.has_code(UNKNOWN_MESSAGE) => {
                self.counters.undelivered();
                tracing::warn!(%error, "a {what} was not delivered");
            }
            _ => {}
        }
    }

    async fn edit(&self, target: &MessageRef, method: Method, body: Option<&Value>) -> Result<(), rest::Error> {
        let by_token =
            target.token.as_ref().map(|token| format!("/webhooks/{}/{token}/messages/@original", self.application));
        let by_channel = target
            .message
            .filter(|_| target.bot_can_post)
            .map(|message| format!("/channels/{}/messages/{message}", target.channel));
        let mut sent = Ok(());
        for path in by_token.into_iter().chain(by_channel) {
            sent = self.rest.send(body.into_iter().fold(Call::new(method.clone(), path), Call::json)).await.map(drop);
            if !sent.as_ref().is_err_and(|error| !error.has_code(UNKNOWN_MESSAGE)) {
                break;
            }
        }
        sent
    }

    async fn ping(&self, about: &MessageRef, mut body: Value) -> Result<(), rest::Error> {
        if let Some(token) = &about.token {
            let sent = self
                .rest
                .send(
                    Call::new(Method::POST, format!("/webhooks/{}/{token}", self.application))
                        .json(&body)
                        .with_long_retries(),
                )
                .await;
            if sent.is_ok() || !about.bot_can_post {
                return sent.map(drop);
            }
        }
        if about.bot_can_post {
            // With a nonce, a retry after a lost answer does not ping twice.
            body["nonce"] = rand::random::<u64>().to_string().into();
            body["enforce_nonce"] = true.into();
            self.rest
                .send(
                    Call::new(Method::POST, format!("/channels/{}/messages", about.channel))
                        .json(&body)
                        .with_long_retries(),
                )
                .await?;
        }
        Ok(())
    }
}
