//! A tier's finished tables, wired to the cells of one goal.

use super::ladder::Tier;
use super::layout::MAX_CELLS;
use super::packing::{Exit, Packing};
use super::pattern::Group;
use super::reader::Reader;
use super::store::Store;
use super::table::{Entry, Table};
use super::{GoalPattern, Labels};
use crate::board::{Cell, Move};
use std::hint::select_unpredictable;
use std::sync::Arc;

/// The most groups in all the views together.
pub const MAX_GROUPS: usize = 12;

/// The most views. On a 4×4, two more save a third of the nodes, and cost more than that.
pub const MAX_VIEWS: usize = 2;

/// One group's table, and how a board's moves appear in it.
pub struct Lookup {
    pub reader: Reader,
    /// By exit: the link of the table's layout that it crosses, and that link's mirror image.
    pub links: [[u8; 2]; Exit::COUNT],
    group: Group,
    view: usize,
}

impl Lookup {
    fn new(goal: &GoalPattern, view: usize, group: &Group, table: Arc<Table>) -> Self {
        let spot = |cell: Cell| group.embedding[cell.index()].map_or(0, |spot| 1 << spot);
        let (layout, mut links) = (&table.placements.layout, [[0; 2]; Exit::COUNT]);
        let link = |ends| layout.links.iter().position(|&link| link == ends).unwrap_or(0) as u8;
        for from in goal.shape.cells() {
            for (step, to) in goal.shape.neighbours(from) {
                let ends = spot(from) | spot(to);
                links[Exit::new(from, step).index()] = [link(ends), link(layout.mirror(ends))];
            }
        }
        Self { reader: Reader::new(table), links, group: group.clone(), view }
    }

    /// With its placement.
    fn entry(&self, labels: &[u8]) -> (Entry, usize) {
        let (mut kinds, mut blank) = ([0; MAX_CELLS], 0);
        for (&spot, &label) in self.group.embedding.iter().zip(labels) {
            let Some(spot) = spot.map(usize::from) else { continue };
            kinds[spot] = self.group.kind_of[usize::from(label)];
            blank = if label == 0 { spot } else { blank };
        }
        self.reader.entry(&kinds, blank)
    }
}

/// Everything needed to estimate the distance to one goal. Boards given to it must be able to
/// reach that goal, and must not have the blank in a dead end.
pub struct TableSet {
    pub packing: Packing,
    pub lookups: Vec<Lookup>,
    /// For each view, by label: the look-up that the tile belongs to.
    pub views: Vec<[u8; MAX_CELLS]>,
    cell_count: usize,
}

impl TableSet {
    /// `None` if the store lacks one of the tier's tables.
    #[inline(never)]
    pub fn new(goal: &GoalPattern, tier: &Tier, store: &Store) -> Option<Self> {
        let (mut lookups, mut views) = (Vec::new(), Vec::new());
        for (view, groups) in tier.views.iter().enumerate() {
            let mut lookup_of = [0; MAX_CELLS];
            for group in groups {
                for label in (0..MAX_CELLS).filter(|&label| group.kind_of[label] != 0) {
                    lookup_of[label] = lookups.len() as u8;
                }
                lookups.push(Lookup::new(goal, view, group, store.find(&group.pattern)?.clone()));
            }
            views.push(lookup_of);
        }
        let packing = Packing::new(goal, &tier.views[0][0].embedding);
        Some(Self { packing, lookups, views, cell_count: goal.shape.cell_count() })
    }

    /// Writes each group's entry, and returns each view's lower bound on the moves left.
    pub fn estimates(&self, labels: &Labels, entries: &mut [Entry]) -> [usize; MAX_VIEWS] {
        let mut estimates = [0; MAX_VIEWS];
        for (group, lookup) in self.lookups.iter().enumerate() {
            let placement;
            (entries[group], placement) = lookup.entry(&labels[..self.cell_count]);
            // SAFETY: the entry comes from the reader's table.
            estimates[lookup.view] += unsafe { lookup.reader.distance(entries[group], placement) };
        }
        estimates
    }

    /// Whether one table holds every tile, and so knows the true distance.
    pub fn is_exact(&self) -> bool {
        self.lookups.len() == 1
    }

    /// The alphabetically first shortest moves, read off an exact table without any search.
    #[inline(never)]
    pub fn walk_home(&self, labels: &Labels, blank: Cell) -> Vec<Move> {
        assert!(self.is_exact());
        let lookup @ Lookup { reader, links, .. } = &self.lookups[0];
        let (mut entry, mut arrival) =
            (lookup.entry(&labels[..self.cell_count]).0, Exit::standing(blank));
        let mut moves = Vec::with_capacity(32);
        while entry != reader.table.goal {
            // Trying every exit, last first, costs less than mispredicting which one is closer.
            let from = entry;
            for exit in self.packing.onward[arrival.index()].exits().rev() {
                // SAFETY: the entry is this table's, and every tile by the blank is in its group.
                let (next, farther) =
                    unsafe { reader.cross(&from, &links[exit.index()]) }.probe().finish();
                // Choosing these as one value would go through memory.
                entry.cursor = select_unpredictable(farther, entry.cursor, next.cursor);
                entry.order = select_unpredictable(farther, entry.order, next.order);
                arrival = select_unpredictable(farther, arrival, exit);
            }
            moves.push(arrival.step());
        }
        moves
    }
}
