//! The commands that need no Discord.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

/// The exit code, and all that was printed.
fn parlor(folder: &Path, arguments: &[&str], input: &str) -> (i32, String) {
    // Nothing listens there, so no mistake can reach Discord.
    let output = crate::run(
        crate::parlor().args(arguments).env("DISCORD_API_URL", "http://127.0.0.1:1").current_dir(folder),
        input,
    );
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn analyze(arguments: &[&str], input: &str) -> Vec<Value> {
    let (code, output) = parlor(Path::new("."), &[&["analyze"], arguments].concat(), input);
    assert_eq!(code, 0, "{output}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn without_a_token_it_says_how_to_get_one() {
    let (code, output) = parlor(tempfile::tempdir().unwrap().path(), &[], "");
    assert!(code == 2 && output.contains("Reset Token") && output.contains("parlor play"), "{output}");
}

#[test]
fn the_example_is_refused_until_its_token_is_filled_in() {
    let folder = tempfile::tempdir().unwrap();
    let example = fs::read_to_string(".env.example").unwrap();
    fs::write(folder.path().join(".env"), &example).unwrap();
    let (code, output) = parlor(folder.path(), &["check", "--offline"], "");
    assert!(code == 2 && output.contains("DISCORD_TOKEN: this is still the example's placeholder"), "{output}");

    let filled = example.replace("your-bot-token-here", "\"Bot MTIzNDU2Nzg5.hidden.part\"").replace('\n', "\r\n");
    fs::write(
        folder.path().join(".env"),
        format!("\u{feff}{filled}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    let (code, output) = parlor(folder.path(), &["check", "--offline"], "");
    assert!(code == 0 && output.contains("client_id=123456789&") && !output.contains("hidden.part"), "{output}");
}

#[test]
fn the_database_is_created_under_the_name_that_was_meant_or_not_at_all() {
    for (lines, code, words, databases) in [
        (&b"# caf\xe9\nDATABASE_URL=donn\xc3\xa9es.db"[..], 0, "données.db (ready)", &["données.db"][..]),
        (b"NAME=games\nDATABASE_URL=${NAME}.db", 0, "games.db (ready)", &["games.db"]),
        (b"DATABASE_URL=\xe8\xe3\xf0\xfb.db", 2, "DATABASE_URL: line 2 of .env is not UTF-8", &[]),
        (b"DATABASE_URL=${DIR}/parlor.db", 2, "DATABASE_URL: line 2 of .env uses the variable DIR", &[]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".env"), [b"DISCORD_TOKEN=a.b.c\n", lines].concat()).unwrap();
        let (exit_code, output) = parlor(folder.path(), &["check", "--offline"], "");
        assert!(exit_code == code && output.contains(words), "{output}");
        let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
        assert_eq!(names.filter(|name| name != ".env").collect::<Vec<_>>(), databases);
    }
}

#[cfg(unix)]
#[test]
fn a_value_in_the_environment_that_is_not_unicode_is_refused_by_name() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".env"), "DATABASE_URL=${NAME}").unwrap();
    for name in ["DATABASE_URL", "NAME"] {
        let mut command = crate::parlor();
        command.args(["check", "--offline"]).env(name, std::ffi::OsStr::from_bytes(b"donn\xe9es.db"));
        let output = crate::run(command.current_dir(&folder), "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(&format!("DATABASE_URL: the environment's {name} is not valid Unicode")), "{message}");
        assert_eq!((output.status.code(), fs::read_dir(&folder).unwrap().count()), (Some(2), 1));
    }
}

#[cfg(unix)]
#[test]
fn a_backup_to_a_path_that_is_not_unicode_is_refused() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    parlor(folder.path(), &["check", "--offline"], "");
    let target = std::ffi::OsStr::from_bytes(b"donn\xe9es.db");
    let output = crate::run(crate::parlor().arg("backup").arg(target).current_dir(&folder), "");
    assert!(String::from_utf8_lossy(&output.stderr).contains("not valid Unicode"));
    assert!(!output.status.success() && !folder.path().join(target).exists());
}

#[test]
fn a_terminal_game_is_there_next_time() {
    let folder = tempfile::tempdir().unwrap();
    parlor(folder.path(), &["play"], "/connect4 opponent:@bob first:me\nas bob\nAccept\nas ann\n4\n");
    let (_, output) = parlor(folder.path(), &["play"], "as bob\n/game show\n");
    assert!(output.contains("Last move: ann in column 4"), "{output}");
    assert!(folder.path().join("parlor-play.db").exists() && !folder.path().join("parlor.db").exists());
}

#[test]
fn a_corrupt_newer_or_foreign_database_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("parlor.db");
    fs::write(folder.path().join(".env"), "DISCORD_TOKEN=a.b.c").unwrap();
    assert_eq!(parlor(folder.path(), &["check", "--offline"], "").0, 0);
    let sound = fs::read(&path).unwrap();
    let changed = |sql: &'static str| {
        fs::write(&path, &sound).unwrap();
        rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(&path).unwrap()
    };
    let cases = [
        (changed("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1"), "newer release"),
        (changed("DROP TABLE _sqlx_migrations"), "another program"),
        ([&sound[..8192], &[7; 8192], &sound[16384..]].concat(), "corrupt"),
        (sound[..sound.len() / 2].to_vec(), "corrupt"),
        (b"not a database, but a letter that somebody would miss".repeat(50), "corrupt"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, &bytes).unwrap();
        let (code, output) = parlor(folder.path(), &[], "");
        assert!(code == 1 && output.contains(cause), "{output}");
        assert!(fs::read(&path).unwrap() == bytes, "{cause}: the file was changed");
    }
}

#[test]
fn analyze_grades_a_list_of_moves() {
    let lines = analyze(&["tictactoe", "--review"], "b2 b1 a1\n");
    assert_eq!(lines[0]["grades"], serde_json::json!(["best", "blunder", "best"]));
    assert_eq!(lines[0]["accuracy"], serde_json::json!([100.0, 9.5]));
}

#[test]
fn a_seed_gives_the_same_puzzles_and_analyze_reads_them() {
    let puzzles =
        |seed| crate::run(crate::parlor().args(["puzzle", "connect4", "--count", "2", "--seed", seed]), "").stdout;
    let printed = String::from_utf8(puzzles("1")).unwrap();
    assert!(printed.as_bytes() == puzzles("1") && printed.as_bytes() != puzzles("2") && printed.lines().count() == 2);
    for line in printed.lines() {
        let puzzle: serde_json::Value = serde_json::from_str(line).unwrap();
        let moves =
            puzzle["solution"].as_array().unwrap().iter().chain([&puzzle["position"]]).map(|it| it.as_str().unwrap());
        let mut moves = Vec::from_iter(moves);
        moves.rotate_right(1);
        assert_eq!(analyze(&["connect4"], &moves.join(" "))[0]["over"], true);
    }
}

#[test]
fn analyze_answers_each_line() {
    let lines = analyze(&["tictactoe", "--ms", "2000", "--perft", "2"], "\n1 4 2 5\r\n1 4 2 5 3\n1 1\n");
    assert_eq!((&lines[0]["perft"], &lines[0]["proven"]), (&json!(72), &json!("draw")));
    assert_eq!((&lines[1]["best"], &lines[1]["proven"]), (&json!("c1"), &json!("win")));
    assert_eq!((&lines[2]["over"], &lines[2]["legal"], &lines[2]["best"]), (&json!(true), &json!([]), &Value::Null));
    assert!(lines[3]["error"].is_string() && lines.len() == 4);
    let lines = analyze(&["chess"], &format!("{}\ne4\n", "e".repeat(30_000)));
    assert!(
        lines[0]["error"].as_str().unwrap().contains("at most") && lines[1]["legal"].as_array().unwrap().len() == 20
    );
}
