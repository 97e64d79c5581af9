//! Restoring a backup, after which ids are issued again.

use serde_json::json;

use super::{Table, code};
use crate::standin::{Bot, Message};

async fn restore(bot: &mut Bot) {
    bot.restore(&bot.folder.path().join("saved.db"));
    bot.start().await;
}

#[tokio::test]
async fn a_backup_taken_in_play_can_be_restored() {
    let mut table = Table::new().await;
    let board = table.play(table.start("connect4", json!({})).await, "4 3 4 3").await;
    let backup = || table.bot.command(&["backup", "saved.db"]).output().unwrap();
    assert!(backup().status.success());
    assert!(String::from_utf8(backup().stderr).unwrap().contains("exists already"));
    table.play(board.clone(), "1 1").await;

    restore(&mut table.bot).await;
    // The message is ahead of the backup, so its first click only redraws it.
    let restored = table.discord.click(&table.ann, &table.discord.message(board.id), "7").await.shows("column 3");
    assert!(table.play(restored, "4 3 4").await.text().contains("Ann wins"));
}

/// A board, a prompt to resign it, a pet's card and a tabletop.
async fn one_of_each(table: &Table) -> [Message; 4] {
    let Table { discord, ann, room, .. } = table;
    [
        table.start("connect4", json!({})).await,
        discord.slash(ann, *room, "game resign", json!({})).await.whispers("Resign?"),
        discord.slash(ann, *room, "pet adopt", json!({ "name": "Rex" })).await.shows("Rex"),
        discord.slash(ann, *room, "board new", json!({})).await.shows("Tabletop"),
    ]
}

#[tokio::test]
async fn a_control_never_acts_on_whatever_has_been_given_its_id_since() {
    let mut table = Table::new().await;
    assert!(table.bot.command(&["backup", "saved.db"]).output().unwrap().status.success());
    let [board, prompt, card, tabletop] = one_of_each(&table).await;
    restore(&mut table.bot).await;
    let new = one_of_each(&table).await;
    assert_eq!(new[0].controls(), board.controls(), "the ids are the same");

    let Table { discord, ann, .. } = &table;
    discord.click(ann, &board, "4").await.whispers("no such game");
    discord.click(ann, &prompt, "Confirm").await.whispers("no such game");
    discord.click(ann, &card, "Walk").await.whispers("new home");
    discord.click(ann, &tabletop, "Zoom in").await.shows("has been replaced");
    discord.click(ann, &new[0], "4").await.shows("Bob**'s turn");
    discord.click(ann, &new[2], "Walk").await.shows("1 mile");
}

#[tokio::test]
async fn a_rematch_owns_the_message_that_it_took_over_and_no_other_old_one() {
    let mut table = Table::new().await;
    let finished = table.play(table.start("connect4", json!({})).await, "1 2 1 2 1 2 1").await;
    assert!(table.bot.command(&["backup", "saved.db"]).output().unwrap().status.success());
    let lost = table.start("connect4", json!({})).await;
    restore(&mut table.bot).await;

    let Table { discord, ann, bob, room, .. } = &table;
    let copy =
        discord.slash(bob, room.beside(), "game show", json!({ "game": code(&finished) })).await.whispers("copy");
    discord.click(ann, &finished, "Rematch").await;
    let new_copy = discord.click(bob, &copy, "Rematch").await.whispers("Bob**'s turn");
    assert_eq!(code(&new_copy), code(&lost));
    discord.click(bob, &lost, "4").await.whispers("no such game");
    discord.click(bob, &new_copy, "4").await.whispers("column 4");
    let board = discord.says(finished.id, "column 4").await;
    discord.click(ann, &board, "5").await.shows("column 5");
}
