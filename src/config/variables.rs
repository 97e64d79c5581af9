//! Expands `${NAME}` and `$NAME` in a value from `.env`.

use std::iter::once;

use super::{Values, unquoted};

/// Without a limit, lines that each double the one before would use up the memory.
const MOST_VALUE_BYTES: usize = 4096;

/// The variables that one line can use.
pub struct Variables<'a> {
    pub environment: &'a Values,
    pub earlier_lines: &'a Values,
    /// The line, as messages name it.
    pub place: &'a str,
}

impl Variables<'_> {
    /// Expands each part, and joins them with a literal `$`. No message repeats the text, which may be the token.
    pub fn expand(&self, parts: &[String]) -> Result<String, String> {
        let mut expanded = String::new();
        for (index, part) in parts.iter().enumerate() {
            if self.has_shell_syntax(part) {
                return Err(self.shell_syntax_error());
            }
            let mut pieces = part.split('$');
            let start = (if index == 0 { "" } else { "$" }, pieces.next().unwrap_or_default());
            for piece in once(Ok(start)).chain(pieces.map(|piece| self.after_dollar(piece))) {
                let (replacement, rest) = piece?;
                expanded.extend([replacement, rest]);
                if expanded.len() > MOST_VALUE_BYTES {
                    return Err(format!("{} has a value of over {MOST_VALUE_BYTES} bytes", self.place));
                }
            }
        }
        Ok(expanded)
    }

    /// Given the text after a `$`, returns what replaces the `$` and its name, and the text that follows them.
    fn after_dollar<'a>(&'a self, text: &'a str) -> Result<(&'a str, &'a str), String> {
        let (name, rest) = match text.strip_prefix('{') {
            Some(braced) => split_name(braced)
                .and_then(|(name, rest)| Some((name, rest.strip_prefix('}')?)))
                .ok_or_else(|| self.shell_syntax_error())?,
            None => match split_name(text) {
                Some(split) => split,
                // Windows paths have these, as in `\\server\c$\parlor.db`.
                None => return Ok(("$", text)),
            },
        };
        Ok((self.value(name)?, rest))
    }

    /// `$(command)`, `$env:NAME` and `%NAME%` would otherwise become part of a file's name.
    fn has_shell_syntax(&self, text: &str) -> bool {
        let mut between_percents = text.split_inclusive('%').skip(1).filter_map(|piece| piece.strip_suffix('%'));
        text.contains("$(")
            || text.to_lowercase().contains("$env:")
            || between_percents.any(|name| self.get(name).is_some())
    }

    fn get(&self, name: &str) -> Option<&Result<String, String>> {
        self.environment.get(name).or_else(|| self.earlier_lines.get(&name.to_uppercase()))
    }

    fn value(&self, name: &str) -> Result<&str, String> {
        match self.get(name).map(|value| value.as_deref().map(unquoted)) {
            None | Some(Ok("")) => Err(format!(
                "{} uses the variable {name}, which is empty or not set. Set it on an earlier line or in the \
                 environment, or put the value in single quotes to keep its $",
                self.place
            )),
            Some(value) => value.map_err(String::clone),
        }
    }

    fn shell_syntax_error(&self) -> String {
        format!("{} uses a shell's syntax that Parlor does not expand. Write a variable as ${{NAME}}", self.place)
    }
}

/// The name that the text starts with, and the rest.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    text.starts_with(|c: char| c.is_alphabetic() || c == '_').then(|| text.split_at(end))
}
