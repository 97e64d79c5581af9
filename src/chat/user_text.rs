//! What people type, and the names that they go by.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

/// One line of somebody's own text, without characters that could disturb the text around it.
/// It has no `Display`, so it reaches a screen only as a span that front ends escape.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UserText(String);

impl UserText {
    /// The most code points kept.
    pub const LIMIT: usize = 128;

    pub fn new(typed: &str) -> Self {
        let kept: String =
            typed.chars().filter(|&c| c.is_whitespace() || !is_disruptive(c)).take(Self::LIMIT).collect();
        Self(kept.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// For storage, and for places where no markup is read: labels, forms and files.
    pub fn unescaped(&self) -> &str {
        &self.0
    }

    /// Characters as a reader counts them.
    pub fn length(&self) -> usize {
        self.0.graphemes(true).count()
    }

    pub fn is_invisible(&self) -> bool {
        self.0.chars().all(is_invisible)
    }

    /// Whether it holds Discord's markup for a server's own emoji, `<:name:id>` or `<a:name:id>`.
    pub fn has_custom_emoji(&self) -> bool {
        let mut tags = self.0.split('<').skip(1).filter_map(|rest| rest.split_once('>'));
        tags.any(
            |(tag, _)| matches!(Vec::from_iter(tag.split(':'))[..], ["" | "a", _, id] if id.parse::<u64>().is_ok()),
        )
    }

    /// At most `limit` code points, ending in an ellipsis if any were cut.
    pub fn shortened(&self, limit: usize) -> Self {
        if self.0.chars().count() <= limit {
            return self.clone();
        }
        let mut room = limit.saturating_sub(1);
        let fitting = self.0.graphemes(true).take_while(|grapheme| {
            let left = room.checked_sub(grapheme.chars().count());
            room = left.unwrap_or(0);
            left.is_some()
        });
        Self(fitting.chain(["…"]).collect())
    }

    pub(super) fn first_letters(&self, width: usize) -> Self {
        let mut used = 0;
        let fitting = self.0.chars().filter(|c| c.is_alphanumeric()).take_while(|letter| {
            used += letter.width().unwrap_or(0).max(1);
            used <= width
        });
        Self(fitting.collect())
    }
}

/// Control characters and direction overrides. Joiners stay: scripts and emoji need them.
fn is_disruptive(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(c: char) -> bool {
    use GeneralCategory::{EnclosingMark, Format, NonspacingMark};
    // Hangul fillers, the blank Braille cell and the null notehead count as letters or symbols.
    let draws_nothing = matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' | '\u{1d159}');
    c.is_whitespace() || draws_nothing || matches!(get_general_category(c), Format | NonspacingMark | EnclosingMark)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overrides_and_line_breaks_are_removed() {
        let name = UserText::new("  Re\u{202e}x\n the\u{1b}[31m  dog ");
        assert_eq!(name.unescaped(), "Rex the[31m dog");
    }

    #[test]
    fn blank_looking_text_is_invisible() {
        for typed in ["", "  ", "\u{200b}", "\u{3164}\u{2800}", "\u{fe0f}\u{200d}", "\u{202e}"] {
            assert!(UserText::new(typed).is_invisible(), "{typed:?}");
        }
        assert!(!UserText::new("ポチ").is_invisible());
    }

    #[test]
    fn shortening_keeps_characters_whole() {
        assert_eq!(UserText::new("ab👨‍👩‍👧cd").shortened(5).unescaped(), "ab…");
        assert_eq!(UserText::new("abcde").shortened(5).unescaped(), "abcde");
    }
}
