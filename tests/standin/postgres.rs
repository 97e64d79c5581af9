//! A PostgreSQL server for one test, which it may stop and start.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use super::{Bot, Database, Discord};

pub struct Postgres {
    url: String,
    control: String,
    /// It removes the server once its input is closed.
    script: Child,
}

impl Postgres {
    pub fn start() -> Postgres {
        let mut command = Command::new(".ci/postgres");
        command.args(["sh", "-c", "printenv PARLOR_POSTGRES PARLOR_PG_CTL; cat"]);
        let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(script.stdout.take().unwrap()).lines().map(Result::unwrap);
        Postgres { url: lines.next().unwrap(), control: lines.next().unwrap(), script }
    }

    /// Not yet running.
    pub fn bot(&self, discord: &Discord) -> Bot {
        let mut bot = Bot::new(discord, &[]);
        bot.database = Arc::new(Database::on_server(self.url.clone()));
        bot
    }

    /// Runs `pg_ctl`.
    pub async fn control(&self, action: &str) {
        let command = format!("{} {action}", self.control);
        let run = move || Command::new("sh").args(["-c", &command]).status().unwrap();
        assert!(tokio::task::spawn_blocking(run).await.unwrap().success());
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.script.wait().unwrap();
    }
}
