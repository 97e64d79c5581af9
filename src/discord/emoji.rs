//! Uploading the pictures as application emoji.

use std::collections::HashMap;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use reqwest::Method;
use serde_json::json;
use tokio::time::Instant;

use super::Bot;
use super::markup::Pictures;
use super::rest::{self, Call, id_of};
use crate::art;
use crate::chat::Picture;

/// Emoji routes are limited tightly, and nobody is waiting.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(60 * 60);

/// Boards are drawn in plain Unicode until every picture has been uploaded.
pub(super) async fn upload(bot: &Bot) {
    match complete_set(bot).await {
        Ok(pictures) => {
            tracing::info!(count = pictures.0.len(), "drawing with pictures");
            bot.pictures.set(pictures).ok();
        }
        Err(error) => {
            tracing::warn!(%error, "the pictures were not uploaded; drawing with Unicode until the next start")
        }
    }
}

async fn complete_set(bot: &Bot) -> Result<Pictures, rest::Error> {
    let path = format!("/applications/{}/emojis", bot.application);
    let listed = bot.rest.get(path.clone()).await?;
    let listed = listed["items"].as_array().into_iter().flatten();
    let present: HashMap<&str, u64> =
        listed.filter_map(|emoji| Some((emoji["name"].as_str()?, id_of(emoji)?))).collect();
    let mut pictures = Pictures::default();
    for picture in Picture::all() {
        let id = match present.get(picture.name().as_str()) {
            Some(&id) => id,
            None => create(bot, &path, picture).await?,
        };
        pictures.0.insert(picture, id);
    }
    Ok(pictures)
}

async fn create(bot: &Bot, path: &str, picture: Picture) -> Result<u64, rest::Error> {
    let failed = |doing: &str| rest::Error::Transport(format!("{} could not be {doing}", picture.name()));
    let png = art::png(picture).ok_or_else(|| failed("drawn"))?;
    let body = json!({ "name": picture.name(), "image": format!("data:image/png;base64,{}", STANDARD.encode(png)) });
    let created = bot
        .rest
        .send(Call::new(Method::POST, path.to_owned()).json(&body).until(Instant::now() + UPLOAD_TIMEOUT))
        .await?;
    id_of(&created).ok_or_else(|| failed("found again"))
}
