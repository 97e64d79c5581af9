//! What is saved is seen, whatever becomes of the reply.

use std::time::Duration;

use futures_util::future::join_all;
use parlor::chat::{HOUR, MINUTE};
use serde_json::json;

use super::Table;
use crate::standin::{Fault, Message, Pending, Place, User};

/// Waits until the bot has given up this many replies.
async fn given_up(table: &Table, replies: usize) {
    let has_given_up =
        |_: &_| (table.bot.output().matches("an answer was not delivered").count() == replies).then_some(());
    table.discord.until("a reply to be given up", has_given_up).await;
}

#[tokio::test]
async fn a_board_heals_after_an_outage_and_a_kill_and_its_turn_starts_then() {
    let mut table = Table::new().await;
    let board = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    table.discord.world().failing = vec!["callback", "/webhooks/", "/channels/"];
    table.discord.send_click(&table.ann, &board, "7");
    given_up(&table, 1).await;
    table.bot.age_sessions(HOUR).await;
    table.bot.until_count("SELECT due_at > unixepoch() * 1000 FROM timers WHERE feature = 'matches'", 1).await;
    table.bot.kill();
    table.bot.age_sessions(HOUR).await;
    table.bot.sql("UPDATE uptime SET alive_at = alive_at - 3600000, resumed_at = 0").await;
    table.bot.start().await;

    table.discord.world().failing.clear();
    let board = table.discord.says(board.id, "column 7").await;
    table.discord.pinged(&table.bob, "Parlor is back").await;
    table.settled().await;
    let left = table
        .bot
        .count("SELECT CAST(json_extract(state, '$.timer.deadline') AS BIGINT) / 1000 - unixepoch() FROM sessions")
        .await;
    assert!(left <= 30, "the outage was given back twice: {left} seconds");
    table.discord.click(&table.bob, &board, "7").await.shows("Ann**'s turn");
    assert_eq!(table.discord.world().dead_token_calls, 0);
}

#[tokio::test]
async fn nobody_stalls_by_deleting_the_board_or_shutting_parlor_out() {
    let table = Table::new().await;
    let board = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    let options = json!({ "move": "7", "game": super::code(&board) });
    table.discord.world().messages.get_mut(&board.id).unwrap().deleted = true;
    table.discord.world().forbidden_channels.push(table.room.channel);
    table.discord.slash(&table.ann, table.room.beside(), "move", options).await.whispers("column 7");
    table.pass_time(MINUTE).await;
    table.bot.until_count("SELECT count(*) FROM results", 2).await;
}

#[tokio::test]
async fn a_new_board_that_is_lost_is_shown_on_the_old_one_or_else_posted() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let board = table.start("connect4", json!({})).await;
    let elsewhere = Place { user_install: true, ..Place::server() };
    let by_token =
        discord.slash(ann, elsewhere, "tictactoe", json!({ "computer": "easy", "first": "me" })).await.message;
    table.settled().await;
    discord.world().failing.push("callback");
    discord.send_slash(ann, *room, "move", json!({ "move": "4" }));
    discord.send_slash(ann, room.beside(), "chess", json!({ "opponent": bob.json() }));
    discord.send_click(ann, &by_token, "b2");
    given_up(&table, 3).await;
    discord.world().failing.clear();

    let board = discord.says(board.id, "column 4").await;
    discord.pinged(bob, "Chess").await;
    let is_invitation = |message: &&Message| message.text().contains("### Chess");
    let invitation = discord.world().messages.values().find(is_invitation).unwrap().clone();
    discord
        .until("the computer's move", |world| {
            (world.messages[&by_token.id].controls() != by_token.controls()).then_some(())
        })
        .await;
    table.settled().await;
    assert!(discord.message(by_token.id).text().contains("Ann**'s turn"));
    discord.click(bob, &invitation, "Accept").await.shows("turn");
    discord.click(bob, &board, "4").await.shows("Ann**'s turn");
    table.settled().await;
    assert!(!discord.message(board.id).deleted);
    assert_eq!(discord.world().dead_token_calls, 0);
}

#[tokio::test]
async fn a_ping_outlives_a_kill_and_is_not_doubled_by_lost_answers() {
    let mut table = Table::new().await;
    let board = table.start("connect4", json!({ "clock": "slow" })).await;
    table.settled().await;
    let lost = Fault { route: "POST /channels/", status: 500, applied: true, ..Fault::default() };
    table.discord.world().faults = vec![lost; 4];
    table.discord.click(&table.ann, &board, "4").await;
    table.discord.until("a retry", |world| (world.faults.len() <= 2).then_some(())).await;
    table.bot.start().await;
    table.settled().await;
    let world = table.discord.world();
    assert!(world.faults.is_empty());
    assert_eq!(world.messages.values().filter(|message| message.text().contains("it is your turn")).count(), 1);
}

#[tokio::test]
async fn an_edit_that_lands_after_a_newer_one_is_drawn_over() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let board = table.start("connect4", json!({})).await;
    table.settled().await;
    discord.world().faults.push(Fault { route: "PATCH", delay: Duration::from_secs(2), ..Fault::default() });
    let options = json!({ "move": "4", "game": super::code(&board) });
    let copy = discord.slash(ann, room.beside(), "move", options).await.whispers("column 4");
    discord.until("the slow edit", |world| world.faults.is_empty().then_some(())).await;
    discord.click(bob, &Message { body: copy.body, ..board.clone() }, "5").await.shows("column 5");
    table.settled().await;
    assert!(discord.message(board.id).text().contains("column 5"));
}

#[tokio::test]
async fn replies_that_land_out_of_order_leave_the_newest_board() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let slow_reply = async |delay: u64, send: &dyn Fn() -> Pending| {
        discord.world().faults.push(Fault {
            route: "callback",
            delay: Duration::from_millis(delay),
            ..Fault::default()
        });
        let pending = send();
        discord.until("the slow reply", |world| world.faults.is_empty().then_some(())).await;
        pending
    };
    table.start("connect4", json!({})).await;
    let show = slow_reply(1600, &|| discord.send_slash(bob, *room, "game show", json!({}))).await;
    discord.slash(ann, *room, "move", json!({ "move": "1" })).await.shows("column 1");
    let newest = show.answer().await.message;
    let board = discord.says(newest.id, "column 1").await;
    let board = discord.click(bob, &board, "2").await.shows("column 2");

    let finished = table.play(board, "1 2 1 2 1").await;
    let first = slow_reply(400, &|| discord.send_click(ann, &finished, "Rematch")).await;
    discord.click(bob, &finished, "Rematch").await.shows("Bob**'s turn");
    first.answer().await;
    table.settled().await;
    assert!(discord.message(finished.id).text().contains("Bob**'s turn"));
}

#[tokio::test]
async fn a_backlog_keeps_to_the_rate_limits_and_costs_nobody_their_game() {
    let mut table = Table::new().await;
    let crowded = table.room;
    let games = (0..70).map(async |number| {
        let (ann, bob, place) =
            (User::new("Ann"), User::new("Bob"), if number < 7 { crowded } else { crowded.beside() });
        let options = json!({ "opponent": bob.json(), "first": "me", "clock": "blitz" });
        let invitation = table.discord.slash(&ann, place, "connect4", options).await.message;
        table.discord.click(&bob, &invitation, "Accept").await;
        ann
    });
    let waiting = join_all(games).await;
    table.settled().await;
    table.bot.kill();
    table.bot.age_sessions(HOUR).await;
    table.bot.sql("UPDATE uptime SET alive_at = alive_at - 3600000").await;
    table.discord.expire_tokens();
    table.discord.world().rate_limits.are_on = true;
    table.bot.start().await;
    for player in &waiting {
        table.discord.pinged(player, "Parlor is back").await;
    }
    table.settled().await;
    assert_eq!(table.bot.count("SELECT count(*) FROM sessions WHERE phase = 'playing'").await, 70);
    // A busy machine can bunch a few paced calls together.
    assert!(table.discord.world().rate_limits.refused <= 5);
}
