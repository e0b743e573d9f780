//! The solver under an allocator that refuses every large block, as a full wasm memory does.

mod support;

use fastrand::Rng;
use slidewise::Budget;
use slidewise::board::{Board, Puzzle, Shape, scramble};
use slidewise::search::{Preparing, Solver, Solving};
use std::alloc::{GlobalAlloc, Layout, System};
use support::{board, known_answers, letters};

const LARGEST_BLOCK: usize = 700_000;

struct Stingy;

// SAFETY: it only passes calls on to the system's allocator, or fails them.
unsafe impl GlobalAlloc for Stingy {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // Refusing a failed test its backtrace would deadlock.
        if layout.size() > LARGEST_BLOCK && !std::thread::panicking() {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Stingy = Stingy;

#[test]
fn proofs_carry_on_with_smaller_tables() {
    let mut solver = Solver::new();
    let fifteen = Board::standard(Shape::rectangle(4, 4).unwrap());
    for (start, goal, moves) in known_answers().filter(|(_, goal, _)| *goal == fifteen) {
        assert_eq!(letters(&solver.solve(&Puzzle::new(start, goal).unwrap())), moves);
    }
    // Far enough out for its search to earn a tier that is then refused.
    let hard = Puzzle::new(
        board("15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0"),
        Board::standard(Shape::rectangle(4, 4).unwrap()),
    );
    let mut search = Solving::exact(hard.unwrap());
    search.advance(&mut solver, &mut Budget::from_nanos(400_000_000));
    assert!(search.lower_bound() >= 62 && solver.table_bytes() > 0);
}

#[test]
fn preparing_settles_for_smaller_tables() {
    let mut solver = Solver::new();
    let mut preparing = Preparing::new(&Board::standard(Shape::rectangle(4, 4).unwrap()));
    assert!((0..5000).any(|_| preparing.advance(&mut solver, &mut Budget::from_nanos(1_000_000))));
    assert!((1..2_400_000).contains(&solver.table_bytes()));
}

#[test]
fn a_big_board_still_gets_a_shortened_answer() {
    let goal = Board::standard(Shape::rectangle(7, 7).unwrap());
    let mut start = scramble(&goal, &mut Rng::with_seed(1));
    let mut search = Solving::new(Puzzle::new(start.clone(), goal.clone()).unwrap());
    search.settle();
    let first = search.best().unwrap().len();
    search.set_time_left(Some(Budget::from_nanos(500_000_000)));
    search.advance(&mut Solver::new(), &mut Budget::from_nanos(500_000_000));
    start.play(search.best().unwrap()).unwrap();
    assert!(start == goal && search.best().unwrap().len() < first);
}
