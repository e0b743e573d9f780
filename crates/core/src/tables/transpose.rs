//! Turns the rows of a finished build into the order that searches read.

/// Measured price of one square of 64 by 64 bits.
pub const NANOS_PER_SQUARE: u64 = 700;

/// `count` rows of `length` bits, which take `width` words each.
pub struct BitMatrix<'a> {
    pub words: &'a [u64],
    pub width: usize,
    pub count: usize,
    pub length: usize,
}

impl BitMatrix<'_> {
    /// ORs 64 of the columns into `out`, as bits `column * count + row` in little-endian words.
    /// Only the 64 rows from `first_row` are read.
    #[inline(never)]
    pub fn transpose_square(&self, first_row: usize, column_word: usize, out: &mut [u64]) {
        let mut block = [0; 64];
        for (word, row) in block.iter_mut().zip(first_row..self.count) {
            *word = self.words[row * self.width + column_word];
        }
        swap_corners::<32>(&mut block);
        swap_corners::<16>(&mut block);
        swap_corners::<8>(&mut block);
        swap_corners::<4>(&mut block);
        swap_corners::<2>(&mut block);
        swap_corners::<1>(&mut block);
        for (word, column) in block.into_iter().zip(64 * column_word..self.length) {
            let at = column * self.count + first_row;
            out[at / 64] |= (word << (at % 64)).to_le();
            if let Some(next) = out.get_mut(at / 64 + 1) {
                *next |= (word >> 1 >> (63 - at % 64)).to_le();
            }
        }
    }
}

/// In every square of side `2 * SIDE` on the block's grid, exchanges the two off-diagonal quarters.
#[inline(always)]
fn swap_corners<const SIDE: usize>(block: &mut [u64; 64]) {
    let low_columns = u64::MAX / ((1 << SIDE) + 1);
    for square in block.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> SIDE ^ *lower) & low_columns;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}
