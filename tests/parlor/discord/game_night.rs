//! A royale and a tournament, as a channel full of people sees them.

use futures_util::future::join_all;
use serde_json::json;

use super::Table;
use crate::standin::{Message, User};

impl Table {
    fn public_messages(&self) -> Vec<Message> {
        self.discord.world().messages.values().filter(|it| !it.private && !it.deleted).cloned().collect()
    }
}

fn crowd(count: usize) -> Vec<User> {
    (0..count).map(|number| User::new(&format!("P{number}"))).collect()
}

#[tokio::test]
async fn fifty_answers_at_once_all_count_and_take_a_few_edits() {
    let (table, players) = (Table::new().await, crowd(50));
    let discord = &table.discord;
    let lobby = discord.slash(&players[0], table.room, "royale", json!({})).await.shows("2 to 50");
    join_all(players[1..].iter().map(|player| discord.click(player, &lobby, "Join"))).await;
    let board = discord.click(&players[0], &lobby, "Start").await.shows("50 players left");
    let (answers, edits) = (board.controls(), discord.message(board.id).versions.len());
    let tap = |number: usize| discord.click(&players[number], &board, &answers[number % 4].0);
    let acts = join_all((0..49).map(tap)).await;
    assert!(acts.iter().all(|act| act.callback == Some(6)));
    let waiting = discord.says(board.id, "Waiting for P49").await;
    assert!(waiting.versions.len() - edits <= 3, "{} edits", waiting.versions.len() - edits);
    discord.click(&players[0], &board, &answers[1].0).await.whispers("already answered");
    tap(49).await.shows("of 50 got it");
    assert_eq!(table.bot.count("SELECT count(*) FROM log WHERE act = 'move'").await, 50);
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_round_of_private_boards_leaves_the_channel_to_the_card_and_one_ping() {
    let (table, players) = (Table::new().await, crowd(16));
    let discord = &table.discord;
    let card =
        discord.slash(&table.ann, table.room, "tournament new", json!({ "game": "connect4" })).await.shows("Ann");
    join_all(players.iter().map(|player| discord.click(player, &card, "Join"))).await;
    let card = discord.click(&table.ann, &card, "Start").await.shows("Round 1 of 4");
    assert_eq!(discord.pinged(&players[0], "Round 1 of 4").await.notified.len(), 16);
    let acts = join_all(players.iter().map(|player| discord.click(player, &card, "Play"))).await;
    let boards: Vec<Message> = acts.into_iter().map(|act| act.whispers("")).collect();
    let boards = join_all(boards.iter().map(|board| discord.says(board.id, "'s turn"))).await;
    let is_to_move = |number: &usize| boards[*number].text().contains(&format!("**P{number}**'s turn"));
    let mover = (0..16).find(is_to_move).unwrap();
    let other =
        (0..16).find(|it| *it != mover && super::find_code(&boards[*it]) == super::find_code(&boards[mover])).unwrap();
    discord.click(&players[mover], &boards[mover], "4").await.whispers(&format!("**P{other}**'s turn"));
    discord.says(boards[other].id, &format!("**P{other}**'s turn")).await;
    table.settled().await;
    assert_eq!((table.public_messages().len(), discord.world().dead_token_calls), (2, 0));

    // Somebody who has dismissed their board is called to fetch another.
    discord.world().messages.get_mut(&boards[mover].id).unwrap().deleted = true;
    discord.click(&players[other], &discord.message(boards[other].id), "4").await.whispers("'s turn");
    discord.pinged(&players[mover], "press Play on the tournament's card").await;

    discord.world().messages.get_mut(&card.id).unwrap().deleted = true;
    discord.slash(&players[mover], table.room, "tournament leave", json!({})).await.whispers("You have left");
    let is_new_card = |it: &&Message| it.id != card.id && !it.private && it.text().contains("Knockout tournament");
    discord.until("a new card", |world| world.messages.values().find(is_new_card).map(drop)).await;
    discord.assert_no_violations();
}
