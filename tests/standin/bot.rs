//! The real binary, pointed at the stand-in, with a folder of its own.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{Database, Discord, PATIENCE, TOKEN};

pub struct Bot {
    pub database: Arc<Database>,
    pub folder: Arc<TempDir>,
    /// Read at each start.
    pub settings: Vec<(&'static str, String)>,
    discord: Discord,
    process: Option<Child>,
    output: Arc<Mutex<String>>,
}

impl Bot {
    /// Not yet running.
    pub fn new(discord: &Discord, settings: &[(&'static str, &str)]) -> Bot {
        let usual = [("DISCORD_TOKEN", TOKEN), ("PARLOR_EMOJI", "off"), ("PARLOR_RATE_LIMIT", "0")];
        let settings = usual.iter().chain(settings).map(|(name, value)| (*name, value.to_string())).collect();
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (database, folder) = (Arc::new(Database::new(folder.path())), Arc::new(folder));
        Bot { database, folder, settings, discord: discord.clone(), process: None, output: Arc::default() }
    }

    /// Another process with the same database and settings, not yet running.
    pub fn peer(&self) -> Bot {
        let (database, folder, settings) =
            (Arc::clone(&self.database), Arc::clone(&self.folder), self.settings.clone());
        Bot { database, folder, settings, discord: self.discord.clone(), process: None, output: Arc::default() }
    }

    pub async fn running(discord: &Discord, settings: &[(&'static str, &str)]) -> Bot {
        let mut bot = Bot::new(discord, settings);
        bot.start().await;
        bot
    }

    /// Returns once every shard is connected.
    pub async fn start(&mut self) {
        let before = self.discord.world().gateway.identifies;
        self.spawn(&[]);
        self.discord
            .until("a connection", |world| (world.gateway.identifies >= before + world.shards as usize).then_some(()))
            .await;
    }

    pub fn spawn(&mut self, arguments: &[&str]) {
        self.kill();
        if Arc::strong_count(&self.database) == 1 {
            self.database.forget_processes();
        }
        let mut command = self.command(arguments);
        let mut process = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let pipes: [Box<dyn Read + Send>; 2] =
            [Box::new(process.stdout.take().unwrap()), Box::new(process.stderr.take().unwrap())];
        for pipe in pipes {
            let output = Arc::clone(&self.output);
            std::thread::spawn(move || {
                BufReader::new(pipe)
                    .lines()
                    .map_while(Result::ok)
                    .for_each(|line| *output.lock().unwrap() += &(line + "\n"))
            });
        }
        self.process = Some(process);
    }

    /// The binary, in this bot's folder and with its settings.
    pub fn command(&self, arguments: &[&str]) -> Command {
        // With SIGXFSZ ignored, a limit on file size makes writes fail as on a full disk.
        let mut command = Command::new("/bin/sh");
        let binary = std::env::var("PARLOR_BINARY").unwrap_or(env!("CARGO_BIN_EXE_parlor").to_owned());
        command
            .args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, &binary])
            .args(arguments)
            .current_dir(self.folder.path());
        command.env_clear().env("DATABASE_URL", self.database.url());
        command.envs(self.settings.clone()).env("DISCORD_API_URL", &self.discord.url);
        command
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(self.process.as_ref().unwrap())
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn terminate(&self) {
        self.signal(Signal::TERM);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn has_exited(&mut self) -> Option<ExitStatus> {
        self.process.as_mut().unwrap().try_wait().unwrap()
    }

    /// Waits for it to end by itself, and for the last of its output.
    pub async fn exit(&mut self) -> ExitStatus {
        let began = Instant::now();
        while self.has_exited().is_none() || Arc::strong_count(&self.output) > 1 {
            assert!(began.elapsed() < PATIENCE, "it is still running:\n{}", self.output());
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        self.has_exited().unwrap()
    }

    pub fn output(&self) -> String {
        self.output.lock().unwrap().clone()
    }

    /// Kills it, and puts what a SQLite file holds in place of its database.
    pub fn restore(&mut self, backup: &Path) {
        self.kill();
        self.database.empty();
        // Opening a file upgrades it.
        let file = self.folder.path().join("parlor.db");
        std::fs::copy(backup, &file).unwrap();
        if self.database.path().is_none() {
            let copied = self.command(&["copy", &self.database.url()]).env("DATABASE_URL", file).output().unwrap();
            assert!(copied.status.success(), "{copied:?}");
        }
    }

    pub async fn sql(&self, sql: &str) {
        self.database.run(sql).await;
    }

    pub async fn count(&self, sql: &str) -> i64 {
        self.database.count(sql).await
    }

    /// Waits for a query to give this number.
    pub async fn until_count(&self, sql: &'static str, wanted: i64) {
        let began = Instant::now();
        while self.count(sql).await != wanted {
            assert!(began.elapsed() < PATIENCE, "never gave {wanted}: {sql}");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    /// Waits for its output to say something.
    pub async fn says(&self, words: &str) {
        self.discord.until(words, |_| self.output().contains(words).then_some(())).await;
    }

    /// Makes every session's times this much older, as if that long had passed while it ran.
    pub async fn age_sessions(&self, span: Duration) {
        let span = span.as_millis();
        let state = ["since", "deadline", "reminder"].iter().fold("state".to_owned(), |state, field| {
            format!(
                "json_set({state}, '$.timer.{field}', CAST(json_extract(state, '$.timer.{field}') AS BIGINT) - {span})"
            )
        });
        let sql = format!(
            "BEGIN; UPDATE sessions SET state = {state}; UPDATE timers SET due_at = due_at - {span};
             UPDATE outbox SET created_at = created_at - {span}; COMMIT"
        );
        self.sql(&sql).await;
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let output = self.output();
            eprintln!(
                "The bot's last words:\n{}",
                &output[output.ceil_char_boundary(output.len().saturating_sub(3000))..]
            );
        }
    }
}
