//! Discord's REST API, with timeouts, rate limits and bounded retries.

mod rate_limits;

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep_until, timeout_at};

pub use self::rate_limits::Bucket;
use self::rate_limits::RateLimits;
use super::upload::Upload;
use crate::config::{Settings, Token};

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str = concat!("DiscordBot (parlor, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(8);
/// An upload gets more time, as if it went this slowly.
const BYTES_A_MILLISECOND: u64 = 180;
const ATTEMPTS: u32 = 4;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// Each takes a socket, and a process is often allowed only 1,024 files.
const MOST_IN_FLIGHT: usize = 512;
const ALREADY_ANSWERED: i64 = 40060;
const INVALID_BODY: i64 = 50035;
const DM_CLOSED: [i64; 2] = [50007, 50278];

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    in_flight: Semaphore,
    limits: RateLimits,
}

pub struct Call<'a> {
    method: Method,
    path: String,
    body: Option<String>,
    file: Option<&'a Upload>,
    /// No attempt starts after this.
    deadline: Instant,
}

/// Never holds a URL, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Trying again would not help.
    #[error("Discord answered {status}: {detail}")]
    Refused { status: u16, code: i64, detail: String },
    #[error("Discord answered {status}")]
    Unavailable { status: u16, retry_after: Option<Duration> },
    #[error("{0}")]
    Transport(String),
    #[error("it could not be sent in time")]
    Backlog,
    #[error("the answer was not Discord's")]
    Strange,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: String) -> Self {
        Call { method, path, body: None, file: None, deadline: Instant::now() + Duration::from_secs(30) }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Call { body: serde_json::to_string(body).ok(), ..self }
    }

    pub fn file(self, file: Option<&'a Upload>) -> Self {
        Call { file, ..self }
    }

    pub fn until(self, deadline: Instant) -> Self {
        Call { deadline, ..self }
    }

    /// For a call that must not go out once another process may be serving its shard.
    pub fn within_lease(self, end: Option<std::time::Instant>) -> Self {
        Call { deadline: end.map_or(self.deadline, |end| self.deadline.min(end.into())), ..self }
    }

    pub fn bucket(&self) -> Bucket {
        Bucket::of(&self.method, &self.path)
    }

    /// An interaction's own routes need no authorisation, and are outside the global limit.
    pub fn is_by_token(&self) -> bool {
        self.is_callback() || self.path.starts_with("/webhooks/")
    }

    fn is_callback(&self) -> bool {
        self.path.starts_with("/interactions/")
    }
}

impl Rest {
    pub fn new(settings: &Settings, token: &Token) -> Result<Rest, super::Error> {
        let mut authorization =
            HeaderValue::try_from(format!("Bot {}", token.expose())).map_err(|_| super::Error::BadToken)?;
        authorization.set_sensitive(true);
        let builder = Client::builder().user_agent(USER_AGENT).timeout(TIMEOUT).pool_max_idle_per_host(64);
        let builder = if settings.api_url.is_some() { builder.no_proxy() } else { builder };
        let client = builder.build().map_err(|error| super::Error::Rest("set up TLS", error.into()))?;
        let base = format!("{}/api/v10", settings.api_url.as_deref().unwrap_or(DISCORD));
        Ok(Rest { client, base, authorization, in_flight: Semaphore::new(MOST_IN_FLIGHT), limits: RateLimits::new() })
    }

    /// Says that this process serves so many of the shards.
    pub fn set_share(&self, own: u32, of: u32) {
        self.limits.set_share(own, of);
    }

    /// None if a call on that bucket could go now.
    pub fn empty_until(&self, bucket: &Bucket) -> Option<Instant> {
        self.limits.empty_until(bucket)
    }

    pub async fn get(&self, path: String) -> Result<Value, Error> {
        self.send(Call::new(Method::GET, path)).await
    }

    /// Tries a few times. Null for an answer with no body.
    pub async fn send(&self, call: Call<'_>) -> Result<Value, Error> {
        let mut failures = 0;
        loop {
            let error = match self.attempt(&call).await {
                // An earlier attempt took effect, though its answer was lost.
                Err(error) if failures > 0 && error.is_already_answered() => return Ok(Value::Null),
                Err(error) if error.is_passing() => error,
                result => return result,
            };
            let wait = error.retry_after().unwrap_or(FIRST_BACKOFF * 3_u32.pow(failures));
            failures += 1;
            let retry_at = Instant::now() + wait;
            if failures == ATTEMPTS || retry_at > call.deadline {
                return Err(error);
            }
            tracing::debug!(%error, ?wait, "retrying");
            sleep_until(retry_at).await;
        }
    }

    /// Tries once, as soon as the rate limits allow.
    pub async fn attempt(&self, call: &Call<'_>) -> Result<Value, Error> {
        let _permit = timeout_at(call.deadline, self.wait_for_room(call)).await.map_err(|_| Error::Backlog)?;
        if Instant::now() >= call.deadline {
            return Err(Error::Backlog);
        }
        let mut response = self.request(call).send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        let body: Option<Value> = serde_json::from_slice(&response.bytes().await?).ok();
        let refusal = (status == StatusCode::TOO_MANY_REQUESTS).then(|| body.clone().unwrap_or_default());
        let retry_after = self.limits.learn(|| call.bucket(), &headers, refusal.as_ref());
        match (status.as_u16(), body) {
            (200..300, body) => Ok(body.unwrap_or_default()),
            // An error without JSON comes from something in front of Discord, such as a proxy or a ban.
            (status @ (408 | 429 | 500..), _) | (status, None) => Err(Error::Unavailable { status, retry_after }),
            (status, Some(body)) => {
                let detail = json!({ "message": body["message"], "code": body["code"], "errors": body["errors"] });
                Err(Error::Refused { status, code: body["code"].as_i64().unwrap_or(0), detail: detail.to_string() })
            }
        }
    }

    async fn wait_for_room(&self, call: &Call<'_>) -> impl Sized + use<'_> {
        if !call.is_callback()
            && let Some(until) = self.empty_until(&call.bucket())
        {
            sleep_until(until).await;
        }
        if !call.is_by_token() {
            sleep_until(self.limits.reserve_slot()).await;
        }
        self.in_flight.acquire().await
    }

    fn request(&self, call: &Call) -> RequestBuilder {
        let mut request = self.client.request(call.method.clone(), format!("{}{}", self.base, call.path));
        if !call.is_by_token() {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        match (call.body.clone(), call.file) {
            (Some(body), Some(file)) => {
                let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                let form = Form::new().text("payload_json", body).part("files[0]", part);
                request
                    .multipart(form)
                    .timeout(TIMEOUT + Duration::from_millis(file.bytes.len() as u64 / BYTES_A_MILLISECOND))
            }
            (Some(body), None) => request.header(CONTENT_TYPE, "application/json").body(body),
            (None, _) => request,
        }
    }
}

impl Error {
    /// Whether the same call may work later.
    pub fn is_passing(&self) -> bool {
        matches!(self, Error::Unavailable { .. } | Error::Transport(_) | Error::Backlog)
    }

    pub fn status(&self) -> Option<u16> {
        match self {
            Error::Refused { status, .. } | Error::Unavailable { status, .. } => Some(*status),
            Error::Transport(_) | Error::Backlog | Error::Strange => None,
        }
    }

    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Error::Unavailable { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    pub fn is_already_answered(&self) -> bool {
        matches!(self, Error::Refused { code: ALREADY_ANSWERED, .. })
    }

    /// Whether the same message might be taken without its upload.
    pub fn may_be_about_upload(&self) -> bool {
        matches!(self, Error::Refused { status: 400 | 403 | 413, .. }) && !self.is_already_answered()
    }

    pub fn is_dm_closed(&self) -> bool {
        matches!(self, Error::Refused { code, .. } if DM_CLOSED.contains(code))
    }

    pub fn is_invalid_emoji(&self) -> bool {
        matches!(self, Error::Refused { code: INVALID_BODY, detail, .. } if detail.to_lowercase().contains("emoji"))
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Error {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        Error::Transport(causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
    }
}

/// An id or a set of permissions, which Discord sends as a string.
pub fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

pub fn id_of(object: &Value) -> Option<u64> {
    number(&object["id"])
}
