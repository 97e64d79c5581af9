//! Screens as terminal text.

use anstyle::{AnsiColor, Style};

use crate::chat::{Block, Button, Choice, Ink, Row, Screen, Span, Text, Tile, Time, Tone, counted};

#[derive(Clone, Copy, Debug, Default)]
pub struct Painter {
    pub colour: bool,
    /// For times, which are shown relative to it.
    pub now: Time,
}

impl Painter {
    pub fn screen<A>(&self, screen: &Screen<A>) -> String {
        let mut lines = Vec::new();
        if !screen.title.is_empty() {
            lines.push(self.paint(toned(screen.tone).bold(), &format!("== {} ==", screen.title)));
        }
        if let Some(board) = &screen.board {
            lines.extend(board.glyph_lines(|tile, glyph| self.paint(inked(tile.ink), &glyph)));
        }
        for block in &screen.body {
            match block {
                Block::Line(text) => lines.push(self.text(text)),
                Block::Toned(tone, text) => lines.push(self.toned(*tone, text)),
                Block::Gap => lines.push(String::new()),
                Block::Table(table) => lines.extend(table.lines()),
            }
        }
        for (item, name) in screen.items.iter().zip(item_names(screen)) {
            let button = self.paint(AnsiColor::Cyan.on_default(), &format!("[{name}]"));
            lines.push(format!("{button} {}", self.text(&item.text).replace('\n', "\n  ")));
        }
        if !screen.small_print.is_empty() {
            lines.push(self.styled(Style::new().dimmed(), &screen.small_print));
        }
        lines.extend(screen.rows.iter().map(|row| self.row(row)));
        lines.join("\n")
    }

    pub fn text(&self, text: &Text) -> String {
        self.styled(Style::new(), text)
    }

    pub fn toned(&self, tone: Tone, text: &Text) -> String {
        self.styled(toned(tone), text)
    }

    fn styled(&self, style: Style, text: &Text) -> String {
        let span = |span: &Span| match span {
            Span::Plain(plain) => self.paint(style, &plain.replace(|c: char| c.is_control() && c != '\n', "")),
            Span::User(typed) => self.paint(style, typed.unescaped()),
            Span::Bold(inner) => self.styled(style.bold(), inner),
            Span::Italic(inner) => self.styled(style.italic(), inner),
            Span::Struck(inner) if self.colour => self.styled(style.strikethrough().dimmed(), inner),
            Span::Struck(inner) => format!("~{}~", self.text(inner)),
            Span::Code(code) => self.paint(AnsiColor::Cyan.on_default(), code),
            Span::Tile(tile) => self.paint(inked(tile.ink), inline(tile)),
            Span::When(time) => self.paint(style, &self.relative(*time)),
            Span::Mention(person) => self.paint(style.bold(), &format!("@{}", person.name.unescaped())),
            Span::Channel(channel) => format!("#{channel}"),
            Span::Link { label, .. } => self.paint(style, label),
        };
        text.spans().iter().map(span).collect()
    }

    fn row<A>(&self, row: &Row<A>) -> String {
        match row {
            Row::Buttons(buttons) => {
                let button = |button: &Button<A>| match (button.enabled, button_name(button)) {
                    (true, name) => self.paint(AnsiColor::Cyan.on_default(), &format!("[{name}]")),
                    (false, name) => self.paint(Style::new().dimmed(), &format!("({name})")),
                };
                buttons.iter().map(button).collect::<Vec<_>>().join(" ")
            }
            Row::Select(select) => {
                let name =
                    |choice: &Choice<A>| self.paint(AnsiColor::Cyan.on_default(), &format!("[{}]", choice.label));
                let has_details = select.choices.iter().any(|choice| choice.detail.is_some());
                let choice = |choice: &Choice<A>| match &choice.detail {
                    Some(detail) => format!("\n  {} {detail}", name(choice)),
                    None if has_details => format!("\n  {}", name(choice)),
                    None => format!(" {}", name(choice)),
                };
                format!("{}:{}", select.placeholder, select.choices.iter().map(choice).collect::<String>())
            }
        }
    }

    fn relative(&self, time: Time) -> String {
        let seconds = (time.0.abs_diff(self.now.0) + 500) / 1000;
        let amount = match seconds {
            0 => return "just now".to_owned(),
            1..60 => counted(seconds, "second", "seconds"),
            60..3570 => counted((seconds + 30) / 60, "minute", "minutes"),
            3570..84_600 => counted((seconds + 1800) / 3600, "hour", "hours"),
            _ => counted((seconds + 43_200) / 86_400, "day", "days"),
        };
        if time > self.now { format!("in {amount}") } else { format!("{amount} ago") }
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// What a player types to press it.
pub fn button_name<A>(button: &Button<A>) -> &str {
    match &button.tile {
        Some(tile) if button.label.is_empty() => inline(tile),
        _ => &button.label,
    }
}

/// The same for each item's button. Those that share a label are numbered from the second on.
pub fn item_names<A>(screen: &Screen<A>) -> Vec<String> {
    let labels: Vec<&str> = screen.items.iter().map(|item| button_name(&item.button)).collect();
    let name = |(index, &label): (usize, &&str)| match labels[..index].iter().filter(|&&it| it == label).count() {
        0 => label.to_owned(),
        earlier => format!("{label} {}", earlier + 1),
    };
    labels.iter().enumerate().map(name).collect()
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
