//! Servers, their rules, their members' data, and places outside servers.

use serde_json::{Value, json};

use super::{Table, code};
use crate::standin::{Bot, Discord, Place, User};

#[tokio::test]
async fn a_server_confines_parlor_to_channels_and_their_threads() {
    let table = Table::new().await;
    let Table { discord, ann, room, .. } = &table;
    let (boss, games) = (User::staff("Boss"), room.beside());
    let board = table.start("connect4", json!({})).await;
    discord.slash(ann, games, "admin channels", json!({})).await.whispers("Manage Server");
    let panel = discord.slash(&boss, games, "admin channels", json!({})).await.whispers("every channel");
    discord
        .click(&User { permissions: ann.permissions, ..boss.clone() }, &panel, "Add this channel")
        .await
        .whispers("Manage Server");
    discord.click(&boss, &panel, "Add this channel").await.whispers("only in these channels");

    discord.slash(ann, *room, "highlow", json!({})).await.whispers(&format!("<#{}>", games.channel));
    discord.click(ann, &board, "4").await.shows("column 4");
    discord
        .slash(ann, Place { parent: Some(games.channel), ..room.beside() }, "highlow", json!({}))
        .await
        .shows("High-Low");
    discord.slash(ann, Place::server(), "highlow", json!({})).await.shows("High-Low");
}

#[tokio::test]
async fn a_game_that_is_switched_off_cannot_be_started_by_any_road() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    let finished = table.play(table.start("connect4", json!({})).await, "1 2 1 2 1 2 1").await;
    let open = discord.slash(ann, *room, "connect4", json!({})).await.message;
    let help = discord.slash(ann, *room, "help", json!({})).await.message;
    discord
        .slash(&User::staff("Boss"), *room, "admin games", json!({ "off": "connect4" }))
        .await
        .whispers("Switched off");
    discord.slash(ann, *room, "connect4", json!({})).await.whispers("switched off");
    for (user, message, label) in [(ann, &finished, "Rematch"), (bob, &open, "Join"), (ann, &help, "Connect 4")] {
        discord.click(user, message, label).await.whispers("switched off");
    }
    discord.click(ann, &help, "Chess").await.shows("Anyone may join");
}

#[tokio::test]
async fn help_offers_only_what_is_switched_on() {
    let table = Table::new().await;
    let Table { discord, ann, room, .. } = &table;
    let boss = User::staff("Boss");
    for name in parlor::games::ALL.iter().map(|kind| kind.about.name).chain(["roll"]) {
        let is_offered = async || {
            let help = discord.slash(ann, *room, "help", json!({})).await.message;
            let starts_it =
                help.controls().iter().any(|(_, control)| control.to_string().contains(&format!("play:{name}")));
            starts_it || help.text().contains(&format!("`/{name}`"))
        };
        assert!(is_offered().await, "{name}");
        discord.slash(&boss, *room, "admin games", json!({ "off": name })).await.whispers("Switched off");
        assert!(!is_offered().await, "{name}");
    }
    discord.slash(&boss, *room, "help", json!({})).await.whispers("Every game is switched off");
    discord.assert_no_violations();
}

#[tokio::test]
async fn nothing_of_one_server_is_seen_or_changed_from_another() {
    let table = Table::new().await;
    let Table { discord, ann, room, .. } = &table;
    let (boss, abroad) = (User::staff("Boss"), Place::server());
    table.play(table.start("connect4", json!({})).await, "1 2 1 2 1 2 1").await;
    let board = table.start("connect4", json!({})).await;
    let game = json!({ "game": code(&board) });
    for (user, command) in [(&boss, "game end"), (ann, "game show"), (ann, "game history"), (ann, "game resign")] {
        discord.slash(user, abroad, command, game.clone()).await.whispers("no such game");
    }
    discord.slash(ann, abroad, "game list", json!({})).await.whispers("no open games");
    discord.slash(ann, abroad, "stats", json!({})).await.shows("No finished games");
    let reset = discord.slash(&boss, abroad, "admin reset", json!({})).await.message;
    discord.click(&boss, &reset, "Confirm").await.whispers("have been reset");
    discord.slash(ann, *room, "leaderboard", json!({})).await.shows("Ann · 1 win");

    discord.slash(ann, *room, "game end", game.clone()).await.whispers("Only a moderator");
    assert_eq!(discord.suggest(&boss, *room, "game end", "game", json!({ "game": "" })).await, [code(&board)]);
    discord.slash(&boss, *room, "game end", game).await.whispers("is ended");
    discord.says(board.id, "A moderator ended this game").await;
}

#[tokio::test]
async fn erasing_leaves_no_trace_in_any_table_and_opponents_keep_their_results() {
    let mut table = Table::new().await;
    table.ann.nickname = Some("Annunziata".into());
    let Table { discord, ann, bob, room, .. } = &table;
    table.play(table.start("connect4", json!({})).await, "1 2 1 2 1 2 1").await;
    let board = table.play(table.start("connect4", json!({})).await, "1 2 1 2").await;
    discord.slash(bob, *room, "chess", json!({ "opponent": ann.json() })).await.shows("Annunziata");
    discord.slash(ann, Place::dm(), "highlow", json!({})).await.shows("High-Low");

    let (name, export) =
        discord.slash(ann, *room, "privacy export", json!({})).await.whispers("everything").file.unwrap();
    let data: Value = serde_json::from_str(&export).unwrap();
    assert_eq!((name.as_str(), &data["results"][0]["outcome"]), ("parlor-data.json", &json!("win")));
    assert!(export.contains("Annunziata") && export.contains(&format!("\"{}\"", ann.id)));
    assert!(
        !["interaction-token", "secret", &bob.id.to_string()].iter().any(|private| export.contains(private)),
        "{export}"
    );

    let prompt = discord.slash(ann, *room, "privacy erase", json!({})).await.whispers("cannot be undone");
    discord.click(ann, &prompt, "Confirm").await.whispers("stores nothing");
    assert!(!discord.says(board.id, "Bob wins by resignation").await.text().contains("Annunziata"));
    discord.slash(bob, *room, "stats", json!({})).await.shows("1W 1L 0D");

    for file in table.bot.database.path().iter().flat_map(|path| ["db", "db-wal"].map(|it| path.with_extension(it))) {
        assert!(!String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains("Annunziata"), "{file:?}");
    }
    for (name, column) in table.bot.database.columns().await {
        let (text, id) = (format!("CAST({column} AS TEXT)"), ann.id);
        let search = format!("SELECT count(*) FROM {name} WHERE {text} LIKE '%{id}%' OR {text} LIKE '%Annunziata%'");
        assert_eq!(table.bot.count(&search).await, 0, "{name}.{column}");
    }
}

#[tokio::test]
async fn installed_on_an_account_it_plays_in_group_dms_within_their_limits() {
    let discord = Discord::start().await;
    discord.world().user_installs = true;
    let _bot = Bot::running(&discord, &[]).await;
    let chess = discord.world().commands[&None].iter().find(|command| command["name"] == "chess").unwrap().clone();
    assert_eq!((&chess["integration_types"], &chess["contexts"]), (&json!([0, 1]), &json!([0, 1, 2])));

    let (ann, bob, group) = (User::new("Ann"), User::new("Bob"), Place { user_install: true, ..Place::dm() });
    discord.world().forbidden_channels.push(group.channel);
    let challenge = json!({ "opponent": bob.json(), "first": "me", "clock": "slow" });
    let invitation = discord.slash(&ann, group, "connect4", challenge.clone()).await.shows("cannot ping");
    let board = discord.click(&bob, &invitation, "Accept").await.shows("unrated");
    discord.click(&ann, &board, "4").await.shows("cannot ping");
    discord.pinged(&bob, "it is your turn").await;
    discord.slash(&ann, group, "leaderboard", json!({})).await.whispers("belong to a server");

    let hidden = Place { user_install: true, ..Place::server() };
    discord
        .slash(&User { permissions: 0, ..ann.clone() }, hidden, "connect4", challenge.clone())
        .await
        .whispers("Nobody else can see");
    discord.slash(&ann, Place::dm(), "connect4", challenge).await.whispers("Nobody else can see");
    discord.assert_no_violations();
}

#[tokio::test]
async fn a_finished_game_can_be_stepped_through_exported_and_reviewed() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    table.start("chess", json!({})).await;
    for (player, mv) in [(ann, "f3"), (bob, "e5"), (ann, "g4"), (bob, "Qh4")] {
        discord.slash(player, *room, "move", json!({ "move": mv })).await.shows("Chess");
    }
    let list = discord.slash(ann, *room, "game history", json!({})).await.whispers("Bob wins");
    let replay = discord.click(ann, &list, "b23").await.whispers("Move 4 of 4");
    assert!(
        replay.file.as_ref().is_some_and(|(name, pgn)| name.ends_with(".pgn") && pgn.contains("1. f3 e5 2. g4 Qh4#"))
    );
    discord.click(ann, &replay, "Back").await.whispers("Move 3 of 4");
    discord.slash(ann, *room, "game review", json!({})).await.whispers("g4");
}

#[tokio::test]
async fn a_long_review_shows_its_progress_and_then_hides_the_better_move() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    table.start("chess", json!({})).await;
    let moves = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 a6 a3 h6 h3 b6 b3 Ra7 Ra2 Ra8 Ra1 Ra7 Rb1 Ra8 Ng5 hxg5";
    for (mv, player) in moves.split(' ').zip([ann, bob].into_iter().cycle()) {
        discord.slash(player, *room, "move", json!({ "move": mv })).await.shows("Chess");
    }
    let prompt = discord.slash(ann, *room, "game resign", json!({})).await.message;
    discord.click(ann, &prompt, "Confirm").await;
    let progress = discord.slash(ann, *room, "game review", json!({})).await.whispers("Studying the game");
    let summary = discord.says(progress.id, "Turning point").await;
    assert!(summary.text().contains("Ng5") && summary.text().contains("**||"), "{}", summary.text());
    discord.click(ann, &summary, "Try again").await.shows("Find a better move");
    discord.slash(bob, *room, "game review", json!({})).await.whispers("Turning point");
}

#[tokio::test]
async fn limits_refuse_quickly_and_say_what_they_are() {
    let table = Table::with(&[("PARLOR_RATE_LIMIT", "1000")]).await;
    let Table { discord, ann, bob, room, .. } = &table;
    let challenge = || discord.slash(ann, *room, "chess", json!({ "opponent": bob.json() }));
    for _ in 0..3 {
        discord.click(ann, &challenge().await.message, "Cancel").await.shows("cancelled");
    }
    challenge().await.whispers("3 times without a game");
    for _ in 3..20 {
        discord.slash(ann, *room, "highlow", json!({})).await.shows("High-Low");
    }
    discord.slash(ann, *room, "highlow", json!({})).await.whispers("20 new public messages a minute");
    assert_eq!(table.bot.count("SELECT count(*) FROM sessions").await, 20);

    let table = Table::new().await;
    for (game, most, refusal) in [("chess", 20, "20 open invitations"), ("highlow", 30, "50 open games")] {
        let start = || table.discord.slash(&table.ann, table.room, game, json!({}));
        for _ in 0..most {
            start().await.shows("Game");
        }
        start().await.whispers(refusal);
    }
    table.discord.slash(&table.ann, table.room, "game list", json!({})).await.whispers("Less pressing");
}

#[tokio::test]
async fn the_leaderboard_pages_and_keeps_the_callers_rank_in_view() {
    let mut table = Table::new().await;
    for number in 0..6 {
        (table.ann, table.bob) = (User::new(&format!("Ann{number}")), User::new(&format!("Bob{number}")));
        table.play(table.start("connect4", json!({})).await, "1 2 1 2 1 2 1").await;
    }
    let first = table
        .discord
        .slash(&table.bob, table.room, "leaderboard", json!({ "game": "connect4" }))
        .await
        .shows("Page 1 of 2");
    assert!(
        first.text().contains(r"Your rank: **#7** Bob5") && first.text().matches("Bob5").count() == 1,
        "{}",
        first.text()
    );
    let second = table.discord.click(&table.ann, &first, "Next").await.shows("Page 2 of 2");
    assert!(
        second.text().contains(r"#7** Bob5") && second.text().contains(r"Your rank: **#1** Ann5"),
        "{}",
        second.text()
    );
}
