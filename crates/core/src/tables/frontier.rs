//! The rows of a build, the newly reached entries of one of them, and where a move takes those.

use super::orders::{MAX_SEQUENCES, Order};

const MAX_BLOCKS: usize = MAX_SEQUENCES as usize;

/// By pair's bit: the bits of a block whose numbers lack it.
static WITHOUT_LEAD: [u32; 16] = {
    let mut masks = [0xffff; 16];
    (masks[1], masks[2], masks[4], masks[8]) = (0x5555, 0x3333, 0x0f0f, 0x00ff);
    masks
};

/// For each stored placement, two bits for each order.
pub struct Rows {
    /// In words.
    pub width: usize,
    pub settled: Vec<u64>,
    /// For a settled entry, its bit in the table. For any other, whether it has been reached.
    pub marks: Vec<u64>,
}

pub struct Row<'a> {
    settled: &'a mut [u64],
    marks: &'a mut [u64],
}

impl Rows {
    #[inline(always)]
    pub fn row(&mut self, row: usize) -> Row<'_> {
        let (start, end) = (row * self.width, (row + 1) * self.width);
        Row { settled: &mut self.settled[start..end], marks: &mut self.marks[start..end] }
    }
}

impl Row<'_> {
    /// Gives every reached entry its bit.
    #[inline(always)]
    pub fn settle(self, bit: bool) {
        let keep = if bit { u64::MAX } else { 0 };
        for at in 0..self.marks.len() {
            let (marks, settled) = (self.marks[at], self.settled[at]);
            (self.marks[at], self.settled[at]) = (marks & (settled | keep), settled | marks);
        }
    }
}

/// A set of orders, both as bits by order number and as a list of *blocks*: the sequences that
/// have any, each with a bit for every choice of leads.
pub struct Frontier {
    words: Vec<u64>,
    pairs: usize,
    /// The high half is the sequence's first order.
    blocks: [u32; MAX_BLOCKS],
    block_count: usize,
}

impl Frontier {
    pub fn new(sequences: usize, pairs: usize) -> Self {
        Self {
            words: vec![0; (sequences << pairs).div_ceil(64)],
            pairs,
            blocks: [0; MAX_BLOCKS],
            block_count: 0,
        }
    }

    /// Becomes the entries of `row` that are reached but not settled. Returns their blocks' number.
    pub fn read(&mut self, row: &Row) -> usize {
        let (pairs, words) = (self.pairs, &mut self.words[..row.marks.len()]);
        let mut count = 0;
        for (at, frontier) in words.iter_mut().enumerate() {
            let mut word = row.marks[at] & !row.settled[at];
            *frontier = word;
            if word != 0 && pairs == 4 {
                // With so few blocks to a word, writing them all beats a loop that mispredicts.
                for nth in 0..4 {
                    let block = u32::from((word >> (16 * nth)) as u16);
                    self.blocks[count % MAX_BLOCKS] = ((64 * at + 16 * nth) as u32) << 16 | block;
                    count += usize::from(block != 0);
                }
                continue;
            }
            while word != 0 {
                let bit = word.trailing_zeros() as usize >> pairs << pairs;
                let block = word >> bit & ((1 << (1 << pairs)) - 1);
                self.blocks[count % MAX_BLOCKS] = ((64 * at + bit) as u32) << 16 | block as u32;
                count += 1;
                word ^= block << bit;
            }
        }
        self.block_count = count;
        count
    }

    /// Marks these orders in `row`.
    #[inline(always)]
    pub fn reach(&self, row: Row) {
        let words = &self.words[..row.marks.len()];
        for (at, word) in words.iter().enumerate() {
            row.marks[at] |= word & !row.settled[at];
        }
    }

    /// Marks these orders in `row`, after a move that takes each to another by these `changes`.
    #[inline(always)]
    pub fn reach_moved(&self, row: Row, changes: &[Order]) {
        let leads = (1 << self.pairs) - 1;
        for &block in &self.blocks[..self.block_count] {
            let first = (block >> 16) as usize;
            let order = first ^ usize::from(changes[first >> self.pairs]);
            let (at, bits) = if leads == 0 {
                (order, 1)
            } else {
                let (lead, low) = (order & leads, WITHOUT_LEAD[order & leads & 15]);
                (order ^ lead, (block & low) << lead | (block & 0xffff) >> lead & low)
            };
            row.marks[at / 64] |= u64::from(bits) << (at % 64) & !row.settled[at / 64];
        }
    }
}
