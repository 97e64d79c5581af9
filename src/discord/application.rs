//! Who the bot is, and how it is invited.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serenity::model::Permissions;

use super::Error;
use super::rest::{self, Rest, id_of};
use crate::chat::{UserId, UserText};
use crate::config::{Settings, Token};

/// Answers need no permission. These are for pings and redraws after an interaction has expired.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS);

pub struct Identity {
    pub application: u64,
    pub user: UserId,
    pub name: UserText,
    /// Whether it may be installed on a user's account.
    pub user_installs: bool,
}

pub async fn identify(settings: &Settings, token: &Token) -> Result<Identity, Error> {
    fetch(&Rest::new(settings, token)?).await
}

pub(super) async fn fetch(rest: &Rest) -> Result<Identity, Error> {
    const DOING: &str = "reach Discord";
    let application = rest.get("/applications/@me".to_owned()).await.map_err(|error| match error.status() {
        Some(401) => Error::BadToken,
        _ => Error::Rest(DOING, error),
    })?;
    let strange = || Error::Rest(DOING, rest::Error::Transport("the answer was not Discord's".to_owned()));
    let id = id_of(&application).ok_or_else(strange)?;
    Ok(Identity {
        application: id,
        user: UserId(id_of(&application["bot"]).unwrap_or(id)),
        name: UserText::new(application["name"].as_str().unwrap_or_default()),
        user_installs: application["integration_types_config"].get("1").is_some(),
    })
}

pub fn invite_link(application: u64) -> String {
    let permissions = PERMISSIONS.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

/// A token begins with its bot's id in Base64, and that is its application's too.
pub fn application_in(token: &Token) -> Option<u64> {
    let encoded = token.expose().split('.').next()?.trim_end_matches('=');
    String::from_utf8(STANDARD_NO_PAD.decode(encoded).ok()?).ok()?.parse().ok()
}
