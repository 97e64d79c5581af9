//! What other players notice of an outage, and of one person's long request.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use parlor::chat::{HOUR, InteractionId};
use serde_json::json;

use crate::measures::mebibytes;
use crate::play;
use crate::population::{populate, settle};
use crate::standin::{Bot, Discord, Place, User, World};

const WAITING: usize = 1500;

/// Parlor is down for an hour, while each of the players had 20 seconds left. Nobody clicks afterwards.
pub async fn recovery() {
    let discord = Discord::start().await;
    let mut bot = Bot::running(&discord, &[]).await;
    play::seat(&discord, Place::server(), WAITING as u64).await;
    while bot.count("SELECT count(*) FROM outbox").await > 0 {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    bot.kill();
    let sql = "UPDATE sessions SET state = json_set(json_set(state, '$.timer.reminder', NULL), '$.timer.deadline', unixepoch() * 1000 + 20000);
               UPDATE timers SET due_at = unixepoch() * 1000 + 20000;
               UPDATE uptime SET alive_at = unixepoch() * 1000 - 3600000, resumed_at = 0;
               DELETE FROM receipts";
    bot.sql(sql).await;
    bot.age_sessions(HOUR).await;
    discord.world().rate_limits.are_on = true;
    let began = Instant::now();
    bot.start().await;
    while seconds_given(&discord.world()).len() < WAITING && began.elapsed() < Duration::from_secs(300) {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    let given = seconds_given(&discord.world());
    println!(
        "recovery: {} of {WAITING} called back within {:.0?}, each with at least {} s left; {} 429s; peak {:.1} MiB",
        given.len(),
        began.elapsed(),
        given.values().min().unwrap_or(&0),
        discord.world().rate_limits.refused,
        mebibytes(&bot, "VmHWM:"),
    );
}

/// For each player who has been called back, the time from that ping to the deadline that it names.
fn seconds_given(world: &World) -> HashMap<u64, i64> {
    let given = world.messages.values().filter_map(|ping| {
        let (_, news) = ping.body["content"].as_str()?.split_once("Parlor is back")?;
        let deadline: i64 = news.split("<t:").nth(1)?.split(':').next()?.parse().ok()?;
        Some((*ping.notified.first()?, deadline - InteractionId(ping.id).created().seconds()))
    });
    given.collect()
}

/// A server has a million results, a tenth of them one person's. Others play on through each long request.
pub async fn long_work() {
    let discord = Discord::start().await;
    let mut bot = Bot::running(&discord, &[]).await;
    let server = Place::server();
    play::seat(&discord, server, 1).await;
    bot.kill();
    populate(&bot, server.guild.unwrap(), 100_000).await;
    let sql = "UPDATE seats SET user_id = 1 WHERE seat = 0 AND session_id >= 1500000;
               UPDATE results SET user_id = 1 WHERE seat = 0 AND session_id >= 1500000";
    bot.sql(sql).await;
    settle(&bot.database).await;
    bot.start().await;
    let mut tables = play::seat(&discord, Place::server(), 20).await;
    let veteran = User { id: 1, ..User::staff("Veteran") };
    for command in ["stats", "privacy export", "admin reset", "privacy erase"] {
        let (is_done, mut slowest) = (Cell::new(false), Duration::ZERO);
        let ask = async {
            let began = Instant::now();
            let mut answer = discord.slash(&veteran, server, command, json!({})).await;
            if answer.message.controls().iter().any(|(label, _)| label == "Confirm") {
                answer = discord.send_click(&veteran, &answer.message, "Confirm").answer_within(HOUR).await.unwrap();
            }
            is_done.set(true);
            (began.elapsed(), answer.text())
        };
        let others = async {
            while !is_done.get() {
                slowest = slowest.max(play::run(&discord, &mut tables, 20, 100.0).await.slowest);
            }
        };
        let ((took, text), ()) = tokio::join!(ask, others);
        let (words, peak) = (text.trim().lines().next().unwrap_or_default(), mebibytes(&bot, "VmHWM:"));
        println!("/{command}: {took:.1?}; slowest other click {slowest:.0?}; peak {peak:.1} MiB; {words:.40}");
    }
}
