import assert from "node:assert/strict";
import { check, generate } from "slidewise";
import { COMMAND } from "./interfaces/processes.js";
import { medianRun } from "./median-run.js";
import { timeProcess } from "./process.js";
import { solution } from "./yardsticks.js";

export const JUDGE_WORKLOADS = [
  { judge: "hdu3567", count: 10_000 },
  { judge: "hdu6171", count: 10_000 },
  { judge: "hdu1043", count: 100_000 },
  { judge: "uva10181", count: 1000 },
];

const RUNS = 5;

/**
 * Times `slidewise judge` as a whole process, and compares its output with the baseline's.
 * @param {{ judge: any, count: number }} workload
 * @param {string | undefined} baseline
 * @param {number} seed
 */
export async function timeJudge({ judge, count }, baseline, seed) {
  const input = await generate(judge, { cases: count, seed });
  const { output, total } = await medianRun(RUNS, () => {
    const { output, millis } = timeProcess([...COMMAND, "judge", judge], input);
    return { output, total: millis };
  });
  const yardstick = solution(baseline, input);
  if (yardstick) assert.ok(output === yardstick.output, `${judge} differs from its baseline`);
  else assert.ok((await check(judge, input, output)).accepted);
  return { total, yardstick };
}
