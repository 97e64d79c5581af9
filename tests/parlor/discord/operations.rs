//! Stopping, monitoring, and the operator's duties.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::Table;
use crate::standin::{APPLICATION, Fault, TOKEN};

#[tokio::test]
async fn it_prints_where_things_are_and_never_a_token() {
    let mut table = Table::with(&[("RUST_LOG", "trace")]).await;
    table.discord.world().faults.push(Fault { route: "callback", hang_up: true, ..Fault::default() });
    table.start("connect4", json!({})).await;
    table.bot.terminate();
    assert!(table.bot.exit().await.success());
    let output = table.bot.output();
    assert!(output.contains(&format!("Database: {}", table.bot.database.url())), "{output}");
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
    assert!(!table.bot.folder.path().join("parlor.db-wal").exists(), "the database was closed");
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

/// A running bot, and the address of its monitoring server.
async fn with_monitoring() -> (Table, String) {
    let table = Table::with(&[("PARLOR_METRICS_ADDR", "127.0.0.1:0")]).await;
    let address = table.monitor_address().await;
    (table, address)
}

#[tokio::test]
async fn health_and_metrics_follow_the_gateway_and_the_database() {
    let (table, address) = with_monitoring().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    table.start("connect4", json!({})).await;
    table.monitor_says("/healthz", 200, "gateway: ok\ndatabase: ok").await;
    table.monitor_says("/metrics", 200, "\nparlor_interactions_total 2\n").await;
    table.monitor_says("/metrics", 200, "\nparlor_gateway_up 1\n").await;
    table.monitor_says("/", 404, "Try /healthz or /metrics.").await;
    let scrape = client.get(format!("http://{address}/metrics")).send().await.unwrap();
    assert_eq!(scrape.headers()["content-type"], "text/plain; version=0.0.4");
    assert_eq!(scrape.headers()["connection"], "close");
    assert_eq!(
        client.request(Method::OPTIONS, format!("http://{address}/healthz")).send().await.unwrap().status(),
        200
    );

    let lock = table.bot.database.lock().await;
    table.monitor_says("/healthz", 503, "database: down").await;
    drop(lock);
    table.discord.world().gateway.refusing = true;
    table.discord.world().gateway.cut();
    table.monitor_says("/healthz", 503, "gateway: down").await;
    table.monitor_says("/metrics", 200, "\nparlor_gateway_up 0\n").await;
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
async fn the_operator_exports_and_erases_somebody_while_the_bot_runs() {
    let table = Table::with(&[("PARLOR_CONTACT", "ops@example.com")]).await;
    let board = table.play(table.start("connect4", json!({})).await, "1 2 1 2").await;
    let run = |arguments: &[&str]| {
        let output = table.bot.command(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let (ann, mention) = (table.ann.id.to_string(), format!(" <@!{}> ", table.ann.id));
    let export = table.discord.slash(&table.ann, table.room, "privacy export", json!({})).await;
    assert_eq!(run(&["export", &mention]), (0, export.whispers("`ops@example.com`").file.unwrap().1));
    assert!(matches!(run(&["erase", "Ann"]), (2, advice) if advice.contains("Copy User ID")));
    assert!(run(&["erase", "12345"]).1.contains("stores nothing about 12345"));

    assert!(matches!(run(&["erase", &ann]), (0, said) if said.starts_with("Erased")));
    assert!(!table.discord.says(board.id, "Bob wins by resignation").await.text().contains("Ann"));
    assert!(run(&["export", &ann]).1.contains("stores nothing about"));
}

#[tokio::test]
async fn only_its_owner_can_read_the_database_or_a_backup() {
    let table = Table::new().await;
    let run = |arguments: &[&str]| String::from_utf8(table.bot.command(arguments).output().unwrap().stderr).unwrap();
    assert_eq!([run(&["backup", "saved.db"]), run(&["check", "--offline"])], ["", ""]);
    let is_file = table.bot.database.path().is_some();
    for file in if is_file { &["saved.db", "parlor.db", "parlor.db-wal", "parlor.db-shm"][..] } else { &["saved.db"] } {
        let mode = table.bot.folder.path().join(file).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{file}");
    }
    if let Some(path) = table.bot.database.path() {
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o644)).unwrap();
        assert!(run(&["check", "--offline"]).contains("chmod 600"));
    }
}

#[tokio::test]
async fn a_second_bot_on_one_file_is_refused_and_a_copy_of_it_warns() {
    let table = Table::with(&[("DATABASE_URL", "one.db")]).await;
    let mut second = table.bot.peer();
    second.spawn(&[]);
    assert!(!second.exit().await.success());
    assert!(second.output().contains("another Parlor is running on this file"), "{}", second.output());
    table.start("connect4", json!({})).await;

    let copied = table.bot.command(&["copy", &table.bot.database.url()]).output().unwrap();
    assert!(
        String::from_utf8_lossy(&copied.stdout).contains("seats                2 copied and checked"),
        "{copied:?}"
    );
    assert!(String::from_utf8_lossy(&copied.stderr).contains("the bot is running"));
}
