//! The architecture's invariants, read off the source.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom. A module may import only from its own layer and those before it.
const LAYERS: &[&[&str]] = &[
    &["chance", "chat", "dice", "grid", "search", "art"],
    &["games"],
    &["session", "scores", "pet", "tabletop"],
    &["store", "config"],
    &["host"],
    &["discord", "console"],
    &["cli", "lib", "main"],
];
const PURE_LAYERS: usize = 3;
const IMPURE: &[&str] = &[
    "async ",
    "tokio",
    "std::fs",
    "std::io",
    "std::net",
    "std::env",
    "std::thread",
    "Instant",
    "SystemTime",
    "println!",
    "rand::rng(",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn breaches(path: &str, source: &str) -> Vec<String> {
    let module = path.split(['/', '.']).nth(1).unwrap();
    let own = layer(module).unwrap_or_else(|| panic!("give {module} a layer"));
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let mut found = Vec::new();
    for import in code.split("crate::").skip(1) {
        let names = import.strip_prefix('{').map_or(import, |group| group.split('}').next().unwrap());
        let names =
            names.split(|c: char| !c.is_alphanumeric()).take(if import.starts_with('{') { usize::MAX } else { 1 });
        found.extend(names.filter(|name| layer(name) > Some(own)).map(|name| format!("{path} imports {name}")));
    }
    let mut banned: Vec<String> = IMPURE.iter().filter(|_| own < PURE_LAYERS).map(|word| word.to_string()).collect();
    banned.extend(
        [("serenity::", "discord"), ("sqlx", "store")]
            .iter()
            .filter(|(_, home)| *home != module)
            .map(|(word, _)| word.to_string()),
    );
    let games = parlor::games::ALL.iter().map(|kind| kind.about.name);
    // The tabletop has setups that are named after games, but knows nothing of their rules.
    let foreign = games.filter(|game| !path.starts_with(&format!("src/games/{game}/")) && module != "tabletop");
    banned.extend(foreign.map(|game| format!("\"{game}\"")));
    found.extend(banned.iter().filter(|word| code.contains(*word)).map(|word| format!("{path} names {word}")));
    found
}

#[test]
fn each_layer_keeps_to_those_below() {
    let is_test = |path: &str| path.ends_with("tests.rs") || path.contains("/tests/") || path.contains("conformance");
    let paths = sources(Path::new("src")).into_iter().map(|path| path.to_str().unwrap().replace('\\', "/"));
    let paths = paths.filter(|path| path.ends_with(".rs") && !is_test(path));
    let found: Vec<String> = paths.flat_map(|path| breaches(&path, &fs::read_to_string(&path).unwrap())).collect();
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_check_catches_each_kind_of_breach() {
    for source in [
        "use crate::store::Store;",
        "use crate::{chat, host};",
        "Instant::now()",
        "use sqlx::Row;",
        "name == \"chess\"",
    ] {
        assert_eq!(breaches("src/session/play.rs", source).len(), 1, "{source}");
    }
}
