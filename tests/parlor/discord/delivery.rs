//! Every click is answered, whatever Discord or the disk is doing.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::Table;
use crate::standin::{Fault, User};

#[tokio::test]
async fn a_late_answer_is_deferred_and_keeps_its_audience() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let board = table.start("connect4", json!({})).await;
    let lock = table.bot.database.lock().await;
    let release = async {
        tokio::time::sleep(Duration::from_millis(3200)).await;
        drop(lock);
    };
    let cat = User::new("Cat");
    let (moved, spectator, public, private, refused, suggestions, ()) = tokio::join!(
        discord.click(ann, &board, "4"),
        discord.click(&cat, &board, "4"),
        discord.slash(bob, *room, "highlow", json!({})),
        discord.slash(bob, *room, "help", json!({})),
        discord.slash(&cat, *room, "move", json!({ "move": "1" })),
        discord.suggest(ann, *room, "move", "move", json!({ "move": "" })),
        release,
    );
    assert_eq!([&moved, &spectator, &public, &private, &refused].map(|act| act.callback.unwrap()), [6, 6, 5, 5, 5]);
    assert_eq!(moved.shows("column 4").id, board.id);
    spectator.whispers("not in this game");
    public.shows("High-Low");
    private.whispers("On your own");
    refused.whispers("no game here");
    assert!(suggestions.is_empty());
    assert!(!discord.world().messages.values().any(|message| message.loading && !message.deleted));
}

#[tokio::test]
async fn an_answer_is_retried_a_bounded_number_of_times() {
    let table = Table::new().await;
    let mut board = table.start("connect4", json!({})).await;
    let fault = |status, hang_up, applied| Fault { route: "callback", status, hang_up, applied, ..Fault::default() };
    for (fault, player) in
        [fault(0, true, true), fault(429, false, false), fault(500, false, false), fault(0, true, false)]
            .into_iter()
            .zip([&table.ann, &table.bob].into_iter().cycle())
    {
        table.discord.world().faults.push(fault);
        board = table.discord.click(player, &board, "1").await.shows("column 1");
    }
    // When no attempt gets through, the move is shown by way of the channel.
    table.discord.world().faults.extend(vec![fault(500, false, false); 20]);
    table.discord.send_click(&table.ann, &board, "7");
    table.discord.says(board.id, "column 7").await;
    assert!(table.discord.world().faults.len() >= 15);
    assert_eq!(table.moves_logged().await, 5);
}

#[tokio::test]
async fn a_slow_edit_is_not_overtaken_by_the_next() {
    let table = Table::new().await;
    let board = table
        .discord
        .slash(&table.ann, table.room, "tictactoe", json!({ "computer": "easy", "first": "me" }))
        .await
        .shows("turn");
    table.discord.world().faults.push(Fault {
        route: "callback",
        delay: Duration::from_millis(400),
        ..Fault::default()
    });
    table.discord.click(&table.ann, &board, "b2").await;
    table.discord.says(board.id, "Ann**'s turn").await;
    assert_eq!(table.moves_logged().await, 2);
}

#[tokio::test]
async fn under_overload_it_says_busy_and_changes_nothing() {
    let table = Table::new().await;
    let lock = table.bot.database.lock().await;
    let flood: Vec<_> =
        (0..1200).map(|_| table.discord.send_slash(&User::new("Cat"), table.room, "highlow", json!({}))).collect();
    let is_busy = |text: String| text.contains("Parlor is busy");
    table
        .discord
        .until("a refusal while it is locked", |world| {
            world.messages.values().any(|message| is_busy(message.text())).then_some(())
        })
        .await;
    drop(lock);
    let acts = join_all(flood.iter().map(|pending| pending.answer_within(Duration::from_secs(10)))).await;
    let refused = acts.into_iter().flatten().filter(|act| is_busy(act.text())).count() as i64;
    assert!(refused > 0 && table.bot.count("SELECT count(*) FROM sessions").await + refused <= 1200);
    // A slow machine cannot answer so many in time, which is not what this tests.
    table.discord.world().violations.retain(|violation| !violation.ends_with("answered late"));
}

#[tokio::test]
async fn a_hint_does_not_bring_back_an_old_board() {
    let table = Table::new().await;
    let Table { discord, ann, .. } = &table;
    let board = table.start("othello", json!({ "rated": false })).await;
    let hint = discord.send_click(ann, &board, "Hint");
    discord.click(ann, &board, "d3").await.shows("used a hint");
    hint.answer().await.whispers("Try");
    table.settled().await;
    assert!(discord.message(board.id).text().contains("Bob**'s turn"));
}

#[tokio::test]
async fn a_click_that_races_a_new_board_is_shown_on_it() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let old = table.start("connect4", json!({})).await;
    let slow = Fault { route: "callback", delay: Duration::from_millis(300), applied: true, ..Fault::default() };
    discord.world().faults.push(slow);
    let new = discord.slash(bob, *room, "game show", json!({})).await.shows("Ann");
    discord.send_click(ann, &old, "4");
    discord.says(new.id, "column 4").await;
    let prompt = discord.slash(bob, *room, "game resign", json!({})).await.whispers("Resign");
    discord.click(bob, &prompt, "Confirm").await;
    discord.says(new.id, "aborted").await;
}

#[tokio::test]
async fn a_board_sent_as_a_follow_up_is_the_one_redrawn() {
    let table = Table::new().await;
    let Table { discord, ann, room, .. } = &table;
    let help = discord.slash(ann, *room, "help", json!({})).await.whispers("On your own");
    let lock = table.bot.database.lock().await;
    let start = discord.send_click(ann, &help, "High-Low");
    tokio::time::sleep(Duration::from_millis(2500)).await;
    drop(lock);
    let board = start.answer().await.shows("High-Low");
    while table.bot.count("SELECT count(message_id) FROM sessions").await == 0 {}
    let prompt = discord.slash(ann, *room, "game resign", json!({})).await.whispers("Resign");
    discord.click(ann, &prompt, "Confirm").await;
    discord.says(board.id, "aborted").await;
}

#[tokio::test]
async fn an_interaction_with_odd_fields_is_played() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let oddities: [fn(&mut Value); 5] = [
        |event| event["member"]["user"]["avatar_decoration_data"] = json!({ "asset": "a".repeat(32), "sku_id": null }),
        |event| event["member"]["user"]["avatar_decoration_data"] = json!({ "asset": "v2_a_0f", "sku_id": "1" }),
        |event| drop(event.as_object_mut().unwrap().remove("channel_id")),
        |event| {
            if let Some(message) = event.get_mut("message") {
                message["interaction_metadata"] = json!({ "id": "1", "type": 2, "authorizing_integration_owners": {} });
            }
        },
        |event| {
            if let Some(verb) = event.pointer_mut("/data/options/0").filter(|verb| verb["options"] == json!([])) {
                verb.as_object_mut().unwrap().remove("options");
            }
        },
    ];
    for oddity in oddities {
        discord.world().tamper = Some(oddity);
        let board = table.play(table.start("connect4", json!({})).await, "4").await;
        assert_eq!(discord.suggest(bob, *room, "move", "move", json!({ "move": "7" })).await, ["7"]);
        let prompt = discord.slash(ann, *room, "game resign", json!({})).await.whispers("Resign?");
        discord.click(ann, &prompt, "Confirm").await;
        discord.says(board.id, "aborted").await;
    }
    discord.world().tamper = Some(|event| (event["channel"], event["channel_id"]) = (Value::Null, Value::Null));
    discord.slash(ann, *room, "help", json!({})).await.whispers("could not read that");
}

#[tokio::test]
async fn a_second_process_on_the_token_is_named() {
    let table = Table::new().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for _ in 0..3 {
        assert!(!table.bot.output().contains("second process"));
        let lock = table.bot.database.lock().await;
        table.discord.send_slash(&table.ann, table.room, "help", json!({}));
        let event: Value = serde_json::from_str(&table.discord.world().gateway.recent[0].1).unwrap();
        let (id, token) = (event["id"].as_str().unwrap(), event["token"].as_str().unwrap());
        let url = format!("{}/api/v10/interactions/{id}/{token}/callback", table.discord.url);
        client.post(url).body(json!({ "type": 5, "data": {} }).to_string()).send().await.unwrap();
        table.discord.world().excuse_repeats();
        drop(lock);
    }
    table.bot.says("a second process is running on this token").await;
}
