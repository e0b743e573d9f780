//! Boards packed into words, and estimated by distance tables.

use super::children::{BATCH, Children, Position, Step};
use super::deepening::{Node, Space};
use super::visits::Visits;
use crate::Budget;
use crate::board::Board;
use crate::tables::{Entry, GoalPattern, MAX_VIEWS, TableSet};
use std::sync::Arc;

/// Measured prices.
const NANOS_PER_BATCH: u64 = 150;
const NANOS_PER_CHILD: u64 = 36;
const NANOS_PER_ROOT_MOVE: u64 = 150;

/// A search space for boards that fit `WORDS` words, with tables for up to `GROUPS` groups.
pub struct TableSpace<const WORDS: usize, const GROUPS: usize> {
    set: Arc<TableSet>,
    goal: Board,
    root: Position<WORDS, GROUPS>,
    root_estimates: [usize; MAX_VIEWS],
    children: Box<Children<WORDS>>,
}

impl<const WORDS: usize, const GROUPS: usize> TableSpace<WORDS, GROUPS> {
    pub fn fits(set: &TableSet) -> bool {
        set.packing.word_count <= WORDS && set.lookups.len() <= GROUPS
    }

    pub fn new(set: Arc<TableSet>, goal: &Board) -> Self {
        assert!(Self::fits(&set));
        Self {
            set,
            goal: goal.clone(),
            root: Position {
                labels: [0; WORDS],
                entries: [Entry::default(); GROUPS],
                step: Step::default(),
            },
            root_estimates: [0; MAX_VIEWS],
            children: Box::new(Children::new()),
        }
    }
}

impl<const WORDS: usize, const GROUPS: usize> Space for TableSpace<WORDS, GROUPS> {
    type Position = Position<WORDS, GROUPS>;

    const BATCH: usize = BATCH;

    fn set_root(&mut self, start: &Board, budget: &mut Budget) -> usize {
        let labels = GoalPattern::label(start, &self.goal);
        self.root_estimates = self.set.estimates(&labels, &mut self.root.entries);
        self.root.labels = self.set.packing.pack(&labels);
        self.root.step = Step::standing(start.blank());
        budget.spend(self.root_estimates.iter().sum::<usize>() as u64 * NANOS_PER_ROOT_MOVE);
        self.root_estimates.into_iter().max().unwrap_or(0)
    }

    fn root(&mut self, bound: usize) -> Self::Position {
        let mut root = self.root;
        for (view, estimate) in self.root_estimates[..self.set.views.len()].iter().enumerate() {
            root.step.slack[view] =
                u8::try_from((bound - estimate) / 2).expect("no small board is this deep");
        }
        root
    }

    fn expand(
        &mut self,
        parents: &[Node<Self::Position>],
        stack: &mut Vec<Node<Self::Position>>,
        visits: &mut Visits,
        budget: &mut Budget,
    ) -> usize {
        let Self { set, children, .. } = self;
        children.list(set, parents);
        let generated = children.count;
        // The view with less slack rules out more, and neighbours on the stack tend to agree on which.
        let [slack, other_slack] = parents[parents.len() / 2].position.step.slack;
        let first_view = usize::from(set.views.len() > 1 && other_slack < slack);
        for view in 0..set.views.len() {
            children.filter(set, view ^ first_view, parents);
        }
        children.find_repeats(set, parents, visits);
        children.push(set, parents, stack);
        budget.spend(NANOS_PER_BATCH + generated as u64 * NANOS_PER_CHILD);
        generated
    }
}
