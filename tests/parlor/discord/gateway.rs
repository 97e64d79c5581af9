//! The gateway's faults. The slow ones mostly wait, so they run side by side.

use std::time::Duration;

use parlor::chat::MINUTE;
use serde_json::json;

use super::Table;
use crate::standin::{Bot, Discord, Place, User};

#[tokio::test]
async fn a_dropped_gateway_is_resumed_and_a_dead_click_ignored() {
    let table = Table::new().await;
    let Table { discord, ann, bob, .. } = &table;
    let board = table.start("connect4", json!({})).await;
    discord.world().gateway.cut();
    let board = discord.click(ann, &board, "4").await.shows("column 4");
    assert_eq!(discord.world().gateway.resumes, 1);

    discord.send_control(bob, &board, board.controls().remove(0).1, Duration::from_secs(10));
    discord.click(bob, &board, "7").await.shows("column 7");
}

#[tokio::test]
async fn every_stall_ends_in_a_new_session() {
    tokio::join!(
        a_stalled_first_handshake(),
        a_stalled_resume(),
        a_close_without_a_code(),
        silence(),
        one_shard_down()
    );
}

async fn until_identified(discord: &Discord, times: usize) {
    discord.until("a new session", |world| (world.gateway.identifies == times).then_some(())).await;
}

async fn a_stalled_first_handshake() {
    let discord = Discord::start().await;
    discord.world().gateway.stalls = 1;
    let _bot = Bot::running(&discord, &[]).await;
    discord.slash(&User::new("Ann"), Place::server(), "highlow", json!({})).await.shows("High-Low");
}

async fn a_stalled_resume() {
    let table = Table::with(&[("PARLOR_METRICS_ADDR", "127.0.0.1:0")]).await;
    let board = table.start("connect4", json!({})).await;
    table.discord.world().gateway.stalls = 1;
    table.discord.world().gateway.cut();
    table.monitor_says("/healthz", 503, "gateway: down").await;
    until_identified(&table.discord, 2).await;
    table.discord.click(&table.ann, &board, "4").await.shows("column 4");
    table.monitor_says("/healthz", 200, "gateway: ok").await;
}

async fn a_close_without_a_code() {
    let table = Table::new().await;
    let board = table.start("connect4", json!({})).await;
    table.discord.world().gateway.close_without_code();
    until_identified(&table.discord, 2).await;
    table.discord.click(&table.ann, &board, "4").await.shows("column 4");
    assert!(!table.bot.output().contains("went unanswered"), "it waited for a timeout: {}", table.bot.output());
}

async fn silence() {
    let table = Table::new().await;
    let board = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    table.discord.world().gateway.silent = true;
    let sql = "UPDATE sessions SET state = json_set(state, '$.timer.deadline', unixepoch() * 1000 + 1000);
               UPDATE timers SET due_at = 0";
    table.bot.sql(sql).await;
    table.bot.says("lost the gateway").await;
    until_identified(&table.discord, 2).await;
    table.discord.world().gateway.silent = false;
    table.discord.until("a refund", |world| (world.messages[&board.id].body != board.body).then_some(())).await;
    table.discord.click(&table.ann, &board, "3").await.shows("Bob**'s turn");
}

async fn one_shard_down() {
    let discord = Discord::start().await;
    discord.world().shards = 2;
    let bot = Bot::running(&discord, &[("PARLOR_METRICS_ADDR", "127.0.0.1:0")]).await;
    let on_shard = |shard: u64| Place { guild: Some((2 + shard) << 22), ..Place::server() };
    let mut table = Table { discord, bot, room: on_shard(1), ann: User::new("Ann"), bob: User::new("Bob") };
    let cut_off = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    table.room = on_shard(0);
    let live = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    let Table { discord, ann, room, .. } = &table;
    discord.world().gateway.take_down(1);
    table.monitor_says("/healthz", 503, "shards down: 1\n").await;
    table.monitor_says("/metrics", 200, "parlor_shard_up{shard=\"0\"} 1\nparlor_shard_up{shard=\"1\"} 0").await;

    table.pass_time(MINUTE).await;
    discord.says(live.id, "Bob wins on time").await;
    let against_computer = discord.slash(ann, *room, "tictactoe", json!({ "computer": "easy", "first": "them" })).await;
    discord.says(against_computer.message.id, "Ann**'s turn").await;
    assert!(discord.world().gateway.connections < 8, "it did not back off");

    discord.world().gateway.down.clear();
    discord.until("a refund", |world| (world.messages[&cut_off.id].body != cut_off.body).then_some(())).await;
    discord.click(ann, &cut_off, "3").await.shows("Bob**'s turn");
}

#[tokio::test]
async fn only_a_server_that_removes_parlor_is_counted_as_gone() {
    let mut table = Table::new().await;
    table.discord.world().gateway.guilds = vec![11, 22, 33, 44];
    table.bot.start().await;
    for (event, data) in [
        ("GUILD_DELETE", json!({ "id": "11", "unavailable": true })),
        ("GUILD_DELETE", json!({ "id": "22" })),
        ("GUILD_DELETE", json!({ "id": "33" })),
        ("GUILD_CREATE", json!({ "id": "33" })),
        ("GUILD_DELETE", json!({ "id": "44" })),
    ] {
        table.discord.world().gateway.send(None, event, &data.to_string());
    }
    table.bot.until_count("SELECT coalesce(sum(guild_id), 0) FROM servers WHERE has_bot = 0", 66).await;
    for (guild, user_install) in [(11, false), (22, false), (33, false), (44, true)] {
        let place = Place { guild: Some(guild), user_install, ..Place::dm() };
        table.discord.slash(&table.ann, place, "highlow", json!({})).await.shows("High-Low");
    }
    table.bot.sql("UPDATE timers SET due_at = 0 WHERE feature = 'retention'").await;
    table.bot.until_count("SELECT count(*) FROM timers WHERE feature = 'retention'", 0).await;
    assert_eq!(table.bot.count("SELECT sum(guild_id) FROM sessions").await, 11 + 33 + 44);
}
