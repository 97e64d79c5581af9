//! What the players may not know reaches neither them nor the computer.
//!
//! The game deals again what a seat or a spectator cannot see, and all that they can observe must stay the same. Where
//! the secret is the answer to a question on the screen, the game asks another question instead,
//! and only the question's own text may change.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{JUNK, TABLE, taps};
use crate::chance::Chance;
use crate::chat::{Screen, Text, UserText};
use crate::games::{About, Level, Position, Seat, Tap, TimeControl, View};
use crate::search::Budget;

const DEALS: u64 = 4;

/// What can be learnt about a position without making a move, by channel.
pub type Observed = Vec<(&'static str, String)>;

/// What the positions of one kind of game have shown so far.
pub struct Secrets {
    has_secret: bool,
    was_redealt: bool,
}

impl Secrets {
    /// A game goes without hints only because a hint would give its secret away.
    pub fn new(about: &About) -> Secrets {
        Secrets { has_secret: !about.has_hints, was_redealt: false }
    }

    /// Notes a secret if `deal`, which starts a game or plays a move, stores chance that is not shown.
    pub fn detect(&mut self, view: View, deal: impl Fn(&mut Chance) -> Position) {
        let live = (0..DEALS).map(|seed| deal(&mut Chance::seeded(seed))).filter(|game| game.status().turn().is_some());
        let deals: Vec<_> = live.map(|game| (game.save().unwrap(), game.draw(&view))).collect();
        self.has_secret |= deals.iter().any(|one| deals.iter().any(|other| one.0 != other.0 && one.1 == other.1));
    }

    pub fn check(&mut self, game: &Position, mover: Seat, seats: usize, chance: &mut Chance) {
        self.compare(game, None, chance, |game| observe_in_public(game, seats));
        self.compare(game, Some(mover), chance, observe_advice);
        for seat in 0..seats.min(TABLE) {
            self.compare(game, Some(seat), chance, |game| vec![("a private view", listed(game.private_view(seat)))]);
        }
    }

    /// Deals again what `viewer` cannot see.
    fn compare(
        &mut self,
        game: &Position,
        viewer: Option<Seat>,
        chance: &mut Chance,
        observe: impl Fn(&Position) -> Observed,
    ) {
        let others: Vec<Position> = (0..DEALS).filter_map(|_| game.redeal(viewer, chance)).collect();
        if others.is_empty() {
            return;
        }
        let observed = observe(game);
        for other in &others {
            self.was_redealt |= other.save().unwrap() != game.save().unwrap();
            let asked = [game, other].into_iter().filter_map(|game| Some(game.question()?.0));
            let mut questions: Vec<String> = asked.flat_map(|asked| [format!("{asked:?}"), asked.english()]).collect();
            // The longer goes first, because "5 plus 3" is part of "15 plus 3".
            questions.sort_by_key(|question| std::cmp::Reverse(question.len()));
            let mask = |text: &str| questions.iter().fold(text.to_owned(), |text, asked| text.replace(asked, "?"));
            for ((channel, ours), (_, theirs)) in observed.iter().zip(observe(other)) {
                assert_eq!(mask(ours), mask(&theirs), "the secret reaches {channel}");
            }
        }
        // One question may hold its answer by accident, as "10 minus 5" does.
        assert!(!others.iter().all(question_holds_answer), "the secret reaches the question");
    }

    pub fn assert_covered(&self) {
        assert!(self.was_redealt || !self.has_secret, "the game has a secret, but `redeal` never changes it");
    }
}

pub fn observe_in_public(game: &Position, seats: usize) -> Observed {
    // Long names would be cut to fit beside a question, and so would change with it.
    let names: Vec<Text> = (0..seats).map(|seat| UserText::new(&format!("P{seat}")).into()).collect();
    let view = View { names: &names, draft: "", flipped: false };
    let (moves, screens) = (game.moves(), taps::screens(game, view));
    let typed: BTreeSet<&str> = moves.iter().map(String::as_str).chain(JUNK.split('|')).collect();
    let initials: BTreeSet<String> = typed.iter().map(|text| text.chars().take(1).collect()).collect();
    let verdict = |text: &&str| {
        (game.read(text), game.play(text, &mut Chance::replay(&[])).map(|played| (played.text, played.notation)))
    };
    let drafted = screens.iter().flat_map(|(draft, screen)| {
        screen.controls().into_iter().filter_map(move |(_, tap)| match tap {
            Tap::Draft(tap) => Some(game.draft(draft, tap)),
            _ => None,
        })
    });
    vec![
        ("the screen", listed(screens.values().map(|screen| Screen { rows: Vec::new(), ..screen.clone() }))),
        ("the controls", listed(screens.values().map(|screen| &screen.rows))),
        ("a draft", listed(drafted)),
        ("the form", listed(screens.keys().map(|draft| game.form(&View { draft, ..view })))),
        ("the move list", listed(&moves)),
        ("the completions", listed(initials.iter().map(|text| game.completions(text)))),
        ("the candidates", listed(typed.iter().map(|text| game.candidates(text, &[])))),
        ("a refusal", listed(typed.iter().map(verdict))),
        ("the clock", listed([(game.status(), TimeControl::PER_MOVE.map(|control| game.allowance(control)))])),
        ("the movers", listed(game.movers())),
    ]
}

/// These may use what the seat to move can see.
fn observe_advice(game: &Position) -> Observed {
    let budget = || Budget::counted(Duration::from_micros(300));
    let mut observed = vec![("the hint", listed(game.hint(&budget())))];
    // The computer may work out the answer to a question, as a player does.
    if game.question().is_none() {
        let choices = Level::ALL.map(|level| game.choose(level, &budget(), &mut Chance::seeded(0)));
        observed.push(("the computer", listed(choices)));
    }
    observed
}

fn listed<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>) -> String {
    format!("{:?}", Vec::from_iter(items))
}

fn question_holds_answer(game: &Position) -> bool {
    game.question().is_some_and(|(question, answer)| {
        question.english().split(|c: char| !c.is_alphanumeric()).any(|word| word == answer)
    })
}
