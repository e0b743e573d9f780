//! Pay as you go: which tables each goal has now, and when its searches have earned better ones.

use super::ladder::{Tier, ladder};
use super::pattern::Pattern;
use super::store::{Claim, Store, Supply};
use super::table::Table;
use super::{GoalPattern, NoMemory, TableSet};
use crate::Budget;
use std::sync::Arc;

/// Enough for the blank in every cell of two shapes.
const MAX_GOALS: usize = 64;
const MAX_CREDITS: usize = 256;

/// Nobody notices a wait this short, so that much of a price is mostly let off.
const UNNOTICED_NANOS: u64 = 56_000_000;

/// Pricing the tiers takes microseconds, so it waits for this much searching.
const MIN_CREDIT_NANOS: u64 = 300_000;

/// The strongest tables that a goal has, and their place on its ladder.
#[derive(Clone)]
pub struct Ready {
    pub tier: usize,
    pub set: Arc<TableSet>,
}

struct Shelf {
    goal: GoalPattern,
    tiers: Arc<[Tier]>,
    ready: Option<Ready>,
    /// The store's generation when `ready` was worked out.
    generation: Option<u64>,
    last_used: u64,
    uncredited_nanos: u64,
}

/// The store, and what is known of recent goals.
pub struct Library {
    pub store: Store,
    shelves: Vec<Shelf>,
    /// Search time spent for want of each table. It goes by table, not by goal, so that goals
    /// which would share a table earn it together.
    credits: Vec<(Pattern, u64)>,
    uses: u64,
}

impl Library {
    pub fn new(byte_limit: usize) -> Self {
        Self { store: Store::new(byte_limit), shelves: Vec::new(), credits: Vec::new(), uses: 0 }
    }

    pub fn tiers(&mut self, goal: &GoalPattern) -> Arc<[Tier]> {
        let at = self.shelf(goal);
        self.shelves[at].tiers.clone()
    }

    pub fn ready(&mut self, goal: &GoalPattern) -> Option<&Ready> {
        let at = self.shelf(goal);
        let shelf = &mut self.shelves[at];
        if shelf.generation != Some(self.store.generation) {
            shelf.generation = Some(self.store.generation);
            let weakest_new = shelf.ready.as_ref().map_or(0, |ready| ready.tier + 1);
            let stronger = (weakest_new..shelf.tiers.len()).rev().find_map(|tier| {
                let set = TableSet::new(goal, &shelf.tiers[tier], &self.store)?;
                Some(Ready { tier, set: Arc::new(set) })
            });
            shelf.ready = stronger.or(shelf.ready.take());
        }
        shelf.ready.as_ref()
    }

    /// Records `nanos` of searching for `goal`.
    pub fn earn(&mut self, goal: &GoalPattern, nanos: u64) {
        let at = self.shelf(goal);
        self.shelves[at].uncredited_nanos += nanos;
    }

    /// Starts on a stronger tier once searches have cost as much as it will. However long the
    /// searching would have gone on, that at most doubles the total.
    ///
    /// Only the `tier_limit` weakest are considered. Returns the tier's place too.
    pub fn buy(
        &mut self,
        goal: &GoalPattern,
        max_price: u64,
        tier_limit: usize,
    ) -> Option<(TierBuild, usize)> {
        let at = self.shelf(goal);
        if self.shelves[at].uncredited_nanos < MIN_CREDIT_NANOS {
            return None;
        }
        let nanos = std::mem::take(&mut self.shelves[at].uncredited_nanos);
        let weakest_new = self.ready(goal).map_or(0, |ready| ready.tier + 1);
        let tiers = self.tiers(goal);
        for place in (weakest_new..tiers.len().min(tier_limit)).rev() {
            let tier = &tiers[place];
            let price = self.price(tier);
            let missing = tier.tables().filter(|group| self.store.find(&group.pattern).is_none());
            let dearest = missing.max_by_key(|group| group.size.nanos());
            let Some(dearest) = dearest.filter(|_| price <= max_price) else { continue };
            let credit = self.credit(dearest.pattern);
            *credit += nanos;
            let asked = price - (price / 64 * 63).min(UNNOTICED_NANOS);
            if asked <= *credit {
                *credit -= asked;
                return Some((TierBuild::new(tier.clone(), self), place));
            }
        }
        None
    }

    /// What it would still cost to have all of the tier's tables.
    pub fn price(&self, tier: &Tier) -> u64 {
        tier.tables().map(|group| self.store.price(group)).sum()
    }

    fn credit(&mut self, pattern: Pattern) -> &mut u64 {
        let at =
            self.credits.iter().position(|(other, _)| *other == pattern).unwrap_or_else(|| {
                if self.credits.len() == MAX_CREDITS {
                    self.credits.remove(0);
                }
                self.credits.push((pattern, 0));
                self.credits.len() - 1
            });
        &mut self.credits[at].1
    }

    fn shelf(&mut self, goal: &GoalPattern) -> usize {
        let at = self.shelves.iter().position(|shelf| shelf.goal == *goal).unwrap_or_else(|| {
            if self.shelves.len() == MAX_GOALS {
                self.forget_oldest_goal();
            }
            let tiers = ladder(goal, self.store.byte_limit).into();
            self.shelves.push(Shelf {
                goal: *goal,
                tiers,
                ready: None,
                generation: None,
                last_used: 0,
                uncredited_nanos: 0,
            });
            self.shelves.len() - 1
        });
        self.uses += 1;
        self.shelves[at].last_used = self.uses;
        at
    }

    /// Frees some memory, if any can be freed: first tables that no goal uses, then old goals'.
    pub fn drop_a_table(&mut self) -> bool {
        while !self.store.drop_unused() {
            if !self.forget_oldest_goal() {
                return false;
            }
        }
        true
    }

    fn forget_oldest_goal(&mut self) -> bool {
        let oldest = (0..self.shelves.len()).min_by_key(|&at| self.shelves[at].last_used);
        oldest.map(|at| self.shelves.swap_remove(at)).is_some()
    }
}

/// Gets all of a tier's tables, dropping older ones to make room.
pub struct TierBuild {
    tier: Tier,
    /// Holding these keeps them from being dropped for the sake of the rest.
    finished: Vec<Arc<Table>>,
    claim: Option<Claim>,
    whole_price: u64,
    price_left: u64,
}

impl TierBuild {
    pub fn new(tier: Tier, library: &Library) -> Self {
        let whole_price = library.price(&tier).max(1);
        Self { tier, finished: Vec::new(), claim: None, whole_price, price_left: whole_price }
    }

    /// Returns whether the tier is ready. If not, and budget is left, the cache is awaited.
    pub fn advance(
        &mut self,
        library: &mut Library,
        budget: &mut Budget,
    ) -> Result<bool, NoMemory> {
        let present = self.tier.tables().filter_map(|group| library.store.find(&group.pattern));
        self.finished = present.cloned().collect();
        for (earlier, group) in self.tier.tables().enumerate() {
            loop {
                match library.store.supply(group, &self.tier.layout, budget) {
                    Ok(Supply::Ready(table)) => break self.finished.insert(earlier, table),
                    Ok(Supply::Pending(claim)) => {
                        self.claim = Some(claim);
                        self.price_left = self.price_left.min(library.price(&self.tier));
                        return Ok(false);
                    }
                    Err(NoMemory) if library.drop_a_table() => {}
                    // A tier is sure to fit only when built in order, so later tables give way.
                    Err(NoMemory) if self.finished.len() > earlier => {
                        self.finished.truncate(earlier)
                    }
                    Err(NoMemory) => return Err(NoMemory),
                }
            }
        }
        Ok(true)
    }

    /// The finished tier, wired to `goal`.
    pub fn tables(&self, goal: &GoalPattern, library: &Library) -> Option<TableSet> {
        TableSet::new(goal, &self.tier, &library.store)
    }

    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        1.0 - self.price_left as f32 / self.whole_price as f32
    }
}
