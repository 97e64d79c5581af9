//! What Parlor says unasked. Each goes by the latest interaction's token if it can, else through
//! the channel; a board that neither reaches is redrawn at its next click.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;

use super::rest::{self, Call};
use super::{Bot, render};
use crate::chat::{Notice, Post};
use crate::host::Outcome;

/// Nobody is waiting on these, so they can outwait an answer that is being retried.
const LANE_PATIENCE: Duration = Duration::from_secs(15);
const UNKNOWN_MESSAGE: i64 = 10008;

impl Bot {
    pub(super) async fn announce(&self, mut outcome: Outcome) {
        if let Some(ticket) = outcome.ticket.as_mut().filter(|_| !outcome.notices.is_empty()) {
            ticket.wait(LANE_PATIENCE).await;
        }
        let (redraws, others): (Vec<_>, Vec<_>) =
            outcome.notices.into_iter().partition(|notice| matches!(notice, Notice::Redraw(..)));
        for notice in redraws {
            self.send(notice).await;
        }
        drop(outcome.ticket);
        for notice in others {
            self.send(notice).await;
        }
    }

    async fn send(&self, notice: Notice) {
        let (what, sent) = match &notice {
            Notice::Redraw(post, screen) => {
                ("redraw", self.edit(post, Method::PATCH, Some(&render::message(screen, self.pictures()))).await)
            }
            Notice::Remove(post) => ("removal", self.edit(post, Method::DELETE, None).await),
            Notice::Ping { board, place, people, text } => {
                ("ping", self.ping(board, render::ping(people, text, *place, board.message)).await)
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

    async fn edit(&self, post: &Post, method: Method, body: Option<&Value>) -> Result<(), rest::Error> {
        let by_token =
            post.token.as_ref().map(|token| format!("/webhooks/{}/{token}/messages/@original", self.application));
        let by_channel = post
            .message
            .filter(|_| post.bot_can_post)
            .map(|message| format!("/channels/{}/messages/{message}", post.channel));
        let mut sent = Ok(());
        for path in by_token.into_iter().chain(by_channel) {
            sent = self.rest.send(body.into_iter().fold(Call::new(method.clone(), path), Call::json)).await.map(drop);
            if !sent.as_ref().is_err_and(|error| !error.has_code(UNKNOWN_MESSAGE)) {
                break;
            }
        }
        sent
    }

    async fn ping(&self, board: &Post, mut body: Value) -> Result<(), rest::Error> {
        if let Some(token) = &board.token {
            let sent = self
                .rest
                .send(
                    Call::new(Method::POST, format!("/webhooks/{}/{token}", self.application)).json(&body).patiently(),
                )
                .await;
            if sent.is_ok() || !board.bot_can_post {
                return sent.map(drop);
            }
        }
        if board.bot_can_post {
            // With a nonce, a retry after a lost answer does not ping twice.
            body["nonce"] = rand::random::<u64>().to_string().into();
            body["enforce_nonce"] = true.into();
            self.rest
                .send(Call::new(Method::POST, format!("/channels/{}/messages", board.channel)).json(&body).patiently())
                .await?;
        }
        Ok(())
    }
}
