//! Reads lines on a thread of its own, so that clocks run while the prompt waits.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, ExternalPrinter};

use super::line::{self, LINE_LENGTH};
use crate::host::Registry;

pub struct Lines {
    prompts: mpsc::Sender<(String, Vec<String>)>,
    lines: tokio::sync::mpsc::Receiver<String>,
    printer: Option<Box<dyn ExternalPrinter + Send>>,
}

struct Completion {
    /// Of the controls on screen.
    labels: Vec<String>,
    features: &'static Registry,
}

impl Lines {
    pub fn open(interactive: bool, features: &'static Registry) -> io::Result<Lines> {
        let (prompts, asked) = mpsc::channel::<(String, Vec<String>)>();
        let (typed, lines) = tokio::sync::mpsc::channel(1);
        let mut editor = interactive.then(editor).transpose().map_err(io::Error::other)?;
        let printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        std::thread::spawn(move || {
            for (prompt, labels) in asked {
                let line = match &mut editor {
                    Some(editor) => edit_line(editor, &prompt, Completion { labels, features }),
                    None => read_line(),
                };
                if line.is_none_or(|line| typed.blocking_send(line).is_err()) {
                    break;
                }
            }
        });
        Ok(Lines { prompts, lines, printer: printer.map(|printer| Box::new(printer) as _) })
    }

    pub fn ask(&self, prompt: String, labels: Vec<String>) {
        self.prompts.send((prompt, labels)).ok();
    }

    /// None when the input ends.
    pub async fn next(&mut self) -> Option<String> {
        self.lines.recv().await
    }

    /// Leaves the line that is being typed as it is.
    pub fn print_above(&mut self, text: String) -> io::Result<()> {
        match &mut self.printer {
            Some(printer) => printer.print(format!("{text}\n\n")).map_err(io::Error::other),
            None => writeln!(io::stdout(), "{text}\n"),
        }
    }
}

fn editor() -> rustyline::Result<Editor<Completion, DefaultHistory>> {
    Editor::with_config(Config::builder().auto_add_history(true).completion_type(CompletionType::List).build())
}

fn edit_line(editor: &mut Editor<Completion, DefaultHistory>, prompt: &str, completion: Completion) -> Option<String> {
    editor.set_helper(Some(completion));
    match editor.readline(prompt) {
        Ok(line) => Some(line),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Some(String::new()),
        Err(_) => None,
    }
}

/// Keeps only enough of an overlong line for it to be refused.
fn read_line() -> Option<String> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let read = input.by_ref().take(4 * LINE_LENGTH as u64 + 8).read_until(b'\n', &mut bytes).ok()?;
    if bytes.last() != Some(&b'\n') {
        input.skip_until(b'\n').ok()?;
    }
    (read > 0).then(|| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, at: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(line::complete(line.get(..at).unwrap_or(line), &self.labels, self.features))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}
