//! Tables: building them ahead of time, and moving them to and from the page's cache.

use crate::convert::{Result, read_puzzle};
use crate::engine::Engine;
use js_sys::Uint8Array;
use slidewise::board::{Board, Puzzle, scramble};
use slidewise::search::{Preparing, Solving, TABLE_FORMAT};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Where tables go to be stored. `bytes` is a view of wasm memory, valid only during the call.
    #[wasm_bindgen(
        typescript_type = "{ store(name: string, checksum: bigint, bytes: Uint8Array<ArrayBuffer>): void }"
    )]
    pub type TableStore;

    #[wasm_bindgen(method)]
    fn store(this: &TableStore, name: &str, checksum: u64, bytes: &[u8]);
}

/// Tables this big are for hard boards, whose searches gain from a rehearsal.
const REHEARSED_BYTES: usize = 8 << 20;
const REHEARSAL_NANOS: u64 = 150_000_000;

/// The building of the strongest tables that a board would get.
#[wasm_bindgen]
pub struct Preparation {
    goal: Board,
    preparing: Preparing,
    rng: fastrand::Rng,
}

#[wasm_bindgen]
impl Preparation {
    /// Takes the same text as a solve.
    #[wasm_bindgen(constructor)]
    pub fn read(board: &str, goal: &str) -> Result<Self> {
        let (start, goal) = read_puzzle(board, goal)?;
        let goal = goal.resolve(&start)?;
        Ok(Self { preparing: Preparing::new(&goal), goal, rng: fastrand::Rng::with_seed(0) })
    }

    /// Spends the engine's budget, and says whether the tables are ready.
    ///
    /// An engine's first one ends by reading and searching random boards, as a browser optimises only
    /// code that has run. Otherwise the first real searches would take three times as long.
    pub fn advance(&mut self, engine: &mut Engine) -> Result<bool> {
        if !self.preparing.advance(&mut engine.solver, &mut engine.budget) {
            return Ok(false);
        }
        while engine.solver.table_bytes() >= REHEARSED_BYTES
            && engine.rehearsed_nanos < REHEARSAL_NANOS
        {
            if engine.budget.is_spent() {
                return Ok(false);
            }
            let text = scramble(&self.goal, &mut self.rng).to_string();
            let (start, _) = read_puzzle(&text, &self.goal.to_string())?;
            let puzzle = Puzzle::new(start, self.goal.clone())?;
            let mut search = Solving::within(puzzle, usize::MAX);
            let (_, spent) = engine
                .budget
                .share(REHEARSAL_NANOS, |part| search.advance(&mut engine.solver, part));
            // At least a thousandth, so that boards solved at no cost cannot go on for ever.
            engine.rehearsed_nanos += spent.max(REHEARSAL_NANOS / 1000);
        }
        Ok(true)
    }

    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.preparing.fraction()
    }
}

/// Whether a stored table's name is in this release's format.
#[wasm_bindgen(js_name = isCurrentTable)]
pub fn is_current_table(name: &str) -> bool {
    name.starts_with(TABLE_FORMAT)
}

#[wasm_bindgen]
impl Engine {
    /// Drops tables if this much text would not fit beside them.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&mut self, bytes: usize) {
        self.solver.make_room(bytes);
    }

    /// Tells the solver what the cache holds.
    #[wasm_bindgen(js_name = setStoredTables)]
    pub fn set_stored_tables(&mut self, names: Vec<String>) {
        self.solver.set_stored_tables(names);
    }

    /// The stored table that some work is waiting for.
    #[wasm_bindgen(js_name = wantedTable)]
    pub fn wanted_table(&self) -> Option<String> {
        self.solver.wanted_table()
    }

    /// Hands over a wanted table. False if it is damaged.
    #[wasm_bindgen(js_name = restoreTable)]
    pub fn restore_table(&mut self, name: &str, checksum: u64, bytes: &Uint8Array) -> bool {
        let length = bytes.length() as usize;
        self.solver.restore_table(name, checksum, length, |table| bytes.copy_to(table))
    }

    /// Makes the solver build a table that it took to be stored.
    #[wasm_bindgen(js_name = forgetStoredTable)]
    pub fn forget_stored_table(&mut self, name: &str) {
        self.solver.forget_stored_table(name);
    }

    /// Passes `store` one table that is worth keeping and has not been offered before, if any.
    #[wasm_bindgen(js_name = offerTable)]
    pub fn offer_table(&mut self, store: &TableStore) {
        if let Some(table) = self.solver.unsaved_table() {
            store.store(table.name.as_ref(), table.checksum, table.bytes);
        }
    }
}
