//! The manual's table of commands comes from their declarations. `UPDATE=1 cargo test docs` rewrites it.

use std::fs;

use parlor::chat::{Kind, Parameter, SlashCommand, english};
use parlor::{features, games};

const PAGE: &str = "docs/commands.md";
const HEADER: &str = "| Command | Options | What it does |\n|---|---|---|\n";
const MATCH_OPTIONS: [&str; 5] = ["opponent", "computer", "clock", "first", "rated"];

fn option(parameter: &Parameter) -> String {
    let name = if parameter.required { format!("`{}`", parameter.name) } else { format!("`[{}]`", parameter.name) };
    match parameter.kind {
        Kind::Choice(choices) if choices.len() <= 8 => format!("{name} ({})", choices.join(", ")),
        _ => name,
    }
}

fn row(command: &SlashCommand) -> String {
    let is_game = games::find(command.name).is_some();
    let (shared, own): (Vec<&Parameter>, Vec<_>) =
        command.parameters.iter().partition(|it| is_game && MATCH_OPTIONS.contains(&it.name));
    let shared = (!shared.is_empty()).then(|| "*match options*".to_owned());
    let options: Vec<String> = shared.into_iter().chain(own.into_iter().map(option)).collect();
    format!("| `/{}` | {} | {} |\n", command.name, options.join(" "), english(command.about))
}

#[test]
fn the_manual_lists_every_command() {
    let page = fs::read_to_string(PAGE).unwrap();
    let (before, rest) = page.split_once(HEADER).unwrap();
    let (listed, after) = rest.split_at(rest.find("\n\n").unwrap() + 1);
    let declared: String = features::ALL.commands().map(|(command, _)| row(command)).collect();
    if std::env::var_os("UPDATE").is_some() {
        fs::write(PAGE, [before, HEADER, &declared, after].concat()).unwrap();
    } else {
        assert_eq!(listed, declared);
    }
}
