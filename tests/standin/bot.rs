//! The real binary, pointed at the stand-in, with a folder of its own.

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;

use super::{Discord, PATIENCE, TOKEN};

pub struct Bot {
    pub folder: TempDir,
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
        Bot { folder, settings, discord: discord.clone(), process: None, output: Arc::default() }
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
        command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, &binary]).args(arguments).current_dir(&self.folder);
        command.env_clear().envs(self.settings.clone()).env("DISCORD_API_URL", &self.discord.url);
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
        kill_process(self.pid(), Signal::TERM).unwrap();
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

    pub fn database_path(&self) -> PathBuf {
        self.folder.path().join("parlor.db")
    }

    pub async fn database(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.database_path()).busy_timeout(PATIENCE).connect().await.unwrap()
    }

    pub async fn sql(&self, sql: &'static str) {
        sqlx::query(sql).execute(&mut self.database().await).await.unwrap();
    }

    pub async fn count(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&mut self.database().await).await.unwrap()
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
        let sql = "UPDATE timers SET due_at = due_at - $1; UPDATE outbox SET created_at = created_at - $1; UPDATE sessions SET state = json_set(state,
                       '$.timer.since', state ->> '$.timer.since' - $1,
                       '$.timer.deadline', state ->> '$.timer.deadline' - $1,
                       '$.timer.reminder', state ->> '$.timer.reminder' - $1)";
        sqlx::query(sql).bind(span.as_millis() as i64).execute(&mut self.database().await).await.unwrap();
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
