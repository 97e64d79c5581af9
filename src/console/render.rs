//! Screens as terminal text.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};

use crate::chat::{Block, Button, Choice, Emphasis, Ink, Language, Row, Screen, Span, Text, Tile, Time, Tone};
use crate::{key, say};

#[derive(Clone, Copy, Debug, Default)]
pub struct Painter {
    pub colour: bool,
    /// For times, which are shown relative to it.
    pub now: Time,
    pub language: Language,
}

impl Painter {
    pub fn screen<A>(&self, screen: &Screen<A>) -> String {
        let mut lines = Vec::new();
        if !screen.title.is_empty() {
            lines.push(self.paint(toned(screen.tone).bold(), &format!("== {} ==", self.words(&screen.title))));
        }
        if let Some(board) = &screen.board {
            lines.extend(board.glyph_lines(|tile, glyph| self.paint(inked(tile.ink), &glyph)));
        }
        for block in &screen.body {
            match block {
                Block::Line(text) => lines.push(self.text(text)),
                Block::Toned(tone, text) => lines.push(self.toned(*tone, text)),
                Block::Gap => lines.push(String::new()),
                Block::Table(table) => lines.extend(table.lines(self.language)),
            }
        }
        let mut names = button_names(screen, self.language);
        for (item, name) in screen.items.iter().zip(&mut names) {
            let button = self.button(&item.button, &name);
            lines.push(format!("{button} {}", self.text(&item.text).replace('\n', "\n  ")));
        }
        if !screen.small_print.is_empty() {
            lines.push(self.styled(Style::new().dimmed(), &screen.small_print));
        }
        lines.extend(screen.rows.iter().map(|row| self.row(row, &mut names)));
        lines.join("\n")
    }

    pub fn text(&self, text: &Text) -> String {
        self.styled(Style::new(), text)
    }

    pub fn toned(&self, tone: Tone, text: &Text) -> String {
        self.styled(toned(tone), text)
    }

    fn words(&self, text: &Text) -> String {
        text.unstyled(self.language)
    }

    fn styled(&self, style: Style, text: &Text) -> String {
        self.spans(style, &text.spans(self.language))
    }

    fn spans(&self, style: Style, spans: &[Span]) -> String {
        let span = |span: &Span| match span {
            Span::Plain(plain) => self.paint(style, &plain.replace(|c: char| c.is_control() && c != '\n', "")),
            Span::User(typed) => self.paint(style, typed.unescaped()),
            Span::Styled(Emphasis::Bold, inner) => self.spans(style.bold(), inner),
            Span::Styled(Emphasis::Spoiler, inner) => self.spans(style, inner),
            Span::Styled(Emphasis::Italic, inner) => self.spans(style.italic(), inner),
            Span::Styled(Emphasis::Struck, inner) if self.colour => self.spans(style.strikethrough().dimmed(), inner),
            Span::Styled(Emphasis::Struck, inner) => format!("~{}~", self.spans(Style::new(), inner)),
            Span::Code(code) => self.paint(AnsiColor::Cyan.on_default(), code),
            Span::Tile(Tile { name: Some(name), .. }) => self.styled(style, &(*name).into()),
            Span::Tile(tile) => self.paint(inked(tile.ink), inline(tile)),
            Span::When(time) => self.styled(style, &self.relative(*time)),
            Span::Mention(person) => self.paint(style.bold(), &format!("@{}", person.name.unescaped())),
            Span::Channel(channel) => format!("#{channel}"),
            Span::Link { label, .. } => self.paint(style, label),
        };
        spans.iter().map(span).collect()
    }

    fn button<A>(&self, button: &Button<A>, name: &str) -> String {
        match button.enabled {
            true => self.paint(AnsiColor::Cyan.on_default(), &format!("[{name}]")),
            false => self.paint(Style::new().dimmed(), &format!("({name})")),
        }
    }

    fn row<A>(&self, row: &Row<A>, names: impl Iterator<Item = String>) -> String {
        match row {
            Row::Buttons(buttons) => {
                buttons.iter().zip(names).map(|(button, name)| self.button(button, &name)).collect::<Vec<_>>().join(" ")
            }
            Row::Select(select) => {
                let name = |choice: &Choice<A>| {
                    self.paint(AnsiColor::Cyan.on_default(), &format!("[{}]", self.words(&choice.label)))
                };
                let has_details = select.choices.iter().any(|choice| choice.detail.is_some());
                let choice = |choice: &Choice<A>| match &choice.detail {
                    Some(detail) => format!("\n  {} {}", name(choice), self.words(detail)),
                    None if has_details => format!("\n  {}", name(choice)),
                    None => format!(" {}", name(choice)),
                };
                format!("{}:{}", self.words(&select.placeholder), select.choices.iter().map(choice).collect::<String>())
            }
        }
    }

    fn relative(&self, time: Time) -> Text {
        let seconds = (time.0.abs_diff(self.now.0) + 500) / 1000;
        let (count, future, past) = match seconds {
            0 => return say!("console-just-now"),
            1..60 => (seconds, key!("console-in-seconds", count), key!("console-seconds-ago", count)),
            60..3570 => ((seconds + 30) / 60, key!("console-in-minutes", count), key!("console-minutes-ago", count)),
            3570..84_600 => {
                ((seconds + 1800) / 3600, key!("console-in-hours", count), key!("console-hours-ago", count))
            }
            _ => ((seconds + 43_200) / 86_400, key!("console-in-days", count), key!("console-days-ago", count)),
        };
        if time > self.now { future } else { past }.with([count.into()])
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// What a player types to press each of a screen's buttons. Equal ones are numbered from the second on: `Join#2`.
pub fn button_names<A>(screen: &Screen<A>, language: Language) -> impl Iterator<Item = String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    screen.all_buttons().map(move |button| {
        let label = match &button.tile {
            Some(tile) if button.label.is_empty() => inline(tile).to_owned(),
            _ => button.label.unstyled(language),
        };
        let count = counts.entry(label.clone()).or_default();
        *count += usize::from(button.enabled);
        if button.enabled && *count > 1 { format!("{label}#{count}") } else { label }
    })
}

/// In a line of text, a tile with no glyph is shown as its emoji.
fn inline(tile: &Tile) -> &'static str {
    if tile.glyph.is_empty() { tile.emoji } else { tile.glyph.trim() }
}

fn toned(tone: Tone) -> Style {
    match tone {
        Tone::Neutral => Style::new(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
    }
}

fn inked(ink: Ink) -> Style {
    match ink {
        Ink::Plain => Style::new(),
        Ink::Faint => Style::new().dimmed(),
        Ink::Red => AnsiColor::BrightRed.on_default(),
        Ink::Yellow => AnsiColor::BrightYellow.on_default(),
        Ink::Green => AnsiColor::BrightGreen.on_default(),
        Ink::Blue => AnsiColor::BrightBlue.on_default(),
    }
}
