//! What all jobs share: the solver's tables, and a budget that is kept true to the clock.

use crate::convert::to_js;
use serde::Serialize;
use slidewise::Budget;
use slidewise::search::Solver;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// The longest that one job runs before the others, and a Stop, get their turn.
const SLICE_MILLIS: f64 = 5.0;
/// The share of the past that each slice keeps in the measured pace. Some browsers round their
/// clock to a millisecond or more, so a single slice says little.
const PACE_MEMORY: f64 = 0.8;
/// Budget per millisecond: from a machine 200 times slower than nominal to one 4 times faster.
const PACE_RANGE: (f64, f64) = (5e3, 4e6);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}

/// One for each worker.
#[wasm_bindgen]
pub struct Engine {
    pub(crate) solver: Solver,
    /// What the running job may still spend before it must yield.
    pub(crate) budget: Budget,
    /// The boards looked at by all solves.
    pub(crate) nodes: u64,
    /// The work done only to get the search optimised.
    pub(crate) rehearsed_nanos: u64,
    job_count: u32,
    recent_spent: f64,
    recent_millis: f64,
}

#[wasm_bindgen]
impl Engine {
    /// Starts at half the nominal pace, as code is slow until the browser has optimised it.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self {
            solver: Solver::new(),
            nodes: 0,
            rehearsed_nanos: 0,
            job_count: 1,
            budget: Budget::from_nanos(0),
            recent_spent: 1e6,
            recent_millis: 2.0,
        }
    }

    /// Gives a fresh budget to the next of `job_count` running jobs.
    #[wasm_bindgen(js_name = beginSlice)]
    pub fn begin_slice(&mut self, job_count: u32) {
        self.job_count = job_count;
        self.budget = self.budget_for(SLICE_MILLIS);
    }

    /// Learns this machine's pace from how long the slice took. Returns whether the job did any work.
    #[wasm_bindgen(js_name = endSlice)]
    pub fn end_slice(&mut self, millis: f64) -> bool {
        // A slice that ended early was mostly fixed costs, which say nothing of the pace.
        if self.budget.is_spent() {
            self.recent_spent = self.recent_spent * PACE_MEMORY + self.budget.spent() as f64;
            self.recent_millis = self.recent_millis * PACE_MEMORY + millis;
        }
        self.budget.spent() > 0
    }

    /// What the engine holds and what it has done.
    #[wasm_bindgen(unchecked_return_type = "import('../types.ts').Stats")]
    pub fn stats(&self) -> JsValue {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Stats {
            memory_bytes: f64,
            table_bytes: usize,
            nodes: f64,
        }
        let memory: js_sys::WebAssembly::Memory = wasm_bindgen::memory().into();
        to_js(&Stats {
            memory_bytes: js_sys::ArrayBuffer::from(memory.buffer()).byte_length().into(),
            table_bytes: self.solver.table_bytes(),
            nodes: self.nodes as f64,
        })
    }
}

impl Engine {
    /// The work that one job gets done in `millis`, while it takes turns with the others.
    pub fn share_of(&self, millis: f64) -> Budget {
        self.budget_for(millis / f64::from(self.job_count))
    }

    fn budget_for(&self, millis: f64) -> Budget {
        let pace = (self.recent_spent / self.recent_millis).clamp(PACE_RANGE.0, PACE_RANGE.1);
        Budget::from_nanos((millis * pace) as u64)
    }
}
