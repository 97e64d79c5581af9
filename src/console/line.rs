//! What a line typed at the terminal means, and how it may be completed.

use std::hash::Hasher;
use std::time::Duration;

use fnv::FnvHasher;

use crate::chat::{
    Arguments, ChannelId, Kind, Language, Parameter, Person, Refusal, SlashCommand, UserId, UserText, Value,
    Vocabulary, choice, folded, whole_number,
};
use crate::host::Registry;
use crate::{key, say};

pub const LINE_LENGTH: usize = 7000;
const FLAGS: Vocabulary = Vocabulary(&[key!("console-word-yes"), key!("console-word-no")]);
const LONGEST_WAIT: Duration = Duration::from_secs(3650 * 24 * 60 * 60);

#[derive(Debug)]
pub enum Line {
    Blank,
    Quit,
    Guide,
    As(Person),
    In(ChannelId),
    Wait(Duration),
    Command(&'static SlashCommand, Arguments),
    /// A control's label, or an answer.
    Words(String),
}

pub fn parse(line: &str, features: &'static Registry, language: Language) -> Result<Line, Refusal> {
    let line = line.trim();
    if line.chars().count() > LINE_LENGTH {
        return Err(Refusal::new(say!("console-line-too-long", limit = LINE_LENGTH)));
    }
    let (first, rest) = first_word(line);
    Ok(match (first.to_lowercase().as_str(), rest) {
        ("", _) => Line::Blank,
        _ if line.starts_with('#') => Line::Blank,
        ("quit" | "exit" | "/quit" | "/exit", "") => Line::Quit,
        ("?" | "help", "") => Line::Guide,
        ("as", name) => Line::As(person(name).ok_or_else(|| Refusal::new(say!("console-who")))?),
        ("in", name) if name.starts_with('#') => {
            Line::In(channel(name).ok_or_else(|| Refusal::new(say!("console-which-channel")))?)
        }
        ("wait", span) if !span.is_empty() => {
            Line::Wait(duration(span).ok_or_else(|| Refusal::new(say!("console-how-long")))?)
        }
        _ => match line.strip_prefix('/') {
            Some(command) => parse_command(command, features, language)?,
            None => Line::Words(line.to_owned()),
        },
    })
}

/// The same name is the same person, in any case and in any run.
pub fn person(name: &str) -> Option<Person> {
    let name = UserText::new(name.trim().trim_start_matches('@')).shortened(32);
    let key = name.unescaped().to_lowercase();
    // Unlike the standard hasher, FNV will not change between releases.
    let mut hasher = FnvHasher::default();
    hasher.write(key.as_bytes());
    let is_bot = key == "parlor";
    let id = if is_bot { super::BOT } else { UserId(hasher.finish() >> 1 | 1 << 32) };
    (!name.is_invisible()).then_some(Person { id, name, is_bot })
}

/// Where the word to complete starts, and what it could become.
pub fn complete(line: &str, labels: &[String], features: &'static Registry) -> (usize, Vec<String>) {
    let starting = |start: usize, candidates: Vec<String>| {
        let typed = line[start..].to_lowercase();
        (start, candidates.into_iter().filter(|candidate| candidate.to_lowercase().starts_with(&typed)).collect())
    };
    let Some(typed) = line.strip_prefix('/') else { return starting(0, labels.to_vec()) };
    let Some((command, _)) = find_command(typed, features).filter(|(_, rest)| !rest.is_empty() || line.ends_with(' '))
    else {
        return starting(0, features.commands().map(|(command, _)| format!("/{} ", command.name)).collect());
    };
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let words = |parameter: &Parameter| {
        let values = match parameter.kind {
            _ if !line[start..].contains(':') => &[""],
            Kind::Choice(choices) => choices,
            Kind::Flag => &["true", "false"],
            _ => &[],
        };
        values.iter().map(|value| format!("{}:{value}", parameter.name)).collect::<Vec<_>>()
    };
    starting(start, command.parameters.iter().flat_map(words).collect())
}

fn parse_command(text: &str, features: &'static Registry, language: Language) -> Result<Line, Refusal> {
    let Some((command, rest)) = find_command(text, features) else {
        let root = first_word(text).0.to_lowercase();
        let family: Vec<_> = features
            .commands()
            .map(|(command, _)| command)
            .filter(|command| command.root() == root)
            .map(|command| command.name)
            .collect();
        return Err(Refusal::new(match family.is_empty() {
            true => say!("console-no-such-command"),
            false => say!("console-which-subcommand", commands = format!("/{}", family.join(", /"))),
        }));
    };
    // A value runs until the next option's name, so it may hold spaces without quotes.
    let (mut unnamed, mut named) = (Vec::new(), Vec::<(&Parameter, Vec<&str>)>::new());
    for word in rest.split_whitespace() {
        let (name, value) = word.split_once(':').unwrap_or_default();
        let parameter = command.parameters.iter().find(|parameter| parameter.name.eq_ignore_ascii_case(name));
        let takes_text = |parameter: &Parameter| matches!(parameter.kind, Kind::Text(_) | Kind::Suggested(_));
        let open = named.last().map(|(parameter, _)| *parameter).or(command.parameters.first());
        match (parameter, named.last_mut()) {
            (Some(parameter), _) => named.push((parameter, vec![value])),
            _ if !name.is_empty() && !open.is_some_and(takes_text) => {
                let known: Vec<_> = command.parameters.iter().map(|parameter| parameter.name).collect();
                let (command, option) = (command.name, &UserText::new(name));
                return Err(Refusal::new(match known.is_empty() {
                    true => say!("console-takes-no-options", command, option),
                    false => say!("console-takes-other-options", command, option, options = known.join(", ")),
                }));
            }
            (None, Some((_, words))) => words.push(word),
            (None, None) => unnamed.push(word),
        }
    }
    // Values without names fill the options in order, and text takes all that is left.
    let given: Vec<&str> = named.iter().map(|(parameter, _)| parameter.name).collect();
    for parameter in command.parameters.iter().filter(|parameter| !given.contains(&parameter.name)) {
        let words = if matches!(parameter.kind, Kind::Text(_) | Kind::Suggested(_)) {
            unnamed.len()
        } else {
            unnamed.len().min(1)
        };
        named.extend((words > 0).then(|| (parameter, unnamed.drain(..words).collect())));
    }
    if !unnamed.is_empty() {
        return Err(Refusal::new(say!("console-too-many-values", command = command.name)));
    }
    let argument = |(parameter, words): &(&Parameter, Vec<&str>)| {
        (parameter.name.to_owned(), value(parameter.kind, words.join(" ").trim(), language))
    };
    Ok(Line::Command(command, Arguments(named.iter().map(argument).collect())))
}

fn find_command<'a>(text: &'a str, features: &'static Registry) -> Option<(&'static SlashCommand, &'a str)> {
    let (root, after_root) = first_word(text);
    let (verb, after_verb) = first_word(after_root);
    let named = |name: &str| features.command(&name.to_lowercase());
    named(root).map(|command| (command, after_root)).or_else(|| Some((named(&format!("{root} {verb}"))?, after_verb)))
}

/// What is not of the right kind stays text, for the host to refuse with the reason.
fn value(kind: Kind, typed: &str, language: Language) -> Value {
    let typed = typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(typed);
    let read = match kind {
        Kind::Text(_) | Kind::Suggested(_) => None,
        Kind::Choice(choices) => chosen(choices, typed, language).map(|choice| Value::Text(choice.to_owned())),
        Kind::Integer { .. } => whole_number(typed).map(Value::Integer),
        Kind::Flag => match FLAGS.to_english(typed, language).unwrap_or_else(|| typed.to_lowercase()).as_str() {
            "true" | "yes" => Some(Value::Flag(true)),
            "false" | "no" => Some(Value::Flag(false)),
            _ => None,
        },
        Kind::User => person(typed).map(Value::User),
        Kind::Channel => channel(typed).map(Value::Channel),
    };
    read.unwrap_or_else(|| Value::Text(typed.to_owned()))
}

/// By its English value, or by its label as Discord would show it. A language may be given as any of its locales.
fn chosen(choices: &[&'static str], typed: &str, language: Language) -> Option<&'static str> {
    let find = |wanted: &str, label: &dyn Fn(&str) -> String| {
        choices.iter().copied().find(|value| folded(&label(value)) == folded(wanted))
    };
    let labelled = || find(typed, &|value| choice(value).unstyled(language));
    find(typed, &str::to_owned).or_else(labelled).or_else(|| find(Language::find(typed)?.tag(), &str::to_owned))
}

fn channel(name: &str) -> Option<ChannelId> {
    u32::try_from(whole_number(name.trim_start_matches('#'))?).ok().map(|number| ChannelId(number.into()))
}

/// "90s", "2h" or "1d 12h".
fn duration(text: &str) -> Option<Duration> {
    humantime::parse_duration(&text.to_lowercase()).ok().filter(|&span| span <= LONGEST_WAIT)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::chat::HOUR;
    use crate::features::ALL;

    fn arguments(line: &str) -> Arguments {
        let Ok(Line::Command(_, arguments)) = parse(line, &ALL, Language::ENGLISH) else {
            panic!("{line} is no command")
        };
        arguments
    }

    #[test]
    fn values_may_hold_spaces_or_go_unnamed() {
        let given = arguments("/connect4 @Bob position: 4 4 5 rated:No");
        assert_eq!(given.user("opponent").map(|user| user.id), person("bob").map(|user| user.id));
        assert_eq!((given.text("position"), given.flag("rated")), (Some("4 4 5"), Some(false)));
        assert_eq!(arguments("/move keep 1 1 5 game:b23").text("move"), Some("keep 1 1 5"));
        assert_eq!(arguments("/connect4 position:\"W:W1:B2\"").text("position"), Some("W:W1:B2"));
    }

    #[test]
    fn a_comma_in_a_number_is_read_only_as_what_it_can_mean() {
        assert_eq!(arguments("/farkle target:5.000").integer("target"), Some(5000));
        assert_eq!(arguments("/board new rows:1,5").integer("rows"), None);
    }

    #[test]
    fn commands_options_choices_and_labels_complete() {
        assert_eq!(complete("/conn", &[], &ALL), (0, vec!["/connect4 ".to_owned()]));
        assert_eq!(complete("/game hi", &[], &ALL).1, ["/game hint ", "/game history "]);
        assert_eq!(complete("/connect4 cl", &[], &ALL), (10, vec!["clock:".to_owned()]));
        assert_eq!(complete("/connect4 clock:b", &[], &ALL).1, ["clock:blitz"]);
        assert_eq!(complete("ac", &["Accept".to_owned(), "Decline".to_owned()], &ALL).1, ["Accept"]);
    }

    #[test]
    fn durations_add_up_within_the_limit() {
        assert_eq!(duration("1d 12h"), Some(36 * HOUR));
        assert_eq!([duration("1D12H"), duration("2160 M"), duration("36 hours")], [Some(36 * HOUR); 3]);
        assert_eq!([duration("2"), duration("4000d"), duration("h"), duration("1é")], [None; 4]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..ProptestConfig::default() })]

        #[test]
        fn any_line_is_read_or_refused_with_a_reason(line in "(/|as |wait |in #|)(connect4|game|move|admin|İ|)( (show|channels|opponent:|add:|game:|\"|[0-9]{1,22}[dh]?|\\PC{0,5})){0,4}") {
            match parse(&line, &ALL, Language::ENGLISH) {
                Ok(Line::Command(command, given)) => prop_assert!(given.0.keys().all(|name| command.parameters.iter().any(|known| known.name == name))),
                Ok(_) => {}
                Err(refusal) => prop_assert!(!refusal.0.is_empty()),
            }
            prop_assert!(line.is_char_boundary(complete(&line, &[], &ALL).0));
        }
    }
}
