//! Several processes on one PostgreSQL database: `.ci/postgres cargo test --test parlor -- --ignored`.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use parlor::chat::{MINUTE, Picture};
use rustix::process::Signal;
use serde_json::json;
use tokio::time::sleep;

use super::Table;
use crate::standin::{Bot, Discord, Place, Postgres, User};

/// Starts them all at once, with no wait between Identifies.
pub async fn start<const N: usize>(discord: &Discord, first: Bot) -> [Bot; N] {
    discord.world().concurrency = 16;
    assert!(first.database.path().is_none(), "run this with .ci/postgres");
    let mut bots = [(); N].map(|()| first.peer());
    bots.iter_mut().for_each(|bot| bot.spawn(&[]));
    bots[0].says("Invite link").await;
    until_shared(discord, &first, N).await;
    bots
}

/// Waits until so many processes have their even shares, and every shard is connected.
pub async fn until_shared(discord: &Discord, bot: &Bot, processes: usize) {
    let shards = discord.world().shards as usize;
    let sql = "SELECT count(shard) FROM processes LEFT JOIN leases ON process_id = id AND session IS NOT NULL
               WHERE processes.expires_at > now() + interval '9 seconds' GROUP BY id";
    for _ in 0..300 {
        let held = Vec::from_iter(bot.database.rows(sql).await.into_iter().map(|(held,): (usize,)| held));
        let is_even = held.len() == processes
            && held.iter().all(|&held| (shards / processes..=shards.div_ceil(processes)).contains(&held));
        if is_even && held.iter().sum::<usize>() == shards && discord.world().gateway.connected() == shards {
            return;
        }
        sleep(Duration::from_millis(100)).await;
    }
    panic!("the shards were not shared out in 30 seconds");
}

/// A table on the only shard, and a second process that is standing by.
async fn table_with_standby() -> (Table, Bot) {
    let table = Table::new().await;
    let mut standby = table.bot.peer();
    standby.spawn(&[]);
    until_shared(&table.discord, &table.bot, 2).await;
    (table, standby)
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn they_set_up_once_share_evenly_and_take_turns_to_identify() {
    let discord = Discord::start().await;
    discord.world().shards = 3;
    discord.world().rate_limits.are_on = true;
    let first = Bot::new(&discord, &[("PARLOR_EMOJI", "on")]);
    let mut bots = [(); 3].map(|()| first.peer());
    bots.iter_mut().for_each(|bot| bot.spawn(&[]));
    bots[0].says("Invite link").await;
    until_shared(&discord, &first, 3).await;
    for (shard, bot) in (0..).zip(&bots) {
        discord.slash(&User::new("Ann"), Place::on_shard(shard, 3), "highlow", json!({})).await.shows("High-Low");
        bot.says("drawing with pictures").await;
    }
    let world = discord.world();
    let calls = |route: &str| world.set_up_calls.iter().filter(|call| *call == route).count();
    assert_eq!((calls("PUT commands"), world.emojis.len(), world.rate_limits.refused), (1, Picture::all().len(), 0));
    assert!(world.gateway.identified.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_secs(5)));
    assert_eq!(world.violations, [""; 0]);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_killed_processes_games_go_on_with_their_clocks_refunded() {
    let (mut table, _standby) = table_with_standby().await;
    let board = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    table.bot.kill();
    // The turn has three seconds left, and the lease nearly ten.
    let sql = "UPDATE sessions SET state = json_set(state, '$.timer.deadline', unixepoch() * 1000 + 3000);
               UPDATE timers SET due_at = unixepoch() * 1000 + 3000 WHERE feature = 'matches'";
    table.bot.sql(sql).await;
    table.discord.until("a refund", |world| (world.messages[&board.id].body != board.body).then_some(())).await;
    table.discord.click(&table.ann, &table.discord.message(board.id), "7").await.shows("column 7");
    assert_eq!(table.discord.world().gateway.identifies, 1, "the session was resumed");
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_process_that_starts_alone_learns_its_servers_afresh() {
    let mut table = Table::new().await;
    until_shared(&table.discord, &table.bot, 1).await;
    table.bot.terminate();
    table.bot.exit().await;
    table.discord.world().gateway.guilds = vec![11];
    let mut next = table.bot.peer();
    next.spawn(&[]);
    next.until_count("SELECT count(*) FROM servers WHERE guild_id = 11", 1).await;
    assert_eq!(table.discord.world().gateway.resumes, 0);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_rolling_upgrade_misses_no_click() {
    let discord = Discord::start().await;
    discord.world().shards = 4;
    let mut bots = start::<2>(&discord, Bot::new(&discord, &[])).await;
    let (identifies, is_done) = (discord.world().gateway.identifies, std::cell::Cell::new(false));
    let upgrade = async {
        for bot in &mut bots {
            bot.terminate();
            assert!(bot.exit().await.success());
            bot.spawn(&[]);
            until_shared(&discord, bot, 2).await;
        }
        is_done.set(true);
    };
    let ask = async |shard: u64| {
        let (mut slowest, mut asked) = (Duration::ZERO, 0);
        while !is_done.get() {
            let began = Instant::now();
            discord.slash(&User::new("Ann"), Place::on_shard(shard, 4), "highlow", json!({})).await.shows("High-Low");
            (slowest, asked) = (slowest.max(began.elapsed()), asked + 1);
            sleep(Duration::from_millis(20)).await;
        }
        (slowest, asked)
    };
    let ((), asked) = tokio::join!(upgrade, join_all((0..4).map(ask)));
    println!("each shard's slowest answer, and its commands: {asked:?}");
    assert_eq!(bots[0].count("SELECT count(*) FROM sessions").await, asked.iter().map(|(_, asked)| asked).sum::<i64>());
    assert_eq!(discord.world().gateway.identifies, identifies);
    discord.assert_no_violations();
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_process_that_wakes_after_its_lease_does_nothing() {
    let (table, standby) = table_with_standby().await;
    let Table { discord, bot, ann, bob, .. } = &table;
    let board = table.play(table.start("connect4", json!({ "clock": "blitz" })).await, "1 2 1 2").await;
    // It is paused with a move in hand that it has deferred and not yet made.
    let lock = bot.database.lock().await;
    discord.send_click(ann, &board, "7");
    sleep(Duration::from_millis(2500)).await;
    bot.signal(Signal::STOP);
    drop(lock);
    standby.says("resumed").await;
    discord.click(ann, &discord.message(board.id), "3").await.shows("column 3");
    table.pass_time(2 * MINUTE).await;
    let ended = discord.says(board.id, "Ann wins on time").await;
    discord.pinged(ann, "ran out of time").await;
    table.settled().await;
    let public = || discord.world().messages.values().filter(|message| !message.private).count();
    let (messages, resumes) = (public(), discord.world().gateway.resumes);

    bot.signal(Signal::CONT);
    bot.says("lost a shard").await;
    until_shared(discord, bot, 2).await;
    assert_eq!((discord.message(board.id).body, public()), (ended.body.clone(), messages));
    assert_eq!((table.moves_logged().await, bot.count("SELECT count(*) FROM results").await), (5, 2));
    assert_eq!(discord.world().gateway.resumes, resumes, "it left the session alone");
    discord.click(bob, &ended, "Rematch").await.shows("wants a rematch");
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn one_person_through_two_processes_gets_what_they_would_through_one() {
    let discord = Discord::start().await;
    discord.world().shards = 2;
    let bots = start::<2>(&discord, Bot::new(&discord, &[])).await;
    let (places, bot) = ([0, 1].map(|shard| Place::on_shard(shard, 2)), &bots[0]);
    let mut games = Vec::new();
    for (ann, places) in [(User::new("Ann"), [places[0]; 2]), (User::new("Ann"), places)] {
        let at_once = async |times: usize, command: &str, options: serde_json::Value| {
            let places = places.iter().cycle().take(times);
            join_all(places.map(|place| discord.slash(&ann, place.beside(), command, options.clone()))).await
        };
        let adopted = at_once(6, "pet adopt", json!({ "name": "Rex" })).await;
        assert_eq!(adopted.iter().filter(|act| !act.message.private).count(), 1);
        let mut started = 0;
        for _ in 0..20 {
            started += at_once(3, "highlow", json!({})).await.iter().filter(|act| !act.message.private).count();
        }
        let walked = at_once(4, "pet walk", json!({})).await.iter().filter(|act| act.text().contains(" mile")).count();
        games.push((started, walked));

        let prompt = discord.slash(&ann, places[0], "privacy erase", json!({})).await.whispers("cannot be undone");
        let feed = discord.slash(&ann, places[1], "pet feed", json!({}));
        tokio::join!(discord.click(&ann, &prompt, "Confirm"), feed).0.whispers("stores nothing");
        let left = "SELECT (SELECT count(*) FROM pets) + (SELECT count(user_id) FROM seats) + (SELECT count(pet_points) FROM members)";
        assert_eq!(bot.count(left).await, 0);
    }
    assert!(games[0].0 < 60 && games[0] == games[1], "{games:?}");
    discord.assert_no_violations();
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn together_they_keep_to_the_global_rate_limit() {
    const GAMES: u64 = 180;
    let discord = Discord::start().await;
    discord.world().shards = 3;
    let bots = start::<3>(&discord, Bot::new(&discord, &[])).await;
    discord.world().failing.push("/channels/");
    let mut challenged = Vec::new();
    for game in 0..GAMES {
        let (bob, place) = (User::new("Bob"), Place::on_shard(game % 3, 3));
        discord
            .slash(&User::new("Ann"), place, "connect4", json!({ "opponent": bob.json() }))
            .await
            .shows("challenges");
        challenged.push(bob.id);
    }
    discord.world().rate_limits.are_on = true;
    discord.world().failing.clear();
    bots[0].until_count("SELECT count(*) FROM outbox", 0).await;
    let world = discord.world();
    let pings = |user: &u64| world.messages.values().filter(|message| message.notified.contains(user)).count();
    assert!(challenged.iter().all(|user| pings(user) == 1));
    // A busy machine can bunch a few paced calls together.
    assert!(world.rate_limits.refused < 10, "{}", world.rate_limits.refused);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn while_the_server_is_down_people_are_told_and_nothing_is_lost() {
    let (postgres, discord) = (Postgres::start(), Discord::start().await);
    let mut bot = postgres.bot(&discord);
    bot.start().await;
    let table = Table { discord, bot, room: Place::server(), ann: User::new("Ann"), bob: User::new("Bob") };
    let Table { discord, ann, .. } = &table;
    let board = table.play(table.start("connect4", json!({})).await, "1 2 1 2").await;
    postgres.control("stop --mode immediate").await;
    let first = discord.click(ann, &board, "3").await;
    sleep(Duration::from_secs(11)).await;
    let past_the_lease = discord.click(ann, &board, "3").await;
    postgres.control("start").await;
    first.whispers("busy");
    past_the_lease.whispers("busy");
    assert!(table.play(board, "1 2 1").await.text().contains("Ann wins"));
    assert_eq!((table.moves_logged().await, discord.world().gateway.identifies), (7, 1));
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_server_that_is_not_trusted_or_not_parlors_is_refused() {
    let discord = Discord::start().await;
    let bot = Bot::new(&discord, &[]);
    let url = bot.database.url().replace("parlor@", "parlor:secret@");
    let check = |url: &str| {
        let output = bot.command(&["check", "--offline"]).env("DATABASE_URL", url).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!said.contains("secret"), "{said}");
        said
    };
    assert!(check(&url.replace("sslrootcert", "application_name")).contains("certificate"));
    assert!(check(&url.replace("verify-full", "disable")).contains("no encryption"));
    assert!(check(&format!("{url}_missing")).contains("does not exist"));
    bot.sql("CREATE TABLE theirs ()").await;
    assert!(check(&url).contains("another program"));
    bot.sql("DROP TABLE theirs").await;
    assert!(check(&url).contains("(ready)"));
    bot.sql("UPDATE _sqlx_migrations SET version = version + 9999").await;
    assert!(check(&url).contains("newer release"));
}
