//! Additive distance tables (pattern databases): choosing groups, building, looking up.
//!
//! The tiles are split into groups. A group's table holds, for every way to place the group and
//! the blank, the fewest moves *of the group's own tiles* that bring it home. Each move belongs to
//! one group, so the sum over a split never overestimates.
//!
//! Here and in the exact search, `inline(never)` keeps hot functions small, since a browser
//! optimises each function whole and a big one stays slow for tens of milliseconds.
//! `inline(always)` is for the embed script, whose build for size would otherwise make calls. So are
//! plain loops and `as_slice` where a `fold` or a `Vec`'s index would do.

mod build;
mod frontier;
mod goal;
mod ladder;
mod layout;
mod library;
mod listing;
mod making;
mod orders;
mod packing;
mod pattern;
mod placements;
mod reader;
mod recipes;
mod rows;
mod saved;
mod set;
mod store;
mod table;
mod transpose;

pub use goal::{GoalPattern, Labels};
pub use layout::MAX_CELLS;
pub use library::{Library, TierBuild};
pub use packing::Exit;
pub use reader::{Crossing, Probe};
pub use saved::{SavedTable, TABLE_FORMAT};
pub use set::{MAX_GROUPS, MAX_VIEWS, TableSet};
pub use table::Entry;

/// The memory for a table could not be had.
#[derive(Clone, Copy, Debug)]
pub struct NoMemory;

/// An empty vector with room for `capacity` items. Unlike `with_capacity`, it survives a refusal.
pub fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>, NoMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| NoMemory)?;
    Ok(items)
}

/// `vec![value; length]` that survives a refusal.
pub fn try_filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, NoMemory> {
    let mut items = try_with_capacity(length)?;
    items.resize(length, value);
    Ok(items)
}

/// The places of the set bits, lowest first.
#[inline(always)]
fn ones(bits: impl Into<u64>) -> Ones {
    Ones(bits.into())
}

struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bits = self.0;
        self.0 &= bits.wrapping_sub(1);
        if bits == 0 { None } else { Some(bits.trailing_zeros() as usize) }
    }
}

/// `BINOMIAL[n][k]` is the number of ways to choose `k` of `n`.
static BINOMIAL: [[u32; 16]; MAX_CELLS + 1] = {
    let mut table = [[0; 16]; MAX_CELLS + 1];
    table[0][0] = 1;
    let mut n = 1;
    while n <= MAX_CELLS {
        table[n][0] = 1;
        let mut k = 1;
        while k < 16 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};
