//! A whole feature that exists only here: a kettle that boils in three minutes, and earns tea for each game won.
//! Nothing outside this file knows of it.

use async_trait::async_trait;

use super::server::Server;
use crate::chat::*;
use crate::chat::{Key, Language};
use crate::host::*;
use crate::store::{self, PersonalData, Store, Subject};
use crate::values;
use crate::versioned::Format;

/// A real feature has its words in `locales/`, and names them with `key!` and `say!`.
const fn words(english: &'static str) -> Key {
    Key::unchecked(english, [])
}

const NAME: &str = "kettle";
const MIGRATION: &str = "CREATE TABLE kettles (user_id BIGINT PRIMARY KEY, state TEXT NOT NULL)";
/// Version 1 was the number of cups alone.
const STATE: Format<State> = Format::new(&[|cups| Ok(serde_json::json!({ "cups": cups, "channel": 1 }))]);

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct State {
    cups: u32,
    channel: u64,
}

struct Kettle;

#[derive(Clone, Copy)]
enum Command {
    Show,
}

enum Control {
    Boil,
}

#[async_trait(?Send)]
impl Feature for Kettle {
    fn about(&self) -> About {
        About {
            topics: vec![Topic::new(NAME, words("Making tea"), words("Press Boil, and wait."))],
            ..About::new(NAME)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[PersonalData {
            table: "kettles",
            export: "SELECT * FROM kettles WHERE user_id = $1",
            erase: Some("DELETE FROM kettles WHERE user_id = $1"),
        }]
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        let channel = ChannelId(add_cup(&mut cx.store, UserId(id as u64)).await?.channel);
        cx.ping(subject(UserId(id as u64)), None, channel.to_string(), Urgency::News);
        Ok(TimerResult::Done)
    }

    async fn word_ping(&self, _: &mut Context, id: i64, channel: &str) -> Result<Option<Ping>> {
        let place = Place { guild: None, channel: channel.parse().unwrap() };
        Ok(Some(Ping {
            link_label: crate::key!("common-go-to-board"),
            language: Language::ENGLISH,
            is_direct: false,
            about: MessageRef { place, message: None, token: None, bot_can_post: true },
            people: vec![Person::human(UserId(id as u64), "you")],
            text: "your tea is ready.".into(),
        }))
    }

    async fn on_game_finished(&self, cx: &mut Context, game: &mut FinishedGame) -> Result<()> {
        if let Some(winner) = game.ending.winner().and_then(|seat| game.seats[seat].user) {
            add_cup(&mut cx.store, winner).await?;
        }
        Ok(())
    }

    async fn before_erasure(&self, cx: &mut Context, user: UserId) -> Result<()> {
        cx.cancel_timer(subject(user));
        Ok(())
    }
}

#[async_trait(?Send)]
impl Handlers for Kettle {
    type Command = Command;
    type Control = Control;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        vec![(Command::Show, SlashCommand::public(NAME, words("Put the kettle on"), []))]
    }

    fn parse_control(_: &str, rest: &str) -> Option<Control> {
        (rest == "boil").then_some(Control::Boil)
    }

    async fn command(cx: &mut Context, request: &Request, Command::Show: Command, _: &Arguments) -> Result<Answer> {
        let cups = load(&mut cx.store, request.person.id).await?.cups;
        let boil = Button::new("Boil", ControlId(format!("{NAME}:boil")));
        Ok(Reply::Public(Screen::new("Kettle").line(format!("Cups: {cups}")).buttons([boil])).into())
    }

    async fn control(cx: &mut Context, request: &Request, Control::Boil: Control, _: &[String]) -> Result<Answer> {
        let user = request.person.id;
        let state = State { channel: request.place.channel.0, ..load(&mut cx.store, user).await? };
        save(&mut cx.store, user, &state)?;
        cx.set_timer(subject(user), None, cx.now + 3 * MINUTE);
        Ok(Reply::Private(Screen::new("Boiling")).into())
    }
}

fn subject(user: UserId) -> Subject {
    Subject { feature: NAME, id: user.0 as i64 }
}

async fn load(store: &mut Store, user: UserId) -> store::Result<State> {
    let text: Option<String> = store.optional("SELECT state FROM kettles WHERE user_id = $1", values![user]).await?;
    text.map_or(Ok(State::default()), |text| STATE.read(&text).map_err(|cause| subject(user).unreadable(cause)))
}

fn save(store: &mut Store, user: UserId, state: &State) -> store::Result<()> {
    let sql = "INSERT INTO kettles VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET state = $2";
    store.queue(sql, values![user, STATE.write(state)?]);
    Ok(())
}

async fn add_cup(store: &mut Store, user: UserId) -> store::Result<State> {
    let mut state = load(store, user).await?;
    state.cups += 1;
    save(store, user, &state)?;
    Ok(state)
}

async fn server() -> Server {
    let server = Server::with(vec![Registered::new(&Kettle)]).await;
    server.sql(MIGRATION).await;
    server
}

#[tokio::test]
async fn its_timer_survives_a_restart_and_fires_once() {
    let mut server = server().await;
    server.check("/kettle", "Cups: 0").await;
    server.check("Boil", "Boiling").await;
    let mut server = server.restart().await;
    assert_eq!(server.enter("wait 2m").await, "");
    assert_eq!(server.enter("wait 1m").await, "@you: your tea is ready.");
    assert_eq!(server.enter("wait 1d").await, "");
    server.check("/kettle", "Cups: 1").await;
}

#[tokio::test]
async fn it_hears_that_a_game_finished() {
    let mut server = server().await;
    server.check("/tictactoe opponent:@bob first:me; as bob; Accept; as ann; a1; as bob; a2", "ann's turn").await;
    server.check("as ann; b1; as bob; b2; as ann; c1", "ann wins").await;
    server.check("/kettle", "Cups: 1").await;
    server.check("as bob; /kettle", "Cups: 0").await;
}

#[tokio::test]
async fn it_is_in_help_and_under_the_servers_rules() {
    let mut server = server().await;
    server.check("/help; Commands", "/kettle Put the kettle on").await;
    server.check("/help", "/kettle").await;
    server.check("Making tea", "Press Boil, and wait.").await;
    server.check("/help topic:kettle", "== Making tea ==").await;
    server.check("/kettle; /admin games off:kettle", "Switched off: /kettle").await;
    server.check("/kettle", "/kettle is switched off").await;
    server.check("Boil", "/kettle is switched off").await;
    assert!(!server.enter("/help").await.contains("/kettle"));
    server.check("/admin games on:kettle; /admin channels add:#2; Boil", "keeps Parlor to certain channels").await;
    server.check("in #2; /kettle; Boil", "Boiling").await;
}

#[tokio::test]
async fn it_is_exported_and_erased() {
    let mut server = server().await;
    server.check("/kettle; Boil; /privacy export", r#"\"cups\":0"#).await;
    server.check("/privacy erase; Confirm; /privacy export", r#""kettles": []"#).await;
    assert_eq!(server.enter("wait 1h").await, "");
}

#[tokio::test]
async fn its_state_is_upgraded_or_else_set_aside_with_its_timer() {
    let mut server = server().await;
    server.enter("/kettle; Boil").await;
    server.sql(r#"UPDATE kettles SET state = '{"version":3,"data":7}'"#).await;
    server.check("/kettle", "kept but set aside").await;
    server.sql("UPDATE kettles SET state = '7'").await;
    assert_eq!(server.enter("wait 1h").await, "");
    let mut server = server.restart().await;
    server.check("wait 1s", "your tea is ready").await;
    server.check("/kettle", "Cups: 8").await;
}

#[test]
#[should_panic(expected = "declared twice")]
fn two_features_cannot_claim_one_name() {
    Registry::new(vec![Registered::new(&Kettle), Registered::new(&Kettle)]);
}
