//! End to end: the real binary and real serenity against the stand-in.

mod community;
mod delivery;
#[cfg(target_os = "linux")]
mod faults;
mod operations;
mod pastimes;
mod released_controls;
mod sessions;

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
        self.discord.click(&self.bob, &invitation, "Accept").await.shows("Ann")
    }

    /// They press these labels in turn, Ann first.
    async fn play(&self, mut board: Message, labels: &str) -> Message {
        for (label, player) in labels.split(' ').zip([&self.ann, &self.bob].into_iter().cycle()) {
            board = self.discord.click(player, &board, label).await.shows("");
        }
        board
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
    board.text().rsplit("*Game ").next().unwrap().chars().take_while(char::is_ascii_alphanumeric).collect()
}
