//! Where discs may go and what they flip, on a bit for each square from a1 (0) to h8 (63).

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
const SIDES: u64 = FILE_A | FILE_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;
pub const EDGES: u64 = SIDES | ENDS;

/// Across, down and the two diagonals: the bits in a step, and the squares where such a line ends.
const AXES: [(u32, u64); 4] = [(1, SIDES), (8, ENDS), (7, EDGES), (9, EDGES)];

/// For each square, the squares beyond it in four directions of rising bits, then four of falling.
static RAYS: [[u64; 8]; 64] = {
    let steps: [(i32, i32); 8] = [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (square, direction) = (index / 8, index % 8);
        let (right, down) = steps[direction];
        let (mut column, mut row) = (square as i32 % 8 + right, square as i32 / 8 + down);
        while 0 <= column && column < 8 && 0 <= row && row < 8 {
            rays[square][direction] |= 1 << (8 * row + column);
            (column, row) = (column + right, row + down);
        }
        index += 1;
    }
    rays
};

/// From the mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitboard {
    pub ours: u64,
    pub theirs: u64,
}

impl Bitboard {
    /// The squares where the mover may play.
    #[inline]
    pub fn legal(self) -> u64 {
        let mut beyond = 0;
        for (step, ends) in AXES {
            let trappable = self.theirs & !ends;
            let (mut rising, mut falling) = (trappable & self.ours << step, trappable & self.ours >> step);
            rising |= trappable & rising << step;
            falling |= trappable & falling >> step;
            let pairs = trappable & trappable << step;
            for _ in 0..2 {
                rising |= pairs & rising << (2 * step);
                falling |= pairs >> step & falling >> (2 * step);
            }
            beyond |= rising << step | falling >> step;
        }
        beyond & self.empty()
    }

    /// The discs that one on the empty `square` would trap.
    #[inline]
    pub fn flips(self, square: u8) -> u64 {
        let (rising, falling) = RAYS[usize::from(square % 64)].split_at(4);
        let mut flips = 0;
        for ray in rising {
            let stops = ray & !self.theirs;
            let anchor = stops & stops.wrapping_neg() & self.ours;
            flips |= ray & anchor.saturating_sub(1);
        }
        for ray in falling {
            let stops = ray & !self.theirs;
            let anchor = 1 << (stops | 1).ilog2() & stops & self.ours;
            flips |= ray & anchor.wrapping_neg() << 1;
        }
        flips
    }

    #[inline]
    pub fn place(self, square: u8) -> Bitboard {
        self.place_flipping(square, self.flips(square))
    }

    #[inline]
    pub fn place_flipping(self, square: u8, flips: u64) -> Bitboard {
        Bitboard { ours: self.theirs ^ flips, theirs: self.ours | flips | 1 << square }
    }

    pub fn pass(self) -> Bitboard {
        Bitboard { ours: self.theirs, theirs: self.ours }
    }

    pub fn empty(self) -> u64 {
        !(self.ours | self.theirs)
    }

    pub fn is_over(self) -> bool {
        self.legal() == 0 && self.pass().legal() == 0
    }

    /// The mover's lead in a finished game, with empty squares going to the winner as in tournaments.
    pub fn margin(self) -> i32 {
        let lead = count(self.ours) - count(self.theirs);
        lead + lead.signum() * count(self.empty())
    }

    /// Discs of the mover's that can never be flipped: on each axis, the line is full or the disc
    /// leans on the edge or on another such disc.
    pub fn stable(self) -> u64 {
        let safe = AXES.map(|(step, ends)| ends | !self.open_lines(step));
        let mut stable = 0;
        loop {
            let held = AXES.iter().zip(safe).map(|(&(step, _), safe)| safe | stable << step | stable >> step);
            let grown = held.fold(self.ours, |all, axis| all & axis);
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }

    /// The squares on a line of this step that has an empty square.
    #[inline]
    fn open_lines(self, step: u32) -> u64 {
        let (mut may_rise, mut may_fall) = match step {
            8 => (!0, !0),
            7 => (!FILE_H, !FILE_A),
            _ => (!FILE_A, !FILE_H),
        };
        let (mut rising, mut falling) = (self.empty(), self.empty());
        for stride in [step, 2 * step, 4 * step] {
            rising |= may_rise & rising << stride;
            falling |= may_fall & falling >> stride;
            may_rise &= may_rise << stride;
            may_fall &= may_fall >> stride;
        }
        rising | falling
    }

    pub fn hash(self) -> u64 {
        let scramble = |bits: u64, factor: u128| {
            let product = u128::from(bits) * factor;
            product as u64 ^ (product >> 64) as u64
        };
        scramble(scramble(self.ours, 0x9e37_79b9_7f4a_7c15) ^ self.theirs, 0xd1b5_4a32_d192_ed03)
    }
}

/// The squares, and all that touch them.
pub fn around(squares: u64) -> u64 {
    let row = squares | (squares & !FILE_H) << 1 | (squares & !FILE_A) >> 1;
    row | row << 8 | row >> 8
}

pub fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

pub fn each(mut squares: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then(|| squares.trailing_zeros() as u8)?;
        squares &= squares - 1;
        Some(square)
    })
}
