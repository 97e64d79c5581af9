//! Acting as people do.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::Notify;

use super::{APPLICATION, Discord, Interaction, Message, PATIENCE, list, snowflake};

/// View Channel, Send Messages (also in threads), Embed Links and Use External Apps.
const EVERYDAY: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 38 | 1 << 50;

#[derive(Clone, Debug)]
pub struct User {
    pub id: u64,
    pub name: String,
    pub nickname: Option<String>,
    pub permissions: u64,
    pub is_bot: bool,
    pub locale: &'static str,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub guild: Option<u64>,
    pub channel: u64,
    /// Makes it a thread.
    pub parent: Option<u64>,
    /// Parlor is here only by way of the user's account.
    pub user_install: bool,
    /// The server's, if it has set one.
    pub locale: Option<&'static str>,
}

/// An interaction on its way.
pub struct Pending {
    discord: Discord,
    token: String,
    changed: Arc<Notify>,
}

/// What came of an interaction.
#[derive(Debug, Default)]
pub struct Act {
    pub callback: Option<u64>,
    /// The first message that it made or edited.
    pub message: Message,
    /// A modal, or suggestions.
    pub data: Value,
    source: Option<u64>,
    place: Place,
}

impl User {
    pub fn new(name: &str) -> User {
        User {
            id: snowflake(Duration::ZERO),
            name: name.to_owned(),
            nickname: None,
            permissions: EVERYDAY,
            is_bot: false,
            locale: "en-US",
        }
    }

    /// With Manage Server and Manage Messages.
    pub fn staff(name: &str) -> User {
        User { permissions: EVERYDAY | 1 << 5 | 1 << 13, ..User::new(name) }
    }

    /// As the value of an option.
    pub fn json(&self) -> Value {
        json!({ "id": self.id.to_string(), "username": self.name, "bot": self.is_bot, "nick": self.nickname })
    }
}

impl Place {
    /// A channel in a new server.
    pub fn server() -> Place {
        Place { guild: Some(snowflake(Duration::ZERO)), ..Place::dm() }
    }

    /// The same on one of so many shards.
    pub fn on_shard(shard: u64, shards: u64) -> Place {
        let guild = snowflake(Duration::ZERO);
        Place { guild: Some(guild - ((((guild >> 22) + shards - shard) % shards) << 22)), ..Place::dm() }
    }

    pub fn dm() -> Place {
        Place { channel: snowflake(Duration::ZERO), ..Place::default() }
    }

    /// Another channel in the same server.
    pub fn beside(self) -> Place {
        Place { channel: snowflake(Duration::ZERO), ..self }
    }
}

impl Discord {
    pub async fn slash(&self, user: &User, place: Place, command: &str, options: Value) -> Act {
        self.send_slash(user, place, command, options).answer().await
    }

    pub async fn click(&self, user: &User, message: &Message, label: &str) -> Act {
        self.send_click(user, message, label).answer().await
    }

    pub async fn submit(&self, user: &User, opened: &Act, answers: &[&str]) -> Act {
        self.send_submit(user, opened, answers).answer().await
    }

    /// The values suggested for an option that is being typed.
    pub async fn suggest(&self, user: &User, place: Place, command: &str, focus: &str, options: Value) -> Vec<String> {
        let data = self.command(place, command, &options, focus);
        let act = self.send(4, user, place, data, None, Duration::ZERO).answer().await;
        list(&act.data["choices"]).iter().map(|choice| choice["value"].as_str().unwrap().to_owned()).collect()
    }

    pub fn send_slash(&self, user: &User, place: Place, command: &str, options: Value) -> Pending {
        self.send(2, user, place, self.command(place, command, &options, ""), None, Duration::ZERO)
    }

    /// `message` may be an old look at it, which makes a stale click.
    #[track_caller]
    pub fn send_click(&self, user: &User, message: &Message, label: &str) -> Pending {
        let control = message.controls().into_iter().find(|(name, _)| name == label);
        let (_, data) = control.unwrap_or_else(|| panic!("no {label:?} on {}", message.text()));
        self.send_control(user, message, data, Duration::ZERO)
    }

    /// As if it had been held up on the way for `age`.
    pub fn send_control(&self, user: &User, message: &Message, data: Value, age: Duration) -> Pending {
        if data["values"].is_array() {
            self.world().messages.get_mut(&message.id).unwrap().picks.push((user.id, data["values"].clone()));
        }
        self.send(3, user, message.place, data, Some(message.id), age)
    }

    pub fn send_submit(&self, user: &User, opened: &Act, answers: &[&str]) -> Pending {
        let row = |(row, answer): (&Value, &&str)| json!({ "type": 1, "components": [{ "type": 4, "custom_id": row["components"][0]["custom_id"], "value": answer }] });
        let rows: Value = list(&opened.data["components"]).iter().zip(answers).map(row).collect();
        self.send(
            5,
            user,
            opened.place,
            json!({ "custom_id": opened.data["custom_id"], "components": rows }),
            opened.source,
            Duration::ZERO,
        )
    }

    /// Only what has been registered can be typed.
    fn command(&self, place: Place, command: &str, options: &Value, focus: &str) -> Value {
        let world = self.world();
        let named = |among: &[Value], name: &str| among.iter().find(|it| it["name"] == name).cloned();
        let (root, verb) = command.split_once(' ').map_or((command, None), |(root, verb)| (root, Some(verb)));
        let registered =
            [place.guild, None].iter().find_map(|scope| named(world.commands.get(scope)?, root)).expect(root);
        let leaf = verb.map_or(registered.clone(), |verb| named(list(&registered["options"]), verb).expect(verb));
        let mut resolved = json!({ "users": {}, "members": {} });
        let mut given = Vec::new();
        for (name, value) in options.as_object().unwrap() {
            let kind = named(list(&leaf["options"]), name).expect(name)["type"].clone();
            if let Some(id) = value["id"].as_str() {
                resolved["users"][id] = value.clone();
                resolved["members"][id] = json!({ "roles": [], "nick": value["nick"] });
            }
            given.push(json!({ "name": name, "type": kind, "value": value.get("id").unwrap_or(value), "focused": name == focus }));
        }
        let options = verb.map_or(json!(given), |verb| json!([{ "name": verb, "type": 1, "options": given }]));
        json!({ "id": "1", "name": root, "type": 1, "options": options, "resolved": resolved })
    }

    fn send(&self, kind: u8, user: &User, place: Place, data: Value, source: Option<u64>, age: Duration) -> Pending {
        let id = snowflake(age);
        let token = format!("interaction-token-{id}-{}", "x".repeat(150));
        let owners = match place.user_install {
            true => json!({ "1": user.id.to_string() }),
            false => json!({ "0": place.guild.unwrap_or(0).to_string() }),
        };
        let context = if place.guild.is_some() { 0 } else { 1 + u8::from(place.user_install) };
        let channel = place.channel.to_string();
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "token": token, "version": 1,
            "data": data, "channel_id": channel, "locale": user.locale, "entitlements": [], "attachment_size_limit": 10 << 20,
            "channel": { "id": channel, "type": if place.parent.is_some() { 11 } else { 0 }, "parent_id": place.parent.map(|id| id.to_string()) },
            "app_permissions": EVERYDAY.to_string(), "authorizing_integration_owners": owners, "context": context,
        });
        if let Some(guild) = place.guild {
            event["guild_id"] = guild.to_string().into();
            event["guild_locale"] = place.locale.unwrap_or("en-US").into();
            event["member"] = json!({
                "user": user.json(), "nick": user.nickname, "roles": [], "deaf": false, "mute": false, "flags": 0,
                "permissions": user.permissions.to_string(),
            });
        } else {
            event["user"] = user.json();
        }
        let mut world = self.world();
        if let Some(message) = source.map(|id| &world.messages[&id]) {
            event["message"] = json!({
                "id": message.id.to_string(), "channel_id": channel, "content": "", "timestamp": "2026-01-01T00:00:00Z",
                "author": { "id": APPLICATION.to_string(), "username": "Parlor" }, "tts": false, "mention_everyone": false,
                "mentions": [], "mention_roles": [], "attachments": [], "pinned": false, "type": 0,
                "embeds": list(&message.body["embeds"]), "components": list(&message.body["components"]),
                "flags": message.body["flags"].as_u64().unwrap_or(0) | if message.private { 64 } else { 0 },
            });
        }
        let changed = Arc::new(Notify::new());
        let interaction = Interaction {
            id,
            kind,
            place,
            source,
            sent: Instant::now() - age,
            expired: false,
            spoiled: !age.is_zero() || world.are_repeats_excused,
            not_before: None,
            callback: None,
            data: Value::Null,
            original: None,
            touched: Vec::new(),
            changed: Arc::clone(&changed),
        };
        world.tamper.inspect(|tamper| tamper(&mut event));
        world.places.insert(place.channel, place);
        world.interactions.insert(token.clone(), interaction);
        world.gateway.dispatch(place.guild, event.to_string());
        Pending { discord: self.clone(), token, changed }
    }
}

impl Pending {
    pub async fn answer(self) -> Act {
        let act = self.answer_within(PATIENCE).await;
        act.unwrap_or_else(|| panic!("no answer; violations: {:?}", self.discord.world().violations))
    }

    /// Waits through a deferral for something to show.
    pub async fn answer_within(&self, patience: Duration) -> Option<Act> {
        let shown = async {
            loop {
                if let Some(act) = self.shown() {
                    return act;
                }
                self.changed.notified().await;
            }
        };
        tokio::time::timeout(patience, shown).await.ok()
    }

    /// Frees what the stand-in holds for it, in a long run.
    #[allow(dead_code, reason = "only the load benchmark runs that long")]
    pub fn forget(self) {
        self.discord.world().interactions.remove(&self.token);
    }

    fn shown(&self) -> Option<Act> {
        let world = self.discord.world();
        let it = &world.interactions[&self.token];
        let message = match it.touched.first() {
            Some(id) => world.messages[id].clone(),
            None if it.data.is_null() => return None,
            None => Message::default(),
        };
        Some(Act { callback: it.callback, message, data: it.data.clone(), source: it.source, place: it.place })
    }
}

impl Act {
    pub fn text(&self) -> String {
        self.message.text()
    }

    /// The public message, which must say this.
    #[track_caller]
    pub fn shows(self, words: &str) -> Message {
        assert!(
            !self.message.private && self.text().contains(words),
            "wanted {words:?} in public, not {}",
            self.text()
        );
        self.message
    }

    /// The private message, which must say this.
    #[track_caller]
    pub fn whispers(self, words: &str) -> Message {
        assert!(
            self.message.private && self.text().contains(words),
            "wanted {words:?} in private, not {}",
            self.text()
        );
        self.message
    }
}
