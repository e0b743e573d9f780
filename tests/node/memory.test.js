import assert from "node:assert/strict";
import { test } from "node:test";
import { check, prepare, scramble, solve, stats } from "slidewise";
import { FIFTEEN } from "../support/boards.js";

const MEGABYTE = 2 ** 20;
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

test("the strongest 4×4 tables fit a heap that other shapes have fragmented", async () => {
  const shapes = [
    { rows: 2, columns: 8 },
    { rows: 3, columns: 5 },
    { rows: 5 },
    { rows: 6, triangle: true },
    { rows: 4 },
  ];
  for (const shape of shapes) await prepare(await scramble({ ...shape, seed: 1 }));
  const before = await stats();
  assert.equal((await solve(HARDEST)).length, 80);
  // The tier below needs three times as many.
  assert.ok((await stats()).nodes - before.nodes < 10e6);
});

test("the largest texts fit beside the tables of two shapes, by dropping some", async () => {
  for (const shape of [{ rows: 4 }, { rows: 2, columns: 8 }]) {
    await prepare(await scramble({ ...shape, seed: 1 }));
  }
  assert.ok((await stats()).tableBytes > 150 * MEGABYTE);

  const padding = " ".repeat(60 * MEGABYTE);
  const report = await check("hdu1043", `1 2 3 4 5 6 7 x 8${padding}`, `r${padding}`);
  assert.equal(report.accepted, true);
  assert.equal((await solve(FIFTEEN.board)).moves, FIFTEEN.moves);
  assert.ok((await stats()).memoryBytes <= 256 * MEGABYTE);
});
