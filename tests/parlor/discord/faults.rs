//! Many games of every kind, tournaments and pets, played through the real binary while everything goes wrong.
//!
//! The seed fixes the order of the faults and the players' choices; timing and the bot's own dice
//! are the machine's. `PARLOR_KILLS=200 PARLOR_SEED=7 cargo test no_move_is_lost` is a long run.

mod audit;
mod players;
mod tournaments;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use parlor::Chance;
use rustix::process::{Resource, Rlimit, prlimit};
use serde_json::Value;
use tokio::time::sleep;

use crate::standin::{Bot, Discord, Fault, Place};

/// What the players and the saboteur share.
struct Stage {
    discord: Discord,
    /// The faults have stopped, and the open games are being finished.
    calm: AtomicBool,
    /// Nobody clicks, so that the boards must heal by themselves.
    paused: AtomicBool,
    /// Rises with each kill, so that nobody waits for an answer from a dead process.
    life: AtomicU64,
    channels: Mutex<Vec<u64>>,
    witness: Mutex<audit::Witness>,
}

#[derive(Clone, Copy, Debug)]
enum Mishap {
    Kill,
    DropGateway,
    Redeliver,
    Spoil,
    DeleteMessage,
    LoseAccess,
    ExpireTokens,
    LockDatabase,
    FillDisk,
    RestOutage,
    CloseWithoutCode,
    StallHandshake,
    TakeShardDown,
    OddPayloads,
}

#[tokio::test]
async fn no_move_is_lost_or_applied_twice() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (seed, kills) = (setting("PARLOR_SEED", 1), setting("PARLOR_KILLS", 6));
    let discord = Discord::start().await;
    discord.world().history = Some(Vec::new());
    let mut bot = Bot::running(&discord, &[]).await;
    let (calm, paused, life, channels, witness) = Default::default();
    let stage = Arc::new(Stage { discord, calm, paused, life, channels, witness });

    let server = Place::server();
    let mut chance = Chance::seeded(seed);
    let games = parlor::games::ALL.iter().flat_map(|kind| [(kind, false), (kind, true)]);
    let mut players: Vec<_> = games
        .map(|(kind, computer)| {
            tokio::spawn(players::play(stage.clone(), server.beside(), kind, computer, chance.split()))
        })
        .collect();
    players.push(tokio::spawn(players::keep_a_pet(stage.clone(), server.beside(), chance.split())));
    for format in ["knockout", "swiss", "arena"] {
        // Each has a server of its own, so that it is the only one there.
        players.push(tokio::spawn(tournaments::play(stage.clone(), Place::server(), format, chance.split())));
    }

    for number in 0..kills {
        use Mishap::*;
        let mut round = vec![
            Kill,
            DropGateway,
            Redeliver,
            Redeliver,
            Spoil,
            Spoil,
            Spoil,
            DeleteMessage,
            LoseAccess,
            ExpireTokens,
            LockDatabase,
            FillDisk,
            OddPayloads,
        ];
        // These take seconds each, and the last two come only in a long run.
        let slow = [(RestOutage, 3, 1), (CloseWithoutCode, 6, 2), (StallHandshake, 20, 9), (TakeShardDown, 20, 19)];
        round.extend(slow.into_iter().filter(|(_, every, at)| number % every == *at).map(|(mishap, ..)| mishap));
        chance.shuffle(&mut round);
        for mishap in round {
            sleep(Duration::from_millis(chance.below(150).into())).await;
            assert!(bot.has_exited().is_none(), "it died by itself");
            inflict(mishap, &stage, &mut bot, &mut chance).await;
        }
    }
    stage.discord.world().faults.clear();
    stage.discord.world().forbidden_channels.clear();
    stage.calm.store(true, Ordering::Relaxed);
    join_all(players).await.into_iter().for_each(Result::unwrap);

    bot.terminate();
    assert!(bot.exit().await.success() && !bot.output().contains("panicked"));
    let summary = audit::audit(&stage, &bot).await;
    println!("seed {seed}, {kills} kills: {summary}, {} tournaments", tournaments::audit(&bot).await);
    // An interaction that spans a kill or a lost gateway may be answered too late, blamelessly.
    stage.discord.world().violations.retain(|violation| !violation.ends_with("answered late"));
    stage.discord.assert_no_violations();
}

async fn inflict(mishap: Mishap, stage: &Stage, bot: &mut Bot, chance: &mut Chance) {
    let discord = &stage.discord;
    let a_while = Duration::from_millis(chance.below(300).into());
    match mishap {
        Mishap::Kill => {
            bot.kill();
            discord.world().excuse_repeats();
            bot.start().await;
            stage.life.fetch_add(1, Ordering::Relaxed);
        }
        Mishap::DropGateway => {
            discord.world().gateway.cut();
            discord.until("a resumed gateway", |world| (world.gateway.connected() == 1).then_some(())).await;
        }
        Mishap::CloseWithoutCode | Mishap::StallHandshake | Mishap::TakeShardDown => {
            match mishap {
                Mishap::CloseWithoutCode => discord.world().gateway.close_without_code(),
                Mishap::StallHandshake => {
                    discord.world().gateway.stalls = 1;
                    discord.world().gateway.cut();
                }
                _ => {
                    discord.world().gateway.take_down(0);
                    sleep(a_while * 20).await;
                    discord.world().gateway.down.clear();
                }
            }
            discord.until("a new session", |world| (world.gateway.connected() == 1).then_some(())).await;
            stage.life.fetch_add(1, Ordering::Relaxed);
        }
        Mishap::RestOutage => {
            discord.world().forbidden_channels.clear();
            let before = audit::steps(bot).await;
            discord.world().failing.push("");
            sleep(Duration::from_millis(1500) + a_while * 5).await;
            stage.paused.store(true, Ordering::Relaxed);
            if chance.percent(50) {
                discord.world().excuse_repeats();
                bot.spawn(&[]);
                stage.life.fetch_add(1, Ordering::Relaxed);
                sleep(a_while).await;
            }
            discord.world().failing.clear();
            audit::wait_for_boards_to_heal(stage, bot, &before).await;
            discord.until("a connection", |world| (world.gateway.connected() == 1).then_some(())).await;
            stage.paused.store(false, Ordering::Relaxed);
        }
        Mishap::OddPayloads => {
            let without_channel_id: fn(&mut Value) = |event| drop(event.as_object_mut().unwrap().remove("channel_id"));
            discord.world().tamper = chance.percent(50).then_some(without_channel_id);
        }
        Mishap::Redeliver => (0..5).for_each(|_| discord.world().gateway.redeliver(chance.below(200) as usize)),
        Mishap::Spoil => {
            for _ in 0..4 {
                let (status, hang_up) = *chance.pick(&[(429, false), (500, false), (0, true), (0, false)]).unwrap();
                let route = chance.pick(&["callback", "callback", "/webhooks/", "/channels/"]).unwrap();
                let delay = if status == 0 { a_while * 4 } else { Duration::ZERO };
                discord.world().faults.push(Fault {
                    route,
                    status,
                    hang_up,
                    delay,
                    applied: status != 429 && chance.percent(50),
                });
            }
        }
        Mishap::DeleteMessage => {
            let channel = *chance.pick(&stage.channels.lock().unwrap()).unwrap();
            discord
                .world()
                .messages
                .values_mut()
                .filter(|message| message.place.channel == channel)
                .for_each(|message| message.deleted = true);
        }
        Mishap::LoseAccess => {
            let channels = stage.channels.lock().unwrap().iter().copied().filter(|_| chance.percent(30)).collect();
            discord.world().forbidden_channels = channels;
        }
        Mishap::ExpireTokens => discord.expire_tokens(),
        Mishap::LockDatabase => {
            let mut lock = bot.database().await;
            // The bot may be too busy to let anybody in; then it is the test that gives way.
            if let Ok(locked) =
                tokio::time::timeout(Duration::from_secs(2), sqlx::query("BEGIN IMMEDIATE").execute(&mut lock)).await
            {
                locked.unwrap();
                sleep(if chance.percent(10) { Duration::from_millis(2500) } else { a_while }).await;
            }
            sqlx::Connection::close(lock).await.unwrap();
        }
        Mishap::FillDisk => {
            let limit = |current| prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
            // Some writes fit, so that a commit can also fail half-way.
            limit(Some(chance.below(2 << 20).into()));
            sleep(a_while).await;
            limit(None);
        }
    }
}
