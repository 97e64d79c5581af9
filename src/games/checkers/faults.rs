//! Why a move was a mistake, read off the best play after it and after the better move.

use super::bitboard::Move;
use super::engine::best_among;
use super::rules::Checkers;
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::{Game, Mistake, View};
use crate::say;
use crate::search::{Budget, Skill};

const SKILL: Skill = Skill { depth: 10, noise: 0 };
/// A line is followed for this many plies, and then for as long as there are captures.
const PLIES_FOLLOWED: usize = 7;
const MOST_PLIES_SHOWN: usize = 5;

/// The best play from one first move. Its figures are for the side that plays that.
struct Sequel {
    /// Up to the last capture.
    moves: Vec<Move>,
    lead: i32,
    crowns: bool,
}

pub fn fault(game: &Checkers, mistake: &Mistake<Move>, view: &View, budget: &Budget) -> Option<Text> {
    let after = game.play(&mistake.played, &mut Chance::replay(&[])).ok()?;
    let Some(answer) = mistake.reply else { return Some(say!("coach-fault-draws")) };
    let better = Sequel::of(game, mistake.better, &budget.share(0.5))?;
    let refutation = Sequel::of(&after, answer, budget)?;
    let (lead, left) = (game.position.lead(), -refutation.lead);
    let (name, reply) = (view.name(after.position.turn), answer.to_string());
    Some(match refutation.moves.len() {
        1 if left < lead.min(better.lead) => {
            say!("checkers-fault-leaves-pieces", taken = answer.captured().count_ones(), reply)
        }
        plies if left < lead.min(better.lead) => {
            let more = (plies > MOST_PLIES_SHOWN).then(|| "…".to_owned());
            let moves = refutation.moves.iter().take(MOST_PLIES_SHOWN).map(Move::to_string).chain(more);
            say!("coach-fault-loses-material", line = Text::join(moves, " "))
        }
        _ if better.lead > lead.max(left) => say!("coach-fault-misses-material"),
        _ if refutation.crowns => say!("checkers-fault-allows-king", name, reply),
        _ => say!("coach-fault-worse-position", reply),
    })
}

impl Sequel {
    fn of(game: &Checkers, first: Move, budget: &Budget) -> Option<Sequel> {
        let (us, mut game, mut next) = (game.position.turn, game.clone(), Some(first));
        let (mut moves, mut captures_until, mut crowns) = (Vec::new(), 1, false);
        while let Some(mv) = next.filter(|mv| moves.len() < PLIES_FOLLOWED || mv.captured() != 0) {
            moves.push(mv);
            captures_until = if mv.captured() != 0 { moves.len() } else { captures_until };
            crowns |= game.position.turn == us && game.position.crowns(mv);
            game = game.play(&mv, &mut Chance::replay(&[])).ok()?;
            next = best_among(&game, &game.moves(), SKILL, &budget.share(0.2)).map(|best| best.mv);
        }
        moves.truncate(captures_until);
        let lead = if game.position.turn == us { game.position.lead() } else { -game.position.lead() };
        Some(Sequel { moves, lead, crowns })
    }
}
