//! Starting: the token, the application, its commands and its emoji.

use parlor::chat::Picture;
use serde_json::json;

use super::Table;
use crate::standin::{Bot, Discord, Fault, Place, TOKEN, User};

#[tokio::test]
async fn a_bad_token_ends_it_with_advice() {
    let discord = Discord::start().await;
    for (arguments, token, works) in
        [(&[][..], "a.wrong.one", false), (&["check"], "a.wrong.one", false), (&["check"], TOKEN, true)]
    {
        let mut bot = Bot::new(&discord, &[("DISCORD_TOKEN", token)]);
        bot.spawn(arguments);
        assert_eq!(bot.exit().await.success(), works);
        assert!(
            bot.output().contains(if works { "Invite link" } else { "Reset Token" }) && !bot.output().contains(token),
            "{}",
            bot.output()
        );
    }
}

#[tokio::test]
async fn changing_the_server_leaves_no_doubled_commands() {
    let mut table = Table::new().await;
    for (setting, scope) in [("11", Some(11)), ("22", Some(22)), ("", None)] {
        table.bot.settings.push(("DISCORD_GUILD_ID", setting.to_owned()));
        table.bot.start().await;
        let world = table.discord.world();
        let scopes: Vec<_> =
            world.commands.iter().filter(|(_, commands)| !commands.is_empty()).map(|(scope, _)| *scope).collect();
        assert_eq!(scopes, [scope]);
    }
}

#[tokio::test]
async fn it_waits_out_passing_faults_and_keeps_an_entry_point_command() {
    let discord = Discord::start().await;
    let launch = json!({ "type": 4, "name": "launch", "handler": 2 });
    discord.world().commands.insert(None, vec![launch.clone()]);
    let fault = |route, status, times| vec![Fault { route, status, ..Fault::default() }; times];
    discord.world().faults = [fault("@me", 429, 4), fault("PUT", 503, 4), fault("/gateway/bot", 502, 1)].concat();
    let bot = Bot::running(&discord, &[]).await;
    assert_eq!(bot.output().matches("Trying again").count(), 3, "{}", bot.output());
    assert!(discord.world().commands[&None].contains(&launch));
    discord.slash(&User::new("Ann"), Place::server(), "highlow", json!({})).await.shows("High-Low");
    discord.assert_no_violations();
}

#[tokio::test]
async fn check_names_the_portal_settings_that_would_break_it() {
    let discord = Discord::start().await;
    for (setting, value, works) in [
        ("interactions_endpoint_url", json!("https://example.com"), false),
        ("bot_require_code_grant", json!(true), true),
    ] {
        discord.world().application = json!({ setting: value });
        let mut bot = Bot::new(&discord, &[]);
        bot.spawn(&["check"]);
        assert_eq!(bot.exit().await.success(), works);
        assert!(bot.output().contains(setting) && bot.output().matches("warning").count() == 1, "{}", bot.output());
    }
}

#[tokio::test]
async fn pictures_are_used_only_while_the_whole_set_is_there() {
    let discord = Discord::start().await;
    let uploaded = Picture::all().into_iter().zip(1000..).skip(3);
    discord.world().emojis =
        uploaded.map(|(picture, id)| json!({ "id": id.to_string(), "name": picture.name() })).collect();
    let lost_answer = Fault { route: "POST /applications", hang_up: true, applied: true, ..Fault::default() };
    discord.world().faults.push(lost_answer);
    let mut bot = Bot::running(&discord, &[("PARLOR_EMOJI", "on")]).await;
    let has_pictures = async || {
        let options = json!({ "computer": "easy", "first": "me" });
        discord.slash(&User::new("Ann"), Place::server(), "chess", options).await.shows("Chess").text().contains("<:")
    };
    bot.says("drawing with pictures").await;
    assert!(has_pictures().await);
    discord.assert_no_violations();

    discord.world().failing.push("POST /applications");
    discord.world().emojis.retain(|emoji| !emoji["name"].as_str().unwrap().ends_with("wn"));
    assert!(!has_pictures().await);
    discord.world().failing.clear();
    discord.until("the upload", |_| (bot.output().matches("drawing with pictures").count() == 2).then_some(())).await;
    assert!(has_pictures().await);
    assert_eq!(discord.world().emojis.len(), Picture::all().len());

    bot.settings.push(("PARLOR_EMOJI", "off".into()));
    bot.start().await;
    assert!(!has_pictures().await);
}
