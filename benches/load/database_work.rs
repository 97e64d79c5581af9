//! What a move costs the database. A PostgreSQL server must be on this machine.

use std::time::Duration;

use crate::measures::cpu_time_of;
use crate::standin::Bot;

#[derive(Default)]
pub struct Work {
    size: i64,
    server_cpu: Duration,
    /// To the file and its log, or to the server's log alone.
    bytes_written: i64,
    commits: i64,
    rows_written: i64,
}

impl Work {
    pub async fn so_far(bot: &Bot) -> Work {
        let size = size(bot).await;
        if bot.database.path().is_some() {
            let io = std::fs::read_to_string(format!("/proc/{}/io", bot.pid().as_raw_nonzero())).unwrap();
            let written = io.lines().find_map(|line| line.strip_prefix("write_bytes: ")).unwrap();
            return Work { size, bytes_written: written.parse().unwrap(), ..Work::default() };
        }
        // The server reports its counts about once a second.
        tokio::time::sleep(Duration::from_secs(2)).await;
        let processes: Vec<(i32,)> = bot.database.rows("SELECT pid FROM pg_stat_activity").await;
        let sql = "SELECT pg_current_wal_lsn() - '0/0', xact_commit, tup_inserted + tup_updated + tup_deleted
                   FROM pg_stat_database WHERE datname = current_database()";
        let (bytes_written, commits, rows_written) = bot.database.rows(sql).await[0];
        let server_cpu = processes.into_iter().filter_map(|(process,)| cpu_time_of(process)).sum();
        Work { size, server_cpu, bytes_written, commits, rows_written }
    }

    /// In words, for each of so many moves.
    pub fn since(&self, earlier: Work, moves: u32) -> String {
        let each = |now: i64, then: i64| (now - then) as f64 / f64::from(moves);
        let (written, grown) = (each(self.bytes_written, earlier.bytes_written), each(self.size, earlier.size));
        let disk = format!("a move writes {written:.0} bytes and adds {grown:.0}");
        if self.commits == 0 {
            return disk;
        }
        format!(
            "{disk}, with {:.1} rows, {:.2} transactions and {:.0?} of the server's CPU",
            each(self.rows_written, earlier.rows_written),
            each(self.commits, earlier.commits),
            self.server_cpu.saturating_sub(earlier.server_cpu) / moves,
        )
    }
}

/// In bytes.
pub async fn size(bot: &Bot) -> i64 {
    match bot.database.path() {
        Some(path) => std::fs::metadata(path).unwrap().len() as i64,
        None => bot.count("SELECT pg_database_size(current_database())").await,
    }
}
