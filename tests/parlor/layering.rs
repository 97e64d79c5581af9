//! The architecture's invariants, read off the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the bottom. A module may import only from its own layer and those before it.
const LAYERS: &[&[&str]] = &[
    &["chance", "chat", "dice", "grid", "search", "art", "versioned", "config"],
    &["games"],
    &["store"],
    &["host"],
    &["features"],
    &["discord", "console"],
    &["app", "cli", "lib", "main"],
];
/// Among the modules directly inside each of these, none may depend on one that depends on it.
const WITHOUT_CYCLES: &[&[&str]] = &[&[], &["features"], &["host"]];
const IMPURE: &[&str] = &[
    "async",
    "tokio",
    "std::fs",
    "std::io",
    "std::net",
    "std::env",
    "std::thread",
    "Instant",
    "SystemTime",
    "println",
    "rand::rng",
    "Context",
    "Store",
];

pub struct Source {
    pub file: String,
    /// From the crate's root.
    module: Vec<String>,
    /// Every path in the code, each branch of a `use` included. Those into this crate begin with `crate`.
    paths: Vec<Vec<String>>,
    pub literals: Vec<String>,
}

impl Source {
    fn new(file: &str, text: &str) -> Source {
        let parts = file.trim_start_matches("src/").trim_end_matches(".rs").split('/');
        let module = parts.filter(|part| *part != "mod").map(str::to_owned).collect();
        let mut source = Source { file: file.to_owned(), module, paths: Vec::new(), literals: Vec::new() };
        source.read(text.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap(), &[]);
        source
    }

    fn read(&mut self, tokens: TokenStream, prefix: &[String]) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ':') {
                colons += 1;
                continue;
            }
            let continues = std::mem::take(&mut colons) == 2;
            match token {
                TokenTree::Ident(name) if continues => path.push(name.to_string()),
                TokenTree::Group(branches) if continues && branches.delimiter() == Delimiter::Brace => {
                    self.read(branches.stream(), &std::mem::take(&mut path));
                }
                other => {
                    self.add(std::mem::take(&mut path));
                    match other {
                        TokenTree::Ident(name) => path = [prefix, &[name.to_string()]].concat(),
                        // A doc comment is a literal in an attribute.
                        TokenTree::Group(group)
                            if group.stream().into_iter().next().is_some_and(|first| first.to_string() == "doc") => {}
                        TokenTree::Group(group) => self.read(group.stream(), &[]),
                        TokenTree::Literal(literal) => self.literals.push(literal.to_string()),
                        TokenTree::Punct(_) => {}
                    }
                }
            }
        }
        self.add(path);
    }

    fn add(&mut self, path: Vec<String>) {
        let up = path.iter().take_while(|part| *part == "super").count();
        if up > 0 && path.len() > up {
            self.paths.push([&["crate".to_owned()], &self.module[..self.module.len() - up], &path[up..]].concat());
        } else if !path.is_empty() {
            self.paths.push(path);
        }
    }

    fn is_in(&self, module: &[&str]) -> bool {
        starts_with(&self.module, module)
    }

    /// Whether a path holds these words in a row.
    fn names(&self, words: &str) -> bool {
        let words: Vec<&str> = words.split("::").collect();
        self.paths.iter().any(|path| path.windows(words.len()).any(|window| window == words))
    }

    fn quotes(&self, word: &str) -> bool {
        self.literals.contains(&format!("\"{word}\""))
    }

    /// In a feature, everything but its declaration, handlers and queries is rules or screens.
    fn is_pure(&self) -> bool {
        match self.module[0].as_str() {
            "features" => self.module.get(2).is_some_and(|part| part != "handlers" && part != "queries"),
            "config" => false,
            module => layer(module) < layer("store"),
        }
    }
}

fn starts_with(path: &[String], start: &[&str]) -> bool {
    path.get(..start.len()).is_some_and(|head| head == start)
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn breaches(source: &Source) -> Vec<String> {
    let top = source.module[0].as_str();
    let own = layer(top).unwrap_or_else(|| panic!("give {top} a layer"));
    let higher = LAYERS[own + 1..].iter().flat_map(|modules| modules.iter());
    let mut banned: Vec<String> = higher.map(|module| format!("crate::{module}")).collect();
    let mut banned_literals = Vec::new();
    banned.extend(IMPURE.iter().filter(|_| source.is_pure()).map(|word| word.to_string()));
    banned.extend(["twilight_gateway", "twilight_model"].into_iter().filter(|_| top != "discord").map(String::from));
    let is_queries = top == "features" && source.module.get(2).is_some_and(|part| part == "queries");
    banned.extend((top != "store" && !is_queries).then(|| "crate::values".to_owned()));
    banned.extend(["sqlx", "rusqlite"].into_iter().filter(|_| top != "store").map(str::to_owned));
    banned.extend((top == "features").then(|| "is_shared".to_owned()));
    if matches!(top, "discord" | "console") {
        banned.push("crate::features".to_owned());
    }
    if matches!(top, "discord" | "host" | "store") {
        banned_literals.extend(parlor::features::ALL.iter().map(|feature| feature.about.name));
    }
    for game in parlor::games::names().filter(|game| !source.is_in(&["games", game]) && source.module != ["games"]) {
        banned.push(format!("games::{game}"));
        // The tabletop has setups that are named after games, but knows nothing of their rules.
        banned_literals.extend((!source.is_in(&["features", "tabletop"])).then_some(game));
    }
    let named = banned.iter().map(String::as_str).filter(|words| source.names(words));
    let quoted = banned_literals.into_iter().filter(|word| source.quotes(word));
    named.chain(quoted).map(|words| format!("{} names {words}", source.file)).collect()
}

/// The modules directly inside `parent` that depend on themselves through the others.
fn in_cycles(sources: &[Source], parent: &[&str]) -> Vec<String> {
    let depth = parent.len();
    let inside = || sources.iter().filter(|source| source.is_in(parent) && source.module.len() > depth);
    let modules: BTreeSet<&str> = inside().map(|source| source.module[depth].as_str()).collect();
    let mut reaches: BTreeMap<&str, BTreeSet<&str>> = modules.iter().map(|&module| (module, BTreeSet::new())).collect();
    for source in inside() {
        let from = source.module[depth].as_str();
        let paths = source.paths.iter().filter(|path| path[0] == "crate" && starts_with(&path[1..], parent));
        for to in paths.filter_map(|path| path.get(depth + 1)).filter(|to| *to != from) {
            // What the parent re-exports could come from any module, so it counts as coming from all.
            let is_reexport = depth > 0 && !modules.contains(to.as_str());
            reaches.get_mut(from).unwrap().extend(modules.iter().filter(|module| is_reexport || *module == to));
        }
    }
    for via in &modules {
        let onward = reaches[via].clone();
        reaches.values_mut().filter(|reached| reached.contains(via)).for_each(|reached| reached.extend(&onward));
    }
    reaches.iter().filter(|(module, reached)| reached.contains(*module)).map(|(module, _)| module.to_string()).collect()
}

pub fn sources(folder: &Path) -> Vec<Source> {
    let read = |path: &Path| {
        let file = path.to_str().unwrap().replace('\\', "/");
        let is_test = file.ends_with("tests.rs") || file.contains("/tests/") || file.contains("conformance");
        (file.ends_with(".rs") && !is_test).then(|| Source::new(&file, &fs::read_to_string(path).unwrap()))
    };
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { Vec::from_iter(read(&path)) }).collect()
}

#[test]
fn the_source_keeps_the_invariants() {
    let sources = sources(Path::new("src"));
    assert_eq!(sources.iter().flat_map(breaches).collect::<Vec<_>>(), [""; 0]);
    for parent in WITHOUT_CYCLES {
        assert_eq!(in_cycles(&sources, parent), [""; 0], "these import each other, inside {parent:?}");
    }
}

#[test]
fn each_kind_of_breach_is_caught() {
    for (file, text, named) in [
        ("src/host/router.rs", "use crate::features::pet;", "crate::features"),
        ("src/host/router.rs", "name == \"pet\"", "pet"),
        ("src/store/open.rs", "use crate::{chat::{Time, DAY}, host};", "crate::host"),
        ("src/games/log.rs", "use super::super::store::Subject;", "crate::store"),
        ("src/discord/render.rs", "crate::features::ALL.iter()", "crate::features"),
        ("src/features/pet/handlers.rs", "use crate::games::chess;", "games::chess"),
        ("src/features/pet/handlers.rs", "use crate::games::{self, chess::Chess};", "games::chess"),
        ("src/features/pet/handlers.rs", "text![games::othello::TITLE]", "games::othello"),
        ("src/games/any.rs", "use super::chess::Chess;", "games::chess"),
        ("src/games/checkers/rules.rs", "use super::super::chess::Chess;", "games::chess"),
        ("src/features/pet/handlers.rs", "name == \"chess\"", "chess"),
        ("src/features/pet/handlers.rs", "use crate::values;", "crate::values"),
        ("src/features/pet/queries.rs", "use sqlx::Row;", "sqlx"),
        ("src/host/job.rs", "use twilight_gateway::Event;", "twilight_gateway"),
        ("src/features/pet/rules.rs", "Instant::now()", "Instant"),
        ("src/features/pet/screen.rs", "use std::{fmt, fs};", "std::fs"),
        ("src/features/matches/rules/turns.rs", "fn play(cx: &mut Context) {}", "Context"),
    ] {
        assert_eq!(breaches(&Source::new(file, text)), [format!("{file} names {named}")]);
    }
}

#[test]
fn cycles_are_caught() {
    let sources = [
        Source::new("src/host/job.rs", "use super::worker::Worker;"),
        Source::new("src/host/worker.rs", "use crate::host::{clock::Clock, router::route};"),
        Source::new("src/host/router.rs", "use super::job::Job;"),
        Source::new("src/host/clock.rs", ""),
    ];
    assert_eq!(in_cycles(&sources, &["host"]), ["job", "router", "worker"]);
    assert_eq!(in_cycles(&[Source::new("src/host/job.rs", "use super::Host;")], &["host"]), ["job"]);
}
