//! Many games of every kind, tournaments and pets, played through the real binary while everything goes wrong.
//!
//! The seed fixes the order of the faults and the players' choices; timing and the bot's own dice
//! are the machine's. `PARLOR_KILLS=200 PARLOR_SEED=7 cargo test no_move_is_lost` is a long run.

mod audit;
mod players;
mod processes;
mod tournaments;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use parlor::Chance;
use rustix::process::{Resource, Rlimit, prlimit};
use serde_json::Value;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use crate::standin::{Bot, Discord, Fault, Place};

/// On a busy machine a short run may end before any tournament has had a game, and so goes on.
const SPARE_KILLS: u64 = 12;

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
    /// On PostgreSQL, its connections are cut instead.
    FillDisk,
    RestOutage,
    CloseWithoutCode,
    StallHandshake,
    TakeShardDown,
    OddPayloads,
}

#[tokio::test]
async fn no_move_is_lost_or_applied_twice() {
    let (seed, kills) = (setting("PARLOR_SEED", 1), setting("PARLOR_KILLS", 6));
    let (stage, mut chance) = (Stage::new(1).await, Chance::seeded(seed));
    let mut bot = Bot::running(&stage.discord, &[]).await;
    let players = stage.fill(&mut chance);
    for number in 0..kills + SPARE_KILLS {
        use Mishap::*;
        if number >= kills && tournaments::have_had_a_game(&bot).await {
            break;
        }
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
    println!("seed {seed}, {kills} kills: {}", stage.finish(players, &mut [bot]).await);
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

impl Stage {
    async fn new(shards: u64) -> Arc<Stage> {
        let discord = Discord::start().await;
        discord.world().history = Some(Vec::new());
        discord.world().shards = shards;
        let (calm, paused, life, channels, witness) = Default::default();
        Arc::new(Stage { discord, calm, paused, life, channels, witness })
    }

    /// Starts the players, spread over the shards.
    fn fill(self: &Arc<Stage>, chance: &mut Chance) -> Vec<JoinHandle<()>> {
        let shards = self.discord.world().shards;
        let servers = Vec::from_iter((0..shards).map(|shard| Place::on_shard(shard, shards)));
        let games = parlor::games::ALL.iter().flat_map(|kind| [(kind, false), (kind, true)]);
        let mut players = Vec::new();
        for ((kind, computer), server) in games.zip(servers.iter().cycle()) {
            players.push(tokio::spawn(players::play(self.clone(), server.beside(), kind, computer, chance.split())));
        }
        let homes = servers.iter().map(|server| server.beside()).collect();
        players.push(tokio::spawn(players::keep_a_pet(self.clone(), homes, chance.split())));
        for (number, format) in (0..).zip(["knockout", "swiss", "arena"]) {
            // Each has a server of its own, so that it is the only one there.
            let server = Place::on_shard(number % shards, shards);
            players.push(tokio::spawn(tournaments::play(self.clone(), server, format, chance.split())));
        }
        players
    }

    /// Lets the players finish in peace, audits all that happened, and sums it up.
    async fn finish(&self, players: Vec<JoinHandle<()>>, bots: &mut [Bot]) -> String {
        self.discord.world().faults.clear();
        self.discord.world().forbidden_channels.clear();
        self.calm.store(true, Ordering::Relaxed);
        join_all(players).await.into_iter().for_each(Result::unwrap);
        for bot in bots.iter_mut() {
            bot.terminate();
            assert!(bot.exit().await.success() && !bot.output().contains("panicked"));
        }
        let summary =
            format!("{}, {} tournaments", audit::audit(self, &bots[0]).await, tournaments::audit(&bots[0]).await);
        // An interaction that spans a kill or a lost gateway may be answered too late, blamelessly.
        self.discord.world().violations.retain(|violation| !violation.ends_with("answered late"));
        self.discord.assert_no_violations();
        summary
    }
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
            // The bot may be too busy to let anybody in; then it is the test that gives way.
            if let Ok(_lock) = tokio::time::timeout(Duration::from_secs(2), bot.database.lock()).await {
                sleep(if chance.percent(10) { Duration::from_millis(2500) } else { a_while }).await;
            }
        }
        Mishap::FillDisk if bot.database.path().is_none() => {
            bot.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'parlor'").await;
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
