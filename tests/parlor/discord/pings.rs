//! Where pings go, and how many stay.

use serde_json::json;

use super::Table;

#[tokio::test]
async fn a_slow_game_keeps_one_plain_ping_in_the_channel() {
    let table = Table::new().await;
    let mut board = table.start("connect4", json!({ "clock": "slow" })).await;
    for player in [&table.ann, &table.bob, &table.ann] {
        board = table.discord.click(player, &board, "4").await.message;
        table.settled().await;
    }
    let messages = table.discord.world().messages.clone();
    let pings: Vec<_> = messages.values().filter(|message| !message.deleted && message.id != board.id).collect();
    assert_eq!(pings.len(), 1, "{pings:?}");
    assert_eq!(pings[0].notified, [table.bob.id]);
    assert!(pings[0].body["content"].as_str().unwrap().contains("it is your turn"));
}

#[tokio::test]
async fn a_ping_goes_by_dm_and_falls_back_to_the_channel() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    for person in [ann, bob] {
        discord.slash(person, *room, "settings", json!({ "pings": "dm" })).await.whispers("by DM");
    }
    discord.world().forbidden_channels.push(bob.id);
    let board = table.start("connect4", json!({ "clock": "slow" })).await;
    table.play(board, "4").await;
    assert_eq!(discord.pinged(ann, "has started").await.place.channel, ann.id);
    assert_eq!(discord.pinged(bob, "it is your turn").await.place.channel, room.channel);
}
