//! Text, boards and tables as Discord's markdown. Every string is escaped here and nowhere else.

use std::collections::HashMap;

use unicode_general_category::get_general_category;

use crate::chat::{Board, Emphasis, Picture, Span, Tile};

/// Breaks up anything that a client would otherwise read as one token.
pub const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Clients cut a text off after this many emoji, styles, mentions, links and timestamps.
pub const MOST_NODES: usize = 199;

/// The application emoji's ids. Empty until the whole set is there.
#[derive(Debug, Default)]
pub struct Pictures(pub HashMap<Picture, u64>);

impl Pictures {
    pub fn find(&self, tile: &Tile) -> Option<(String, u64)> {
        let picture = tile.picture?;
        self.0.get(&picture).map(|&id| (picture.name(), id))
    }

    pub fn text(&self, spans: &[Span]) -> String {
        let mut out = String::new();
        self.write(spans, &mut out);
        out
    }

    /// All pictures or none, because clients draw them at another size than Unicode's emoji.
    pub fn board(&self, board: &Board) -> String {
        let is_pictured =
            board.rows.iter().flatten().all(|tile| tile.picture.is_some_and(|it| self.0.contains_key(&it)));
        if board.monospaced && !is_pictured {
            return code_block(&board.glyph_lines(|_, glyph| glyph));
        }
        let pictures = if is_pictured { self } else { &Pictures::default() };
        let mut out = String::new();
        for row in &board.rows {
            row.iter().for_each(|tile| pictures.write_tile(tile, &mut out));
            out.push('\n');
        }
        out.pop();
        out
    }

    fn write(&self, spans: &[Span], out: &mut String) {
        for span in spans {
            match span {
                Span::Plain(plain) => escape(plain, false, out),
                Span::User(typed) => escape(typed.unescaped(), true, out),
                Span::Styled(Emphasis::Bold, inner) => enclose("**", &self.text(inner), out),
                Span::Styled(Emphasis::Italic, inner) => enclose("*", &self.text(inner), out),
                Span::Styled(Emphasis::Struck, inner) => enclose("~~", &self.text(inner), out),
                Span::Styled(Emphasis::Spoiler, inner) => enclose("||", &self.text(inner), out),
                Span::Code(code) => enclose("`", &without_backticks(code), out),
                Span::Tile(tile) => self.write_tile(tile, out),
                Span::When(time) => *out += &format!("<t:{}:R>", time.seconds()),
                Span::Mention(person) => *out += &format!("<@{}>", person.id),
                Span::Channel(channel) => *out += &format!("<#{channel}>"),
                Span::Link { label, place, message } => {
                    let guild = place.guild.map_or("@me".to_owned(), |guild| guild.to_string());
                    let message = message.map(|id| format!("/{id}")).unwrap_or_default();
                    out.push('[');
                    escape(label, true, out);
                    *out += &format!("](https://discord.com/channels/{guild}/{}{message})", place.channel);
                }
            }
        }
    }

    fn write_tile(&self, tile: &Tile, out: &mut String) {
        match self.find(tile) {
            Some((name, id)) => *out += &format!("<:{name}:{id}>"),
            None => {
                *out += tile.emoji;
                // Two letter emoji side by side would merge into a flag.
                if tile.emoji.starts_with(|c| ('🇦'..='🇿').contains(&c)) {
                    out.push(ZERO_WIDTH_SPACE);
                }
            }
        }
    }
}

/// No fewer than a client counts towards [`MOST_NODES`].
pub fn nodes(span: &Span) -> usize {
    // Any symbol outside ASCII may be an emoji.
    let emoji = |text: &str| {
        let is_symbol = |c: char| {
            !c.is_ascii() && (c == 'ℹ' || get_general_category(c).abbreviation().starts_with(['S', 'P', 'M', 'C']))
        };
        text.chars().filter(|&c| is_symbol(c)).count()
    };
    match span {
        Span::Plain(plain) => emoji(plain),
        Span::User(typed) => emoji(typed.unescaped()),
        Span::Styled(_, inner) => 1 + inner.iter().map(nodes).sum::<usize>(),
        Span::Link { label, .. } => 1 + emoji(label),
        Span::Code(_) | Span::Tile(_) | Span::When(_) | Span::Mention(_) | Span::Channel(_) => 1,
    }
}

pub fn code_block(lines: &[String]) -> String {
    format!("```\n{}\n```", without_backticks(&lines.join("\n")))
}

/// A mark must touch what it encloses, and must not run into the mark before it.
fn enclose(mark: &str, markup: &str, out: &mut String) {
    let Some((start, inner)) = markup.find(|c: char| !c.is_whitespace()).map(|start| (start, markup.trim())) else {
        return out.push_str(markup);
    };
    *out += &markup[..start];
    if out.ends_with(&mark[..1]) {
        out.push(ZERO_WIDTH_SPACE);
    }
    out.extend([mark, inner, mark, &markup[start + inner.len()..]]);
}

fn without_backticks(text: &str) -> String {
    text.replace('`', "ˋ")
}

/// Refusals repeat what was typed, so even Parlor's own strings get no markup, mention or link.
fn escape(text: &str, is_users: bool, out: &mut String) {
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let before_word = rest.starts_with(char::is_alphabetic);
        let is_markup = match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' => true,
            '[' => is_users,
            '#' if rest.starts_with(|c: char| c.is_ascii_digit()) => false,
            '#' | '-' | '>' => matches!(out.trim_end_matches(' ').chars().last(), None | Some('\n')),
            _ => false,
        };
        if is_markup {
            out.push('\\');
        }
        out.push(c);
        let joins_a_token = match c {
            '@' => true,
            ']' => rest.starts_with('('),
            ':' => rest.starts_with('/') || (is_users && before_word),
            '.' => before_word || (is_users && rest.starts_with(' ') && text[..at].parse::<u32>().is_ok()),
            _ => false,
        };
        if joins_a_token {
            out.push(ZERO_WIDTH_SPACE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{Language, Text, UserText, bold, code, italic};
    use crate::text;

    fn markup(text: impl Into<Text>) -> String {
        Pictures::default().text(&text.into().spans(Language::ENGLISH))
    }

    #[test]
    fn users_text_stays_text() {
        for (typed, drawn) in [
            ("@everyone", "@¦everyone"),
            ("<@123>", "\\<@¦123>"),
            ("**a** _b_ `c` ||d||", "\\*\\*a\\*\\* \\_b\\_ \\`c\\` \\|\\|d\\|\\|"),
            ("[x](https://a.com)", "\\[x]¦(https:¦//a.¦com)"),
            ("discord.gg/x", "discord.¦gg/x"),
            ("# Big", "\\# Big"),
            ("1. One", "1.¦ One"),
            (":smile:", ":¦smile:"),
        ] {
            let text = markup(UserText::new(typed));
            assert_eq!(text.replace(ZERO_WIDTH_SPACE, "¦"), drawn);
        }
    }

    #[test]
    fn parlors_own_sentences_come_through_unchanged() {
        let sentence = "Ann: What does 5 plus 3 equal? [1, 1, 3] is 10.5, a take-back (Nf3#).";
        assert_eq!(markup(bold(sentence)), format!("**{sentence}**"));
    }

    #[test]
    fn marks_touch_their_words_and_not_each_other() {
        for (text, drawn) in [
            (bold("Turning point. "), "**Turning point.** "),
            (text![&UserText::new("Bob"), italic(" (not back yet)")], "Bob *(not back yet)*"),
            (text![bold("a"), italic("b"), code("c"), code("d")], "**a**¦*b*`c`¦`d`"),
            (text!["a", bold(" "), italic(""), code(""), "b"], "a b"),
            (text!["one\n", " > two\n- three"], "one\n \\> two\n\\- three"),
        ] {
            assert_eq!(markup(text).replace(ZERO_WIDTH_SPACE, "¦"), drawn);
        }
    }

    #[test]
    fn a_board_is_all_pictures_or_none() {
        let pictures = Pictures([(Picture::Number(1), 7)].into());
        let drawn = |tiles: Vec<Tile>| pictures.board(&Board { rows: vec![tiles], monospaced: false });
        assert_eq!(drawn(vec![Tile::number(1)]), "<:n1:7>");
        assert_eq!(drawn(vec![Tile::number(1), Tile::new("🔴", "")]), "1️⃣🔴");
    }

    #[test]
    fn a_table_cannot_be_broken_out_of() {
        assert_eq!(code_block(&["```x".to_owned()]), "```\nˋˋˋx\n```");
    }
}
