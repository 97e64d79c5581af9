//! The evaluation's weights, in hundredths of a disc. `docs/weights.md` says how to fit them.
//!
//! They were fitted by least squares to the margins of 15,000 games of self-play at three plies.
//! The features overlap, so no weight means much alone.

use serde::{Deserialize, Serialize};

use crate::search::Score;

/// Each is a pair: the weight at the start of the game, and on a full board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Weights {
    /// For each point of `MOBILITY`, which grows with the number of legal moves.
    pub mobility: (Score, Score),
    /// For each disc beside an empty square.
    pub frontier: (Score, Score),
    /// For each empty square beside one of the other side's discs.
    pub future_moves: (Score, Score),
    pub corners: (Score, Score),
    /// For each corner that can be taken now.
    pub corner_moves: (Score, Score),
    /// For each disc diagonally beside an empty corner.
    pub x_squares: (Score, Score),
    /// For each disc on the edge beside an empty corner.
    pub c_squares: (Score, Score),
    pub edges: (Score, Score),
    /// For each disc that can never be flipped.
    pub stable: (Score, Score),
    pub discs: (Score, Score),
    /// For having the move with an even number of empty squares.
    pub even_empties: (Score, Score),
    /// The same with an odd number, when the mover can expect the last square.
    pub odd_empties: (Score, Score),
}

pub const WEIGHTS: Weights = Weights {
    mobility: (30, 45),
    frontier: (-122, -94),
    future_moves: (63, -50),
    corners: (3142, -317),
    corner_moves: (1074, 374),
    x_squares: (-1703, 300),
    c_squares: (-184, 22),
    edges: (158, -45),
    stable: (45, 114),
    discs: (-46, 21),
    even_empties: (-553, -327),
    odd_empties: (-55, 103),
};
