//! One table on its way, whether built or fetched from the caller's cache.

use super::NoMemory;
use super::build::DistanceBuild;
use super::layout::Layout;
use super::listing::Listing;
use super::orders::{NANOS_PER_SHIFTED_SEQUENCE, Orders};
use super::pattern::Pattern;
use super::placements::Placements;
use super::table::Table;
use crate::Budget;
use std::sync::Arc;

/// How far a table has come.
pub enum Making {
    Placements(Box<Listing>),
    Orders(Arc<Placements>),
    /// Lacks only its distances.
    Indexed(Table),
    Distances(Box<DistanceBuild>),
    Finished(Table),
}

impl Making {
    /// Starts as far along as the parts of the `finished` tables allow.
    #[inline(never)]
    pub fn new<'a>(
        pattern: &Pattern,
        layout: &Layout,
        finished: impl Iterator<Item = &'a Table>,
    ) -> Result<Self, NoMemory> {
        let (pairing, is_folded) = (pattern.pairing(), pattern.folds(layout));
        let tile_count = pairing.tile_count();
        let mut placements = None;
        for table in finished {
            let other = &table.placements;
            if (&other.layout, other.tile_count, other.is_folded) == (layout, tile_count, is_folded)
            {
                if table.orders.pairing == pairing {
                    return Ok(Self::Indexed(Table::empty(
                        pattern,
                        table.placements.clone(),
                        table.orders.clone(),
                    )));
                }
                placements = Some(table.placements.clone());
            }
        }
        Ok(match placements {
            Some(placements) => Self::Orders(placements),
            None => Self::Placements(Box::new(Listing::new(layout, tile_count, is_folded)?)),
        })
    }

    /// Works on the present stage, and goes no further than the start of the next.
    pub fn advance(self, pattern: &Pattern, budget: &mut Budget) -> Result<Self, NoMemory> {
        Ok(match self {
            Self::Placements(mut build) => match build.advance(budget)? {
                true => Self::Orders(Arc::new(build.finish())),
                false => Self::Placements(build),
            },
            Self::Orders(placements) => {
                let orders = Orders::new(pattern.pairing(), &placements.shifts)?;
                budget.spend(orders.changes.len() as u64 * NANOS_PER_SHIFTED_SEQUENCE);
                Self::Indexed(Table::empty(pattern, placements, Arc::new(orders)))
            }
            Self::Indexed(table) => Self::Distances(Box::new(DistanceBuild::new(table)?)),
            Self::Distances(mut build) => match build.advance(budget) {
                true => Self::Finished(build.finish()),
                false => Self::Distances(build),
            },
            finished @ Self::Finished(_) => finished,
        })
    }
}
