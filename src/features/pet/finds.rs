//! What turns up on walks.

use std::collections::BTreeSet;

use crate::chance::Chance;
use crate::chat::Key;
use crate::key;

#[derive(Debug, PartialEq)]
pub struct Find {
    /// As stored; it must not change.
    pub key: &'static str,
    pub emoji: &'static str,
    pub description: Key,
    pub is_rare: bool,
}

const RARE_PERCENT: u32 = 5;
/// Each day of a streak adds one to the chance in a hundred of a rare find, up to this.
const STREAK_BONUS: u32 = 20;

pub const ALL: &[Find] = &[
    common("acorn", "🌰", key!("pet-find-acorn")),
    common("leaf", "🍁", key!("pet-find-leaf")),
    common("sock", "🧦", key!("pet-find-sock")),
    common("shell", "🐚", key!("pet-find-shell")),
    common("ball", "🎾", key!("pet-find-ball")),
    common("mushroom", "🍄", key!("pet-find-mushroom")),
    common("glove", "🧤", key!("pet-find-glove")),
    common("balloon", "🎈", key!("pet-find-balloon")),
    common("bone", "🦴", key!("pet-find-bone")),
    common("daisy", "🌼", key!("pet-find-daisy")),
    common("bolt", "🔩", key!("pet-find-bolt")),
    common("ticket", "🎟️", key!("pet-find-ticket")),
    common("piece", "🧩", key!("pet-find-piece")),
    common("die", "🎲", key!("pet-find-die")),
    common("crayon", "🖍️", key!("pet-find-crayon")),
    common("bell", "🔔", key!("pet-find-bell")),
    common("yarn", "🧶", key!("pet-find-yarn")),
    common("spoon", "🥄", key!("pet-find-spoon")),
    common("cap", "🧢", key!("pet-find-cap")),
    common("pawn", "♟️", key!("pet-find-pawn")),
    rare("clover", "🍀", key!("pet-find-clover")),
    rare("key", "🗝️", key!("pet-find-key")),
    rare("map", "🗺️", key!("pet-find-map")),
    rare("ring", "💍", key!("pet-find-ring")),
    rare("compass", "🧭", key!("pet-find-compass")),
    rare("urn", "🏺", key!("pet-find-urn")),
    rare("orb", "🔮", key!("pet-find-orb")),
    rare("crown", "👑", key!("pet-find-crown")),
    rare("gem", "💎", key!("pet-find-gem")),
    rare("star", "🌠", key!("pet-find-star")),
];

/// One that is owned already is drawn again, once, so that a collection fills at a pleasing pace.
pub fn draw(streak: u32, owned: &BTreeSet<String>, chance: &mut Chance) -> Option<&'static Find> {
    let is_rare = chance.percent(RARE_PERCENT + streak.min(STREAK_BONUS));
    let pool: Vec<&Find> = ALL.iter().filter(|find| find.is_rare == is_rare).collect();
    chance.pick(&pool).filter(|find| !owned.contains(find.key)).or_else(|| chance.pick(&pool)).copied()
}

const fn common(key: &'static str, emoji: &'static str, description: Key) -> Find {
    Find { key, emoji, description, is_rare: false }
}

const fn rare(key: &'static str, emoji: &'static str, description: Key) -> Find {
    Find { key, emoji, description, is_rare: true }
}
