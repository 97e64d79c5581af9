//! The REST routes that Parlor uses. Any other is a violation.

use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{APPLICATION, Discord, Fault, Interaction, Message, Place, TOKEN, World, list, rules, snowflake};

const WINDOW: Duration = Duration::from_secs(3);
const RETRY_AFTER: Duration = Duration::from_millis(250);

/// A status, Discord's code, and what the bot did wrong, if it could have known better.
struct Refusal(u16, u32, Option<String>);

type Answer = Result<Value, Refusal>;

struct Upload {
    body: Value,
    file: Option<(String, String)>,
}

pub async fn serve(discord: Discord, listener: TcpListener) {
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).ok();
        let discord = discord.clone();
        let service = service_fn(move |request| respond(discord.clone(), request));
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

async fn respond(discord: Discord, request: Request<Incoming>) -> Result<Response<Full<Bytes>>, &'static str> {
    let route = format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    let is_authorised = request.headers().get("authorization").is_some_and(|value| *value == format!("Bot {TOKEN}"));
    let wants_message = request.uri().query() == Some("with_response=true");
    let upload = upload(&request.into_body().collect().await.map_err(|_| "cut short")?.to_bytes());
    let verdict = discord.world().rate_limits.judge(&route);
    let response =
        verdict.headers.into_iter().fold(Response::builder(), |response, (name, value)| response.header(name, value));
    if let Some(wait) = verdict.retry_after {
        return Ok(response.status(429).body(json!({ "retry_after": wait }).to_string().into()).unwrap());
    }
    let fault = discord.world().take_fault(&route);
    let spoils = fault.status != 0 || fault.hang_up;
    if !fault.applied && !fault.delay.is_zero() {
        tokio::time::sleep(fault.delay).await;
    }
    let answer =
        if spoils && !fault.applied { Ok(Value::Null) } else { discord.world().route(&route, is_authorised, upload) };
    let delay = if fault.applied { fault.delay } else { lag() };
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    let (status, body) = match answer {
        _ if fault.hang_up => return Err("hung up"),
        _ if fault.status == 429 => (429, json!({ "retry_after": RETRY_AFTER.as_secs_f64(), "global": false })),
        _ if spoils => (fault.status, json!({ "code": 0 })),
        Ok(body) if body.is_null() || route.ends_with("callback") && !wants_message => (204, Value::Null),
        Ok(body) => (200, body),
        Err(Refusal(status, code, breach)) => {
            let errors = breach.clone();
            discord.world().violations.extend(breach.map(|breach| format!("{route}: {breach}")));
            (status, json!({ "code": code, "message": "refused", "errors": errors }))
        }
    };
    let body = if body.is_null() { String::new() } else { body.to_string() };
    Ok(response.status(status).header("content-type", "application/json").body(body.into()).unwrap())
}

/// A test sees a call take effect before the bot hears of it. `PARLOR_LAG` widens that gap, as a busy machine would.
fn lag() -> Duration {
    Duration::from_millis(std::env::var("PARLOR_LAG").map_or(0, |most| rand::random_range(0..=most.parse().unwrap())))
}

fn upload(bytes: &[u8]) -> Upload {
    let text = String::from_utf8_lossy(bytes);
    let Some((boundary, _)) = text.split_once("\r\n").filter(|_| text.starts_with("--")) else {
        return Upload { body: serde_json::from_str(&text).unwrap_or_default(), file: None };
    };
    let parts: Vec<(&str, &str)> = text.split(boundary).filter_map(|part| part.split_once("\r\n\r\n")).collect();
    let name = parts[1].0.split("filename=\"").nth(1).unwrap().split('"').next().unwrap();
    Upload {
        body: serde_json::from_str(parts[0].1).unwrap(),
        file: Some((name.to_owned(), parts[1].1.strip_suffix("\r\n").unwrap().to_owned())),
    }
}

impl World {
    fn take_fault(&mut self, route: &str) -> Fault {
        self.calls += 1;
        if let (Some((method, _)), Some((_, word @ ("commands" | "emojis")))) =
            (route.split_once(' '), route.rsplit_once('/'))
        {
            self.set_up_calls.push(format!("{method} {word}"));
        }
        let fault =
            self.faults.iter().position(|fault| route.contains(fault.route)).map(|index| self.faults.remove(index));
        let is_failing = self.failing.iter().any(|failing| route.contains(failing));
        let fault = if is_failing { Some(Fault { status: 503, ..Fault::default() }) } else { fault };
        if let Some(interaction) = route.split('/').nth(3).and_then(|token| self.interactions.get_mut(token)) {
            let is_callback = route.ends_with("callback");
            if is_callback && interaction.not_before.is_some_and(|time| Instant::now() < time) {
                self.violations.push(format!("{route}: retried before Retry-After"));
            }
            interaction.spoiled |= fault.is_some();
            if is_callback && fault.as_ref().is_some_and(|fault| fault.status == 429) {
                interaction.not_before = Some(Instant::now() + RETRY_AFTER);
            }
        }
        fault.unwrap_or_default()
    }

    fn route(&mut self, route: &str, is_authorised: bool, upload: Upload) -> Answer {
        let (method, path) = route.split_once(" /").unwrap();
        let id = |text: &str| text.parse::<u64>().unwrap();
        match (method, &path.split('/').collect::<Vec<_>>()[..]) {
            ("POST", ["interactions", interaction, token, "callback"]) => {
                self.call_back(id(interaction), token, upload)
            }
            (_, ["webhooks", _, token, rest @ ..]) => self.webhook(method, token, rest, upload),
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway.url })),
            _ if !is_authorised => Err(Refusal(401, 0, None)),
            ("GET", ["gateway", "bot"]) => {
                let limit = json!({ "max_concurrency": self.concurrency });
                Ok(json!({ "url": self.gateway.url, "shards": self.shards, "session_start_limit": limit }))
            }
            ("GET", ["applications", "@me"]) => {
                let installs = if self.user_installs { json!({ "0": {}, "1": {} }) } else { json!({ "0": {} }) };
                let mut application = self.application.clone();
                (application["id"], application["name"]) = (APPLICATION.to_string().into(), "Parlor".into());
                application["integration_types_config"] = installs;
                Ok(application)
            }
            ("GET", ["applications", _, "commands"]) => Ok(json!(self.commands.get(&None).unwrap_or(&Vec::new()))),
            ("PUT", ["applications", _, scope @ .., "commands"]) => {
                let (scope, is_entry_point) =
                    (scope.last().map(|guild| id(guild)), |command: &Value| command["type"] == 4);
                let (entry_points, own): (Vec<_>, Vec<_>) =
                    list(&upload.body).iter().cloned().partition(is_entry_point);
                rules::commands(&own.into(), self.user_installs).map_err(invalid)?;
                if entry_points.is_empty()
                    && self.commands.get(&scope).is_some_and(|old| old.iter().any(is_entry_point))
                {
                    return Err(Refusal(400, 50240, Some("the Entry Point command is left out".into())));
                }
                self.commands.insert(scope, list(&upload.body).to_vec());
                Ok(upload.body)
            }
            ("GET", ["applications", _, "emojis"]) => Ok(json!({ "items": self.emojis })),
            ("POST", ["applications", _, "emojis"]) => {
                let is_png =
                    upload.body["image"].as_str().is_some_and(|image| image.starts_with("data:image/png;base64,iVBOR"));
                if !is_png || self.emojis.iter().any(|emoji| emoji["name"] == upload.body["name"]) {
                    return Err(invalid("a repeated or broken emoji".into()));
                }
                self.emojis.push(json!({ "id": snowflake(Duration::ZERO).to_string(), "name": upload.body["name"] }));
                Ok(self.emojis.last().unwrap().clone())
            }
            // A person's DM channel has their id.
            ("POST", ["users", "@me", "channels"]) => Ok(json!({ "id": upload.body["recipient_id"] })),
            (_, ["channels", channel, ..]) if self.forbidden_channels.contains(&id(channel)) => {
                Err(Refusal(403, 50001, None))
            }
            ("POST", ["channels", channel, "messages"]) => {
                let nonce =
                    upload.body["nonce"].as_str().filter(|_| upload.body["enforce_nonce"] == true).map(str::to_owned);
                if let Some(&earlier) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce)) {
                    return Ok(sent(earlier));
                }
                let known = self.places.get(&id(channel)).copied();
                let message =
                    self.create(known.unwrap_or(Place { channel: id(channel), ..Place::default() }), upload)?;
                self.nonces.extend(nonce.map(|nonce| (nonce, message)));
                Ok(sent(message))
            }
            ("PATCH", ["channels", _, "messages", message])
                if !self.messages.get(&id(message)).is_some_and(|it| it.private) =>
            {
                self.edit(id(message), upload).map(sent)
            }
            ("DELETE", ["channels", _, "messages", message]) => self.delete(id(message)),
            _ => Err(Refusal(404, 0, Some("no such route".into()))),
        }
    }

    fn call_back(&mut self, id: u64, token: &str, Upload { mut body, file }: Upload) -> Answer {
        let unknown = || Refusal(404, 10062, Some("an unknown interaction".into()));
        let it = self.interactions.get(token).filter(|it| it.id == id).ok_or_else(unknown)?;
        let blame = |breach: &str| (!it.spoiled).then(|| breach.to_owned());
        if it.callback.is_some() {
            return Err(Refusal(400, 40060, blame("answered twice")));
        }
        if it.sent.elapsed() > WINDOW {
            return Err(Refusal(404, 10062, blame("answered late")));
        }
        let (callback, data) = (body["type"].as_u64().unwrap(), body["data"].take());
        let changes_nothing = callback == 7 && data["components"].is_null();
        let (mut kept, upload) = (Value::Null, Upload { body: data, file });
        let original = match (it.kind, callback, it.source, it.place) {
            (2 | 3 | 5, 4, _, place) => Some(self.create(place, upload)?),
            (2 | 3 | 5, 5, _, place) => {
                let id = snowflake(Duration::ZERO);
                let private = upload.body["flags"] == 64;
                self.messages.insert(id, Message { id, place, private, loading: true, ..Message::default() });
                Some(id)
            }
            (3 | 5, 6, Some(source), _) => Some(source),
            (3 | 5, 7, Some(source), _) => Some(self.edit(source, upload)?),
            (4, 8, ..) | (2 | 3, 9, ..) => {
                if callback == 8 { rules::choices(&upload.body["choices"]) } else { rules::modal(&upload.body) }
                    .map_err(invalid)?;
                kept = upload.body;
                None
            }
            (kind, ..) => return Err(invalid(format!("callback {callback} for an interaction of type {kind}"))),
        };
        let it = self.interactions.get_mut(token).unwrap();
        (it.callback, it.original, it.data) = (Some(callback), original, kept);
        // Parlor defers only after two seconds, so an earlier acknowledgement is its whole answer.
        let is_whole_answer = callback == 6 && it.sent.elapsed() < Duration::from_millis(1900);
        it.touch(original.filter(|_| is_whole_answer || matches!(callback, 4 | 7) && !changes_nothing));
        Ok(json!({ "resource": { "message": original.map(sent) } }))
    }

    fn webhook(&mut self, method: &str, token: &str, rest: &[&str], upload: Upload) -> Answer {
        let it = self.interactions.get(token).filter(|it| !it.expired).ok_or(Refusal(401, 50027, None))?;
        // After a crash the bot cannot know whether its answer went out.
        let (Some(original), place) = (it.original, it.place) else {
            self.dead_token_calls += 1;
            return Err(Refusal(404, 10015, None));
        };
        let touched = match (method, rest) {
            ("POST", []) if self.messages[&original].loading && !self.messages[&original].deleted => {
                self.edit(original, upload)?
            }
            ("POST", []) => self.create(place, upload)?,
            ("PATCH", ["messages", "@original"]) => self.edit(original, upload)?,
            ("DELETE", ["messages", "@original"]) => return self.delete(original),
            _ => return Err(Refusal(404, 0, Some("no such route".into()))),
        };
        self.interactions.get_mut(token).unwrap().touch(Some(touched));
        Ok(json!({ "id": touched.to_string(), "flags": if self.messages[&touched].private { 64 } else { 0 } }))
    }

    fn create(&mut self, place: Place, Upload { body, file }: Upload) -> Result<u64, Refusal> {
        rules::mentions(&body).and(rules::message(&body, name_of(&file), &self.emojis)).map_err(invalid)?;
        let allowed = list(&body["allowed_mentions"]["users"]).iter().filter_map(|id| id.as_str()?.parse().ok());
        let notified = allowed.filter(|id| body["content"].as_str().unwrap().contains(&format!("<@{id}>"))).collect();
        let (id, private) = (snowflake(Duration::ZERO), body["flags"].as_u64().unwrap_or(0) & 64 != 0);
        let versions = vec![Instant::now()];
        let message = Message { id, place, body, private, notified, file, versions, ..Message::default() };
        self.history.iter_mut().for_each(|history| history.push(message.clone()));
        self.messages.insert(id, message);
        Ok(id)
    }

    /// What the edit leaves out stays.
    fn edit(&mut self, id: u64, Upload { body, file }: Upload) -> Result<u64, Refusal> {
        rules::mentions(&body).map_err(invalid)?;
        let message = self.messages.get_mut(&id).filter(|message| !message.deleted).ok_or(Refusal(404, 10008, None))?;
        let file = if body["attachments"].is_array() { file } else { message.file.clone() };
        let (mut merged, Value::Object(fields)) = (message.body.clone(), body) else { unreachable!("it has mentions") };
        fields.into_iter().for_each(|(name, value)| merged[name] = value);
        rules::message(&merged, name_of(&file), &self.emojis).map_err(invalid)?;
        (message.body, message.loading, message.file) = (merged, false, file);
        message.versions.push(Instant::now());
        message.picks.clear();
        self.history.iter_mut().for_each(|history| history.push(message.clone()));
        Ok(id)
    }

    fn delete(&mut self, id: u64) -> Answer {
        self.messages.get_mut(&id).filter(|message| !message.deleted).ok_or(Refusal(404, 10008, None))?.deleted = true;
        Ok(Value::Null)
    }
}

impl Interaction {
    fn touch(&mut self, message: Option<u64>) {
        self.touched.extend(message);
        self.changed.notify_one();
    }
}

fn name_of(file: &Option<(String, String)>) -> Option<&str> {
    file.as_ref().map(|(name, _)| name.as_str())
}

fn sent(id: u64) -> Value {
    json!({ "id": id.to_string() })
}

fn invalid(breach: String) -> Refusal {
    Refusal(400, 50035, Some(breach))
}
