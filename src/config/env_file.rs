//! Reads `.env`.
//!
//! dotenvy reads only the quoted values. Given the whole file, it would refuse `set` and unquoted Windows paths,
//! replace an undefined variable with nothing, and repeat a broken line, which may hold the token.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use super::variables::Variables;
use super::{BadSetting, Values};

const MOST_BYTES: u64 = 1 << 20;
/// Pasting text and joining files leave these behind: a byte order mark, a zero-width space and DOS's end of file.
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];
/// A byte that does not decode becomes the first. UTF-16 without a byte order mark is full of the second.
const UNDECODED: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];
const ENCODING_ADVICE: &str = "is not UTF-8, so its encoding is ambiguous. Save .env as UTF-8 \
    (in Notepad: Save as, Encoding; in PowerShell, add -Encoding utf8) and check that line";
/// Hides a backslash from dotenvy, which would read it as an escape. Being in `INVISIBLE`, it is in no line.
const HIDDEN_BACKSLASH: &str = "\u{1a}";

/// A missing file sets nothing.
pub fn read(path: &Path, environment: &Values) -> Result<Values, BadSetting> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let cause = match read {
        Ok(length) if length as u64 <= MOST_BYTES => return parse(&bytes, environment),
        Ok(_) => "it is over 1 MiB, so it cannot be a settings file".to_owned(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Values::new()),
        Err(error) => format!("it cannot be read: {error}"),
    };
    Err(BadSetting { name: path.display().to_string(), cause })
}

fn parse(bytes: &[u8], environment: &Values) -> Result<Values, BadSetting> {
    // This obeys a byte order mark, so it reads UTF-16 too.
    let (text, ..) = UTF_8.decode(bytes);
    let text = text.replace(INVISIBLE, "").replace("\r\n", "\n");
    let mut values = Values::new();
    for (line, number) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
        if line.is_empty() || line.starts_with(['#', ';']) || line.starts_with("//") {
            continue;
        }
        let place = format!("line {number} of .env");
        let Some((name, written)) = assignment(line) else {
            let cause = if line.contains(UNDECODED) {
                format!("it {ENCODING_ADVICE}")
            } else {
                "it should read NAME=value, or start with # as a comment".to_owned()
            };
            return Err(BadSetting { name: place, cause });
        };
        let Some(parts) = value_parts(written) else {
            let cause = "its quotes do not match".to_owned();
            return Err(BadSetting { name: format!("{name}, on {place}"), cause });
        };
        // The example's empty lines should not undo a value given above them.
        if parts == [""] {
            continue;
        }
        let value = if parts.iter().any(|part| part.contains(UNDECODED)) {
            Err(format!("{place} {ENCODING_ADVICE}"))
        } else {
            Variables { environment, earlier_lines: &values, place: &place }.expand(&parts)
        };
        values.insert(name, value);
    }
    Ok(values)
}

/// The name in capitals, and the value as it is written.
fn assignment(line: &str) -> Option<(String, &str)> {
    let (name, written) = line.split_once('=')?;
    let name = name.to_uppercase();
    let ([name] | ["EXPORT" | "SET", name]) = name.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let name = name.trim_start_matches("$ENV:");
    // A stray character would make a setting look like another program's, and so be ignored.
    name.chars().all(|c| c.is_alphanumeric() || "_.-".contains(c)).then(|| (name.to_owned(), written.trim()))
}

/// The value without its quotes or comment, split at each `$` that single quotes make literal.
fn value_parts(written: &str) -> Option<Vec<String>> {
    if !written.starts_with(['"', '\'']) {
        // dotenvy would refuse the spaces and apostrophes of an unquoted path.
        let starts_word = |at: &usize| *at == 0 || written[..*at].ends_with(char::is_whitespace);
        let comment = written.match_indices('#').map(|(at, _)| at).find(starts_word);
        return Some(vec![written[..comment.unwrap_or(written.len())].trim().to_owned()]);
    }
    // Escaping each `$` stops dotenvy expanding it. The escape survives only inside single quotes.
    let escaped = written.replace('\\', HIDDEN_BACKSLASH).replace('$', "\\$");
    let (_, value) = dotenvy::from_read_iter(format!("VALUE={escaped}").as_bytes()).next()?.ok()?;
    Some(value.split("\\$").map(|part| part.replace(HIDDEN_BACKSLASH, "\\")).collect())
}
