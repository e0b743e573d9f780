//! What one table is a table *of*, in a form that ignores tile names and the board's orientation.

use super::layout::{Embedding, Layout, MAX_CELLS};
use super::listing::{NANOS_PER_EDGE, NANOS_PER_PLACEMENT, edge_count};
use super::orders::{MAX_SEQUENCES, NANOS_PER_SHIFTED_SEQUENCE, Pairing};
use super::{BINOMIAL, GoalPattern, build, ones};
use crate::board::Shape;

/// A group's goal on a [`Layout`]. Equal patterns have equal tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    pub shape: Shape,
    /// The kind of the group's tile on each spot, counted from 1, rarest kinds first.
    pub kinds: [u8; MAX_CELLS],
    /// The free region where the blank ends. Its exact cell makes no difference to the table.
    pub region: u32,
}

/// Some of a goal's tiles, and how to turn and rename a board to look them up in a table.
#[derive(Clone)]
pub struct Group {
    pub pattern: Pattern,
    pub size: TableSize,
    pub embedding: Embedding,
    /// By label: the tile's kind in the pattern, or 0 if it is in another group.
    pub kind_of: [u8; MAX_CELLS],
}

impl Group {
    /// The tiles whose labels are in the mask `members`, or `None` if no table could hold them.
    pub fn new(
        layout: &Layout,
        embeddings: &[Embedding],
        goal: &GoalPattern,
        members: u32,
    ) -> Option<Self> {
        let turned =
            embeddings.iter().map(|embedding| (turn(layout, embedding, goal, members), embedding));
        let ((pattern, kind_of), &embedding) = turned.min_by_key(|((pattern, _), _)| {
            (!pattern.folds(layout), pattern.kinds, pattern.region)
        })?;
        Some(Self { pattern, size: TableSize::new(layout, &pattern)?, embedding, kind_of })
    }
}

fn turn(
    layout: &Layout,
    embedding: &Embedding,
    goal: &GoalPattern,
    members: u32,
) -> (Pattern, [u8; MAX_CELLS]) {
    let mut homes = [0_u32; MAX_CELLS];
    for (spot, &label) in embedding.iter().zip(&goal.labels) {
        homes[usize::from(label)] |= spot.map_or(0, |spot| 1 << spot);
    }
    let precedence = |label: usize| (homes[label].count_ones(), homes[label].trailing_zeros());
    let (mut kinds, mut kind_of, mut free) = ([0; MAX_CELLS], [0; MAX_CELLS], layout.all());
    for label in ones(members) {
        let kind = ones(members).filter(|&other| precedence(other) <= precedence(label)).count();
        kind_of[label] = kind as u8;
        ones(homes[label]).for_each(|spot| kinds[spot] = kind as u8);
        free &= !homes[label];
    }
    let region = layout.region(homes[0].trailing_zeros() as usize, free);
    (Pattern { shape: layout.shape, kinds, region }, kind_of)
}

impl Pattern {
    pub fn pairing(&self) -> Pairing {
        let copies = |kind| self.kinds.iter().filter(|&&other| other == kind).count() as u8;
        Pairing::new(&(1..).map(copies).take_while(|&copies| copies > 0).collect::<Vec<_>>())
    }

    /// Whether the pattern is its own mirror image, with the two tiles of each pair exchanged.
    /// Its table then needs only half the room.
    pub fn folds(&self, layout: &Layout) -> bool {
        let kinds = &self.kinds[..layout.spots.len()];
        let tile_count = kinds.iter().filter(|&&kind| kind != 0).count() as u8;
        let exchanged = |&kind: &u8| if kind == 0 { 0 } else { tile_count + 1 - kind };
        layout.has_mirror()
            && kinds.contains(&tile_count)
            && kinds.iter().rev().copied().eq(kinds.iter().map(exchanged))
            && layout.mirror(self.region) == self.region
    }

    /// The pattern in full, as text.
    pub fn name(&self) -> String {
        let symbol = |spot: usize| match self.kinds[spot] {
            0 if self.region >> spot & 1 == 1 => '_',
            0 => '.',
            kind => char::from(b'a' + kind - 1),
        };
        let spots: String = (0..self.shape.cell_count()).map(symbol).collect();
        format!("{} {spots}", self.shape)
    }
}

/// What a table will cost, estimated before any of it exists.
#[derive(Clone, Copy)]
pub struct TableSize {
    /// The price of the placements and orders, which stored tables need too.
    pub index_nanos: u64,
    /// The price of finding the distances.
    pub distance_nanos: u64,
    /// The memory for the placements, and what decides whether another table's would serve.
    graph_bytes: u64,
    graph: (Shape, usize, u8),
    order_bytes: u64,
    pub distance_bytes: u64,
}

impl TableSize {
    /// `None` past the widths of the indices.
    fn new(layout: &Layout, pattern: &Pattern) -> Option<Self> {
        let pairing = pattern.pairing();
        let tiles = pairing.tile_count();
        if tiles > 15 || pairing.sequence_count() > MAX_SEQUENCES {
            return None;
        }
        let (sequences, edges) = (pairing.sequence_count(), edge_count(layout, tiles));
        let placements = placement_estimate(layout, tiles);
        let shifted = sequences * (2 * tiles * layout.shape.columns()) as u64;
        let folds = u8::from(pattern.folds(layout));
        let row_bytes = (sequences << pairing.pairs()).div_ceil(64) * 8;
        let distance_bytes = (placements >> folds) * row_bytes;
        (edges < 1 << 24 && distance_bytes < 1 << 27).then(|| Self {
            index_nanos: (placements << folds) * NANOS_PER_PLACEMENT
                + (edges >> folds) * NANOS_PER_EDGE
                + shifted * NANOS_PER_SHIFTED_SEQUENCE,
            distance_nanos: build::price(
                placements >> folds,
                edges >> folds,
                sequences,
                pairing.pairs(),
            ),
            // Edges fill a little over half of their array.
            graph_bytes: 28 * placements + 15 * (edges >> folds),
            graph: (layout.shape, tiles, folds),
            order_bytes: 2 * shifted,
            distance_bytes,
        })
    }

    /// The size, if tables of the `others` sizes are at hand to share placements with.
    pub fn beside<'a>(mut self, mut others: impl Iterator<Item = &'a Self>) -> Self {
        if others.any(|other| other.graph == self.graph) {
            self.graph_bytes = 0;
        }
        self
    }

    pub fn nanos(&self) -> u64 {
        self.index_nanos + self.distance_nanos
    }

    pub fn bytes(&self) -> u64 {
        self.graph_bytes + self.order_bytes + self.distance_bytes
    }

    /// A build also needs a bit an entry to tell which are settled.
    pub fn building_bytes(&self) -> u64 {
        self.bytes() + self.distance_bytes
    }
}

/// The mean number of regions over an even sample of the sets of spots, times the number of sets.
fn placement_estimate(layout: &Layout, tiles: usize) -> u64 {
    const SAMPLES: u64 = 48;
    let sets = u64::from(BINOMIAL[layout.spots.len()][tiles]);
    let mut regions = 0;
    for sample in 0..SAMPLES {
        let mut rank = ((2 * sample + 1) * sets / (2 * SAMPLES)) as u32;
        let (mut free, mut missing) = (layout.all(), tiles);
        for spot in (0..layout.spots.len()).rev() {
            if missing > 0 && BINOMIAL[spot][missing] <= rank {
                rank -= BINOMIAL[spot][missing];
                free &= !(1 << spot);
                missing -= 1;
            }
        }
        regions += layout.regions(free).count() as u64;
    }
    sets * regions / SAMPLES
}
