//! Tables in a cache that the caller keeps. They are disposable, so any doubt means a rebuild.
//!
//! A table is kept in parts, so that no call is long. Part 0 is saved last, and stands for the whole.

use super::pattern::{Pattern, TableSize};
use super::table::Table;
use xxhash_rust::xxh64::xxh64;

/// Begins every part's name. It changes whenever the same name would mean other bytes.
pub const TABLE_FORMAT: &str = "v4 ";

/// 8 MB, which takes about 15 ms to copy and check.
const PART_WORDS: usize = 1 << 20;

/// Measured in Chromium: reading from IndexedDB, copying into wasm and checking.
const LOAD_NANOS_PER_BYTE: u64 = 3;
const LOAD_NANOS_PER_TABLE: u64 = 10_000_000;

/// Part of a finished table that is worth keeping in a cache.
#[derive(Clone, Debug)]
pub struct SavedTable<'a> {
    /// The key to keep it under.
    pub name: String,
    /// Covers the name and the bytes.
    pub checksum: u64,
    /// The distances.
    pub bytes: &'a [u8],
}

impl<'a> SavedTable<'a> {
    pub(super) fn new(pattern: &Pattern, table: &'a Table, part: usize) -> Self {
        let words = &table.bits[part * PART_WORDS..table.bits.len().min((part + 1) * PART_WORDS)];
        let (name, bytes) = (name(pattern, part), bytemuck::cast_slice(words));
        Self { checksum: xxh64(bytes, xxh64(name.as_bytes(), 0)), name, bytes }
    }
}

pub fn name(pattern: &Pattern, part: usize) -> String {
    format!("{TABLE_FORMAT}{} {part}", pattern.name())
}

/// How many parts the table has so far.
pub fn part_count(table: &Table) -> usize {
    table.bits.len().div_ceil(PART_WORDS)
}

pub fn load_nanos(size: &TableSize) -> u64 {
    LOAD_NANOS_PER_TABLE + size.distance_bytes * LOAD_NANOS_PER_BYTE
}

/// Saving costs about as much as loading, and must pay for itself on the first reuse.
pub fn is_worth_saving(size: &TableSize) -> bool {
    2 * load_nanos(size) < size.distance_nanos
}

/// Appends the part that `fill` writes to `table`. If that is not the next part as it was saved,
/// the table loses all its parts.
pub fn restore(
    pattern: &Pattern,
    table: &mut Table,
    checksum: u64,
    length: usize,
    fill: impl FnOnce(&mut [u8]),
) -> bool {
    let (part, start) = (part_count(table), table.bits.len());
    let missing = table.word_count() - start;
    let words = missing.min(PART_WORDS);
    let intact = length == 8 * words && table.bits.try_reserve_exact(missing).is_ok() && {
        table.bits.resize(start + words, 0);
        fill(bytemuck::cast_slice_mut(&mut table.bits[start..]));
        SavedTable::new(pattern, table, part).checksum == checksum
    };
    if !intact {
        table.bits = Vec::new();
    }
    intact
}
