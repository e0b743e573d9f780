//! The proof: one exact search, on the best tables that its work has paid for.

mod children;
mod counting_space;
mod deepening;
mod table_space;
mod visits;

pub use counting_space::CountingSpace;
pub use deepening::Space;
pub use visits::Visits;

use super::Solver;
use crate::Budget;
use crate::board::{Board, Move, Puzzle};
use crate::tables::{GoalPattern, MAX_GROUPS, NoMemory, TierBuild};
use deepening::{Deepening, Search};
use table_space::TableSpace;

/// Small nodes, which serve the boards that are always proved.
type CompactSpace = TableSpace<1, 6>;

/// Nodes for any board that has tables.
type RoomySpace = TableSpace<3, MAX_GROUPS>;

/// How long a search runs between looks at whether it has earned better tables.
const NANOS_BETWEEN_EARNINGS: u64 = 500_000;

/// The price of a walk through an exact table.
const NANOS_PER_WALK: u64 = 1_000;

enum Stage {
    Choosing,
    /// With the tables' place on their ladder, if it has any.
    Searching(Box<dyn Search>, Option<usize>),
    Building(Box<TierBuild>, usize),
    /// `None` if the answer is longer than was asked for.
    Finished(Option<Vec<Move>>),
}

/// A pausable search for the alphabetically first shortest solution.
pub struct Proof {
    /// The ends of the puzzle, less the forced moves out of and into dead ends. No shortest
    /// solution enters one in between, so tables leave them out.
    start: Board,
    goal: Board,
    first_move: Option<Move>,
    last_move: Option<Move>,
    pattern: Option<GoalPattern>,
    max_length: usize,
    /// Memory was refused for the tier in this place.
    tier_limit: usize,
    /// Of the part between the forced moves.
    bound: usize,
    nodes: u64,
    stage: Stage,
}

impl Proof {
    pub fn new(puzzle: &Puzzle, max_length: usize) -> Self {
        let (mut start, mut goal) = (puzzle.start().clone(), puzzle.goal().clone());
        let (first_move, last_move, stage) = match start == goal {
            true => (None, None, Stage::Finished(Some(Vec::new()))),
            false => {
                (start.leave_dead_end(), goal.leave_dead_end().map(Move::reverse), Stage::Choosing)
            }
        };
        let pattern = GoalPattern::of(&goal);
        Self {
            start,
            goal,
            first_move,
            last_move,
            pattern,
            max_length,
            tier_limit: usize::MAX,
            bound: 0,
            nodes: 0,
            stage,
        }
    }

    /// Returns whether the search is over. It starts no tables that cost more than `max_price`.
    ///
    /// It does enough to know a first lower bound even if the budget is already spent.
    pub fn advance(&mut self, solver: &mut Solver, budget: &mut Budget, max_price: u64) -> bool {
        loop {
            match &mut self.stage {
                Stage::Finished(_) => return true,
                Stage::Choosing => self.choose(solver, budget),
                _ if budget.is_spent() => return false,
                Stage::Searching(..) => self.search(solver, budget, max_price),
                Stage::Building(build, tier) => {
                    match build.advance(&mut solver.library, budget) {
                        Ok(false) => return false,
                        Ok(true) => {}
                        // Each try begins the pass again, so trying for ever would never end it.
                        Err(NoMemory) => self.tier_limit = *tier,
                    }
                    self.stage = Stage::Choosing;
                }
            }
        }
    }

    /// The optimal moves, once they are known.
    pub fn answer(&self) -> Option<&[Move]> {
        if let Stage::Finished(answer) = &self.stage { answer.as_deref() } else { None }
    }

    pub fn into_answer(self) -> Option<Vec<Move>> {
        if let Stage::Finished(answer) = self.stage { answer } else { None }
    }

    pub fn lower_bound(&self) -> usize {
        self.bound + self.forced_moves()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How much of a table build is done, while there is one.
    pub fn building(&self) -> Option<f32> {
        if let Stage::Building(build, _) = &self.stage { Some(build.fraction()) } else { None }
    }

    fn forced_moves(&self) -> usize {
        usize::from(self.first_move.is_some()) + usize::from(self.last_move.is_some())
    }

    #[inline(never)]
    fn choose(&mut self, solver: &mut Solver, budget: &mut Budget) {
        let (Self { start, goal, bound, .. }, spent_before) = (&*self, budget.spent());
        let ready = self.pattern.as_ref().and_then(|pattern| solver.library.ready(pattern));
        let search: Box<dyn Search> = match ready.map(|ready| &ready.set) {
            None => Box::new(Deepening::new(CountingSpace::new(goal), start, *bound, budget)),
            Some(set) if set.is_exact() => {
                budget.spend(NANOS_PER_WALK);
                let moves = set.walk_home(&GoalPattern::label(start, goal), start.blank());
                self.nodes += moves.len() as u64;
                return self.finish(moves);
            }
            Some(set) if CompactSpace::fits(set) => Box::new(Deepening::new(
                CompactSpace::new(set.clone(), goal),
                start,
                *bound,
                budget,
            )),
            Some(set) => {
                Box::new(Deepening::new(RoomySpace::new(set.clone(), goal), start, *bound, budget))
            }
        };
        self.bound = search.bound();
        self.stage = Stage::Searching(search, ready.map(|ready| ready.tier));
        if let Some(pattern) = &self.pattern {
            solver.library.earn(pattern, budget.spent() - spent_before);
        }
    }

    fn search(&mut self, solver: &mut Solver, budget: &mut Budget, max_price: u64) {
        let max_length = self.max_length.saturating_sub(self.forced_moves());
        let Stage::Searching(search, tier) = &mut self.stage else { return };
        if let Some(pattern) = &self.pattern {
            if solver.library.ready(pattern).map(|ready| ready.tier) > *tier {
                return self.stage = Stage::Choosing;
            }
            if let Some((build, tier)) = solver.library.buy(pattern, max_price, self.tier_limit) {
                return self.stage = Stage::Building(Box::new(build), tier);
            }
        }
        let nodes_before = search.nodes();
        let (moves, spent) = budget.share(NANOS_BETWEEN_EARNINGS, |part| {
            search.advance(max_length, &mut solver.visits, part)
        });
        self.nodes += search.nodes() - nodes_before;
        self.bound = search.bound();
        if let Some(pattern) = &self.pattern {
            solver.library.earn(pattern, spent);
        }
        match moves {
            Some(moves) => self.finish(moves),
            None if self.bound > max_length => self.stage = Stage::Finished(None),
            None => {}
        }
    }

    fn finish(&mut self, mut moves: Vec<Move>) {
        self.bound = moves.len();
        if let Some(step) = self.first_move {
            moves.insert(0, step);
        }
        moves.extend(self.last_move);
        self.stage = Stage::Finished((moves.len() <= self.max_length).then_some(moves));
    }
}
