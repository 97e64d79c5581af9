//! The computer at tic-tac-toe. Its levels differ in how far ahead they look.

use std::time::Duration;

use super::rules::{Cell, Mark, TicTacToe};
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::coach::{self, Assessment};
use crate::games::{Decision, Explanation, Game, Hint, Level, Mistake, Opponent, Seat, Verdict, View};
use crate::say;
use crate::search::{Budget, DRAW, Found, LOSS, Node, Score, Skill, search_among};

/// An octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

impl Opponent for TicTacToe {
    fn choose(&self, level: Level, _budget: &Budget, chance: &mut Chance) -> Option<Decision<Cell>> {
        // One ply sees a win, two a block, and four a fork coming.
        let depth = match level {
            Level::Easy if chance.percent(50) => 1,
            Level::Easy | Level::Medium => 2,
            Level::Hard => 4,
            Level::Expert => Skill::BEST.depth,
        };
        self.think(self.moves(), depth, chance).map(Decision::from)
    }

    fn hint(&self, _budget: &Budget) -> Option<Hint<Cell>> {
        let found = self.solve(self.moves())?;
        Some(Hint { mv: found.mv, reason: purpose(&Marks::of(self)?, &found) })
    }

    fn stands_better(&self, seat: Seat, _budget: &Budget) -> bool {
        coach::favours(self, seat, 1, self.solve(self.moves()))
    }

    fn assess(&self, among: &[Cell], _budget: &Budget) -> Option<Assessment<Cell>> {
        Some(Assessment::of(self.solve(among.to_vec())?, 1.0))
    }

    fn explain(&self, mistake: &Mistake<Cell>, view: &View, _budget: &Budget) -> Option<Explanation> {
        let (before, better) = (Marks::of(self)?, self.solve(vec![mistake.better])?);
        let (played, name) = (self.solve(vec![mistake.played])?, view.name(1 - self.status().turn()?));
        let square = mistake.reply.map(|reply| reply.to_string());
        let fault = match (played.moves_to_end(), better.moves_to_end()) {
            (Some(1), _) => say!("tictactoe-fault-no-block", name, square),
            (Some(2), _) => say!("tictactoe-fault-two-threats", name, square),
            (Some(_), _) => say!("tictactoe-fault-two-threats-follow", name, square),
            (None, Some(1)) => say!("tictactoe-fault-misses-three"),
            (None, moves) => say!("coach-fault-misses-win", moves = moves?),
        };
        Some(Explanation { fault, merit: Some(purpose(&before, &better)) })
    }
}

impl TicTacToe {
    fn solve(&self, among: Vec<Cell>) -> Option<Found<Cell>> {
        self.think(among, Skill::BEST.depth, &mut Chance::seeded(0))
    }

    /// The whole game is a few thousand positions, so it ignores the caller's budget and always finishes.
    fn think(&self, among: Vec<Cell>, depth: u8, chance: &mut Chance) -> Option<Found<Cell>> {
        let budget = Budget::counted(Duration::from_secs(1));
        search_among(&Marks::of(self)?, among, &[], Skill { depth, noise: 0 }, &budget, chance)
    }
}

fn purpose(before: &Marks, &Found { mv, score, .. }: &Found<Cell>) -> Text {
    let after = before.play(mv);
    match Verdict::of(score) {
        _ if has_line(after.theirs) => say!("tictactoe-hint-wins"),
        _ if threats(after.theirs, after.ours) > 1 && score > DRAW => say!("tictactoe-hint-forks"),
        Verdict::Loss if threats(before.theirs, before.ours) > 1 => say!("tictactoe-hint-blocks-one"),
        _ if has_line(before.theirs | bit(mv)) => say!("tictactoe-hint-blocks"),
        Verdict::Win => say!("tictactoe-hint-fork-follows"),
        Verdict::Draw if threats(after.theirs, after.ours) > 0 => say!("tictactoe-hint-forces-block"),
        Verdict::Draw => say!("tictactoe-hint-keeps-draw"),
        Verdict::Loss => say!("tictactoe-hint-holds-out"),
    }
}

/// A bit for each cell, from the mover's side.
struct Marks {
    ours: u16,
    theirs: u16,
}

impl Marks {
    fn of(game: &TicTacToe) -> Option<Marks> {
        let mover = game.status().turn()?;
        let marks =
            |seat| Cell::all().filter(|cell| game.grid.get(cell.square()) == Some(Mark::of(seat))).map(bit).sum();
        Some(Marks { ours: marks(mover), theirs: marks(1 - mover) })
    }
}

impl Node for Marks {
    type Move = Cell;

    fn moves(&self, moves: &mut Vec<Cell>) {
        moves.extend(Cell::all().filter(|&cell| (self.ours | self.theirs) & bit(cell) == 0));
    }

    fn play(&self, cell: Cell) -> Marks {
        Marks { ours: self.theirs, theirs: self.ours | bit(cell) }
    }

    fn evaluate(&self) -> Score {
        DRAW
    }

    fn key(&self) -> u64 {
        u64::from(self.ours) << 9 | u64::from(self.theirs)
    }

    fn code(cell: Cell) -> u16 {
        cell.0.into()
    }

    fn result(&self) -> Option<Score> {
        if has_line(self.theirs) { Some(LOSS) } else { (self.ours | self.theirs == FULL).then_some(DRAW) }
    }
}

fn bit(cell: Cell) -> u16 {
    1 << cell.0
}

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|&line| line & !marks == 0)
}

/// How many empty cells would give `marks` a line.
fn threats(marks: u16, others: u16) -> usize {
    Cell::all().filter(|&cell| others & bit(cell) == 0 && has_line(marks | bit(cell))).count()
}
