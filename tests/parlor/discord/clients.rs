//! What Discord's clients need beyond what its API accepts.

use std::time::Duration;

use serde_json::json;

use super::Table;
use crate::standin::Discord;

const COMPONENTS_V2: u64 = 1 << 15;

async fn picks_are_cleared(discord: &Discord, message: u64) {
    discord.until("the menu's reset", |world| world.messages[&message].picks.is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_message_with_an_embed_converts_at_its_next_edit() {
    let table = Table::new().await;
    let mut board = table.start("connect4", json!({})).await;
    let parts = board.body["components"][0]["components"].as_array().unwrap();
    let rows: Vec<_> = parts.iter().filter(|part| part["type"] == 1).collect();
    board.body = json!({ "embeds": [{ "title": "Connect 4", "description": "Old" }], "components": rows });
    table.discord.world().messages.insert(board.id, board.clone());

    let edited = table.discord.click(&table.ann, &board, "4").await.shows("Bob**'s turn");
    assert_eq!((edited.id, &edited.body["flags"]), (board.id, &json!(COMPONENTS_V2)));
    assert!(!edited.text().contains("Old"));
}

#[tokio::test]
async fn every_pick_leaves_its_menu_usable() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let board = table.start("chess", json!({})).await;
    discord.click(bob, &board, "Knight g1").await.whispers("not your turn");
    picks_are_cleared(discord, board.id).await;
    assert_eq!(discord.message(board.id).text(), board.text());

    let help = discord.slash(ann, *room, "help", json!({})).await.whispers("On your own");
    discord.click(ann, &help, "Othello").await.shows("Anyone may join");
    picks_are_cleared(discord, help.id).await;

    let tabletop = discord.slash(ann, *room, "board new", json!({})).await.shows("Tabletop");
    let form = discord.click(ann, &tabletop, "Type to add").await;
    picks_are_cleared(discord, tabletop.id).await;
    discord.submit(ann, &form, &["e4", "", "wall", ""]).await.shows("added a wall at e4");
}

#[tokio::test]
async fn the_computers_move_is_in_the_reply_or_a_second_after_it() {
    let table = Table::new().await;
    let Table { discord, ann, room, .. } = &table;
    let board = discord.slash(ann, *room, "connect4", json!({ "computer": "easy", "first": "me" })).await.message;
    // A busy machine may miss the half second now and then.
    let mut merged = 0;
    for column in ["1", "4", "7"] {
        let board = discord.says(board.id, "Ann**'s turn").await;
        merged += usize::from(discord.click(ann, &board, column).await.text().contains("Last move: Computer"));
    }
    assert!(merged > 0);

    let options = json!({ "computer": "hard", "position": "a3 h6 h3 a6", "first": "them" });
    let board = discord.slash(ann, *room, "chess", options).await.message;
    let versions = discord.says(board.id, "Ann**'s turn").await.versions;
    assert!(versions.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_secs(1)), "{versions:?}");
}

#[tokio::test]
async fn a_parent_command_has_a_description_of_its_own() {
    let table = Table::new().await;
    let commands = table.discord.world().commands[&None].clone();
    let parents: Vec<_> = commands.iter().filter(|command| command["options"][0]["type"] == 1).collect();
    assert!(!parents.is_empty());
    for parent in parents {
        let (about, children) = (&parent["description"], parent["options"].as_array().unwrap());
        assert!(about.as_str().unwrap().split(' ').count() > 3, "{about}");
        assert!(children.iter().all(|child| child["description"] != *about), "{about}");
    }
}
