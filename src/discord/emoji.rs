//! Keeping the pictures uploaded as application emoji. Boards are drawn in plain Unicode unless every one is there.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use reqwest::Method;
use serde_json::json;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

use super::backoff::backoff;
use super::markup::Pictures;
use super::rest::{self, Call, Rest, id_of};
use crate::art;
use crate::chat::{HOUR, Picture};

/// An emoji that is deleted shows as its name in a board's text, which Discord does not refuse.
const CHECK_INTERVAL: Duration = Duration::from_secs(10 * 60);
const OTHERS_INTERVAL: Duration = Duration::from_secs(2);
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Emoji(watch::Sender<Arc<Pictures>>);

impl Emoji {
    /// Sends something drawn with the pictures. If Discord has lost one, sends it again without them.
    pub async fn send<T, F>(&self, send: impl Fn(Arc<Pictures>) -> F) -> Result<T, rest::Error>
    where
        F: Future<Output = Result<T, rest::Error>>,
    {
        let pictures = Arc::clone(&self.0.borrow());
        match send(Arc::clone(&pictures)).await {
            Err(error) if error.is_invalid_emoji() && !pictures.0.is_empty() => {
                self.withdraw();
                send(Arc::default()).await
            }
            sent => sent,
        }
    }

    /// Uploads whichever are missing: at first, after an interruption, and whenever one is deleted. It never ends.
    /// Unless `may_upload`, it waits for another process to.
    pub async fn keep_uploaded(&self, rest: &Rest, application: u64, may_upload: impl Fn() -> bool) {
        let (path, mut failures) = (format!("/applications/{application}/emojis"), 0);
        loop {
            match self.complete_set(rest, &path, &may_upload).await {
                Ok(None) => sleep(OTHERS_INTERVAL).await,
                Ok(Some(pictures)) => {
                    failures = 0;
                    let count = pictures.0.len();
                    if self.0.send_replace(Arc::new(pictures)).0.is_empty() {
                        tracing::info!(count, "drawing with pictures");
                    }
                    // Discord sometimes refuses an emoji that is there, which must not become a tight loop.
                    sleep(FIRST_BACKOFF).await;
                    timeout(CHECK_INTERVAL, self.0.subscribe().wait_for(|pictures| pictures.0.is_empty())).await.ok();
                }
                Err(error) => {
                    failures += 1;
                    // Even a refusal may pass: an upload whose answer was lost makes the next one a repeat.
                    let wait =
                        backoff(failures, FIRST_BACKOFF, if error.is_passing() { LONGEST_BACKOFF } else { HOUR });
                    tracing::warn!(%error, ?wait, "the pictures could not be checked or uploaded, and will be tried again");
                    sleep(wait).await;
                }
            }
        }
    }

    fn withdraw(&self) {
        if !self.0.send_replace(Arc::default()).0.is_empty() {
            tracing::warn!("an emoji is gone; drawing with Unicode until it has been uploaded again");
        }
    }

    async fn complete_set(
        &self,
        rest: &Rest,
        path: &str,
        may_upload: impl Fn() -> bool,
    ) -> Result<Option<Pictures>, rest::Error> {
        let listed = rest.get(path.to_owned()).await?;
        let listed = listed["items"].as_array().ok_or(rest::Error::Strange)?.iter();
        let present: HashMap<&str, u64> =
            listed.filter_map(|emoji| Some((emoji["name"].as_str()?, id_of(emoji)?))).collect();
        let mut pictures = Pictures::default();
        for picture in Picture::all() {
            let id = match present.get(picture.name().as_str()) {
                Some(&id) => id,
                None => {
                    self.withdraw();
                    if !may_upload() {
                        return Ok(None);
                    }
                    create(rest, path, picture).await?
                }
            };
            pictures.0.insert(picture, id);
        }
        Ok(Some(pictures))
    }
}

/// One attempt, because only the list can tell whether a failed upload took effect.
async fn create(rest: &Rest, path: &str, picture: Picture) -> Result<u64, rest::Error> {
    let png =
        art::png(picture).ok_or_else(|| rest::Error::Transport(format!("{} could not be drawn", picture.name())))?;
    let body = json!({ "name": picture.name(), "image": format!("data:image/png;base64,{}", STANDARD.encode(png)) });
    // Emoji routes are limited tightly, and nobody is waiting.
    let call = Call::new(Method::POST, path.to_owned()).json(&body).until(Instant::now() + HOUR);
    id_of(&rest.attempt(&call).await?).ok_or(rest::Error::Strange)
}
