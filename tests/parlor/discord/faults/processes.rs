//! The same players and the same audit, with three processes that are killed, stopped and paused on one PostgreSQL.

use std::sync::atomic::Ordering;
use std::time::Duration;

use parlor::Chance;
use rustix::process::Signal;
use tokio::time::sleep;

use super::{Mishap, Stage, inflict, setting};
use crate::discord::processes::{start, until_shared};
use crate::standin::Postgres;

const SHARDS: u64 = 5;

#[derive(Clone, Copy, Debug)]
enum Upset {
    Kill,
    Upgrade,
    ShortPause,
    PausePastLease,
    RestartPostgres,
    CrashPostgres,
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn no_move_is_lost_or_applied_twice_by_three_processes() {
    let postgres = Postgres::start();
    let (seed, rounds) = (setting("PARLOR_SEED", 1), setting("PARLOR_ROUNDS", 1));
    let (stage, mut chance) = (Stage::new(SHARDS).await, Chance::seeded(seed));
    let mut bots = start::<3>(&stage.discord, postgres.bot(&stage.discord)).await;
    let players = stage.fill(&mut chance);
    for _ in 0..rounds {
        use Upset::*;
        let mut round = [Kill, Upgrade, ShortPause, PausePastLease, RestartPostgres, CrashPostgres];
        chance.shuffle(&mut round);
        for upset in round {
            let bot = &mut bots[chance.below(3) as usize];
            for mishap in [Mishap::Spoil, Mishap::Redeliver, Mishap::DeleteMessage, Mishap::LockDatabase, Mishap::Spoil]
            {
                sleep(Duration::from_millis(chance.below(400).into())).await;
                inflict(mishap, &stage, bot, &mut chance).await;
            }
            stage.discord.world().excuse_repeats();
            stage.discord.world().are_repeats_excused = true;
            match upset {
                Kill => bot.spawn(&[]),
                Upgrade => {
                    bot.terminate();
                    assert!(bot.exit().await.success());
                    bot.spawn(&[]);
                }
                ShortPause | PausePastLease => {
                    bot.signal(Signal::STOP);
                    sleep(Duration::from_millis(if matches!(upset, ShortPause) {
                        1000 + u64::from(chance.below(6000))
                    } else {
                        13_000
                    }))
                    .await;
                    bot.signal(Signal::CONT);
                }
                RestartPostgres => postgres.control("restart --mode fast").await,
                CrashPostgres => postgres.control("restart --mode immediate").await,
            }
            stage.life.fetch_add(1, Ordering::Relaxed);
            until_shared(&stage.discord, &bots[0], 3).await;
            assert!(bots.iter_mut().all(|bot| bot.has_exited().is_none()), "one died by itself after {upset:?}");
            stage.discord.world().are_repeats_excused = false;
        }
    }
    println!("seed {seed}, {rounds} rounds: {}", stage.finish(players, &mut bots).await);
    let failed = bots.iter().map(|bot| bot.output()).find(|output| output.contains("a job failed"));
    assert_eq!(failed, None);
}
