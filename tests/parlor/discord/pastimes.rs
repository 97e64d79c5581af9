//! Pets, dice and the tabletop.

use std::time::Duration;

use serde_json::json;

use super::Table;
use crate::standin::{Fault, Message, Place, User};

#[tokio::test]
async fn a_pet_follows_its_owner_and_two_actions_at_once_both_count() {
    let mut table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let options = json!({ "name": "@everyone **[x](http://a.b)**", "species": "cat" });
    let card = discord.slash(ann, *room, "pet adopt", options).await.shows("cat");
    assert!(card.notified.is_empty() && !card.text().contains("@everyone") && !card.text().contains("http://"));
    discord.click(bob, &card, "Feed").await.whispers("/pet");
    discord.slash(ann, *room, "pet adopt", json!({ "name": "Tom" })).await.whispers("already have a pet");

    let walks = [discord.send_click(ann, &card, "Walk"), discord.send_slash(ann, Place::dm(), "pet walk", json!({}))];
    for walk in walks {
        walk.answer().await.shows("mile");
    }
    table.bot.start().await;
    let Table { discord, ann, bob, room, .. } = &table;
    discord.slash(bob, *room, "pet show", json!({ "user": ann.json() })).await.shows("2 miles");
    discord.slash(ann, Place::server(), "pet show", json!({})).await.shows("2 miles");
    let ranking = discord.slash(bob, *room, "leaderboard", json!({ "game": "pet" })).await.shows("Ann");
    assert!(!ranking.text().contains("everyone"));
    assert!(discord.click(ann, &card, "Bye").await.shows("/pet show").controls().is_empty());

    let prompt = discord.slash(ann, *room, "pet release", json!({})).await.whispers("");
    discord.click(ann, &prompt, "Confirm").await;
    discord.slash(ann, *room, "pet show", json!({})).await.whispers("no pet");
}

#[tokio::test]
async fn a_visit_is_one_card_with_a_portrait_and_does_without_it_where_it_must() {
    let Table { discord, ann, room, bot: _bot, .. } = &Table::new().await;
    let mut cards = vec![discord.slash(ann, *room, "pet adopt", json!({ "name": "Rex" })).await.shows("Rex")];
    for command in ["pet show", "pet talk", "pet feed", "pet walk"] {
        cards.push(discord.slash(ann, *room, command, json!({})).await.shows("Rex"));
    }
    let card = cards.pop().unwrap();
    assert!(card.file.as_ref().is_some_and(|(name, png)| name == "portrait.png" && png.contains("PNG")));
    discord.until("one card", |world| cards.iter().all(|old| world.messages[&old.id].deleted).then_some(())).await;
    assert!(!discord.message(card.id).deleted);

    discord.world().faults.push(Fault { route: "callback", status: 403, ..Fault::default() });
    assert!(discord.click(ann, &card, "Walk").await.shows("2 miles").file.is_none());
    assert!(discord.click(ann, &discord.message(card.id), "Walk").await.shows("3 miles").file.is_some());

    discord.expire_tokens();
    discord.world().failing = vec!["callback"];
    discord.send_click(ann, &discord.message(card.id), "Walk").forget();
    assert!(discord.says(card.id, "4 miles").await.file.is_none(), "an upload to the channel needs a permission");
}

#[tokio::test]
async fn a_roll_can_be_repeated_kept_private_or_refused() {
    let Table { discord, ann, bob, room, .. } = &Table::new().await;
    let roll = discord.slash(ann, *room, "roll", json!({ "dice": "4D6 kh3" })).await.shows("~~");
    assert_ne!(discord.click(bob, &roll, "Roll again").await.shows("Bob").id, roll.id);
    let secret = discord.slash(ann, *room, "roll", json!({ "private": true })).await.whispers("1d6");
    discord.click(ann, &secret, "Roll again").await.whispers("1d6");
    assert_eq!(discord.suggest(ann, *room, "roll", "dice", json!({ "dice": "d20 adv" })).await, ["d20 adv"]);
    let labelled = discord.slash(ann, *room, "roll", json!({ "dice": "2x d20+5 to hit 🎯" })).await.shows("total of");
    discord.click(bob, &labelled, "Roll again").await.shows("(to hit 🎯)");
    discord.slash(ann, *room, "roll", json!({ "dice": "1000d1000000" })).await.shows("more");
    discord.slash(ann, *room, "roll", json!({ "dice": "1000000000d6" })).await.whispers("1,000 dice");
}

#[tokio::test]
async fn three_people_play_farkle_from_the_lobby_to_their_ratings() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let people = [ann, bob, &User::new("Cat")];
    let options = json!({ "rules": "doubling", "target": 3000 });
    let mut board = discord.slash(ann, *room, "farkle", options).await.shows("hosting");
    for guest in &people[1..] {
        board = discord.click(guest, &board, "Join").await.shows(&guest.name);
    }
    discord.click(bob, &board, "Start").await.whispers("Only the host");
    board = discord.click(ann, &board, "Start").await.shows("chance of a farkle");
    while let Some(mover) = people.iter().find(|person| board.text().contains(&format!("{}**'s turn", person.name))) {
        board = discord.click(mover, &board, &first_of(&board, &["Bank", "Keep", "Roll"])).await.shows("Farkle");
    }
    assert!(board.text().contains("win"), "{}", board.text());
    assert_eq!(table.bot.count("SELECT count(*) FROM results WHERE board = 'ladder'").await, 3);
    discord.click(bob, &board, "Rematch").await.shows("not back yet");
}

#[tokio::test]
async fn quick_taps_hold_every_die_and_a_solo_yahtzee_ranks() {
    let Table { discord, ann, room, .. } = &Table::new().await;
    let lobby = discord.slash(ann, *room, "yahtzee", json!({})).await.shows("hosting");
    let mut board = discord.click(ann, &lobby, "Start").await.shows("Round 1 of 13");
    board = discord.click(ann, &board, "Roll").await.shows("roll 1 of 3");
    let dice = board.controls();
    for tap in [0, 2, 4].map(|die| discord.send_control(ann, &board, dice[die].1.clone(), Duration::ZERO)) {
        tap.answer().await;
    }
    board = discord.says(board.id, "Roll the other 2").await;
    board = discord.click(ann, &board, "Roll").await.shows("roll 2 of 3");
    while !board.text().contains("finished") {
        let best_box = board.controls().into_iter().find(|(_, data)| data["values"].is_array());
        board = discord.click(ann, &board, &best_box.map_or("Roll".to_owned(), |(label, _)| label)).await.shows("");
    }
    discord.slash(ann, *room, "leaderboard", json!({ "game": "yahtzee" })).await;
    discord.slash(ann, *room, "stats", json!({ "game": "yahtzee" })).await.shows("score");
}

#[tokio::test]
async fn a_tabletop_is_tapped_typed_on_and_kept_through_a_restart() {
    let mut table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let first = discord.slash(ann, *room, "board new", json!({ "setup": "chess" })).await.shows("8 by 8");
    let board = discord.slash(bob, *room, "board select", json!({ "row": 8, "column": 2 })).await.shows("knight");
    discord.until("one live board", |world| world.messages[&first.id].deleted.then_some(())).await;

    table.bot.start().await;
    let Table { discord, ann, bob, room, .. } = &table;
    discord.click(ann, &board, "c6").await.whispers("no piece selected");
    let board = discord.click(bob, &board, "c6").await.shows("**Bob** moved");
    let form = discord.click(ann, &board, "Type to add").await;
    discord.submit(ann, &form, &["four", "4", "queen", "black"]).await.whispers("is not a row");
    discord.submit(ann, &form, &["6", "3", "queen", "black"]).await.whispers("already a white knight");
    let board = discord.submit(ann, &form, &["4", "4", "queen", "black"]).await.shows("**Ann** added");
    let board = discord.click(ann, &board, "Zoom in").await.shows("showing");
    discord.click(bob, &board, "d4").await.shows("selected the black queen");

    discord.slash(bob, *room, "board close", json!({})).await.whispers("creator or a moderator");
    discord.slash(ann, *room, "board lock", json!({})).await.shows("locked");
    discord.slash(bob, *room, "board undo", json!({})).await.whispers("locked");
    discord.slash(bob, room.beside(), "board show", json!({})).await.whispers("no board");
    let moderator = User::staff("Mo");
    let prompt = discord.slash(&moderator, *room, "board close", json!({})).await.whispers("cannot be undone");
    discord.click(&moderator, &prompt, "Confirm").await.shows("closed the board");
    assert_eq!(table.bot.count("SELECT count(*) FROM tabletop_hands").await, 0);
}

/// The first label on the board that starts with the earliest of these words.
fn first_of(board: &Message, words: &[&str]) -> String {
    let labels: Vec<String> = board.controls().into_iter().map(|(label, _)| label).collect();
    words.iter().find_map(|word| labels.iter().find(|label| label.starts_with(word))).unwrap().clone()
}
