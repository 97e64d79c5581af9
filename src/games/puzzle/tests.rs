use super::*;
use crate::games::{self, Status};

#[test]
fn a_puzzle_reads_back_and_its_solution_plays_to_its_goal() {
    for kind in games::ALL {
        let Some(puzzles) = kind.about.puzzles() else { continue };
        let puzzle = puzzles.make(Level::Easy, &mut Chance::seeded(1));
        let chance = &mut Chance::seeded(0);
        let read = (kind.start)(&Options::of("position", &puzzle.position), 2, chance).unwrap();
        assert_eq!(read.layout(), (kind.load)(&puzzle.snapshot).unwrap().layout());
        assert!(puzzle.goal.moves() > 1 && puzzle.solution.len() == 2 * puzzle.goal.moves() - 1, "{puzzle:?}");
        let solver = read.status().turn();
        let end = puzzle.solution.iter().fold(read, |position, mv| position.play(mv, chance).unwrap().after);
        let has_won = matches!(end.status(), Status::Over(ending) if ending.winner() == solver);
        assert_eq!(has_won, matches!(puzzle.goal, Goal::Win { .. }), "{puzzle:?}");
    }
}
