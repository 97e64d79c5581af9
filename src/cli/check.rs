//! `parlor check`.

use std::process::ExitCode;

use super::{BAD_USAGE, Ended, NO_TOKEN};
use crate::config::Source;
use crate::discord;
use crate::store::{self, Store};

pub async fn run(offline: bool) -> Ended {
    let settings = Source::load()?.settings()?;
    let store = Store::open(&settings.database).await?;
    let rows = [
        ("DISCORD_TOKEN", if settings.token.is_some() { "set (hidden)" } else { "not set" }.to_owned()),
        ("DATABASE_URL", format!("{} (ready)", settings.database)),
        (
            "DISCORD_GUILD_ID",
            settings.guild.map_or("not set: commands work everywhere".to_owned(), |guild| guild.to_string()),
        ),
        ("DISCORD_API_URL", settings.api_url.clone().unwrap_or("not set: Discord itself".to_owned())),
        ("PARLOR_EMOJI", if settings.emoji { "on" } else { "off" }.to_owned()),
        ("PARLOR_RATE_LIMIT", settings.rate_limit.to_string()),
        ("PARLOR_METRICS_ADDR", settings.metrics.map_or("off".to_owned(), |address| address.to_string())),
        (
            "PARLOR_CONTACT",
            settings.contact.clone().unwrap_or("not set: players are not told how to reach you".to_owned()),
        ),
        ("RUST_LOG", settings.log.as_ref().map_or("info".to_owned(), ToString::to_string)),
    ];
    let mut warnings = Vec::from_iter(store::permissions_warning(&settings.database));
    store.close().await?;
    rows.iter().for_each(|(name, value)| println!("{name:<20} {value}"));
    let Some(token) = &settings.token else {
        eprintln!("\n{NO_TOKEN}");
        return Ok(BAD_USAGE.into());
    };
    let mut can_work = true;
    let application = if offline {
        println!("\nThe token was not checked.");
        discord::application_in(token)
    } else {
        let identity = discord::identify(&settings, token).await?;
        println!("\nThe token works: this is {}.", identity.name.unescaped());
        warnings.extend(identity.warnings().map(str::to_owned));
        can_work = !identity.has_interactions_endpoint;
        Some(identity.application)
    };
    match application {
        Some(application) => println!("Invite link: {}", discord::invite_link(application)),
        None => println!("Run `parlor check` without --offline for the invite link."),
    }
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(if can_work { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
