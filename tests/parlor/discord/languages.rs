//! Who is answered in which language.

use parlor::chat::MINUTE;
use serde_json::{Value, json};

use super::Table;
use crate::standin::{Place, User};

fn speaking(locale: &'static str, user: &User) -> User {
    User { locale, ..user.clone() }
}

#[tokio::test]
async fn public_messages_follow_the_server_and_private_ones_the_person() {
    let table = Table::new().await;
    let (discord, boss) = (&table.discord, &User::staff("Boss"));
    let (room, ann) = (Place { locale: Some("es-419"), ..table.room }, &speaking("de", &table.ann));
    discord.slash(ann, room, "chess", json!({})).await.shows("Ajedrez");
    discord.slash(ann, room, "help", json!({ "topic": "chess" })).await.whispers("Schach");
    discord.slash(ann, Place::dm(), "chess", json!({ "computer": "easy" })).await.shows("Schach");

    discord.slash(ann, room, "help", json!({})).await.whispers("auf Español");
    let menu = discord.slash(boss, room, "admin language", json!({})).await.whispers("**Español**");
    discord.click(boss, &menu, "Français").await.whispers("**Français**");
    discord.slash(ann, room, "settings", json!({ "language": "pt-BR" })).await.whispers("Configurações");
    discord.slash(ann, room, "chess", json!({})).await.shows("Échecs");
    discord.slash(ann, room, "help", json!({ "topic": "chess" })).await.whispers("Xadrez");

    discord.slash(boss, room, "admin language", json!({ "language": "auto" })).await.whispers("**Español**");
    discord.slash(ann, room, "settings", json!({ "language": "auto" })).await.whispers("Einstellungen");
    let (elsewhere, bob) = (Place { locale: Some("ja"), ..Place::server() }, &speaking("ko", &table.bob));
    discord.slash(ann, elsewhere, "chess", json!({})).await.shows("Chess");
    discord.slash(bob, room, "help", json!({ "topic": "chess" })).await.whispers("Chess");
}

#[tokio::test]
async fn a_board_keeps_its_language_in_clicks_redraws_and_pings_and_after_a_kill() {
    let mut table = Table::new().await;
    let (discord, room) = (&table.discord.clone(), Place { locale: Some("fr"), ..table.room });
    let (ann, bob) = (&speaking("de", &table.ann), &speaking("es-ES", &table.bob));
    let options = json!({ "opponent": bob.json(), "first": "me" });
    let invitation = discord.slash(ann, room, "connect4", options).await.shows("Puissance");
    let ping = discord.pinged(bob, "Puissance").await;
    assert!(ping.text().starts_with(&format!("<@{}>", bob.id)), "{}", ping.text());

    discord.slash(&User::staff("Boss"), room, "admin language", json!({ "language": "en" })).await.whispers("English");
    discord.click(bob, &invitation, "Accepter").await.shows("Puissance");
    let board = table.play(discord.message(invitation.id), "4 4 4 4").await;
    assert!(board.text().contains("Puissance") && board.text().contains("<t:"), "{}", board.text());
    assert!(!board.text().contains(|c| ('\u{2066}'..='\u{2069}').contains(&c)));
    discord.click(bob, &board, "4").await.whispers("turno");

    table.bot.kill();
    table.bot.start().await;
    table.pass_time(2 * MINUTE).await;
    discord.pinged(ann, "à toi de jouer").await;
    table.pass_time(4 * MINUTE).await;
    discord.says(board.id, "Bob gagne").await;
    discord.pinged(ann, "Bob gagne").await;
}

#[tokio::test]
async fn a_ping_by_dm_is_in_the_language_that_its_reader_chose() {
    let table = Table::new().await;
    let Table { discord, ann, bob, room, .. } = &table;
    discord.slash(bob, *room, "settings", json!({ "pings": "dm", "language": "de" })).await.whispers("Deutsch");
    discord.slash(ann, *room, "chess", json!({ "opponent": bob.json() })).await.shows("Chess");
    assert_eq!(discord.pinged(bob, "Schach").await.place.channel, bob.id);
}

#[tokio::test]
async fn a_move_is_typed_in_english_or_in_the_words_of_the_player_or_the_board() {
    let table = Table::new().await;
    let (discord, ann) = (&table.discord, &speaking("es-ES", &table.ann));
    let room = Place { locale: Some("fr"), ..table.room };
    let invitation = discord.slash(ann, room, "yahtzee", json!({})).await.shows("Ann");
    discord.click(ann, &invitation, "Commencer").await.shows("Ann");
    assert_eq!(discord.suggest(ann, room, "move", "move", json!({ "move": "tir" })).await, ["roll"]);
    for typed in ["Tirar", "lancer", "roll"] {
        discord.slash(ann, room, "move", json!({ "move": typed })).await.shows("Ann");
    }
    assert_eq!(table.bot.count("SELECT count(*) FROM log WHERE detail = 'roll'").await, 3);
}

#[tokio::test]
async fn descriptions_and_choices_are_localised_and_names_are_not() {
    let table = Table::new().await;
    let commands = table.discord.world().commands[&None].clone();
    let named =
        |among: &Value, name: &str| among.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone();
    let chess = named(&json!(commands), "chess");
    let easy = named(&named(&chess["options"], "computer")["choices"], "easy");
    let locales: Vec<&String> = chess["description_localizations"].as_object().unwrap().keys().collect();
    assert_eq!(locales, ["de", "es-419", "es-ES", "fr", "pt-BR"]);
    assert_eq!((&easy["value"], &easy["name_localizations"]["es-419"]), (&json!("easy"), &json!("fácil")));
    assert!(chess["name_localizations"].is_null() && chess["options"][0]["name_localizations"].is_null());
}
