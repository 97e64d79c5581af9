//! What a person is shown, as plain data.

use super::{Button, Choice, ControlId, File, Key, Language, Portrait, Row, Text, Tile};

/// Drawn from the top: title, portrait, board, body, items, file, controls. `A` is what a control does when used.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen<A = ControlId> {
    /// Parlor's own words; users' text goes in the body.
    pub title: Text,
    pub tone: Tone,
    /// With its description. A screen has this or a file, and must make sense without it.
    pub portrait: Option<Box<(Portrait, Text)>>,
    pub board: Option<Board>,
    pub body: Vec<Block>,
    pub items: Vec<Item<A>>,
    pub file: Option<File>,
    pub rows: Vec<Row<A>>,
    /// Codes, terms and other facts that are seldom needed.
    pub small_print: Text,
    /// For a message that keeps one language, whoever causes it to be drawn. Otherwise the host chooses.
    pub language: Option<Language>,
}

/// An entry in a list, with a button of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Item<A> {
    pub text: Text,
    pub button: Button<A>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

/// Rows of tiles, labels included.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub rows: Vec<Vec<Tile>>,
    /// Without pictures, draw the glyphs in a code block: no emoji look like these pieces.
    pub monospaced: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Line(Text),
    /// A line that a terminal colours.
    Toned(Tone, Text),
    Gap,
    Table(Table),
}

/// Monospaced columns, one space apart. Cells show no markup, so they may hold users' text.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<Align>,
    pub rows: Vec<Vec<Text>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

impl<A> Screen<A> {
    pub fn new(title: impl Into<Text>) -> Self {
        let (tone, portrait, board, body, items, file, rows, small_print) = Default::default();
        Screen { title: title.into(), tone, portrait, board, body, items, file, rows, small_print, language: None }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Screen { tone, ..self }
    }

    pub fn in_language(self, language: Language) -> Self {
        Screen { language: Some(language), ..self }
    }

    pub fn portrait(self, portrait: Portrait, description: Text) -> Self {
        Screen { portrait: Some(Box::new((portrait, description))), ..self }
    }

    pub fn without_portrait(self) -> Self {
        Screen { portrait: None, ..self }
    }

    pub fn board(self, board: Board) -> Self {
        Screen { board: Some(board), ..self }
    }

    /// Empty text adds nothing, so an `Option` makes a line that may be absent.
    pub fn line(self, line: impl Into<Text>) -> Self {
        match line.into() {
            line if line.is_empty() => self,
            line => self.block(Block::Line(line)),
        }
    }

    pub fn lines<T: Into<Text>>(self, lines: impl IntoIterator<Item = T>) -> Self {
        lines.into_iter().fold(self, Self::line)
    }

    pub fn paragraphs(self, paragraphs: &[Key]) -> Self {
        paragraphs
            .iter()
            .fold(self, |screen, paragraph| if screen.body.is_empty() { screen } else { screen.gap() }.line(*paragraph))
    }

    pub fn gap(self) -> Self {
        self.block(Block::Gap)
    }

    pub fn block(mut self, block: Block) -> Self {
        self.body.push(block);
        self
    }

    pub fn item(mut self, text: impl Into<Text>, button: Button<A>) -> Self {
        self.items.push(Item { text: text.into(), button });
        self
    }

    pub fn file(self, file: File) -> Self {
        Screen { file: Some(file), ..self }
    }

    /// Follows any that it has already. Empty text adds nothing.
    pub fn small_print(mut self, note: impl Into<Text>) -> Self {
        self.small_print = Text::join([self.small_print, note.into()].into_iter().filter(|it| !it.is_empty()), " · ");
        self
    }

    /// A list with nothing to choose is left out, since Discord would refuse the whole message.
    pub fn row(mut self, row: Row<A>) -> Self {
        if !matches!(&row, Row::Select(select) if select.choices.is_empty()) {
            self.rows.push(row);
        }
        self
    }

    /// One row of buttons, unless there are none.
    pub fn buttons(self, buttons: impl IntoIterator<Item = Button<A>>) -> Self {
        self.keypad(usize::MAX, buttons)
    }

    /// As many rows of `width` buttons as it takes.
    pub fn keypad(mut self, width: usize, buttons: impl IntoIterator<Item = Button<A>>) -> Self {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self.rows.push(Row::Buttons(buttons.by_ref().take(width).collect()));
        }
        self
    }

    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Screen<B> {
        let Screen { title, tone, portrait, board, body, items, file, rows, small_print, language } = self;
        let items =
            items.into_iter().map(|Item { text, button }| Item { text, button: button.map(&convert) }).collect();
        let rows = rows.into_iter().map(|row| row.map(&convert)).collect();
        Screen { title, tone, portrait, board, body, items, file, rows, small_print, language }
    }

    /// Takes away every control. Without a board the buttons may be drawing the game, so they stay, disabled.
    pub fn frozen(mut self) -> Self {
        let keeps_buttons = self.board.is_none();
        self.rows.retain_mut(|row| match row {
            Row::Buttons(buttons) => {
                buttons.iter_mut().for_each(|button| button.enabled = false);
                keeps_buttons
            }
            Row::Select(_) => false,
        });
        self
    }

    /// In the order in which they are drawn, whether enabled or not.
    pub fn all_buttons(&self) -> impl Iterator<Item = &Button<A>> {
        let in_rows = self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => &buttons[..],
            Row::Select(_) => &[],
        });
        self.items.iter().map(|item| &item.button).chain(in_rows)
    }

    /// Everything that it says, in no particular order.
    pub fn texts(&self) -> Vec<&Text> {
        let body = self.body.iter().flat_map(|block| match block {
            Block::Line(text) | Block::Toned(_, text) => vec![text],
            Block::Table(table) => table.rows.iter().flatten().collect(),
            Block::Gap => Vec::new(),
        });
        let menus = self.rows.iter().flat_map(|row| match row {
            Row::Select(select) => {
                let choices =
                    select.choices.iter().flat_map(|Choice { label, detail, .. }| detail.iter().chain([label]));
                choices.chain([&select.placeholder]).collect()
            }
            Row::Buttons(_) => Vec::new(),
        });
        let items = self.items.iter().map(|Item { text, .. }| text);
        let buttons = self.all_buttons().map(|button| &button.label);
        let description = self.portrait.as_deref().map(|(_, description)| description);
        [&self.title, &self.small_print]
            .into_iter()
            .chain(description)
            .chain(body)
            .chain(items)
            .chain(buttons)
            .chain(menus)
            .collect()
    }

    /// Every enabled control's label and action.
    pub fn controls(&self) -> Vec<(&Text, &A)> {
        let items = self.items.iter().filter_map(|item| item.button.control());
        items.chain(self.rows.iter().flat_map(Row::controls)).collect()
    }
}

impl Board {
    /// Each row's glyphs, padded to one width and joined after `paint` has coloured them.
    pub fn glyph_lines(&self, paint: impl Fn(&Tile, String) -> String) -> Vec<String> {
        let width = self.rows.iter().flatten().map(|tile| tile.glyph.len()).max().unwrap_or(0);
        // Three-character glyphs bring their own margins, and a phone has no room for more.
        let separator = if width < 3 { " " } else { "" };
        let cell = |tile: &Tile| paint(tile, format!("{:^width$}", tile.glyph));
        let line = |row: &Vec<Tile>| row.iter().map(cell).collect::<Vec<_>>().join(separator);
        self.rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
    }
}

impl Table {
    pub fn lines(&self, language: Language) -> Vec<String> {
        use unicode_width::UnicodeWidthStr;
        let rows: Vec<Vec<String>> =
            self.rows.iter().map(|row| row.iter().map(|cell| cell.unstyled(language)).collect()).collect();
        let widest = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| cell.width()).max().unwrap_or(0)
        };
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&self.columns).enumerate().map(|(column, (cell, align))| {
                let padding = " ".repeat(widest(column) - cell.width());
                match align {
                    Align::Left => format!("{cell}{padding}"),
                    Align::Right => format!("{padding}{cell}"),
                }
            });
            cells.collect::<Vec<_>>().join(" ").trim_end().to_owned()
        };
        rows.iter().map(line).collect()
    }
}
