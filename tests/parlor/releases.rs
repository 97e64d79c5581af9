//! Each release's database must open whole and play on. They were made with `parlor play`, a channel for each game.

use std::fs;

use crate::standin::Database;

/// Lines to type, and words that the answer to the last of them must hold.
const FIRST_RELEASE: &[(&str, &str)] = &[
    ("/leaderboard game:connect4", "#1 ann · 1662? · 1W 0L 0D"),
    ("/game history game:b23", "Move 7 of 7: ann, 1"),
    ("as bob; /move 4", "Series: ann 1, bob 0"),
    ("in #2; /move a1", "(O) [b1] [c1]\n[a2] (X) [c2]"),
    ("as ann; in #3; /move f3", "Black 6 · O White 1"),
    ("in #4; /game show", "bob offers a draw"),
    ("d4xf6", "x 12 men · o 11 men"),
    ("as bob; in #5; /move exd6", "Material: White +1"),
    ("in #6; /move rider d5", "bob's Rider went to d5"),
    ("as ann; in #7; /move bank", "ann banked 150 with [1, 5] = 150"),
    ("in #8; /game show", "Holding 🔒 3 4."),
    ("Threes", "> ann: 22"),
    ("as bob; in #9; /move 95", "ann: 2 lives\n*** bob: 3 lives\n\nRound 2"),
    ("as ann; in #10; /move 1", "1 is too low, 350 guess-fuel"),
    ("in #11; /game show; as bob; Accept", "slow clock\nPick a piece"),
    ("as ann; in #12; /board move 6 6", "moved the white knight from g8 to f6"),
    ("Undo; Undo", "moved the white pawn from e7 to e5"),
    ("/leaderboard game:pet", "points · 1 day of care"),
    ("/pet journal; Collection", "Finds: 1 of"),
    ("/pet walk", "2 miles"),
    ("/roll", "/roll is switched off"),
    ("/settings language:fr; /game history game:b23", "ann gagne"),
];

#[test]
fn the_first_releases_database_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/releases/0.1.0.db", folder.path().join("parlor-play.db")).unwrap();
    let steps: Vec<String> = FIRST_RELEASE.iter().map(|(lines, _)| lines.replace("; ", "\n")).collect();
    let output = crate::run(crate::parlor().arg("play").current_dir(&folder), &steps.join("\n# next\n"));
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    let output = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<&str> = output.split("> # next\n").collect();
    assert_eq!(answers.len(), FIRST_RELEASE.len());
    for ((lines, words), answer) in FIRST_RELEASE.iter().zip(answers) {
        assert!(answer.contains(words), "{lines}: no {words:?} in\n{answer}");
    }
}

#[tokio::test]
async fn the_first_releases_deadlines_are_kept_and_what_it_set_aside_is_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("parlor-play.db");
    fs::copy("tests/releases/0.1.0.db", &path).unwrap();
    let database = Database::Sqlite(path);
    // This is what it did to a game whose log would not replay. The other deadlines are put far off, so that none fires.
    let set_aside = "UPDATE sessions SET phase = 'set_aside', due_at = NULL WHERE id = 2;
                     UPDATE seats SET occupied = 0 WHERE session_id = 2;
                     UPDATE sessions SET due_at = due_at + 1e13 WHERE due_at IS NOT NULL";
    database.run(set_aside).await;
    let deadlines: Vec<(i64, i64, i64)> =
        database.rows("SELECT id, due_at, guild_id FROM sessions WHERE due_at IS NOT NULL ORDER BY id").await;

    let output = crate::run(crate::parlor().arg("play").current_dir(&folder), "as bob\n/move 4\n");
    let output = String::from_utf8(output.stdout).unwrap();
    assert!(output.contains("can be read again") && output.contains("Last move: bob"), "{output}");
    let timers = database.rows("SELECT id, due_at, guild_id FROM timers WHERE id <> 2 ORDER BY id").await;
    assert_eq!((timers, 10), (deadlines.clone(), deadlines.len()));
}
