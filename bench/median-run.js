/**
 * Runs `measure` several times and returns the run with the median total, as one short run is at
 * the mercy of the machine.
 * @template {{ total: number }} Run
 * @param {number} count
 * @param {() => Run | Promise<Run>} measure
 * @returns {Promise<Run>}
 */
export async function medianRun(count, measure) {
  const runs = [];
  while (runs.length < count) runs.push(await measure());
  return runs.sort((one, other) => one.total - other.total)[count >> 1];
}
