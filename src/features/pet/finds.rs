//! What turns up on walks.

use std::collections::BTreeSet;

use crate::chance::Chance;

#[derive(Debug, PartialEq)]
pub struct Find {
    /// As stored; it must not change.
    pub key: &'static str,
    pub emoji: &'static str,
    pub description: &'static str,
    pub is_rare: bool,
}

const RARE_PERCENT: u32 = 5;
/// Each day of a streak adds one to the chance in a hundred of a rare find, up to this.
const STREAK_BONUS: u32 = 20;

pub const ALL: &[Find] = &[
    common("acorn", "🌰", "an acorn with big plans"),
    common("leaf", "🍁", "the reddest leaf in the park"),
    common("sock", "🧦", "somebody's other sock"),
    common("shell", "🐚", "a shell, a long way from the sea"),
    common("ball", "🎾", "a tennis ball, only slightly damp"),
    common("mushroom", "🍄", "a mushroom, for looking at only"),
    common("glove", "🧤", "a glove, waving from a fence"),
    common("balloon", "🎈", "a balloon that had given up"),
    common("bone", "🦴", "a bone of uncertain history"),
    common("daisy", "🌼", "a daisy that says they love you"),
    common("bolt", "🔩", "a bolt that something probably needs"),
    common("ticket", "🎟️", "a ticket to last week's show"),
    common("piece", "🧩", "the last piece of somebody's jigsaw"),
    common("die", "🎲", "a die that has only ever rolled threes"),
    common("crayon", "🖍️", "the good red crayon"),
    common("bell", "🔔", "a bell with one ring left in it"),
    common("yarn", "🧶", "one end of a very long piece of yarn"),
    common("spoon", "🥄", "a spoon, last seen running off with a dish"),
    common("cap", "🧢", "a cap that the wind had finished with"),
    common("pawn", "♟️", "a pawn, one square short of greatness"),
    rare("clover", "🍀", "a four-leaf clover"),
    rare("key", "🗝️", "the key to a door that nobody has found"),
    rare("map", "🗺️", "a map with an X on your own house"),
    rare("ring", "💍", "a ring, thankfully an ordinary one"),
    rare("compass", "🧭", "a compass that points to dinner"),
    rare("urn", "🏺", "an urn that belongs in a museum"),
    rare("orb", "🔮", "a crystal ball that saw you coming"),
    rare("crown", "👑", "a very small crown"),
    rare("gem", "💎", "a gem as big as a plum"),
    rare("star", "🌠", "a fallen star, still warm"),
];

/// One that is owned already is drawn again, once, so that a collection fills at a pleasing pace.
pub fn draw(streak: u32, owned: &BTreeSet<String>, chance: &mut Chance) -> Option<&'static Find> {
    let is_rare = chance.percent(RARE_PERCENT + streak.min(STREAK_BONUS));
    let pool: Vec<&Find> = ALL.iter().filter(|find| find.is_rare == is_rare).collect();
    chance.pick(&pool).filter(|find| !owned.contains(find.key)).or_else(|| chance.pick(&pool)).copied()
}

const fn common(key: &'static str, emoji: &'static str, description: &'static str) -> Find {
    Find { key, emoji, description, is_rare: false }
}

const fn rare(key: &'static str, emoji: &'static str, description: &'static str) -> Find {
    Find { key, emoji, description, is_rare: true }
}
