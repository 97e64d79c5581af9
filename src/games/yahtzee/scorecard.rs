//! Everybody's boxes, as tables that fit a phone both ways.

use std::collections::HashSet;

use super::card::Card;
use super::category::Category;
use crate::chat::{Align, Key, Language, Table, Text};
use crate::games::Seat;
use crate::{key, say};

/// With more players there is no room for both sections side by side, so each player gets a row.
const MOST_COLUMNS: usize = 2;
const UPPER_LABELS: [Key; 6] = [
    key!("yahtzee-card-ones"),
    key!("yahtzee-card-twos"),
    key!("yahtzee-card-threes"),
    key!("yahtzee-card-fours"),
    key!("yahtzee-card-fives"),
    key!("yahtzee-card-sixes"),
];
/// Each box's label beside a row, and above a column.
const LOWER_LABELS: [(Key, Key); 7] = [
    (key!("yahtzee-card-three-of-a-kind"), key!("yahtzee-initials-three-of-a-kind")),
    (key!("yahtzee-card-four-of-a-kind"), key!("yahtzee-initials-four-of-a-kind")),
    (key!("yahtzee-card-full-house"), key!("yahtzee-initials-full-house")),
    (key!("yahtzee-card-small-straight"), key!("yahtzee-initials-small-straight")),
    (key!("yahtzee-card-large-straight"), key!("yahtzee-initials-large-straight")),
    (key!("yahtzee-card-yahtzee"), key!("yahtzee-initials-yahtzee")),
    (key!("yahtzee-card-chance"), key!("yahtzee-initials-chance")),
];

pub struct Scorecard {
    pub tables: Vec<Table>,
    /// Whether the names began too much alike, so that players go by [`number`].
    pub is_numbered: bool,
}

/// One box or sum: its label, and then what each player has there.
type Line = Vec<Text>;

pub fn draw(cards: &[Card], names: &[Text]) -> Scorecard {
    let has_columns = cards.len() <= MOST_COLUMNS;
    let starts = name_starts(names, cards.len(), if has_columns { 3 } else { 5 });
    let is_numbered = starts.is_none();
    let headings = starts.unwrap_or_else(|| (0..cards.len()).map(number).collect());
    let players = [vec![Text::default()], headings].concat();

    let line = |label: Text, points: &dyn Fn(&Card) -> Option<u32>| -> Line {
        let cells = cards.iter().map(|card| points(card).map_or(".".into(), Text::from));
        [label].into_iter().chain(cells).collect()
    };
    let lower_labels = LOWER_LABELS.map(|(short, initials)| if has_columns { short } else { initials });
    let (mut upper, mut lower) = (vec![players.clone()], vec![players]);
    for (category, label) in Category::ALL.into_iter().zip(UPPER_LABELS.into_iter().chain(lower_labels)) {
        let section = if category.face().is_some() { &mut upper } else { &mut lower };
        section.push(line(label.into(), &|card| card.get(category)));
    }
    upper.push(line(say!("yahtzee-card-sum"), &|card| Some(card.upper())));
    upper.push(line(if has_columns { say!("yahtzee-card-bonus") } else { "+".into() }, &|card| {
        Some(card.upper_bonus()).filter(|&bonus| bonus > 0 || card.progress().open_faces() == 0)
    }));
    let tables = if has_columns { vec![side_by_side(upper, lower)] } else { vec![turned(&upper), turned(&lower)] };
    Scorecard { tables, is_numbered }
}

pub fn number(seat: Seat) -> Text {
    say!("yahtzee-card-player", number = seat + 1)
}

fn side_by_side(upper: Vec<Line>, lower: Vec<Line>) -> Table {
    let section = alignment(upper[0].len());
    let mut lower = lower.into_iter();
    let rows = upper.into_iter().map(|left| [left, vec![Text::default()], lower.next().unwrap_or_default()].concat());
    Table { columns: [&section[..], &[Align::Left], &section].concat(), rows: rows.collect() }
}

/// The lines become columns.
fn turned(lines: &[Line]) -> Table {
    let row = |index: usize| lines.iter().map(|line| line[index].clone()).collect();
    Table { columns: alignment(lines.len()), rows: (0..lines[0].len()).map(row).collect() }
}

fn alignment(columns: usize) -> Vec<Align> {
    (0..columns).map(|column| if column == 0 { Align::Left } else { Align::Right }).collect()
}

/// The start of each name, if that tells the players apart whatever the computer is called.
fn name_starts(names: &[Text], seats: usize, width: usize) -> Option<Vec<Text>> {
    let starts: Vec<Text> = names.get(..seats)?.iter().map(|name| name.first_letters(width)).collect();
    let are_distinct = |language: Language| {
        let distinct: HashSet<String> = starts.iter().map(|start| start.unstyled(language)).collect();
        distinct.len() == seats && !distinct.contains("")
    };
    Language::all().all(are_distinct).then_some(starts)
}
