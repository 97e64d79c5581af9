//! Every form of control id that a release drew is pressed, on the database that the release left.

use std::time::Duration;

use serde_json::{Value, json};

use crate::standin::{Bot, Discord, Message, Place, User};

/// Who, in which channel, the id (and a form's answers after `|`), and words that the answer must hold.
/// The ids are written out, so that no change to the code that draws them can change them here.
const FIRST_RELEASE: &[(&str, u64, &str, &str)] = &[
    ("bob", 1, "g:b24:3:m:4", "Last move: bob"),
    ("ann", 1, "g:b24:4:rules", "Connect 4 · rules"),
    ("ann", 1, "g:b24:4:offer:draw", "offers a draw"),
    ("bob", 1, "g:b24:4:refuse", "g:b24:0:offer:draw"),
    ("bob", 1, "g:b24:4:agree:draw", "no longer stands"),
    ("ann", 1, "g:b24:4:resign", "It will be aborted"),
    ("ann", 1, "g:b24:4:m:1", "**bob**'s turn"),
    ("ann", 1, "g:b24:4:confirm:free", "The game has moved on"),
    ("ann", 1, "g:b24:5:confirm", "bob wins by resignation"),
    ("ann", 1, "g:b24:6:rematch", "ann wants a rematch"),
    ("ann", 1, "g:b23:8:history", "Move 7 of 7"),
    ("ann", 1, "g:b23:8:replay:3:n", "Move 3 of 7"),
    ("ann", 2, "g:b25:4:offer:undo", "ann asks to take back"),
    ("bob", 2, "g:b25:4:confirm", "counts for nobody"),
    ("ann", 3, "g:b26:3:hint", "Try"),
    ("ann", 3, "g:b26:3:offer:undo", "Black **2**"),
    ("ann", 4, "g:b27:3:agree:draw", "A draw was agreed"),
    ("ann", 4, "g:b27:3:review", "Checkers · review"),
    ("bob", 5, "g:b28:2:flip", "h  g  f  e"),
    ("bob", 5, "g:b28:2:d:g1", "Put down"),
    ("ann", 5, "g:b28:2:offer:undo", "asks to take back"),
    ("bob", 5, "g:b28:2:agree:undo", "**ann**'s turn"),
    ("ann", 5, "g:b28:3:pick:Ng4", "Ng4"),
    ("bob", 9, "g:b2d:2:form|95", "Round 2"),
    ("bob", 11, "g:b2g:0:sit", "Pick a piece"),
    ("ann", 20, "play:farkle", "is hosting a table"),
    ("bob", 20, "g:b2h:0:sit", "2 · bob"),
    ("ann", 20, "g:b2h:0:computer:hard", "3 · Computer"),
    ("bob", 20, "g:b2h:0:stand", "2 · Computer"),
    ("ann", 20, "g:b2h:0:start", "Resign"),
    ("ann", 21, "play:chess", "is looking for an opponent"),
    ("ann", 21, "g:b2j:0:cancel", "was cancelled"),
    ("ann", 1, "help:pet", "Adopt one pet"),
    ("ann", 1, "help:commands", "/game resign"),
    ("ann", 1, "top:connect4:ladder:0:n", "By Glicko-2"),
    ("ann", 1, "top::overall:0:p", "By rated wins"),
    ("ann", 1, "top:highlow:hundred:0:t", "hundred leaderboard"),
    ("ann", 1, "top:pet:care:0:n", "Pets · leaderboard"),
    ("ann", 1, "roll:2d6+3", "switched off"),
    ("ann", 1, "admin:on:roll", "Everything is on"),
    ("ann", 1, "roll:2d6+3", "ann rolled `2d6+3`"),
    ("ann", 1, "admin:off:math", "Switched off: `/math`"),
    ("ann", 1, "admin:add:7", "only in these channels and their threads: <#7>"),
    ("ann", 1, "admin:remove:7", "works in every channel"),
    ("ann", 1, "admin:add:8", "<#8>"),
    ("ann", 1, "admin:everywhere:", "works in every channel"),
    ("ann", 1, "admin:reset:connect4:10874228142572842", "have been reset"),
    ("bob", 1, "top:connect4:ladder:0:n", "You are not ranked"),
    ("ann", 1, "admin:reset::", "have been reset"),
    ("ann", 1, "top::overall:0:p", "Nobody is here yet"),
    ("ann", 1, "pet:1:discipline", "sulking"),
    ("ann", 1, "pet:1:walk", "2 miles"),
    ("ann", 1, "pet:1:talk", "Rex wants"),
    ("ann", 1, "pet:1:feed", "Rex eats"),
    ("ann", 1, "pet:1:play", "You play"),
    ("ann", 1, "pet:1:bye", "Come back with /pet show"),
    ("ann", 1, "pet:1:keep", "stays with you"),
    ("ann", 1, "pet:1:release", "A new home"),
    ("ann", 12, "board:1:select:b7", "selected the white pawn"),
    ("ann", 12, "board:1:drop", "put the piece down"),
    ("ann", 12, "board:1:select:a7", "selected the white pawn"),
    ("ann", 12, "board:1:move:a6", "moved the white pawn"),
    ("ann", 12, "board:1:undo", "undid the change"),
    ("ann", 12, "board:1:tap:a1", "selected the black rook"),
    ("ann", 12, "board:1:remove", "removed the black rook"),
    ("ann", 12, "board:1:remove:b1", "removed the black knight"),
    ("ann", 12, "board:1:take:Q", "picked up a new white queen"),
    ("ann", 12, "board:1:add:Q:d4", "white queen"),
    ("ann", 12, "board:1:type:remove|4|4", "removed the white queen"),
    ("ann", 12, "board:1:free:true", "switched free move on"),
    ("ann", 12, "board:1:lock:true", "locked the board"),
    ("ann", 12, "board:1:look:in", "board:1:tap:"),
    ("ann", 12, "board:1:more", "Add, type and more"),
    ("ann", 12, "board:1:row:3", "Pick a square in row 4"),
    ("ann", 12, "board:1:pieces", "Pick the piece to add"),
    ("ann", 12, "board:1:setups", "Pick the new setup"),
    ("ann", 12, "board:1:main", "board:1:tap:"),
    ("ann", 12, "board:1:help", "Rows and columns count from 1"),
    ("ann", 12, "board:1:ask:replace:4:5:empty", "4 by 5, empty"),
    ("ann", 12, "board:1:confirm:replace:4:5:empty", "4 by 5"),
    ("ann", 12, "board:2:ask:close", "Close the board?"),
    ("ann", 12, "board:2:confirm:close", "closed the board"),
    ("bob", 1, "privacy:erase:10874228142572842", "stores nothing about you"),
];

/// Presses each id as `sent` gives it, and describes the presses that got the wrong answer.
async fn press(script: &[(&str, u64, &str, &str)], sent: impl Fn(&str) -> String) -> Vec<String> {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[]);
    bot.restore("tests/releases/0.1.0.db".as_ref());
    bot.start().await;
    let mut wrong = Vec::new();
    for &(name, channel, id, wanted) in script {
        let user =
            User { id: if name == "ann" { 8321471843673308764 } else { 10874228142572842 }, ..User::staff(name) };
        // It is newer than any message in the database, so that it is taken for the game's own.
        let place = Place { guild: Some(1), channel, ..Place::default() };
        let message = Message { id: (1 << 62) + channel, place, body: json!({}), ..Message::default() };
        discord.world().messages.insert(message.id, message.clone());
        let mut words = id.split('|');
        let data: Value = json!({ "custom_id": sent(words.next().unwrap()), "component_type": 2 });
        let mut act = discord.send_control(&user, &message, data, Duration::ZERO).answer().await;
        let answers: Vec<&str> = words.collect();
        if !answers.is_empty() && !act.data.is_null() {
            act = discord.submit(&user, &act, &answers).await;
        }
        let shown = format!("{}\n{}", act.text(), act.message.body["components"]);
        if !shown.contains(wanted) {
            wrong.push(format!("{id}: no {wanted:?} in {shown}"));
        }
    }
    wrong
}

#[tokio::test]
async fn the_first_releases_controls_do_what_they_did() {
    let wrong = press(FIRST_RELEASE, str::to_owned).await;
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// Sending another id has the effect of a parser that reads the released one in that way.
#[tokio::test]
async fn a_control_that_changed_its_meaning_is_caught() {
    for (released, misread) in [("g:b24:3:m:4", "g:b24:3:d:4"), ("g:b24:4:refuse", "g:b24:4:agree:draw")] {
        let wrong = press(&FIRST_RELEASE[..5], |id| id.replace(released, misread)).await;
        assert!(wrong.first().is_some_and(|first| first.starts_with(released)), "{wrong:?}");
    }
}
