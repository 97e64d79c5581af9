//! Throughput, memory and the cost of size.

use std::time::{Duration, Instant};

use parlor::app;
use parlor::chat::Time;
use serde_json::json;

use crate::database_work::{self, Work};
use crate::play;
use crate::population::populate;
use crate::standin::{Bot, Discord, Place, User};

/// Moves a second, and how many: a modest bot's, and then the most that each database is meant to take.
const RUNS: [(f64, u32); 3] = [(200.0, 4000), (500.0, 15_000), (2500.0, 150_000)];

pub async fn throughput() {
    let discord = Discord::start().await;
    let bot = Bot::running(&discord, &[]).await;
    let mut tables = play::seat(&discord, Place::server(), 500).await;
    for (rate, moves) in RUNS {
        let (cpu, work) = (cpu_time(&bot), Work::so_far(&bot).await);
        let run = play::run(&discord, &mut tables, moves, rate).await;
        println!(
            "throughput: {:.0} of {rate} moves a second; p50 {:.1?}, p99 {:.1?}; {:.0?} of CPU a move; peak {:.1} MiB; {}",
            run.moves_a_second(),
            run.percentile(50),
            run.percentile(99),
            (cpu_time(&bot) - cpu) / moves,
            mebibytes(&bot, "VmHWM:"),
            Work::so_far(&bot).await.since(work, moves),
        );
    }
    let flat_out = play::run(&discord, &mut tables[..100], 30_000, f64::MAX).await;
    println!("throughput: {:.0} moves a second flat out", flat_out.moves_a_second());
    discord.assert_no_violations();
}

pub async fn memory() {
    let discord = Discord::start().await;
    let bot = Bot::running(&discord, &[]).await;
    let mut tables = play::seat(&discord, Place::server(), 100).await;
    let mut interactions = 0;
    while interactions < 500_000 {
        interactions += play::run(&discord, &mut tables, 46_000, f64::MAX).await.interactions;
        println!("memory: {:.1} MiB after {interactions} interactions", mebibytes(&bot, "VmRSS:"));
    }
}

pub async fn scale() {
    for size in [10_000, 100_000] {
        let discord = Discord::start().await;
        let mut bot = Bot::running(&discord, &[]).await;
        let server = Place::server();
        play::seat(&discord, server, 1).await;
        bot.kill();
        populate(&bot, server.guild.unwrap(), size).await;
        let (look, timeout) = sweep(&bot).await;
        let began = Instant::now();
        bot.start().await;
        let start = began.elapsed();

        let mut tables = play::seat(&discord, server, 100).await;
        let cpu = cpu_time(&bot);
        let run = play::run(&discord, &mut tables, 6000, 400.0).await;
        let a_move = (cpu_time(&bot) - cpu) / 6000;
        // Player 1 is last, so their rank takes the longest to count.
        let last = User { id: 1, ..User::new("Last") };
        let mut slowest = Duration::ZERO;
        for options in [json!({}), json!({ "game": "connect4" }), json!({ "game": "pet" })].iter().cycle().take(30) {
            let began = Instant::now();
            discord.slash(&last, server, "leaderboard", options.clone()).await.shows("eaderboard");
            slowest = slowest.max(began.elapsed());
        }
        let file = database_work::size(&bot).await >> 20;
        println!(
            "scale {size}: a move {a_move:.0?} of CPU, p50 {:.1?}; a sweep {look:.0?}, and {timeout:.0?} for each game due; \
             slowest /leaderboard {slowest:.1?}; start {start:.1?}; {:.1} MiB; file {file} MiB",
            run.percentile(50),
            mebibytes(&bot, "VmHWM:"),
        );
    }
}

/// The time to look for timers that are due, and to fire one.
async fn sweep(bot: &Bot) -> (Duration, Duration) {
    const TIMES: u32 = 1000;
    let (host, worker) = app::local_host(&bot.database.url().parse().unwrap(), None).await.unwrap();
    let began = Instant::now();
    for _ in 0..TIMES {
        assert_eq!(host.next_timers(Time(i64::MAX), 64).await.len(), 64);
    }
    let look = began.elapsed() / TIMES;
    let (due, began) = (host.next_timers(Time(i64::MAX), TIMES as usize).await, Instant::now());
    for timer in due {
        assert!(!host.fire(timer).await.failed);
    }
    let wake = began.elapsed() / TIMES;
    drop(host);
    worker.await.unwrap();
    (look, wake)
}

/// Of all its threads.
pub fn cpu_time(bot: &Bot) -> Duration {
    cpu_time_of(bot.pid().as_raw_nonzero().get()).unwrap()
}

/// None if that process has ended.
pub fn cpu_time_of(process: i32) -> Option<Duration> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let ticks: u64 =
        stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum();
    Some(Duration::from_millis(ticks * 10))
}

pub fn mebibytes(bot: &Bot, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.pid().as_raw_nonzero())).unwrap();
    status.split(field).nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0
}
