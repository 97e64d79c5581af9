//! What was sent and shown, held against what the database has afterwards.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use parlor::Chance;
use parlor::games::{self, Act, Entry, Forfeit, Position};
use serde_json::Value;

use super::Stage;
use crate::standin::{Bot, Message};

/// Its step, if it named one, and its move, if that was known.
type Attempt = (Option<u32>, Option<String>);

#[derive(Default)]
pub struct Witness {
    /// By game.
    attempts: HashMap<String, Vec<Attempt>>,
    /// For each owner, from the miles that were shown to the walks that were asked for.
    pub walks: Vec<(u64, RangeInclusive<i64>)>,
}

impl Witness {
    pub fn sent(&mut self, game: &str, step: Option<u32>, mv: Option<&str>) {
        self.attempts.entry(game.to_owned()).or_default().push((step, mv.map(str::to_owned)));
    }

    /// Uses up the attempt that explains a logged move.
    fn explain(&mut self, game: &str, step: u32, before: &Position, logged: &str) -> bool {
        let attempts = self.attempts.entry(game.to_owned()).or_default();
        let means =
            |typed: &String| before.play(typed, &mut Chance::replay(&[])).is_ok_and(|played| played.text == logged);
        let fits =
            |wanted: Option<u32>| attempts.iter().position(|(at, mv)| *at == wanted && mv.as_ref().is_none_or(means));
        fits(Some(step)).or_else(|| fits(None)).map(|index| attempts.swap_remove(index)).is_some()
    }
}

pub fn control_id(data: &Value) -> &str {
    data["values"][0].as_str().or(data["custom_id"].as_str()).unwrap()
}

/// The game and step that a control was drawn for.
pub fn position(id: &str) -> Option<(String, u32)> {
    let mut words = id.strip_prefix("g:")?.split(':');
    Some((words.next()?.to_owned(), words.next()?.parse().ok()?))
}

/// The controls that outlive a move carry step 0.
fn shown_position(message: &Message) -> Option<(String, u32)> {
    message.controls().iter().filter_map(|(_, data)| position(control_id(data))).max()
}

/// For each session that has a game message: its id, the step on its controls, and that message if it is known.
pub async fn steps(bot: &Bot) -> Vec<(i64, u32, Option<i64>)> {
    let sql = "SELECT id, CAST(json_extract(state, '$.step') AS BIGINT)
                          - coalesce(CAST(json_extract(state, '$.moves_in_turn') AS BIGINT), 0), message_id
               FROM sessions WHERE json_extract(state, '$.sequel') IS NULL AND json_extract(state, '$.arranged') IS NULL";
    bot.database.rows(sql).await
}

/// Every game that has moved on since `before` must come to be shown as it stands, unless its board was deleted.
pub async fn wait_for_boards_to_heal(stage: &Stage, bot: &Bot, before: &[(i64, u32, Option<i64>)]) {
    let mut stale = Vec::new();
    for _ in 0..300 {
        stale = steps(bot).await;
        stale.retain(|&(id, step, message)| {
            let board = message.map(|id| stage.discord.message(id as u64));
            let is_shown =
                board.is_some_and(|board| board.deleted || shown_position(&board).is_none_or(|(_, at)| at == step));
            !is_shown && !before.iter().any(|old| (old.0, old.1) == (id, step))
        });
        if stale.is_empty() {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    panic!("these boards did not heal: {stale:?}");
}

pub async fn audit(stage: &Stage, bot: &Bot) -> String {
    let mut witness = std::mem::take(&mut *stage.witness.lock().unwrap());
    let sql = "SELECT id, game, snapshot FROM sessions WHERE snapshot IS NOT NULL";
    let sessions: Vec<(i64, String, String)> = bot.database.rows(sql).await;
    let mut positions: HashMap<(String, u32), Position> = HashMap::new();
    for (id, name, snapshot) in &sessions {
        let sql = format!(
            "SELECT step, seat, act, detail, draws, computer FROM log JOIN seats USING (session_id, seat)
             WHERE session_id = {id} ORDER BY step"
        );
        let log: Vec<(u32, u32, String, String, String, Option<String>)> = bot.database.rows(&sql).await;
        let code = parlor::features::matches::SessionId(*id).to_string();
        let mut game = (games::find(name).unwrap().load)(&log[0].3).unwrap();
        positions.insert((code.clone(), 1), game.clone());
        let mut turn_began = 1;
        for ((step, seat, act, detail, draws, computer), expected) in log.into_iter().skip(1).zip(2..) {
            assert_eq!(step, expected, "{name} {code} has a gap in its log");
            let act = match act.as_str() {
                "move" => Act::Move(detail.clone()),
                "resigned" => Act::Forfeit(Forfeit::Resigned),
                _ => Act::Forfeit(Forfeit::OutOfTime),
            };
            let is_explained = computer.is_some()
                || !matches!(act, Act::Move(_))
                || witness.explain(&code, turn_began, &game, &detail);
            assert!(is_explained, "{name} {code}: nobody asked for {detail} at step {step}, or it was applied twice");
            if !game.about().is_simultaneous || game.movers() == [seat as usize] {
                turn_began = step;
            }
            let entry = Entry { seat: seat as usize, act, draws: serde_json::from_str(&draws).unwrap() };
            game = game.replay(&[entry]).expect("the log breaks the rules").pop().map_or(game, |played| played.after);
            positions.insert((code.clone(), step), game.clone());
        }
        assert_eq!(&game.save().unwrap(), snapshot, "{name} {code}: the log does not lead to the snapshot");
    }

    let boards = check_boards_shown(stage, &positions);
    for (what, sql) in DISCREPANCIES {
        assert_eq!(bot.count(sql).await, 0, "{what}");
    }
    if bot.database.path().is_some() {
        assert_eq!(bot.database.rows::<(String,)>("PRAGMA integrity_check").await, [("ok".to_owned(),)]);
    }
    for (owner, miles) in &witness.walks {
        let sql = format!("SELECT CAST(json_extract(life, '$.miles') AS BIGINT) FROM pets WHERE user_id = {owner}");
        let walked = bot.count(&sql).await;
        assert!(miles.contains(&walked), "a pet walked {walked} miles, not {miles:?}");
    }
    let kinds =
        bot.count("SELECT count(DISTINCT game) FROM sessions JOIN log ON session_id = id WHERE act = 'move'").await;
    assert_eq!(kinds as usize, games::ALL.len(), "a kind of game was never played");
    let (moves, results) = (
        bot.count("SELECT count(*) FROM log WHERE act = 'move'").await,
        bot.count("SELECT count(*) FROM results").await,
    );
    assert!(results > 0 && !witness.walks.is_empty());
    format!(
        "{} games, {moves} moves, {results} results, {boards} boards shown, {} pets",
        sessions.len(),
        witness.walks.len()
    )
}

/// Every board that was ever shown must be the one that the final log gives for its step.
fn check_boards_shown(stage: &Stage, positions: &HashMap<(String, u32), Position>) -> usize {
    let history = stage.discord.world().history.take().unwrap();
    let mut seen: HashMap<(String, u32), Vec<String>> = HashMap::new();
    let boards =
        history.iter().filter_map(|message| Some((shown_position(message).filter(|(_, step)| *step > 0)?, message)));
    let check = |(at, message): ((String, u32), &Message)| {
        let game = positions.get(&at).unwrap_or_else(|| panic!("{at:?} was shown, but is not in the log"));
        let controls = message.controls();
        for (_, mv) in controls.iter().filter_map(|(_, data)| control_id(data).split_once(":m:")) {
            assert!(
                game.play(mv, &mut Chance::replay(&[])).is_ok(),
                "{at:?} offered {mv}, which the log does not allow"
            );
        }
        // A step that was lost and played again differently would have shown two last moves.
        let last_move: Vec<String> =
            message.text().lines().filter(|line| line.starts_with("Last move")).map(str::to_owned).collect();
        if !last_move.is_empty() {
            assert_eq!(seen.entry(at).or_insert(last_move.clone()), &last_move);
        }
    };
    boards.map(check).count()
}

const DISCREPANCIES: &[(&str, &str)] = &[
    ("games left unfinished", "SELECT count(*) FROM sessions WHERE phase NOT IN ('over', 'closed')"),
    (
        "people without exactly one result in a finished game",
        "SELECT count(*) FROM seats JOIN sessions ON id = session_id
         WHERE user_id IS NOT NULL AND CAST(phase = 'over' AS INTEGER) <> (SELECT count(*) FROM results WHERE session_id = id AND user_id = seats.user_id)",
    ),
    (
        "scoreboard lines that differ from the results",
        "WITH counted AS (
             SELECT user_id, game, board, outcome FROM results WHERE board IS NOT NULL
             UNION ALL SELECT user_id, '', 'overall', outcome FROM results WHERE board = 'ladder'
         ), due AS (
             SELECT user_id, game, board, count(*) FILTER (WHERE outcome = 'win'), count(*) FILTER (WHERE outcome = 'loss'),
                    count(*) FILTER (WHERE outcome = 'draw') FROM counted GROUP BY 1, 2, 3
         ), kept AS (SELECT user_id, game, board, wins, losses, draws FROM tallies WHERE season = 0)
         SELECT (SELECT count(*) FROM (SELECT * FROM due EXCEPT SELECT * FROM kept) AS missing)
              + (SELECT count(*) FROM (SELECT * FROM kept EXCEPT SELECT * FROM due) AS extra)",
    ),
];
