//! Each file in `tests/transcripts` is a visit to `parlor play --seed 1`: the lines after a prompt
//! are typed, and the rest must come back. `UPDATE=1 cargo test transcripts` rewrites them.

use std::fs;

#[test]
fn transcripts_play_as_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let mut differing = Vec::new();
    let files: Vec<_> = fs::read_dir("tests/transcripts").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    for path in files {
        let recorded = fs::read_to_string(&path).unwrap();
        let typed: String = parlor::console::typed_lines(&recorded).map(|line| format!("{line}\n")).collect();
        let mut command = crate::parlor();
        if path.ends_with("limits.txt") {
            command.env("PARLOR_RATE_LIMIT", "25");
        }
        let output = crate::run(command.args(["play", "--seed", "1"]).current_dir(&folder), &typed);
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{path:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let played = String::from_utf8(output.stdout).unwrap();
        if std::env::var_os("UPDATE").is_some() {
            fs::write(&path, played).unwrap();
        } else if played != recorded {
            let line = played.lines().zip(recorded.lines()).take_while(|(new, old)| new == old).count();
            let (new, old) = (played.lines().nth(line), recorded.lines().nth(line));
            differing.push(format!("{}:{}\n  recorded {old:?}\n  played   {new:?}", path.display(), line + 1));
        }
    }
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}
