//! Who the bot is, and how it is invited.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use twilight_model::guild::Permissions;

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
    pub has_interactions_endpoint: bool,
    requires_code_grant: bool,
}

impl Identity {
    /// What is set wrongly in the Developer Portal, and how to mend it.
    pub fn warnings(&self) -> impl Iterator<Item = &'static str> {
        let endpoint = "the application has an Interactions Endpoint URL (interactions_endpoint_url), so Discord sends \
                        every command there, and none will reach Parlor. Clear it in the Developer Portal, under \
                        General Information.";
        let code_grant = "the bot requires an OAuth2 Code Grant (bot_require_code_grant), so the invite link will not \
                          work. Turn that off in the Developer Portal, under Bot.";
        self.has_interactions_endpoint
            .then_some(endpoint)
            .into_iter()
            .chain(self.requires_code_grant.then_some(code_grant))
    }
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
    let id = id_of(&application).ok_or(Error::Rest(DOING, rest::Error::Strange))?;
    Ok(Identity {
        application: id,
        user: UserId(id_of(&application["bot"]).unwrap_or(id)),
        name: UserText::new(application["name"].as_str().unwrap_or_default()),
        user_installs: application["integration_types_config"].get("1").is_some(),
        has_interactions_endpoint: application["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()),
        requires_code_grant: application["bot_require_code_grant"] == true,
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
