//! Why a move was a mistake: what it allows, or what it misses.

use connect_four_ai::Position;

use super::evaluation::{passed, threats};
use super::rules::Column;
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::Mistake;
use crate::say;
use crate::search::{Budget, DRAW, Node, Score, Skill, search_among};

const SKILL: Skill = Skill { depth: 12, noise: 0 };

pub fn fault(before: &Position, mistake: &Mistake<Column>, name: Text, budget: &Budget) -> Text {
    let after = Node::play(before, mistake.played);
    if before.can_win_next() {
        return say!("connect4-fault-misses-four");
    }
    let Some(reply) = mistake.reply else { return say!("coach-fault-draws") };
    let (answered, column) = (Node::play(&after, reply), reply.to_string());
    if after.is_winning_move(reply.0.into()) {
        return match passed(before).is_winning_move(reply.0.into()) {
            true => say!("connect4-fault-no-block", name, column),
            false => say!("connect4-fault-opens-square", name, column),
        };
    }
    match (wins_in(&after, reply, &budget.share(0.5)), wins_in(before, mistake.better, budget)) {
        (Some(2), _) if passed(&answered).can_win_next() => say!("connect4-fault-two-threats", name, column),
        (Some(moves), _) => say!("connect4-fault-allows-win", name, column, moves),
        (_, Some(moves)) => say!("coach-fault-misses-win", moves),
        _ if threats(&passed(&answered)) > threats(&after) => say!("connect4-fault-allows-three", name, column),
        _ => say!("connect4-fault-distant", name, column),
    }
}

fn wins_in(position: &Position, mv: Column, budget: &Budget) -> Option<Score> {
    let found = search_among(position, vec![mv], &[], SKILL, budget, &mut Chance::seeded(0))?;
    found.moves_to_end().filter(|_| found.score > DRAW)
}
