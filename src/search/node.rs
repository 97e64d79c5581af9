//! What a game tells the search about its positions.

/// What a position is worth to the side to move.
pub type Score = i32;

/// A won game. A forced win scores this less its distance in plies.
pub const WIN: Score = 30_000;
pub const DRAW: Score = 0;
pub const LOSS: Score = -WIN;
/// The most that an estimate can be; anything beyond it, either way, is a forced result.
pub const MOST: Score = 29_000;

/// A position that is cheap to copy. Every move hands over the turn, so a forced pass is a move.
/// The methods with defaults are for games that gain by them.
pub trait Node: Sized {
    type Move: Copy;

    /// Whether quiet moves late in the order are first tried less deeply.
    const REDUCES_LATE_MOVES: bool = false;
    /// The most that a ply of quiet play is likely to gain. Lines too far behind for that are cut short.
    const FUTILITY_MARGIN: Option<Score> = None;

    /// Adds every legal move.
    fn moves(&self, moves: &mut Vec<Self::Move>);

    fn all_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.moves(&mut moves);
        moves
    }

    fn play(&self, mv: Self::Move) -> Self;

    /// An estimate, for the side to move.
    fn evaluate(&self) -> Score;

    /// Tells positions apart, the side to move included: a hash, or the position itself if it fits.
    fn key(&self) -> u64;

    /// A number below 4096 by which to remember that a move was good. Rare clashes are harmless.
    fn code(mv: Self::Move) -> u16;

    /// [`WIN`], [`DRAW`] or [`LOSS`] if the game is over. Having no move may be left to `when_stuck`.
    fn result(&self) -> Option<Score> {
        None
    }

    /// The result when there is no move.
    fn when_stuck(&self) -> Score {
        LOSS
    }

    /// Higher is tried sooner. Among quiet moves it is added to a history score that stays
    /// within 16,384 either way. A noisy move below 0 is a bad trade, and ignored in quiescence search.
    fn priority(&self, _mv: Self::Move) -> i32 {
        0
    }

    /// Whether a move, such as a capture, makes the estimate unreliable.
    fn is_noisy(&self, _mv: Self::Move) -> bool {
        false
    }

    /// Adds the noisy moves, which quiescence search follows beyond the full depth.
    fn noisy_moves(&self, _moves: &mut Vec<Self::Move>) {}

    /// Whether the mover must answer something, such as a check or a compulsory capture. Such a
    /// position is never estimated or pruned, and costs no depth.
    fn is_forced(&self) -> bool {
        false
    }

    /// The position if the mover could skip a turn, for null-move pruning. None where having to
    /// move may be a handicap.
    fn skip_turn(&self) -> Option<Self> {
        None
    }

    /// How many plies back this same position could have stood. A repetition is scored as a draw.
    fn reversible_plies(&self) -> usize {
        0
    }
}
