//! Discord's REST API, with timeouts and bounded retries.
//!
//! serenity's client is not used: its limiter retries without end, ignores a proxy, and makes one
//! game's exhausted token stall every other's.

use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use crate::chat::File;
use crate::config::{Settings, Token};

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str = concat!("DiscordBot (parlor, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(10);
const ATTEMPTS: u32 = 4;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// Calls made with the bot's token stay under Discord's 50 a second.
const PACE: Duration = Duration::from_millis(22);

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    /// When the next call with the bot's token may go.
    next_slot: Mutex<Instant>,
}

pub struct Call<'a> {
    method: Method,
    path: String,
    body: Option<&'a Value>,
    file: Option<&'a File>,
    /// No attempt starts after this.
    deadline: Instant,
    attempts: u32,
}

/// Never holds a URL, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord answered {status}: {detail}")]
    Refused { status: u16, code: i64, detail: String },
    #[error("{0}")]
    Transport(String),
    #[error("too many calls are waiting")]
    Backlog,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: String) -> Self {
        Call {
            method,
            path,
            body: None,
            file: None,
            deadline: Instant::now() + Duration::from_secs(30),
            attempts: ATTEMPTS,
        }
    }

    pub fn json(self, body: &'a Value) -> Self {
        Call { body: Some(body), ..self }
    }

    pub fn file(self, file: Option<&'a File>) -> Self {
        Call { file, ..self }
    }

    pub fn until(self, deadline: Instant) -> Self {
        Call { deadline, ..self }
    }

    /// For a ping, which is still useful late. It outlasts half a minute of errors, or a long queue.
    pub fn with_long_retries(self) -> Self {
        Call { attempts: ATTEMPTS + 3, deadline: Instant::now() + Duration::from_secs(300), ..self }
    }

    /// An interaction's own routes need no authorisation, and are outside the global limit.
    fn is_by_token(&self) -> bool {
        self.path.starts_with("/interactions/") || self.path.starts_with("/webhooks/")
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
        Ok(Rest { client, base, authorization, next_slot: Mutex::new(Instant::now()) })
    }

    pub fn client(&self) -> Client {
        self.client.clone()
    }

    pub async fn get(&self, path: String) -> Result<Value, Error> {
        self.send(Call::new(Method::GET, path)).await
    }

    /// Null for an answer with no body.
    pub async fn send(&self, call: Call<'_>) -> Result<Value, Error> {
        let mut attempt = 0;
        loop {
            if !call.is_by_token() {
                sleep_until(self.reserve_slot(call.deadline)?).await;
            }
            let backoff = FIRST_BACKOFF * 3_u32.pow(attempt);
            let (error, wait) = match self.request(&call).send().await {
                Ok(response) => match self.read(response).await {
                    Ok(body) => return Ok(body),
                    Err((error @ Error::Refused { status: 400..=428 | 430..500, .. }, _)) => return Err(error),
                    Err((error, told)) => (error, told.unwrap_or(backoff)),
                },
                Err(error) => (error.into(), backoff),
            };
            attempt += 1;
            let retry_at = Instant::now() + wait;
            if attempt == call.attempts || retry_at > call.deadline {
                return Err(error);
            }
            tracing::debug!(%error, ?wait, "retrying");
            sleep_until(retry_at).await;
        }
    }

    fn request(&self, call: &Call) -> RequestBuilder {
        let mut request = self.client.request(call.method.clone(), format!("{}{}", self.base, call.path));
        if !call.is_by_token() {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        match (call.body, call.file) {
            (Some(body), Some(file)) => {
                let part = Part::text(file.contents.clone()).file_name(file.name.clone());
                request.multipart(Form::new().text("payload_json", body.to_string()).part("files[0]", part))
            }
            (Some(body), None) => {
                request.header(CONTENT_TYPE, "application/json").body(serde_json::to_vec(body).unwrap_or_default())
            }
            (None, _) => request,
        }
    }

    /// A failure comes with how long Discord said to wait, if it did.
    async fn read(&self, response: Response) -> Result<Value, (Error, Option<Duration>)> {
        let status = response.status();
        let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse::<f64>().ok());
        let bytes = response.bytes().await;
        let body: Value = bytes.ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        if status.is_success() {
            return Ok(body);
        }
        // The body's figure has the fraction that the header rounds up.
        let seconds =
            body["retry_after"].as_f64().or(header).or((status == StatusCode::TOO_MANY_REQUESTS).then_some(1.0));
        let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds.min(86_400.0)).ok());
        if let (Some(wait), true, Ok(mut slot)) = (wait, body["global"] == true, self.next_slot.lock()) {
            *slot = (*slot).max(Instant::now() + wait);
        }
        let detail = json!({ "message": body["message"], "code": body["code"], "errors": body["errors"] }).to_string();
        Err((Error::Refused { status: status.as_u16(), code: body["code"].as_i64().unwrap_or(0), detail }, wait))
    }

    fn reserve_slot(&self, deadline: Instant) -> Result<Instant, Error> {
        let mut next = self.next_slot.lock().map_err(|_| Error::Backlog)?;
        let slot = (*next).max(Instant::now());
        if slot > deadline {
            return Err(Error::Backlog);
        }
        *next = slot + PACE;
        Ok(slot)
    }
}

impl Error {
    pub fn status(&self) -> Option<u16> {
        match self {
            Error::Refused { status, .. } => Some(*status),
            Error::Transport(_) | Error::Backlog => None,
        }
    }

    pub fn has_code(&self, wanted: i64) -> bool {
        matches!(self, Error::Refused { code, .. } if *code == wanted)
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Error {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        Error::Transport(causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
    }
}

/// An id, which Discord sends as a string.
pub fn id_of(object: &Value) -> Option<u64> {
    object["id"].as_str()?.parse().ok()
}
