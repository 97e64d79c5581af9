//! A stand-in for Discord on loopback, which refuses what Discord would refuse.

mod bot;
mod database;
mod gateway;
mod people;
mod postgres;
mod rate_limits;
mod rest;
mod rules;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::Notify;

pub use bot::Bot;
pub use database::Database;
pub use people::{Act, Pending, Place, User};
pub use postgres::Postgres;

pub const APPLICATION: u64 = 900_000_000_000_000_001;
/// The application's id in Base64, as a real token begins.
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.standin.s3cr3t-t0ken";
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    world: Arc<Mutex<World>>,
}

#[derive(Default)]
pub struct World {
    pub messages: HashMap<u64, Message>,
    /// By token.
    pub interactions: HashMap<String, Interaction>,
    /// By server; None is everywhere.
    pub commands: HashMap<Option<u64>, Vec<Value>>,
    pub emojis: Vec<Value>,
    pub faults: Vec<Fault>,
    /// Every request whose method and path contain one of these gets a 503.
    pub failing: Vec<&'static str>,
    pub rate_limits: rate_limits::RateLimits,
    /// Further fields of the application.
    pub application: Value,
    /// Changes each interaction on its way.
    pub tamper: Option<fn(&mut Value)>,
    /// Calls with the token of an interaction that was never answered, which Discord punishes.
    pub dead_token_calls: usize,
    /// By channel.
    places: HashMap<u64, Place>,
    nonces: HashMap<String, u64>,
    /// Rules that the bot has broken.
    pub violations: Vec<String>,
    /// Those for commands and emoji, such as `PUT commands`.
    pub set_up_calls: Vec<String>,
    pub calls: usize,
    pub forbidden_channels: Vec<u64>,
    /// The same as [`World::excuse_repeats`], for each interaction as it is sent.
    pub are_repeats_excused: bool,
    pub user_installs: bool,
    pub shards: u64,
    /// How many shards may identify at once.
    pub concurrency: u64,
    pub gateway: gateway::Gateway,
    /// Every version of every message, if wanted.
    pub history: Option<Vec<Message>>,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub place: Place,
    pub body: Value,
    pub private: bool,
    pub loading: bool,
    pub deleted: bool,
    pub notified: Vec<u64>,
    /// A name and its contents.
    pub file: Option<(String, String)>,
    /// When it was posted, and each time that it was edited.
    pub versions: Vec<Instant>,
    /// What its menus are showing, and for whom. An edit clears them.
    pub picks: Vec<(u64, Value)>,
}

pub struct Interaction {
    id: u64,
    kind: u8,
    place: Place,
    source: Option<u64>,
    sent: Instant,
    pub expired: bool,
    /// A fault has touched it, so a repeated or late answer is not the bot's.
    spoiled: bool,
    not_before: Option<Instant>,
    callback: Option<u64>,
    data: Value,
    original: Option<u64>,
    /// The messages that it made or edited, in order.
    touched: Vec<u64>,
    changed: Arc<Notify>,
}

/// Spoils the next request whose method and path contain `route`.
#[derive(Clone, Debug, Default)]
pub struct Fault {
    pub route: &'static str,
    /// 0 leaves the answer alone.
    pub status: u16,
    pub delay: Duration,
    pub hang_up: bool,
    /// The request takes effect all the same.
    pub applied: bool,
}

impl Discord {
    pub async fn start() -> Discord {
        let bind = async || TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (http, socket, resume_socket) = (bind().await, bind().await, bind().await);
        let mut world = World { shards: 1, concurrency: 1, ..World::default() };
        world.gateway.url = format!("ws://{}/", socket.local_addr().unwrap());
        world.gateway.resume_url = format!("ws://{}/", resume_socket.local_addr().unwrap());
        let discord =
            Discord { url: format!("http://{}", http.local_addr().unwrap()), world: Arc::new(Mutex::new(world)) };
        tokio::spawn(rest::serve(discord.clone(), http));
        tokio::spawn(gateway::serve(discord.clone(), socket, false));
        tokio::spawn(gateway::serve(discord.clone(), resume_socket, true));
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }

    pub fn message(&self, id: u64) -> Message {
        self.world().messages[&id].clone()
    }

    /// Waits for something to be so, and gives it.
    pub async fn until<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = look(&self.world()) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "never came about: {what}");
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    /// Waits for a message to say something.
    pub async fn says(&self, id: u64, words: &str) -> Message {
        self.until(words, |world| Some(world.messages[&id].clone()).filter(|message| message.text().contains(words)))
            .await
    }

    /// Waits for a message that notifies `user` and says something.
    pub async fn pinged(&self, user: &User, words: &str) -> Message {
        let is_it = |message: &&Message| message.notified.contains(&user.id) && message.text().contains(words);
        self.until(words, |world| world.messages.values().find(is_it).cloned()).await
    }

    pub fn expire_tokens(&self) {
        self.world().interactions.values_mut().for_each(|interaction| interaction.expired = true);
    }

    #[track_caller]
    pub fn assert_no_violations(&self) {
        let violations = self.world().violations.clone();
        assert_eq!(violations, [""; 0]);
    }
}

impl World {
    /// A refusal that was never committed leaves no receipt, so a new process may answer it again.
    pub fn excuse_repeats(&mut self) {
        self.interactions.values_mut().for_each(|interaction| interaction.spoiled = true);
    }
}

impl Message {
    pub fn text(&self) -> String {
        let embed = &self.body["embeds"][0];
        let fields = list(&embed["fields"]).iter().map(|field| &field["value"]);
        let texts = components(&self.body).into_iter().map(|component| &component["content"]);
        let parts =
            [&self.body["content"], &embed["title"], &embed["description"]].into_iter().chain(fields).chain(texts);
        parts.filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
    }

    /// Each enabled button or choice: its label, and the data that using it sends.
    pub fn controls(&self) -> Vec<(String, Value)> {
        let mut found = Vec::new();
        for control in components(&self.body) {
            let label = |of: &Value| of["label"].as_str().unwrap_or_default().to_owned();
            let data = serde_json::json!({ "custom_id": control["custom_id"], "component_type": control["type"] });
            if control["type"] == 2 && control["disabled"] != true {
                found.push((label(control), data.clone()));
            }
            for option in list(&control["options"]) {
                let mut data = data.clone();
                data["values"] = vec![option["value"].clone()].into();
                found.push((label(option), data));
            }
        }
        found
    }
}

/// Nested ones too, in the order in which they are drawn.
fn components(parent: &Value) -> Vec<&Value> {
    let children = list(&parent["components"]).iter().chain(parent.get("accessory"));
    children.flat_map(|child| [child].into_iter().chain(components(child))).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An id made this long ago.
fn snowflake(age: Duration) -> u64 {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    let millis = (SystemTime::UNIX_EPOCH.elapsed().unwrap() - age).as_millis() as u64 - 1_420_070_400_000;
    millis << 22 | (SERIAL.fetch_add(1, Ordering::Relaxed) % (1 << 22))
}
