//! The review of a game for two: finding the move that threw away the win or the draw.

#[cfg(test)]
pub(super) mod tests;

use super::{Decision, Game, Ply, Seat, Status, Verdict, View};
use crate::chat::{Text, bold};
use crate::search::{Budget, DRAW, Found, LOSS, Score, WIN};
use crate::{say, text};

/// Mistakes named besides the turning point.
const OTHER_MISTAKES: usize = 4;
/// A position's share of the budget that is left, for as long as positions are being solved.
const SHARE_WHILE_SOLVING: f64 = 0.25;

/// Names the turning point and a few other mistakes. `analyse` gives a position's best move and
/// its score for the mover, and is asked from the end backwards. An estimate of `clear_lead` or
/// more counts as winning.
pub fn turning_point<G: Game>(
    plies: &[Ply<G>],
    view: &View,
    budget: &Budget,
    clear_lead: Score,
    analyse: impl FnMut(&G, &Budget) -> Option<Found<G::Move>>,
) -> Vec<Text> {
    let judged = judge_moves(plies, budget, analyse);
    let Some(last) = judged.first() else {
        let why = if plies.is_empty() { say!("coach-no-moves") } else { say!("coach-no-time") };
        return vec![why];
    };
    let leader = match last.after.outlook(clear_lead) {
        Verdict::Win => Some(last.ply.seat),
        Verdict::Draw => None,
        Verdict::Loss => Some(1 - last.ply.seat),
    };
    let mut mistakes: Vec<&Judged<G>> = judged.iter().filter(|judged| judged.is_mistake(clear_lead)).collect();
    let turning_point =
        mistakes.iter().position(|mistake| Some(mistake.ply.seat) != leader).map(|index| mistakes.remove(index));
    let mut lines = vec![match turning_point {
        Some(mistake) => say!("coach-turning-point", mistake = mistake.describe(view, clear_lead)),
        None => without_turning_point(&judged, leader, view, clear_lead),
    }];
    mistakes.truncate(OTHER_MISTAKES);
    lines.extend((!mistakes.is_empty()).then(|| bold(say!("coach-other-mistakes"))));
    lines.extend(mistakes.iter().rev().map(|mistake| mistake.describe(view, clear_lead)));
    lines.push(coverage(&judged, plies.len()));
    lines
}

/// Whether the mover's analysis gives `seat` a proven win, or by its estimate a quarter of a clear lead.
pub fn favours<G: Game>(game: &G, seat: Seat, clear_lead: Score, found: Option<Found<G::Move>>) -> bool {
    let wanted = if game.status() == Status::Turn(seat) { Verdict::Win } else { Verdict::Loss };
    found.is_some_and(|found| Assessment::of(&found).outlook(clear_lead / 4) == wanted)
}

/// A move, with how the game stood for its player before and after it.
struct Judged<'a, G: Game> {
    ply: &'a Ply<G>,
    /// Among that player's own moves, from 1.
    number: usize,
    best: G::Move,
    before: Assessment,
    after: Assessment,
}

#[derive(Clone, Copy)]
struct Assessment {
    score: Score,
    is_proven: bool,
}

/// From the last move backwards, as far as the budget goes.
fn judge_moves<'a, G: Game>(
    plies: &'a [Ply<G>],
    budget: &Budget,
    mut analyse: impl FnMut(&G, &Budget) -> Option<Found<G::Move>>,
) -> Vec<Judged<'a, G>> {
    let mut judged = Vec::new();
    let Some(last) = plies.last() else { return judged };
    let (mut seat, mut after) = match last.after.status() {
        Status::Over(ending) => {
            let score = ending.winner().map_or(DRAW, |winner| if winner == 0 { WIN } else { LOSS });
            (0, Assessment { score, is_proven: true })
        }
        Status::Turn(seat) => match analyse(&last.after, &budget.share(SHARE_WHILE_SOLVING)) {
            Some(found) => (seat, Assessment::of(&found)),
            None => return judged,
        },
    };
    for (index, ply) in plies.iter().enumerate().rev().take_while(|_| !budget.is_spent()) {
        let even_share = 1.0 / (index + 1) as f64;
        let share = if after.is_proven { even_share.max(SHARE_WHILE_SOLVING) } else { even_share };
        let Some(found) = analyse(&ply.before, &budget.share(share)) else { break };
        if seat != ply.seat {
            after.score = -after.score;
        }
        // The search of what followed saw further, so it overrules this one about the move played.
        let was_best = ply.mv.as_ref() == Some(&found.mv) || ply.before.moves().len() == 1;
        let is_sure = after.is_proven && (after.score > DRAW || ply.before.moves().len() == 1);
        let before = match Assessment::of(&found) {
            assessment if assessment.is_proven => assessment,
            _ if is_sure => after,
            _ if was_best && !after.is_proven => after,
            assessment => assessment,
        };
        let number = plies[..=index].iter().filter(|earlier| earlier.seat == ply.seat).count();
        judged.push(Judged { ply, number, best: found.mv, before, after });
        (seat, after) = (ply.seat, before);
    }
    judged
}

fn without_turning_point<G: Game>(judged: &[Judged<G>], leader: Option<Seat>, view: &View, lead: Score) -> Text {
    let Some(leader) = leader else { return say!("coach-no-win-thrown-away") };
    let doubtful = judged.iter().filter(|judged| {
        judged.ply.seat != leader && judged.cost() > 0 && judged.before.outlook(lead) != Verdict::Loss
    });
    match doubtful.max_by_key(|judged| judged.cost()) {
        Some(worst) => say!("coach-costliest", played = worst.name(view), better = worst.better()),
        None => say!("coach-unstoppable", name = view.name(leader)),
    }
}

fn coverage<G: Game>(judged: &[Judged<G>], moves: usize) -> Text {
    let solved = judged.iter().take_while(|judged| judged.before.is_proven && judged.after.is_proven).count();
    let certainty = match solved {
        _ if solved == moves => say!("coach-all-solved"),
        0 | 1 => say!("coach-estimates"),
        _ => say!("coach-last-solved", solved),
    };
    match judged.len() {
        studied if studied == moves => certainty,
        studied => text![say!("coach-partly-studied", studied, moves), " ", certainty],
    }
}

impl<G: Game> Judged<'_, G> {
    fn is_mistake(&self, clear_lead: Score) -> bool {
        let is_clear = (self.before.is_proven && self.after.is_proven) || self.cost() >= clear_lead / 2;
        self.cost() > 0 && is_clear && self.after.outlook(clear_lead) < self.before.outlook(clear_lead)
    }

    fn cost(&self) -> Score {
        if self.ply.mv.as_ref().is_some_and(|mv| *mv != self.best) { self.before.score - self.after.score } else { 0 }
    }

    fn describe(&self, view: &View, clear_lead: Score) -> Text {
        let (before, after) = (self.before.outlook(clear_lead), self.after.outlook(clear_lead));
        let (played, better) = (self.name(view), self.better());
        match (self.before.is_proven && self.after.is_proven, before, after) {
            (true, Verdict::Win, Verdict::Loss) => say!("coach-win-into-loss", played, better),
            (true, Verdict::Win, _) => say!("coach-threw-away-win", played, better),
            (true, ..) => say!("coach-threw-away-draw", played, better),
            (false, Verdict::Win, _) if self.before.is_proven => say!("coach-let-win-go", played, better),
            (false, Verdict::Win, _) => say!("coach-gave-up-lead", played, better),
            (false, ..) if self.after.is_proven => say!("coach-allowed-loss", played, better),
            (false, ..) => say!("coach-gave-away-even-game", played, better),
        }
    }

    /// "Ann's 3rd move, d4".
    fn name(&self, view: &View) -> Text {
        let played = self.ply.mv.as_ref().map(|mv| G::ABOUT.words.shown(&self.ply.before.notation(mv)));
        say!("coach-played", name = view.name(self.ply.seat), number = self.number, played)
    }

    fn better(&self) -> Text {
        G::ABOUT.words.shown(&self.ply.before.notation(&self.best))
    }
}

impl Assessment {
    fn of<M>(found: &Found<M>) -> Assessment {
        let score = if found.is_proven { found.score.signum() * WIN } else { found.score };
        Assessment { score, is_proven: found.is_proven }
    }

    fn outlook(self, clear_lead: Score) -> Verdict {
        Verdict::of(self.score / clear_lead.max(1))
    }
}

impl Verdict {
    /// By the score's sign.
    pub fn of(score: Score) -> Verdict {
        match score {
            ..DRAW => Verdict::Loss,
            DRAW => Verdict::Draw,
            _ => Verdict::Win,
        }
    }
}

impl<M> From<Found<M>> for Decision<M> {
    fn from(found: Found<M>) -> Decision<M> {
        Decision { proven: found.is_proven.then(|| Verdict::of(found.score)), mv: found.mv }
    }
}
