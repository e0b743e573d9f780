//! Owns the tables, finished or not, and keeps them within a memory limit.

use super::NoMemory;
use super::layout::Layout;
use super::making::Making;
use super::pattern::{Group, Pattern, TableSize};
use super::saved::{self, SavedTable};
use super::table::Table;
use crate::Budget;
use std::sync::Arc;

struct Finished {
    pattern: Pattern,
    size: TableSize,
    table: Arc<Table>,
    unsaved_parts: usize,
}

struct Unfinished {
    pattern: Pattern,
    size: TableSize,
    making: Making,
    nanos_spent: u64,
    claim: Claim,
}

impl Unfinished {
    /// The name of the part that it would take from a cache now.
    fn next_part(&self) -> Option<String> {
        let Making::Indexed(table) = &self.making else { return None };
        Some(saved::name(&self.pattern, saved::part_count(table)))
    }
}

/// Held by whoever waits for an unfinished table, which keeps the table from being dropped.
pub type Claim = Arc<()>;

/// What came of asking for a table.
pub enum Supply {
    Ready(Arc<Table>),
    /// The budget ran out, or the table must first come from the caller's cache.
    Pending(Claim),
}

/// Tables are kept oldest first. One that a search still holds is never dropped.
pub struct Store {
    pub byte_limit: u64,
    finished: Vec<Finished>,
    unfinished: Vec<Unfinished>,
    /// The names in the caller's cache.
    pub stored: Vec<String>,
    /// Counts finished tables, so that others can tell when to look again.
    pub generation: u64,
}

impl Store {
    pub fn new(byte_limit: usize) -> Self {
        let (finished, unfinished, stored) = (Vec::new(), Vec::new(), Vec::new());
        Self { byte_limit: byte_limit as u64, finished, unfinished, stored, generation: 0 }
    }

    /// The memory held, and promised to unfinished tables.
    pub fn bytes(&self) -> u64 {
        let mut bytes = self.unfinished.iter().map(|held| held.size.building_bytes()).sum();
        for (at, Finished { table, .. }) in self.finished.iter().enumerate() {
            let shares = |other: &Finished| Arc::ptr_eq(&other.table.placements, &table.placements);
            let is_counted = self.finished[..at].iter().any(shares);
            bytes += (table.bytes() + if is_counted { 0 } else { table.placements.bytes() }) as u64;
        }
        bytes
    }

    pub fn find(&self, pattern: &Pattern) -> Option<&Arc<Table>> {
        self.finished.iter().find(|held| held.pattern == *pattern).map(|held| &held.table)
    }

    /// What it would still cost to have the group's table.
    pub fn price(&self, group: &Group) -> u64 {
        if self.find(&group.pattern).is_some() {
            return 0;
        }
        let size = &group.size;
        let whole = match self.is_stored(&group.pattern) {
            true => size.index_nanos + saved::load_nanos(size),
            false => size.nanos(),
        };
        let begun = self.unfinished.iter().find(|held| held.pattern == group.pattern);
        // The whole is an estimate, and an unfinished table is never free.
        whole.saturating_sub(begun.map_or(0, |held| held.nanos_spent)).max(1)
    }

    /// Works towards the group's table. After `NoMemory`, dropping other tables may help.
    pub fn supply(
        &mut self,
        group: &Group,
        layout: &Layout,
        budget: &mut Budget,
    ) -> Result<Supply, NoMemory> {
        let pattern = group.pattern;
        if let Some(table) = self.find(&pattern) {
            return Ok(Supply::Ready(table.clone()));
        }
        let size = group.size.beside(self.finished.iter().map(|held| &held.size));
        let mut held = match self.unfinished.iter().position(|held| held.pattern == pattern) {
            Some(at) => self.unfinished.remove(at),
            None if self.bytes() + size.building_bytes() > self.byte_limit => {
                return Err(NoMemory);
            }
            None => {
                let making =
                    Making::new(&pattern, layout, self.finished.iter().map(|held| &*held.table))?;
                Unfinished { pattern, size, making, nanos_spent: 0, claim: Claim::default() }
            }
        };
        loop {
            if let Making::Finished(table) = held.making {
                return Ok(Supply::Ready(self.add(
                    pattern,
                    held.size,
                    table,
                    saved::is_worth_saving(&held.size),
                )));
            }
            if budget.is_spent() || self.awaits_cache(&held) {
                let claim = held.claim.clone();
                self.unfinished.push(held);
                return Ok(Supply::Pending(claim));
            }
            let spent_before = budget.spent();
            held.making = held.making.advance(&pattern, budget)?;
            held.nanos_spent += budget.spent() - spent_before;
        }
    }

    /// Drops the oldest table that nobody holds, if there is one.
    pub fn drop_unused(&mut self) -> bool {
        if let Some(at) =
            self.unfinished.iter().position(|held| Arc::strong_count(&held.claim) == 1)
        {
            self.unfinished.remove(at);
            return true;
        }
        let unused = self.finished.iter().position(|held| Arc::strong_count(&held.table) == 1);
        unused.map(|at| self.finished.remove(at)).is_some()
    }

    /// The name of a cached part that some work is waiting for.
    pub fn wanted(&self) -> Option<String> {
        self.unfinished
            .iter()
            .filter(|held| self.awaits_cache(held))
            .find_map(Unfinished::next_part)
    }

    /// Takes in a wanted part. If that fails, its table will be built.
    pub fn restore(
        &mut self,
        name: &str,
        checksum: u64,
        length: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let Some(at) = self.waiting_for(name) else { return false };
        let Unfinished { pattern, making, nanos_spent, size, .. } = &mut self.unfinished[at];
        let Making::Indexed(table) = making else { return false };
        let (pattern, size) = (*pattern, *size);
        if !saved::restore(&pattern, table, checksum, length, fill) {
            self.forget_pattern(&pattern);
            return false;
        }
        *nanos_spent += saved::load_nanos(&size) * length as u64 / size.distance_bytes;
        if table.bits.len() == table.word_count()
            && let Making::Indexed(table) = self.unfinished.remove(at).making
        {
            self.add(pattern, size, table, false);
        }
        true
    }

    /// Gives up on the cached table that a wanted part belongs to.
    pub fn forget(&mut self, name: &str) {
        if let Some(at) = self.waiting_for(name) {
            let pattern = self.unfinished[at].pattern;
            self.forget_pattern(&pattern);
        }
    }

    /// Hands out each part of each newly built table that is worth caching, once.
    pub fn take_unsaved(&mut self) -> Option<SavedTable<'_>> {
        let held = self.finished.iter_mut().find(|held| held.unsaved_parts > 0)?;
        held.unsaved_parts -= 1;
        Some(SavedTable::new(&held.pattern, &held.table, held.unsaved_parts))
    }

    fn add(
        &mut self,
        pattern: Pattern,
        size: TableSize,
        table: Table,
        is_to_be_saved: bool,
    ) -> Arc<Table> {
        let unsaved_parts = if is_to_be_saved { saved::part_count(&table) } else { 0 };
        let table = Arc::new(table);
        self.finished.push(Finished { pattern, size, table: table.clone(), unsaved_parts });
        self.generation += 1;
        table
    }

    fn waiting_for(&self, name: &str) -> Option<usize> {
        self.unfinished.iter().position(|held| held.next_part().is_some_and(|next| next == name))
    }

    fn forget_pattern(&mut self, pattern: &Pattern) {
        let name = saved::name(pattern, 0);
        self.stored.retain(|stored| *stored != name);
    }

    fn is_stored(&self, pattern: &Pattern) -> bool {
        !self.stored.is_empty() && self.stored.contains(&saved::name(pattern, 0))
    }

    fn awaits_cache(&self, held: &Unfinished) -> bool {
        matches!(held.making, Making::Indexed(_)) && self.is_stored(&held.pattern)
    }
}
