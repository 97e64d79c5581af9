//! What appears in the room, and how it is printed.

use std::io;

use super::render::Painter;
use crate::chat::{File, Language, Refusal, Screen, Text, Tone};
use crate::{say, text};

pub type Show<'a> = &'a mut dyn FnMut(Shown) -> io::Result<()>;

/// A screen names its own language.
pub enum Shown {
    Public(Screen),
    Private(Screen),
    Refusal(Refusal, Language),
    Note(Text, Language),
    File(File),
}

impl Shown {
    pub fn paint(self, painter: Painter) -> String {
        let painter = Painter { language: self.language(), ..painter };
        match self {
            Shown::Public(screen) => painter.screen(&screen),
            Shown::Private(screen) => {
                format!("{}\n{}", painter.text(&say!("console-private")), painter.screen(&screen))
            }
            Shown::Refusal(Refusal(reason), _) => painter.toned(Tone::Bad, &text!["! ", reason]),
            Shown::Note(text, _) => painter.text(&text),
            Shown::File(file) => format!("--- {} ---\n{}", file.name, file.contents.trim_end()),
        }
    }

    pub fn language(&self) -> Language {
        match self {
            Shown::Public(screen) | Shown::Private(screen) => screen.language.unwrap_or_default(),
            Shown::Refusal(_, language) | Shown::Note(_, language) => *language,
            Shown::File(_) => Language::ENGLISH,
        }
    }
}
