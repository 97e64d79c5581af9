//! Reading when a tournament starts: `in 2h`, or a Discord timestamp.

use std::time::Duration;

use crate::chat::{DAY, Language, MINUTE, Refusal, Time, UserText, Vocabulary, to_ascii};
use crate::{key, say};

const FURTHEST: Duration = Duration::from_secs(60 * DAY.as_secs());
const WORDS: Vocabulary = Vocabulary(&[
    key!("tournament-word-in"),
    key!("tournament-word-and"),
    key!("tournament-word-a"),
    key!("tournament-word-seconds"),
    key!("tournament-word-minutes"),
    key!("tournament-word-hours"),
    key!("tournament-word-days"),
    key!("tournament-word-weeks"),
]);

pub fn read(typed: &str, language: Language, now: Time) -> Result<Time, Refusal> {
    let text: String = typed.trim().chars().map(to_ascii).collect::<String>().to_lowercase();
    let translated = || span(&WORDS.to_english(&spaced(&text), language)?);
    let time = timestamp(&text).or_else(|| Some(now + span(&text).or_else(translated)?));
    match time {
        None => Err(Refusal::new(say!("tournament-unreadable-start", typed = UserText::new(typed)))),
        // A timestamp for the present minute is a little behind by the time that it is sent.
        Some(time) if time + MINUTE < now => Err(Refusal::new(say!("tournament-start-is-past", time))),
        Some(time) if time > now + FURTHEST => {
            Err(Refusal::new(say!("tournament-start-is-far", days = FURTHEST.as_secs() / DAY.as_secs())))
        }
        Some(time) => Ok(time.max(now + Duration::from_secs(1))),
    }
}

/// `<t:1800000000:R>`, or its number alone.
fn timestamp(text: &str) -> Option<Time> {
    let inner = text.trim_matches('`').strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>'));
    let seconds = inner.map_or((text.len() == 10).then_some(text), |inner| inner.split(':').next())?;
    Some(Time(seconds.parse::<i64>().ok()?.checked_mul(1000)?))
}

fn span(text: &str) -> Option<Duration> {
    let text = spaced(text);
    let mut words: Vec<&str> =
        text.split_whitespace().filter(|word| !matches!(*word, "in" | "and" | "," | "." | "+")).collect();
    words.iter_mut().filter(|word| matches!(**word, "a" | "an")).for_each(|word| *word = "1");
    // Without "in", "20h30" is a time of day in much of the world, and Parlor knows nobody's time zone.
    let is_relative = text.split_whitespace().next() == Some("in");
    match words[..] {
        [_, "h", minutes] if is_relative && minutes.parse::<u8>().is_ok() => words.push("m"),
        [hours, "h"] if !is_relative && hours.parse().is_ok_and(|hours: u8| (13..24).contains(&hours)) => return None,
        _ => {}
    }
    // "1.000 minutes" is one minute to some people, and a thousand to others.
    let is_unclear = words.iter().any(|word| word.split_once(['.', ',']).is_some_and(|(_, after)| after.len() > 2));
    humantime::parse_duration(&words.concat().replace(',', "."))
        .ok()
        .filter(|_| !is_unclear && words.len().is_multiple_of(2))
}

/// With a space on each side of every word, so that "2h" is two.
fn spaced(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic());
    Vec::from_iter(runs.map(String::from_iter)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::HOUR;

    const NOW: Time = Time(1_800_000_000_000);

    fn read_in(tag: &str, typed: &str) -> Result<Duration, String> {
        read(typed, Language::tagged(tag).unwrap(), NOW).map(|time| time.since(NOW)).map_err(|why| why.0.english())
    }

    #[test]
    fn times_are_read_as_people_write_them() {
        for (tag, spellings) in [
            (
                "en",
                "in 90m|90M|In 90 Minutes|in 1h30|in 1h 30m|1.5h|in 1,5 hours|in an hour and 30 mins|1 hour, 30 minutes",
            ),
            ("en", "<t:1800005400>|<t:1800005400:R>|`<t:1800005400:f>`|1800005400| in ９０m "),
            ("es", "en 90 minutos|dentro de una hora y 30 minutos|in 90m"),
            ("pt-BR", "em 1 hora e 30 minutos|daqui a 90 minutos"),
            ("fr", "dans 1h30|dans une heure et 30 minutes"),
            ("de", "in 1,5 Stunden|in 90 Minuten|in einer Stunde und 30 Min."),
        ] {
            spellings.split('|').for_each(|typed| assert_eq!(read_in(tag, typed), Ok(HOUR + HOUR / 2), "{typed}"));
        }
    }

    #[test]
    fn a_time_that_is_unclear_past_or_far_off_is_refused_with_the_cause() {
        for (cause, spellings) in [
            (
                "cannot read",
                "|soon|20:00|20h|20h30|8pm|2|in 2|tomorrow|in -2h|in 1.000 minutes|in 1 2 h|<t:x>|in 99999999999999999999d",
            ),
            ("has passed", "<t:1700000000:R>"),
            ("at most 60 days", "in 61 days|in 3 months|<t:1800005400000>"),
        ] {
            for typed in spellings.split('|') {
                assert!(
                    read_in("en", typed).is_err_and(|why| why.contains(cause)),
                    "{typed}: {:?}",
                    read_in("en", typed)
                );
            }
        }
    }
}
