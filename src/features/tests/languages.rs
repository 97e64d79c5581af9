//! The languages in which tabletops and pets are drawn, and in which moves are read.

use super::server::Server;
use crate::chat::Language;
use crate::chat::*;
use crate::store::Subject;

fn language(tag: &str) -> Language {
    Language::tagged(tag).unwrap()
}

/// Sends it from a server with that locale, and gives the language that the reply's screen names.
async fn send(server: &mut Server, locale: &str, input: Input) -> Option<Language> {
    let locales = Locales { client: language("de"), server: language(locale) };
    let click = server.click("ann", "");
    let message = click.message.filter(|_| !matches!(input, Input::Command { .. }));
    let response = server.host.handle(Request { locales, input, message, any_message: message, ..click }).await;
    response.reply.unwrap().screen().unwrap().language
}

/// No reply is ever delivered here, so the outbox has something to draw.
async fn redrawn(server: &Server, feature: &'static str) -> Option<Language> {
    match server.host.next_delivery(Subject { feature, id: 1 }).await.unwrap().unwrap().notice {
        Notice::Draw { screen, .. } => screen.language,
        other => panic!("{other:?}"),
    }
}

fn command(name: &str) -> Input {
    Input::Command { name: name.to_owned(), arguments: Arguments::default() }
}

fn click(control: &str) -> Input {
    Input::Click(ControlId(control.to_owned()))
}

#[tokio::test]
async fn a_tabletop_keeps_its_language_until_it_is_shown_afresh() {
    let server = &mut Server::new().await;
    assert_eq!(send(server, "es", command("board new")).await, Some(language("es")));
    assert_eq!(redrawn(server, "board").await, Some(language("es")));
    assert_eq!(send(server, "fr", click("board:1:look:in")).await, Some(language("es")));
    assert_eq!(send(server, "fr", command("board lock")).await, Some(language("es")));
    assert_eq!(send(server, "fr", click("board:1:help")).await, None);
    assert_eq!(send(server, "fr", command("board close")).await, None);
    assert_eq!(send(server, "fr", command("board show")).await, Some(language("fr")));
    assert_eq!(send(server, "en", click("board:1:look:out")).await, Some(language("fr")));
}

#[tokio::test]
async fn a_pet_is_redrawn_in_the_language_of_its_last_change() {
    for (fed_in, expected) in [(None, "es"), (Some("fr"), "fr"), (Some("en"), "en")] {
        let server = &mut Server::new().await;
        let adoption = Input::Submit(ControlId("pet:adopt".to_owned()), vec!["Rex".to_owned(), "dog".to_owned()]);
        assert_eq!(send(server, "es", adoption).await, None);
        if let Some(locale) = fed_in {
            assert_eq!(send(server, locale, click("pet:1:feed")).await, None);
        }
        assert_eq!(redrawn(server, "pet").await, Some(language(expected)));
    }
}

#[tokio::test]
async fn a_move_that_is_legal_in_english_stays_english_and_says_so_until_the_next() {
    let server = &mut Server::new().await;
    let start = "/settings language:fr; /chess computer:easy first:me position:7k/7p/8/8/8/8/R7/4K3 w - -";
    server.check(&format!("{start}; /move Re2"), "ann's Re2 was read in English letters, as a2e2").await;
    server.check("/game show", "was read in English letters").await;
    let shown = server.check("/move Rd1", "Kd1 (king from e1)").await;
    assert!(!shown.contains("was read in English letters"), "{shown}");
}
