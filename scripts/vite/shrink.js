import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const CACHE = "www/solver/generated/compact/shrunk.json";

/** Functions that only a panic reaches. They become bare traps, which need no message and no location. */
const PANICS =
  /panicking::|_fail(ed)?\b|handle_(alloc_)?error|capacity_overflow|panic_already|fmt::Debug>::fmt|PadAdapter/;

/**
 * The least of `wasm` that `script` needs, gzipped as tightly as can be, in base64.
 * @param {Buffer} wasm
 * @param {string} script
 * @returns {Promise<string>}
 */
export async function shrink(wasm, script) {
  const unused = WebAssembly.Module.exports(new WebAssembly.Module(wasm))
    .map(({ name }) => name)
    .filter((name) => !script.includes(`.${name}`));
  const recipe = readFileSync(new URL(import.meta.url));
  const key = createHash("sha256").update(wasm).update(unused.join()).update(recipe).digest("hex");
  const cached = existsSync(CACHE) && JSON.parse(readFileSync(CACHE, "utf8"))[key];
  if (cached) return cached;

  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(withoutLocations(wasm, binaryen.readBinary(wasm)));
  for (const name of unused) module.removeExport(name);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && PANICS.test(name)) binaryen.Function.setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  // As in xtask: small functions get optimised sooner by the browser.
  binaryen.setOneCallerInlineMaxSize(40);
  binaryen.setZeroFilledMemory(true);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.optimize();

  const { gzipAsync } = await import("@gfx/zopfli");
  const base64 = Buffer.from(await gzipAsync(module.emitBinary(), {})).toString("base64");
  writeFileSync(CACHE, JSON.stringify({ [key]: base64 }));
  return base64;
}

/**
 * Zeroes the source locations that only panics read: records of a path, its length, a line and a column.
 * @param {Buffer} wasm
 * @param {import("binaryen").default.Module} module
 */
function withoutLocations(wasm, module) {
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const constants = Buffer.from(data);
  const copy = Buffer.from(wasm);
  const edited = copy.subarray(wasm.indexOf(constants));
  for (let record = 0; record + 16 <= constants.length; record += 4) {
    const start = constants.readUInt32LE(record) - offset;
    const end = start + constants.readUInt32LE(record + 4);
    if (
      start >= 0 &&
      end <= constants.length &&
      /^[ -~]+\.rs$/.test(constants.toString("latin1", start, end))
    ) {
      edited.fill(0, start, end).fill(0, record, record + 16);
    }
  }
  return copy;
}
