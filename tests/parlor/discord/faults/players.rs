//! People who keep playing whatever happens: tapping, typing, and fetching a lost board.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use parlor::Chance;
use parlor::games::GameKind;
use serde_json::{Value, json};

use super::Stage;
use super::audit::{control_id, position};
use crate::standin::{Act, Message, Pending, Place, User};

/// Random play takes too long to end some games, so after this many actions somebody resigns.
const ACTIONS_A_GAME: usize = 120;

impl Stage {
    pub fn is_calm(&self) -> bool {
        self.calm.load(Ordering::Relaxed)
    }

    /// Gives up as a person would, or at once if the bot has been killed.
    async fn answer(&self, pending: Pending) -> Option<Act> {
        let (life, began) = (self.life.load(Ordering::Relaxed), Instant::now());
        let mut act = None;
        while act.is_none() && self.life.load(Ordering::Relaxed) == life && began.elapsed() < Duration::from_secs(4) {
            act = pending.answer_within(Duration::from_millis(50)).await;
        }
        while self.paused.load(Ordering::Relaxed) {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        act
    }

    pub async fn slash(&self, user: &User, place: Place, command: &str, options: Value) -> Option<Act> {
        self.answer(self.discord.send_slash(user, place, command, options)).await
    }

    pub async fn click(&self, user: &User, message: &Message, label: &str) -> Option<Act> {
        message.controls().iter().find(|(name, _)| name == label)?;
        self.answer(self.discord.send_click(user, message, label)).await
    }
}

/// Plays one game after another until the calm, and then finishes whatever is open.
pub async fn play(stage: Arc<Stage>, place: Place, kind: &'static GameKind, computer: bool, mut chance: Chance) {
    stage.channels.lock().unwrap().push(place.channel);
    let people = [User::new("Ann"), User::new("Bob")];
    let options = match (*kind.about.seats.end(), computer) {
        (1, _) => json!({}),
        (_, true) => json!({ "computer": "easy" }),
        (_, false) => json!({ "opponent": people[1].json() }),
    };
    let mut calm_attempts = 0;
    loop {
        let is_calm = stage.is_calm();
        calm_attempts += u32::from(is_calm);
        assert!(calm_attempts < 20, "{} cannot be finished", kind.about.name);
        let Some(mut shown) = stage.slash(&people[0], place, "game show", json!({})).await else { continue };
        if let Some(several) = shown.text().split('`').nth(1).filter(|_| shown.message.private) {
            let Some(one) = stage.slash(&people[0], place, "game show", json!({ "game": several })).await else {
                continue;
            };
            shown = one;
        }
        if shown.text().contains("You have no game") {
            if is_calm {
                return;
            }
            let Some(started) = stage.slash(&people[0], place, kind.about.name, options.clone()).await else {
                continue;
            };
            shown = started;
        }
        if !shown.message.private {
            play_on(&stage, &people, shown.message, &mut chance).await;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// Until the game ends or its board is lost.
async fn play_on(stage: &Stage, people: &[User; 2], mut board: Message, chance: &mut Chance) -> Option<()> {
    stage.click(&people[1], &board, "Accept").await;
    let mut mover = 0;
    for _ in 0..if stage.is_calm() { 8 } else { ACTIONS_A_GAME } {
        tokio::time::sleep(Duration::from_millis(chance.below(40).into())).await;
        board = Some(stage.discord.message(board.id))
            .filter(|board| !board.deleted && crate::discord::find_code(board).is_some())?;
        board.controls().iter().find(|(label, _)| label == "Resign")?;
        let taps: Vec<Value> =
            board.controls().into_iter().map(|(_, data)| data).filter(|data| is_tap(control_id(data))).collect();
        let act = tap(stage, &people[mover], &board, chance.pick(&taps)?, chance).await?;
        if act.message.private {
            let is_others_turn =
                ["not your turn", "not in this game", "already answered"].map(|it| act.text().contains(it));
            mover ^= usize::from(is_others_turn.contains(&true));
        } else {
            board = act.message;
        }
    }
    let prompt = stage.click(&people[0], &stage.discord.message(board.id), "Resign").await?;
    stage.click(&people[0], &prompt.message, "Confirm").await.map(drop)
}

/// Uses a control, in one of the ways that people do, and tells the witness.
pub async fn tap(stage: &Stage, user: &User, board: &Message, data: &Value, chance: &mut Chance) -> Option<Act> {
    let (discord, id) = (&stage.discord, control_id(data));
    let (game, step) = position(id)?;
    let mv = id.split_once(":m:").map(|(_, mv)| mv);
    let pending = match (mv, chance.below(20)) {
        (Some(mv), 0..3) => {
            stage.witness.lock().unwrap().sent(&game, None, Some(mv));
            discord.send_slash(user, board.place, "move", json!({ "move": mv, "game": game }))
        }
        (_, roll) => {
            stage.witness.lock().unwrap().sent(&game, Some(step), mv);
            match roll {
                3 => drop(discord.send_control(user, board, data.clone(), Duration::ZERO)),
                4 => drop(discord.send_control(user, board, data.clone(), Duration::from_secs(5))),
                _ => {}
            }
            discord.send_control(user, board, data.clone(), Duration::ZERO)
        }
    };
    let mut act = stage.answer(pending).await?;
    if act.callback == Some(9) {
        act = stage.answer(discord.send_submit(user, &act, &[&chance.below(30).to_string()])).await?;
    }
    Some(act)
}

pub fn is_tap(id: &str) -> bool {
    matches!(id.split(':').nth(3), Some("m" | "d" | "form"))
}

/// Each pet has a card in every one of these places, and they are all pressed at once.
pub async fn keep_a_pet(stage: Arc<Stage>, places: Vec<Place>, mut chance: Chance) {
    stage.channels.lock().unwrap().extend(places.iter().map(|place| place.channel));
    while !stage.is_calm() {
        let owner = User::new("Pat");
        let Some(adopted) = stage.slash(&owner, places[0], "pet adopt", json!({ "name": "Rex" })).await else {
            continue;
        };
        if adopted.message.private {
            continue;
        }
        let mut cards = vec![adopted.message.id];
        for &place in &places[1..] {
            cards.extend(stage.slash(&owner, place, "pet show", json!({})).await.map(|shown| shown.message.id));
        }
        let (mut asked, mut shown) = (0, 0);
        for _ in 0..6 {
            let label = *chance.pick(&["Walk", "Walk", "Feed", "Talk", "Play"]).unwrap();
            asked += i64::from(label == "Walk") * cards.len() as i64;
            let cards = Vec::from_iter(cards.iter().map(|&card| stage.discord.message(card)));
            let acts = join_all(cards.iter().map(|card| stage.click(&owner, card, label))).await;
            shown = acts.into_iter().filter_map(|act| miles(&act?.text())).fold(shown, i64::max);
            tokio::time::sleep(Duration::from_millis(40)).await;
        }
        stage.witness.lock().unwrap().walks.push((owner.id, shown..=asked));
    }
}

fn miles(card: &str) -> Option<i64> {
    card.match_indices(" mile")
        .find_map(|(at, _)| card[..at].rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}
