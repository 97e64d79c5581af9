//! Everybody's boxes, as tables that fit a phone both ways.

use unicode_width::UnicodeWidthChar;

use super::card::Card;
use super::category::Category;
use crate::chat::{Align, Table, Text, UserText};
use crate::games::Seat;

/// With more players there is no room for both sections side by side, so each player gets a row.
const MOST_COLUMNS: usize = 2;
const UPPER_BOXES: usize = 6;
const LOWER_INITIALS: [&str; 7] = ["3K", "4K", "FH", "SS", "LS", "Y", "Ch"];

pub struct Scorecard {
    pub tables: Vec<Table>,
    /// Whether the names began too much alike, so that players go by [`number`].
    pub is_numbered: bool,
}

/// One box or sum: its label, and then what each player has there.
type Line = Vec<String>;

pub fn draw(cards: &[Card], names: &[UserText]) -> Scorecard {
    let has_columns = cards.len() <= MOST_COLUMNS;
    let starts = name_starts(names, cards.len(), if has_columns { 3 } else { 5 });
    let is_numbered = starts.is_none();
    let players = [vec![String::new()], starts.unwrap_or_else(|| (0..cards.len()).map(number).collect())].concat();

    let line = |label: &str, points: &dyn Fn(&Card) -> Option<u32>| -> Line {
        let cells = cards.iter().map(|card| points(card).map_or(".".to_owned(), |points| points.to_string()));
        [label.to_owned()].into_iter().chain(cells).collect()
    };
    let (mut upper, mut lower) = (vec![players.clone()], vec![players]);
    for category in Category::ALL {
        match (category as usize).checked_sub(UPPER_BOXES) {
            None => upper.push(line(category.short_title(), &|card| card.get(category))),
            Some(index) => {
                let label = if has_columns { category.short_title() } else { LOWER_INITIALS[index] };
                lower.push(line(label, &|card| card.get(category)));
            }
        }
    }
    upper.push(line("Sum", &|card| Some(card.upper())));
    upper.push(line(if has_columns { "Bonus" } else { "+" }, &|card| {
        Some(card.upper_bonus()).filter(|&bonus| bonus > 0 || card.progress().open_faces() == 0)
    }));
    let tables = if has_columns { vec![side_by_side(upper, lower)] } else { vec![turned(&upper), turned(&lower)] };
    Scorecard { tables, is_numbered }
}

pub fn number(seat: Seat) -> String {
    format!("P{}", seat + 1)
}

fn side_by_side(upper: Vec<Line>, lower: Vec<Line>) -> Table {
    let section = alignment(upper[0].len());
    let mut lower = lower.into_iter();
    let rows = upper.into_iter().map(|left| [left, vec![String::new()], lower.next().unwrap_or_default()].concat());
    Table {
        columns: [&section[..], &[Align::Left], &section].concat(),
        rows: rows.map(|row| row.into_iter().map(Text::from).collect()).collect(),
    }
}

/// The lines become columns.
fn turned(lines: &[Line]) -> Table {
    let row = |index: usize| lines.iter().map(|line| Text::from(&line[index])).collect();
    Table { columns: alignment(lines.len()), rows: (0..lines[0].len()).map(row).collect() }
}

fn alignment(columns: usize) -> Vec<Align> {
    (0..columns).map(|column| if column == 0 { Align::Left } else { Align::Right }).collect()
}

/// The start of each name, if that tells the players apart.
fn name_starts(names: &[UserText], seats: usize, width: usize) -> Option<Vec<String>> {
    let start = |name: &UserText| {
        let mut used = 0;
        let letters = name.unescaped().chars().filter(|c| c.is_alphanumeric());
        let fitting = letters.take_while(|letter| {
            used += letter.width().unwrap_or(0).max(1);
            used <= width
        });
        fitting.collect::<String>()
    };
    let starts: Vec<String> = names.get(..seats)?.iter().map(start).collect();
    let is_distinct = |(seat, start): (Seat, &String)| !start.is_empty() && !starts[..seat].contains(start);
    starts.iter().enumerate().all(is_distinct).then_some(starts)
}
