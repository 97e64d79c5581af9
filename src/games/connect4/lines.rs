//! Lines of four on a bitboard, which has seven bits for each column: its six squares from the
//! bottom, and a gap.

pub const BOTTOM_ROW: u64 = 0x0408_1020_4081;
const BOARD: u64 = BOTTOM_ROW * 0b11_1111;

/// The bits in a step up, down to the right, across, and up to the right.
const STEPS: [u32; 4] = [1, 6, 7, 8];

#[inline]
pub fn has_four(discs: u64) -> bool {
    let starts = STEPS.map(|step| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step)
    });
    starts != [0; 4]
}

/// The squares, empty or not, that would give `discs` a line.
#[inline]
pub fn winning_squares(discs: u64) -> u64 {
    let along = |step: u32| {
        let (behind, ahead) = (discs << step & discs << (2 * step), discs >> step & discs >> (2 * step));
        behind & (discs << (3 * step) | discs >> step) | ahead & (discs >> (3 * step) | discs << step)
    };
    STEPS.into_iter().fold(0, |squares, step| squares | along(step)) & BOARD
}
