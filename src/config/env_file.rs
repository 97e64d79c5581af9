//! Reads `.env` as people really save it.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::BadSetting;

const MOST_BYTES: u64 = 1 << 20;

/// A missing file sets nothing.
pub fn read(path: &Path) -> Result<HashMap<String, String>, BadSetting> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let cause = match read {
        Ok(length) if length as u64 <= MOST_BYTES => return parse(&decode(&bytes)),
        Ok(_) => "it is over 1 MiB, so it cannot be a settings file".to_owned(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(HashMap::new()),
        Err(error) => format!("it cannot be read: {error}"),
    };
    Err(BadSetting { name: path.display().to_string(), cause })
}

fn decode(bytes: &[u8]) -> String {
    let guess: &Encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrules the guess. PowerShell's `>>` appends UTF-16 to a UTF-8 file,
    // which leaves a zero byte beside each letter.
    guess
        .decode(bytes)
        .0
        .replace(['\0', '\u{feff}', '\u{200b}', '\u{1a}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

fn parse(text: &str) -> Result<HashMap<String, String>, BadSetting> {
    let mut values = HashMap::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        // The line itself is never repeated: it may hold the token.
        let bad = |name: &str, cause: &str| BadSetting {
            name: format!("{name}line {number} of .env"),
            cause: cause.to_owned(),
        };
        let assignment =
            line.split_once('=').and_then(|(name, value)| match name.split_whitespace().collect::<Vec<_>>()[..] {
                [name] | ["export" | "set" | "SET", name] => {
                    Some((name.trim_start_matches("$env:").to_uppercase(), value.trim()))
                }
                _ => None,
            });
        let (name, written) =
            assignment.ok_or_else(|| bad("", "it should read NAME=value, or start with # as a comment"))?;
        let value = value(written).ok_or_else(|| bad(&format!("{name}, on "), "its quotes do not match"))?;
        // The example's empty lines should not undo a value given above them.
        if !value.is_empty() {
            values.insert(name, value);
        }
    }
    Ok(values)
}

/// dotenvy would refuse spaces outside quotes and read a Windows path's backslashes as escapes,
/// so it is given only quoted values, in the literal form.
fn value(written: &str) -> Option<String> {
    if !written.starts_with(['"', '\'']) {
        let comment = written
            .char_indices()
            .find(|&(at, c)| c == '#' && (at == 0 || written[..at].ends_with(char::is_whitespace)));
        return Some(written[..comment.map_or(written.len(), |(at, _)| at)].trim().to_owned());
    }
    let literal = if written.starts_with('"') { written.replace('\\', "\\\\") } else { written.to_owned() };
    dotenvy::from_read_iter(format!("VALUE={literal}").as_bytes()).next()?.ok().map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "# caf\u{e9}\nDISCORD_TOKEN=a.b\nDATABASE_URL=C:\\My Games\\new.db\n";

    #[test]
    fn files_as_people_save_them_read_as_the_clean_one() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let expected = HashMap::from([
            ("DISCORD_TOKEN".into(), "a.b".into()),
            ("DATABASE_URL".into(), "C:\\My Games\\new.db".into()),
        ]);
        for bytes in [
            CLEAN.into(),
            format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
            utf16(CLEAN, u16::to_le_bytes),
            utf16(CLEAN, u16::to_be_bytes),
            CLEAN.chars().map(|c| c as u8).collect(),
            [b"DISCORD_TOKEN=a.b\n".to_vec(), utf16("DATABASE_URL=C:\\My Games\\new.db\r\n", u16::to_le_bytes)].concat(),
            b"  export DISCORD_TOKEN = 'a.b'  # mine\n\nDATABASE_URL=\"C:\\My Games\\new.db\"\nPARLOR_EMOJI=\nDISCORD_TOKEN= # none".to_vec(),
        ] {
            assert_eq!(parse(&decode(&bytes)).unwrap(), expected, "{bytes:?}");
        }
    }

    #[test]
    fn a_broken_line_is_named_but_not_repeated() {
        assert_eq!(parse("\nsecret").unwrap_err().name, "line 2 of .env");
        assert_eq!(
            parse("DISCORD_TOKEN=\"secret").unwrap_err().to_string(),
            "DISCORD_TOKEN, on line 1 of .env: its quotes do not match."
        );
    }
}
