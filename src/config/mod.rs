//! Settings, from the environment and `.env`.

mod database;
mod env_file;
#[cfg(test)]
mod tests;
mod variables;

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;

use tracing_subscriber::filter::Targets;
use url::Url;

pub use self::database::Location;
use crate::chat::{GuildId, whole_number};

const DEFAULT_RATE_LIMIT: u32 = 40;
const MOST_RATE_LIMIT: u32 = 100_000;
const CONTACT_LENGTH: usize = 200;
const TOKEN_ADVICE: &str =
    "Copy it from https://discord.com/developers/applications: your application, Bot, Reset Token";

#[derive(Debug)]
pub struct Settings {
    pub token: Option<Token>,
    pub database: Location,
    pub guild: Option<GuildId>,
    /// Without a trailing slash.
    pub api_url: Option<String>,
    pub emoji: bool,
    pub rate_limit: u32,
    pub metrics: Option<SocketAddr>,
    pub contact: Option<String>,
    pub log: Option<Targets>,
}

/// Prints as stars.
#[derive(Clone)]
pub struct Token(String);

/// The settings' text, before it is parsed.
pub struct Source(Values);

/// Each name's text, or why it cannot be read. That is reported only when the name is used, because the
/// environment and `.env` may hold other programs' settings.
type Values = HashMap<String, Result<String, String>>;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{name}: {cause}.")]
pub struct BadSetting {
    name: String,
    cause: String,
}

impl Source {
    /// The environment wins over `.env` in the working directory. An empty value is no value.
    pub fn load() -> Result<Source, BadSetting> {
        Source::combine(Path::new(".env"), std::env::vars_os())
    }

    fn combine(file: &Path, environment: impl Iterator<Item = (OsString, OsString)>) -> Result<Source, BadSetting> {
        let environment = environment_values(environment);
        let mut values = env_file::read(file, &environment)?;
        values.extend(environment);
        Ok(Source(values))
    }

    pub fn settings(&self) -> Result<Settings, BadSetting> {
        Ok(Settings {
            token: self.read("DISCORD_TOKEN", token)?,
            database: self.database()?,
            guild: self.read("DISCORD_GUILD_ID", guild)?,
            api_url: self.read("DISCORD_API_URL", api_url)?,
            emoji: self.read("PARLOR_EMOJI", on_or_off)?.unwrap_or(true),
            rate_limit: self.rate_limit()?.unwrap_or(DEFAULT_RATE_LIMIT),
            metrics: self.read("PARLOR_METRICS_ADDR", address)?.flatten(),
            contact: self.contact()?,
            log: self.log()?,
        })
    }

    pub fn database(&self) -> Result<Location, BadSetting> {
        Ok(self.read("DATABASE_URL", str::parse)?.unwrap_or_else(|| Location::File("parlor.db".into())))
    }

    pub fn rate_limit(&self) -> Result<Option<u32>, BadSetting> {
        self.read("PARLOR_RATE_LIMIT", |value| {
            let limit = whole_number(value)
                .and_then(|limit| u32::try_from(limit).ok())
                .filter(|&limit| limit <= MOST_RATE_LIMIT);
            limit.ok_or_else(|| format!("{value:?} is not a whole number from 0 (no limit) to {MOST_RATE_LIMIT}"))
        })
    }

    pub fn contact(&self) -> Result<Option<String>, BadSetting> {
        self.read("PARLOR_CONTACT", |value| {
            let is_valid = value.chars().count() <= CONTACT_LENGTH && !value.contains(char::is_control);
            let advice =
                format!("this must be one line of at most {CONTACT_LENGTH} characters, such as an address or a link");
            is_valid.then(|| value.to_owned()).ok_or(advice)
        })
    }

    pub fn log(&self) -> Result<Option<Targets>, BadSetting> {
        self.read("RUST_LOG", log_filter)
    }

    fn read<T>(&self, name: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>, BadSetting> {
        let parsed = match self.0.get(name).map(|value| value.as_deref().map(unquoted)) {
            None | Some(Ok("")) => return Ok(None),
            Some(Ok(value)) => parse(value),
            Some(Err(cause)) => Err(cause.clone()),
        };
        parsed.map(Some).map_err(|cause| BadSetting::new(name, cause))
    }
}

impl BadSetting {
    pub fn new(name: &str, cause: String) -> BadSetting {
        BadSetting { name: name.to_owned(), cause }
    }
}

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("********")
    }
}

fn environment_values(environment: impl Iterator<Item = (OsString, OsString)>) -> Values {
    let values = environment.filter_map(|(name, value)| {
        let name = name.into_string().ok()?;
        let value = match value.to_str().map(str::trim) {
            Some("") => return None,
            // Docker's --env-file and systemd pass such a line on as it is written.
            Some(text) if text.contains("${") && !text.starts_with('\'') => Err(format!(
                "the environment's {name} holds a ${{...}} that was not expanded. Write the value out in full"
            )),
            Some(text) => Ok(text.to_owned()),
            None => Err(format!(
                "the environment's {name} is not valid Unicode, so its encoding is ambiguous. Set it in UTF-8"
            )),
        };
        Some((name, value))
    });
    values.collect()
}

/// Docker's --env-file and cmd.exe's `set` leave the quotes on, and word processors curl them.
fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    pairs.into_iter().find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close)).unwrap_or(value).trim()
}

/// No message repeats the value: it may be a real token with one typo.
fn token(value: &str) -> Result<Token, String> {
    let token = match value.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
        _ => value,
    };
    let words = token.to_lowercase().replace(['_', ' '], "-");
    let cause = if ["your-", "token-here"].iter().any(|placeholder| words.contains(placeholder)) && !token.contains('.')
    {
        "this is still the example's placeholder"
    } else if token.len() > 200 || !token.chars().all(|c| c.is_ascii_alphanumeric() || "._-=+/".contains(c)) {
        "a token is at most 200 letters, digits, dots, dashes and underscores, with no spaces"
    } else if token.chars().all(|c| c.is_ascii_digit()) {
        "this looks like the application's id, not the bot's token"
    } else {
        return Ok(Token(token.to_owned()));
    };
    Err(format!("{cause}. {TOKEN_ADVICE}"))
}

/// A lone word that is not a level is refused: it would be read as a module's name, and silence the log.
fn log_filter(value: &str) -> Result<Targets, String> {
    let is_plausible =
        |filter: &Targets| filter.default_level().is_some() || value.contains('=') || value.contains("parlor");
    let filter = value.replace(' ', "").parse().ok().filter(is_plausible);
    filter.ok_or_else(|| format!("{value:?} is not a log filter. Try warn, info, debug or parlor=debug"))
}

fn guild(value: &str) -> Result<GuildId, String> {
    let id = value.parse().ok().filter(|id: &GuildId| id.0 > 0);
    id.ok_or_else(|| format!("{value:?} is not a server's id. Turn on Developer Mode, right-click the server and Copy Server ID, or leave this empty"))
}

fn api_url(value: &str) -> Result<String, String> {
    let url = Url::parse(value).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.has_host());
    let url = url.filter(|url| {
        matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10") && url.username().is_empty()
    });
    url.map(|url| url.origin().ascii_serialization()).ok_or_else(|| {
        "this is not an origin such as http://127.0.0.1:8080. Leave it empty for Discord itself".to_owned()
    })
}

fn on_or_off(value: &str) -> Result<bool, String> {
    match value.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err(format!("{value:?} is neither on nor off")),
    }
}

fn address(value: &str) -> Result<Option<SocketAddr>, String> {
    if value.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    let address = value.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.map(Some).ok_or_else(|| format!("{value:?} is not an address and port such as 127.0.0.1:9090"))
}
