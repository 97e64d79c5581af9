//! What a daily and a season's end cost as a server grows. They run without Discord, so that nothing hides the database.

use std::time::{Duration, Instant};

use parlor::app;
use parlor::chat::Language;
use parlor::console::{Room, Shown};

use crate::standin::Database;

const TIMES: u32 = 100;
/// The simulated clock starts on this day, in this season.
const DAY: i64 = 20_454;
const SEASON: i64 = 2026 * 12;

pub async fn seasons_and_dailies() {
    for players in [100, 1000, 10_000] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let database = Database::new(folder.path());
        let (host, worker) = app::local_host(&database.url().parse().unwrap(), Some(1)).await.unwrap();
        populate(&database, players).await;
        let mut room = Room::new(host.clone(), false, Language::ENGLISH);
        let mut time = async |lines: &[&str], wanted: &str| {
            let (began, mut shown) = (Instant::now(), String::new());
            for line in lines {
                let mut show = |each: Shown| {
                    shown += &each.paint(Default::default());
                    Ok(())
                };
                assert!(room.enter(line, &mut show).await.unwrap().is_continue());
            }
            assert!(shown.contains(wanted), "{shown}");
            began.elapsed()
        };
        let mut dailies = Vec::new();
        for player in 0..TIMES {
            time(&[&format!("as p{player}")], "").await;
            dailies.push(time(&["/daily game:connect4", "/move 3", "/move 2"], "Share").await);
        }
        let mut seasons = Vec::new();
        for season in SEASON - 11..SEASON {
            let sql = format!(
                "INSERT INTO season_channels VALUES (1, {season}, 1, 1, 'en', 0);
                 DELETE FROM timers; INSERT INTO timers VALUES ('seasons', 1, 0, 0, NULL, 1, 1)"
            );
            database.run(&sql).await;
            seasons.push(time(&["wait 1s"], "Champions").await);
        }
        println!("community {players}: a daily {:.1?}; a season's end {:.1?}", median(dailies), median(seasons));
        drop((room, host));
        worker.await.unwrap();
    }
}

/// Every player has done today's puzzle and those of the 29 days before, and is on three scoreboards in each of a year's seasons.
async fn populate(database: &Database, players: i64) {
    let start = parlor::games::find("connect4").unwrap().start;
    let position = start(&parlor::games::Options::of("position", "4455"), 2, &mut parlor::Chance::seeded(0)).unwrap();
    let challenge = serde_json::json!({
        "snapshot": position.save().unwrap(), "aim": { "goal": { "win": { "moves": 2 } } }, "solution": ["3", "1", "2"],
    });
    let sql = format!(
        "CREATE TEMP TABLE numbers AS WITH RECURSIVE counter(n) AS (
             SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < {players}
         ) SELECT n FROM counter;
         BEGIN;
         INSERT INTO daily_challenges VALUES ({DAY}, 'connect4', '{challenge}');
         INSERT INTO members (guild_id, user_id, name) SELECT 1, n + 1, 'Player ' || n FROM numbers;
         INSERT INTO daily_results SELECT 1, {DAY} - days.n, 'connect4', numbers.n + 1, 3, NULL
             FROM numbers AS days, numbers WHERE days.n < 30;
         INSERT INTO tallies
             SELECT 1, game, board, {SEASON} - months.n, numbers.n + 1, numbers.n, 5, 1500, 80, 0.06, 5, 5, 0, 0, 1, 5, 0, 0, NULL, 0
             FROM numbers AS months, numbers, (
                 SELECT 'connect4' AS game, 'ladder' AS board UNION ALL SELECT '', 'overall' UNION ALL SELECT 'daily', 'points'
             ) AS boards WHERE months.n < 12;
         COMMIT"
    );
    database.run(&sql).await;
    crate::population::settle(database).await;
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
