//! `adv` and `dis`. Every language's words for them are read, so that a roll means the same whoever types it.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::chat::{Language, folded, spellings};
use crate::dice::notation::pool::{Pool, Sides};
use crate::dice::notation::{Error, Expression};
use crate::key;

/// Each spelling, folded.
static WORDS: LazyLock<HashMap<String, Advantage>> = LazyLock::new(|| {
    let meanings = [
        (key!("advantage-word-advantage"), Advantage::Higher),
        (key!("advantage-word-disadvantage"), Advantage::Lower),
    ];
    let words = meanings.into_iter().flat_map(|(key, advantage)| {
        Language::all().flat_map(move |language| spellings(key, language)).map(move |word| (folded(&word), advantage))
    });
    words.collect()
});

/// Which of two dice is kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Advantage {
    Higher,
    Lower,
}

impl Advantage {
    pub fn named(word: &str) -> Option<Advantage> {
        WORDS.get(&folded(word)).copied()
    }
}

/// Advantage goes to the only d20, or else to the only die.
pub fn with_advantage(expression: Expression, advantages: &[Advantage]) -> Result<Expression, Error> {
    let pools = expression.pools();
    let is_meant = |pool: &Pool| pools.len() == 1 || pool.sides == Sides::Numbered(20);
    match (advantages, &Vec::from_iter(pools.iter().filter(|pool| is_meant(pool)))[..]) {
        ([], _) => Ok(expression),
        (&[advantage], [pool]) if pool.count == 1 => Ok(expression.map(&mut |pool| {
            let mut pool = pool.clone();
            if is_meant(&pool) {
                pool.keep_one_of_two(advantage == Advantage::Higher);
            }
            pool
        })),
        _ => Err(Error::Advantage),
    }
}
