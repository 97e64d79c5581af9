//! Why a move was a mistake, read off the best play after it and after the better move.

use super::engine::gain;
use super::moves::Move;
use super::names::piece_name;
use super::position::{captured, material_lead};
use super::reasons::{is_fork, purpose};
use super::rules::Chess;
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::{Explanation, Game, Mistake};
use crate::say;
use crate::search::{Budget, DRAW, Found, Skill};

const SKILL: Skill = Skill { depth: 7, noise: 0 };
/// A line is followed for this many plies, and then for as long as there are captures.
const PLIES_FOLLOWED: usize = 6;
const MOST_PLIES: usize = 12;
const MOST_PLIES_SHOWN: usize = 5;

/// The best play from one first move.
struct Sequel {
    first: Found<Move>,
    /// In notation, up to the last capture.
    moves: Vec<String>,
    /// By how much the side that played first is ahead at the end.
    lead: i32,
}

pub fn explain(game: &Chess, mistake: &Mistake<Move>, budget: &Budget) -> Option<Explanation> {
    let after = game.play(&mistake.played, &mut Chance::replay(&[])).ok()?;
    let better = Sequel::of(game, mistake.better, &budget.share(0.5))?;
    let fault = match mistake.reply.and_then(|reply| Sequel::of(&after, reply, budget)) {
        Some(refutation) => fault(game, &after, &refutation, &better)?,
        None => say!("coach-fault-draws"),
    };
    let merit = match better.mate_in() {
        Some(1) => Some(say!("chess-hint-checkmate")),
        Some(moves) => Some(say!("chess-hint-forces-mate", moves)),
        None => purpose(game, mistake.better, better.first.score),
    };
    Some(Explanation { fault, merit })
}

fn fault(before: &Chess, after: &Chess, refutation: &Sequel, better: &Sequel) -> Option<Text> {
    let (lead, left) = (material_lead(&before.position, before.position.side_to_move()), -refutation.lead);
    let (answer, reply) = (refutation.first.mv.on(&after.position)?, after.notation(&refutation.first.mv));
    let victim = captured(&after.position, answer);
    // A recapture wins only what it takes beyond what was just taken.
    let is_simply_taken =
        gain(&after.position, answer) + material_lead(&after.position, after.position.side_to_move()) > -lead;
    Some(match (refutation.mate_in(), better.mate_in()) {
        (Some(1), _) => say!("chess-fault-allows-mate-at-once", reply),
        (Some(moves), _) => say!("chess-fault-allows-mate", moves, reply),
        (_, Some(moves)) => say!("chess-fault-misses-mate", moves),
        _ if left < lead.min(better.lead) => match victim {
            Some(victim) if is_simply_taken => say!("chess-fault-leaves-piece", piece = piece_name(victim), reply),
            _ if is_fork(after, refutation.first.mv) => say!("chess-fault-allows-fork", reply),
            _ => say!("coach-fault-loses-material", line = refutation.shown()),
        },
        _ if better.lead > lead.max(left) => say!("coach-fault-misses-material"),
        _ => say!("coach-fault-worse-position", reply),
    })
}

impl Sequel {
    fn of(game: &Chess, first: Move, budget: &Budget) -> Option<Sequel> {
        let (us, first) = (game.position.side_to_move(), game.best_among(&[first], SKILL, &budget.share(0.3))?);
        let (mut game, mut next, mut moves, mut captures_until) = (game.clone(), Some(first.mv), Vec::new(), 1);
        while let Some(mv) = next.filter(|_| moves.len() < MOST_PLIES) {
            let is_capture = mv.promotion.is_some() || captured(&game.position, mv.on(&game.position)?).is_some();
            if moves.len() >= PLIES_FOLLOWED && !is_capture {
                break;
            }
            moves.push(game.notation(&mv));
            captures_until = if is_capture { moves.len() } else { captures_until };
            game = game.play(&mv, &mut Chance::replay(&[])).ok()?;
            next = game.best_among(&game.moves(), Skill { depth: 6, ..SKILL }, &budget.share(0.2)).map(|best| best.mv);
        }
        moves.truncate(captures_until);
        Some(Sequel { first, moves, lead: material_lead(&game.position, us) })
    }

    fn mate_in(&self) -> Option<i32> {
        self.first.moves_to_end().filter(|_| self.first.score > DRAW)
    }

    fn shown(&self) -> String {
        let more = (self.moves.len() > MOST_PLIES_SHOWN).then_some("…");
        Vec::from_iter(self.moves.iter().take(MOST_PLIES_SHOWN).map(String::as_str).chain(more)).join(" ")
    }
}
