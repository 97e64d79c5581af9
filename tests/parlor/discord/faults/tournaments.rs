//! People who play one tournament after another, and what their standings must then be.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parlor::Chance;
use serde_json::{Value, json};

use super::Stage;
use super::audit::control_id;
use super::players::{is_tap, tap};
use crate::standin::{Bot, Message, Place, User};

const PLAYERS: usize = 5;

/// In the calm they all leave, which must finish it too.
pub async fn play(stage: Arc<Stage>, place: Place, format: &'static str, mut chance: Chance) {
    stage.channels.lock().unwrap().push(place.channel);
    let (staff, people) = (User::staff("Mod"), [(); PLAYERS].map(|()| User::new("Pat")));
    let mut calm_attempts = 0;
    loop {
        let is_calm = stage.is_calm();
        calm_attempts += u32::from(is_calm);
        assert!(calm_attempts < 20, "a {format} cannot be finished");
        tokio::time::sleep(Duration::from_millis(20)).await;
        let Some(shown) = stage.slash(&staff, place, "tournament show", json!({})).await else { continue };
        let (text, card) = (shown.text(), shown.message);
        let has = |label: &str| card.controls().iter().any(|(name, _)| name == label);
        if card.private && !text.contains("no tournament") {
            // A lost command that is delivered again opens a second tournament, and the refusal then lists them.
            if let Some(number) = text.split('`').nth(1) {
                stage.slash(&staff, place, "tournament end", json!({ "tournament": number })).await;
            }
        } else if !has("Leave") {
            if is_calm {
                return;
            }
            stage.slash(&staff, place, "tournament new", json!({ "game": "tictactoe", "format": format })).await;
        } else if is_calm {
            for person in &people {
                stage.slash(person, place, "tournament leave", json!({})).await;
            }
            stage.slash(&staff, place, "tournament end", json!({})).await;
        } else if has("Start") {
            for person in &people {
                stage.click(person, &card, "Join").await;
            }
            stage.click(&staff, &card, "Start").await;
        } else {
            take_turns(&stage, &staff, &people, &card, &mut chance).await;
        }
    }
}

/// Each fetches their board and taps it for a while. Now and then one leaves, or a game is ended.
async fn take_turns(stage: &Stage, staff: &User, people: &[User], card: &Message, chance: &mut Chance) {
    let mut boards = Vec::new();
    for person in people {
        boards.extend(stage.click(person, card, "Play").await.map(|act| (person, act.message.id)));
    }
    for (person, board) in boards.iter().cycle().take(6 * boards.len()) {
        let board = stage.discord.message(*board);
        let taps: Vec<Value> =
            board.controls().into_iter().map(|(_, data)| data).filter(|it| is_tap(control_id(it))).collect();
        let Some(data) = chance.pick(&taps).filter(|_| !board.deleted) else { continue };
        let _ = match chance.below(60) {
            0 => stage.slash(person, card.place, "tournament leave", json!({})).await,
            1 => stage.slash(staff, card.place, "game end", json!({ "game": crate::discord::find_code(&board) })).await,
            _ => tap(stage, person, &board, data, chance).await,
        };
    }
}

/// Each result in a tournament is that of exactly one game, and each game's is in its tournament. Gives how many there were.
pub async fn audit(bot: &Bot) -> usize {
    let tournaments: Vec<(i64, String)> =
        bot.database.rows("SELECT id, json_extract(state, '$.contest') FROM tournaments").await;
    for (id, contest) in &tournaments {
        let contest: Value = serde_json::from_str(contest).unwrap();
        assert!(contest["phase"]["over"].is_object() || contest["phase"]["closed"].is_string(), "{contest}");
        let sql = format!(
            "SELECT number, count(*), count(*) FILTER (WHERE outcome = 'win') FROM sessions JOIN results ON session_id = id
             JOIN tournament_players USING (user_id)
             WHERE tournament_id = {id} AND CAST(json_extract(state, '$.arranged.id') AS BIGINT) = {id} GROUP BY 1"
        );
        let played: Vec<(u32, u32, u32)> = bot.database.rows(&sql).await;
        let mut counted: BTreeMap<u64, u64> = BTreeMap::new();
        let is_arena = contest["format"]["arena"].is_object();
        for (number, player) in (0..).zip(contest["players"].as_array().unwrap()) {
            counted.extend(player["sheet"]["games"].as_u64().filter(|&games| games > 0).map(|games| (number, games)));
        }
        for pairing in contest["rounds"].as_array().unwrap().iter().flat_map(|round| round.as_array().unwrap()) {
            assert!(pairing["stage"]["playing"].is_null(), "a game never came back: {contest}");
            pairing["stage"]["done"]["won"].as_u64().inspect(|&winner| *counted.entry(winner).or_default() += 1);
        }
        let due =
            played.iter().map(|&(number, games, wins)| (number.into(), if is_arena { games } else { wins }.into()));
        assert_eq!(counted, due.filter(|&(_, count)| count > 0).collect(), "{contest}");
        let sql =
            format!("SELECT max(number) FROM tournament_players WHERE tournament_id = {id} AND won_among IS NOT NULL");
        let (trophy,): (Option<i64>,) = bot.database.rows(&sql).await[0];
        assert_eq!(trophy, contest["phase"]["over"]["champion"].as_i64());
    }
    assert!(have_had_a_game(bot).await);
    tournaments.len()
}

pub async fn have_had_a_game(bot: &Bot) -> bool {
    bot.count("SELECT count(*) FROM sessions WHERE json_extract(state, '$.arranged') IS NOT NULL").await > 0
}
