//! Games from invitation to result.

use std::time::Duration;

use parlor::chat::{DAY, HOUR, MINUTE};
use serde_json::json;

use super::{Table, code};
use crate::standin::{APPLICATION, Place, User};

#[tokio::test]
async fn a_game_survives_kill_9_and_its_winner_is_on_the_leaderboard() {
    let mut table = Table::new().await;
    table.ann.nickname = Some("Ann *the Bold*".into());
    let board = table.start("connect4", json!({})).await;
    assert!(table.discord.pinged(&table.ann, "has started").await.text().contains(&format!("/{})", board.id)));

    table.settled().await;
    let calls = table.discord.world().calls;
    let board = table.play(board, "4 3 4 3").await;
    assert_eq!(table.discord.world().calls, calls + 4, "a move is one call");

    table.bot.start().await;
    table.discord.expire_tokens();
    let board = table.play(board, "4 3 4").await;
    assert!(board.text().contains(r"Ann \*the Bold\* wins: four in a row"), "{}", board.text());
    let leaderboard = table.discord.slash(&table.bob, table.room, "leaderboard", json!({ "game": "connect4" })).await;
    assert!(leaderboard.shows(r"#1** Ann \*the Bold\* · 1662?").text().contains(r"Your rank: **#2** Bob"));
}

#[tokio::test]
async fn clicks_that_race_or_repeat_change_the_game_once() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let invitation =
        discord.slash(ann, *room, "connect4", json!({ "opponent": bob.json(), "first": "me" })).await.message;
    let (one, other) =
        tokio::join!(discord.click(bob, &invitation, "Accept"), discord.click(bob, &invitation, "Accept"));
    assert_eq!(one.text(), other.text());

    let board = one.message;
    tokio::join!(discord.click(ann, &board, "1"), discord.click(ann, &board, "2"));
    discord.world().gateway.redeliver(0);
    discord.click(&User::new("Cat"), &board, "1").await.whispers("not in this game");
    discord.click(ann, &discord.message(board.id), "1").await.whispers("not your turn");
    discord.click(bob, &invitation, "Accept").await.shows("Bob**'s turn");
    assert_eq!(table.moves_logged().await, 1);
}

#[tokio::test]
async fn a_command_redelivered_after_a_restart_does_nothing() {
    let mut table = Table::new().await;
    table.start("connect4", json!({})).await;
    table.discord.slash(&table.ann, table.room, "move", json!({ "move": "4" })).await.shows("Bob**'s turn");
    table.discord.slash(&table.bob, table.room, "move", json!({ "move": "4" })).await.shows("Ann**'s turn");
    table.bot.start().await;
    table.discord.world().gateway.redeliver(1);
    table.discord.slash(&table.ann, table.room, "game list", json!({})).await.whispers("your turn");
    assert_eq!(table.moves_logged().await, 2);
}

#[tokio::test]
async fn a_board_posted_afresh_replaces_the_old_one() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let old = table.start("connect4", json!({})).await;
    assert_eq!(
        discord.suggest(ann, *room, "move", "move", json!({ "move": "" })).await,
        ["1", "2", "3", "4", "5", "6", "7"]
    );
    let new = discord.slash(ann, *room, "move", json!({ "move": "4" })).await.shows("column 4");
    discord.until("the old board's removal", |world| world.messages[&old.id].deleted.then_some(())).await;

    discord.world().messages.get_mut(&new.id).unwrap().deleted = true;
    let shown = discord.slash(bob, *room, "game show", json!({})).await.shows("column 4");
    let elsewhere =
        discord.slash(bob, room.beside(), "game show", json!({ "game": code(&shown) })).await.whispers("column 4");
    discord.click(bob, &elsewhere, "5").await.whispers("column 5");
    discord.says(shown.id, "column 5").await;
}

#[tokio::test]
async fn several_games_in_a_channel_are_told_apart_by_code() {
    let table = Table::new().await;
    let Table { discord, ann, room, .. } = &table;
    let (first, second) = (table.start("connect4", json!({})).await, table.start("chess", json!({})).await);
    discord.slash(ann, *room, "move", json!({ "move": "e4" })).await.whispers("several games");
    assert_eq!(discord.suggest(ann, *room, "move", "game", json!({ "game": "ches" })).await, [code(&second)]);
    let from_g1 = discord.suggest(ann, *room, "move", "move", json!({ "move": "G1", "game": code(&second) })).await;
    assert_eq!(from_g1, ["Nf3", "Nh3"]);
    discord.slash(ann, *room, "move", json!({ "move": "e4", "game": code(&second) })).await.shows("Chess");
    let list = discord.slash(ann, *room, "game list", json!({})).await.whispers(&format!("/{})", first.id)).text();
    assert!(list.find("Connect 4") < list.find("Chess"), "my turn comes first: {list}");
}

#[tokio::test]
async fn a_silent_player_is_reminded_and_then_loses_even_without_tokens() {
    let table = Table::new().await;
    let board = table.play(table.start("connect4", json!({})).await, "1 2 1 2").await;
    table.discord.expire_tokens();
    table.pass_time(MINUTE).await;
    table.discord.pinged(&table.ann, "it is your turn").await;
    table.pass_time(4 * MINUTE).await;
    table.discord.pinged(&table.bob, "Ann ran out of time").await;
    table.discord.says(board.id, "Bob wins on time").await;
    table.discord.click(&table.ann, &board, "1").await.shows("Bob wins on time");
    assert_eq!((table.moves_logged().await, table.bot.count("SELECT count(*) FROM results").await), (4, 2));
}

#[tokio::test]
async fn nobody_loses_on_time_because_the_bot_was_down() {
    let mut table = Table::new().await;
    let board = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    table.bot.kill();
    table.bot.age_sessions(HOUR).await;
    table.bot.sql("UPDATE uptime SET alive_at = alive_at - 3600000").await;
    table.bot.start().await;
    table.discord.pinged(&table.ann, "Parlor is back").await;
    table.discord.click(&table.ann, &board, "1").await.shows("Bob**'s turn");
}

#[tokio::test]
async fn downtime_is_not_taken_from_a_fischer_bank() {
    let mut table = Table::new().await;
    let board = table.play(table.start("connect4", json!({ "clock": "10+5" })).await, "1 2 1 2").await;
    table.bot.kill();
    table.bot.age_sessions(HOUR).await;
    table.bot.sql("UPDATE uptime SET alive_at = alive_at - 3600000").await;
    table.bot.start().await;
    table.discord.pinged(&table.ann, "Parlor is back").await;
    table.discord.click(&table.ann, &board, "1").await.shows("Ann 10:");
}

#[tokio::test]
async fn an_invitation_expires_and_is_pruned_with_its_token() {
    let mut table = Table::new().await;
    let invitation = table.discord.slash(&table.ann, table.room, "chess", json!({})).await.shows("Anyone may join");
    table.discord.slash(&table.ann, table.room, "game list", json!({})).await.whispers("waiting for players");
    table.pass_time(15 * MINUTE).await;
    table.discord.says(invitation.id, "expired").await;
    table.pass_time(DAY).await;
    table.bot.sql("UPDATE receipts SET interaction_id = interaction_id - (CAST(3600000 AS BIGINT) << 22)").await;
    table.bot.start().await;
    for _ in 0..500 {
        if table.bot.count("SELECT (SELECT count(*) FROM sessions) + (SELECT count(*) FROM receipts)").await == 0 {
            table.discord.click(&table.bob, &invitation, "Join").await.whispers("no such game");
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("nothing was pruned");
}

#[tokio::test]
async fn the_computer_answers_as_an_edit_even_after_a_restart() {
    let mut table = Table::new().await;
    let parlor = User { id: APPLICATION, is_bot: true, ..User::new("Parlor") };
    let dm = Place::dm();
    let board = table
        .discord
        .slash(&table.ann, dm, "othello", json!({ "opponent": parlor.json(), "first": "me" }))
        .await
        .shows("Computer (medium)");
    let thinking = table.discord.click(&table.ann, &board, "d3").await;
    assert_eq!(thinking.callback, Some(7));
    table.discord.says(board.id, "Ann**'s turn").await;

    let board = table
        .discord
        .slash(
            &table.ann,
            table.room,
            "chess",
            json!({ "computer": "expert", "position": "a3 h6 h3 a6", "first": "them" }),
        )
        .await;
    let board = board.shows("is thinking");
    table.bot.start().await;
    table.discord.says(board.id, "Ann**'s turn").await;
    assert_eq!(table.moves_logged().await, 3);

    let other = User { is_bot: true, ..User::new("Other") };
    table
        .discord
        .slash(&table.ann, table.room, "chess", json!({ "opponent": other.json() }))
        .await
        .whispers("Other bots cannot play");
}

#[tokio::test]
async fn a_move_worked_out_for_an_old_position_is_dropped() {
    let table = Table::new().await;
    let Table { discord, ann, room, .. } = &table;
    discord
        .slash(ann, *room, "chess", json!({ "computer": "expert", "position": "a3 h6 h3 a6", "first": "me" }))
        .await
        .shows("Ann**'s turn");
    discord.slash(ann, *room, "move", json!({ "move": "e4" })).await.shows("is thinking");
    discord.slash(ann, *room, "game undo", json!({})).await.shows("Ann**'s turn");
    // The hint waits for a thread no longer than the move that was being thought about.
    discord.slash(ann, *room, "game hint", json!({})).await.whispers("Try");
    discord.slash(ann, *room, "game hint", json!({})).await.whispers("Try");
    assert_eq!(table.bot.count("SELECT act = 'take_back' FROM log ORDER BY step DESC LIMIT 1").await, 1);
}

#[tokio::test]
async fn a_math_answer_comes_through_a_modal_once() {
    let table = Table::new().await;
    let Table { discord, ann, .. } = &table;
    let board = table.start("math", json!({ "questions": "addition" })).await;
    let question = board.text().split("Ann: What does ").nth(1).unwrap().split(" equal?").next().unwrap().to_owned();
    let sum: u32 = question.split(" plus ").map(|number| number.parse::<u32>().unwrap()).sum();
    let form = discord.click(ann, &board, "Answer").await;
    assert!(form.data.to_string().contains(&question));
    discord.submit(ann, &form, &["many"]).await.whispers("number");
    let right = discord.submit(ann, &form, &[&format!(" +{sum}.0 ")]).await.shows("Bob: What does");
    assert_eq!(right.body["components"][0]["accent_color"], 0x2e_cc_71);
    discord.submit(ann, &form, &["0"]).await.whispers("turn has passed");
    assert_eq!(table.moves_logged().await, 1);
}

#[tokio::test]
async fn an_unreadable_game_is_set_aside_and_explained_and_later_taken_up() {
    let mut table = Table::new().await;
    let board = table.start("connect4", json!({})).await;
    table.bot.sql("UPDATE sessions SET snapshot = 'mangled'").await;
    table.discord.click(&table.ann, &board, "4").await.whispers("set aside");
    table.discord.pinged(&table.bob, "set aside").await;
    table.discord.slash(&table.ann, table.room, "game list", json!({})).await.whispers("no open games");
    assert_eq!(table.bot.count("SELECT count(*) FROM sessions WHERE snapshot = 'mangled'").await, 1);
    let cause = "matches 1 cause=\"its snapshot: expected value";
    table.discord.until("the cause in the log", |_| table.bot.output().contains(cause).then_some(())).await;

    // The opening stands in for a snapshot that a later release can read.
    table.bot.sql("UPDATE sessions SET snapshot = (SELECT detail FROM log)").await;
    table.bot.start().await;
    table.discord.pinged(&table.bob, "can be read again").await;
    let board = table.discord.says(board.id, "Ann**'s turn").await;
    table.discord.click(&table.ann, &board, "4").await.shows("Bob**'s turn");
}
