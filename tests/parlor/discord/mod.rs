//! End to end: the real binary against the stand-in.

mod clients;
mod community;
mod delivery;
#[cfg(target_os = "linux")]
mod faults;
mod game_night;
mod gateway;
mod languages;
mod operations;
mod outbox;
mod pastimes;
mod pings;
mod processes;
mod released_controls;
mod restore;
mod sessions;
mod start_up;

use std::time::Duration;

use serde_json::{Value, json};

use crate::standin::{Bot, Discord, Message, Place, User};

/// A running bot, a channel and two players.
struct Table {
    discord: Discord,
    bot: Bot,
    room: Place,
    ann: User,
    bob: User,
}

impl Table {
    async fn new() -> Table {
        Table::with(&[]).await
    }

    async fn with(settings: &[(&'static str, &str)]) -> Table {
        let discord = Discord::start().await;
        let bot = Bot::running(&discord, settings).await;
        Table { discord, bot, room: Place::server(), ann: User::new("Ann"), bob: User::new("Bob") }
    }

    /// Ann challenges Bob, and moves first.
    async fn start(&self, game: &str, mut options: Value) -> Message {
        (options["opponent"], options["first"]) = (self.bob.json(), json!("me"));
        let invitation = self.discord.slash(&self.ann, self.room, game, options).await.shows("challenges");
        self.discord.pinged(&self.bob, &format!("/{})", invitation.id)).await;
        let board = self.discord.click(&self.bob, &invitation, "Accept").await.shows("Ann");
        let link = format!("/{})", board.id);
        self.discord.pinged(&self.ann, &link).await;
        board
    }

    /// They press these labels in turn, Ann first.
    async fn play(&self, mut board: Message, labels: &str) -> Message {
        for (label, player) in labels.split(' ').zip([&self.ann, &self.bob].into_iter().cycle()) {
            board = self.discord.click(player, &board, label).await.shows("");
        }
        self.settled().await;
        board
    }

    /// Waits until everything that is owed has been sent.
    async fn settled(&self) {
        self.bot.until_count("SELECT count(*) FROM outbox", 0).await;
    }

    /// Lets time pass once the bot knows that all is shown. Any sooner, it would take a board for late and hold its clock.
    async fn pass_time(&self, span: Duration) {
        self.settled().await;
        self.bot.age_sessions(span).await;
    }

    async fn monitor_address(&self) -> String {
        self.bot.says("/healthz").await;
        self.bot.output().split("Monitoring: http://").nth(1).unwrap().split("/healthz").next().unwrap().to_owned()
    }

    /// Waits for the monitoring server to give this answer.
    async fn monitor_says(&self, path: &str, status: u16, words: &str) {
        let (client, address) = (reqwest::Client::builder().no_proxy().build().unwrap(), self.monitor_address().await);
        for _ in 0..600 {
            let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
            if response.status() == status && response.text().await.unwrap().contains(words) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("{path} never said {words}");
    }

    async fn moves_logged(&self) -> i64 {
        self.bot.count("SELECT count(*) FROM log WHERE act = 'move'").await
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord.assert_no_violations();
            assert!(!self.bot.output().contains("panicked"), "{}", self.bot.output());
        }
    }
}

/// The game's code, from the small print.
fn code(board: &Message) -> String {
    find_code(board).unwrap_or_else(|| panic!("no code on {}", board.text()))
}

fn find_code(board: &Message) -> Option<String> {
    let text = board.text();
    let code = text.rsplit_once("-# ")?.1.split(" · ").find_map(|note| note.strip_prefix("Game "))?;
    Some(code.chars().take_while(char::is_ascii_alphanumeric).collect())
}
