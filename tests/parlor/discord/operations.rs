//! Starting, stopping, monitoring and backing up.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use parlor::chat::Picture;
use reqwest::Method;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::Table;
use crate::standin::{APPLICATION, Bot, Discord, Fault, Place, TOKEN, User};

#[tokio::test]
async fn it_prints_where_things_are_and_never_a_token() {
    let mut table = Table::with(&[("RUST_LOG", "trace")]).await;
    table.discord.world().faults.push(Fault { route: "callback", hang_up: true, ..Fault::default() });
    table.start("connect4", json!({})).await;
    table.bot.terminate();
    assert!(table.bot.exit().await.success());
    let output = table.bot.output();
    assert!(output.contains(&format!("Database: {}", table.bot.database_path().display())), "{output}");
    assert!(
        output.contains(&format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=274877926400"))
    );
    assert!(!output.contains(TOKEN) && !output.contains("interaction-token"), "{output}");
}

#[tokio::test]
async fn sigterm_finishes_pending_answers() {
    let mut table = Table::new().await;
    let board = table.start("connect4", json!({})).await;
    table.discord.world().faults.push(Fault { route: "callback", status: 429, ..Fault::default() });
    let pending = table.discord.send_click(&table.ann, &board, "4");
    table.discord.until("the first attempt", |world| world.faults.is_empty().then_some(())).await;
    table.bot.terminate();
    pending.answer().await.shows("column 4");
    assert!(table.bot.exit().await.success());
    assert!(!table.bot.database_path().with_extension("db-wal").exists(), "the database was closed");
}

#[tokio::test]
async fn a_bad_token_ends_it_with_advice() {
    let discord = Discord::start().await;
    for (arguments, token, works) in
        [(&[][..], "a.wrong.one", false), (&["check"], "a.wrong.one", false), (&["check"], TOKEN, true)]
    {
        let mut bot = Bot::new(&discord, &[("DISCORD_TOKEN", token)]);
        bot.spawn(arguments);
        assert_eq!(bot.exit().await.success(), works);
        assert!(
            bot.output().contains(if works { "Invite link" } else { "Reset Token" }) && !bot.output().contains(token),
            "{}",
            bot.output()
        );
    }
}

#[tokio::test]
async fn a_fatal_close_code_ends_it_with_the_cause() {
    for (code, cause) in
        [(4004, "Reset Token"), (4010, "4010"), (4011, "4011"), (4012, "4012"), (4013, "4013"), (4014, "4014")]
    {
        let mut table = Table::with(&[("RUST_LOG", "off")]).await;
        table.discord.world().gateway.close(code);
        assert!(!table.bot.exit().await.success());
        assert!(table.bot.output().contains(cause), "{}", table.bot.output());
        assert_eq!(table.discord.world().gateway.identifies, 1);
    }
}

#[tokio::test]
async fn changing_the_server_leaves_no_doubled_commands() {
    let mut table = Table::new().await;
    for (setting, scope) in [("11", Some(11)), ("22", Some(22)), ("", None)] {
        table.bot.settings.push(("DISCORD_GUILD_ID", setting.to_owned()));
        table.bot.start().await;
        let world = table.discord.world();
        let scopes: Vec<_> =
            world.commands.iter().filter(|(_, commands)| !commands.is_empty()).map(|(scope, _)| *scope).collect();
        assert_eq!(scopes, [scope]);
    }
}

#[tokio::test]
async fn it_takes_as_many_shards_as_discord_asks() {
    let discord = Discord::start().await;
    discord.world().shards = 2;
    let _bot = Bot::running(&discord, &[]).await;
    for shard in 0..2 {
        let place = Place { guild: Some((2 + shard) << 22), ..Place::server() };
        discord.slash(&User::new("Ann"), place, "highlow", json!({})).await.shows("High-Low");
    }
    assert_eq!(discord.world().gateway.connected(), 2);
}

#[tokio::test]
async fn pictures_are_used_only_once_the_whole_set_is_there() {
    let discord = Discord::start().await;
    let uploaded = Picture::all()
        .into_iter()
        .zip(1000..)
        .skip(3)
        .map(|(picture, id)| json!({ "id": id.to_string(), "name": picture.name() }));
    discord.world().emojis = uploaded.collect();
    let fault = |status| Fault { route: "POST /applications", status, ..Fault::default() };
    discord.world().faults.push(fault(403));
    let mut bot = Bot::running(&discord, &[("PARLOR_EMOJI", "on")]).await;
    let has_pictures = async || {
        let options = json!({ "computer": "easy", "first": "me" });
        discord.slash(&User::new("Ann"), Place::server(), "chess", options).await.text().contains("<:")
    };
    discord.until("the refusal", |_| bot.output().contains("drawing with Unicode").then_some(())).await;
    assert!(!has_pictures().await);

    discord.world().faults.push(fault(429));
    bot.start().await;
    discord.until("the upload", |_| bot.output().contains("drawing with pictures").then_some(())).await;
    assert!(has_pictures().await);
    assert_eq!(discord.world().emojis.len(), Picture::all().len());

    bot.settings.push(("PARLOR_EMOJI", "off".into()));
    bot.start().await;
    assert!(!has_pictures().await);
    discord.assert_no_violations();
}

/// A running bot, and the address of its monitoring server.
async fn with_monitoring() -> (Table, String) {
    let table = Table::with(&[("PARLOR_METRICS_ADDR", "127.0.0.1:0")]).await;
    let address =
        |_: &_| Some(table.bot.output().split("Monitoring: http://").nth(1)?.split("/healthz").next()?.to_owned());
    let address = table.discord.until("the address", address).await;
    (table, address)
}

#[tokio::test]
async fn health_and_metrics_follow_the_gateway_and_the_database() {
    let (table, address) = with_monitoring().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let eventually = async |path: &str, status: u16, words: &str| {
        for _ in 0..200 {
            let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
            if response.status() == status && response.text().await.unwrap().contains(words) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("{path} never said {words}");
    };
    table.start("connect4", json!({})).await;
    eventually("/healthz", 200, "gateway: ok\ndatabase: ok").await;
    eventually("/metrics", 200, "\nparlor_interactions_total 2\n").await;
    eventually("/metrics", 200, "\nparlor_gateway_up 1\n").await;
    eventually("/", 404, "Try /healthz or /metrics.").await;
    let scrape = client.get(format!("http://{address}/metrics")).send().await.unwrap();
    assert_eq!(scrape.headers()["content-type"], "text/plain; version=0.0.4");
    assert_eq!(scrape.headers()["connection"], "close");
    assert_eq!(
        client.request(Method::OPTIONS, format!("http://{address}/healthz")).send().await.unwrap().status(),
        200
    );

    let mut lock = table.bot.database().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    eventually("/healthz", 503, "database: down").await;
    sqlx::query("COMMIT").execute(&mut lock).await.unwrap();
    table.discord.world().gateway.refusing = true;
    table.discord.world().gateway.cut();
    eventually("/healthz", 503, "gateway: down").await;
    eventually("/metrics", 200, "\nparlor_gateway_up 0\n").await;
}

#[tokio::test]
async fn idle_monitoring_connections_are_limited_and_do_not_delay_a_shutdown() {
    let (mut table, address) = with_monitoring().await;
    let stalled_request = async || {
        let mut stream = TcpStream::connect(&address).await.unwrap();
        stream.write_all(b"GET /metrics HTTP/1.1\r\n").await.unwrap();
        stream
    };
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(20)).build().unwrap();
    let scrape = async || client.get(format!("http://{address}/metrics")).send().await.unwrap().status();

    let began = Instant::now();
    let _all_allowed = join_all((0..32).map(|_| stalled_request())).await;
    assert_eq!(scrape().await, 200);
    assert!(began.elapsed() >= Duration::from_secs(5), "the scrape waits until an idle connection is closed");

    let _open = stalled_request().await;
    assert_eq!(scrape().await, 200);
    let began = Instant::now();
    table.bot.terminate();
    assert!(table.bot.exit().await.success());
    assert!(began.elapsed() < Duration::from_secs(4), "{}", table.bot.output());
}

#[tokio::test]
async fn a_backup_taken_in_play_can_be_restored() {
    let mut table = Table::new().await;
    let board = table.play(table.start("connect4", json!({})).await, "4 3 4 3").await;
    let backup = || table.bot.command(&["backup", "saved.db"]).output().unwrap();
    assert!(backup().status.success());
    assert!(String::from_utf8(backup().stderr).unwrap().contains("exists already"));
    table.play(board.clone(), "1 1").await;

    table.bot.kill();
    for suffix in ["db", "db-wal", "db-shm"] {
        std::fs::remove_file(table.bot.database_path().with_extension(suffix)).unwrap();
    }
    std::fs::copy(table.bot.folder.path().join("saved.db"), table.bot.database_path()).unwrap();
    table.bot.start().await;
    // The message is ahead of the backup, so its first click only redraws it.
    let restored = table.discord.click(&table.ann, &table.discord.message(board.id), "7").await.shows("column 3");
    assert!(table.play(restored, "4 3 4").await.text().contains("Ann wins"));
}
