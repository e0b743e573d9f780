import { readWasm } from "#wasm";
import { workerStarters } from "#workers";
import { initSync } from "../generated/wasm.js";
import type { Boot, Listener, Ready, Reply, Request, Send } from "../protocol.ts";
import { startScheduler } from "./browser-scheduler.ts";

let bytes: Promise<ArrayBuffer> | undefined;
let loading: Promise<void> | undefined;

function wasmBytes(): Promise<ArrayBuffer> {
  bytes ??= readWasm();
  return bytes;
}

/** Makes the functions of `generated/wasm.js` callable on this thread, or rejects saying why not. */
export function loadWasm(): Promise<void> {
  loading ??= (async () => {
    const wasm = await wasmBytes();
    try {
      initSync({ module: await WebAssembly.compile(wasm) });
    } catch (cause) {
      throw new Error(
        "Slidewise cannot start, because WebAssembly is blocked or too old here. A page with a " +
          `Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src. (${cause})`,
        { cause },
      );
    }
  })();
  return loading;
}

/**
 * Starts a scheduler in the first kind of worker that this page allows, or else on this thread.
 *
 * A worker gets requests before it has said that it is ready, as this thread may be too busy
 * drawing to hear that. If it turns out to be blocked, the next one gets them again.
 */
export async function connect(listener: Listener): Promise<Send> {
  let send: Send;
  let unconfirmed: Request[] | undefined = [];

  async function open(index: number): Promise<void> {
    const start = workerStarters[index];
    if (!start) {
      await loadWasm();
      send = startScheduler(listener.onReply);
      const waiting = unconfirmed;
      unconfirmed = undefined;
      return waiting?.forEach(send);
    }
    // A blocked worker throws in some browsers, and fires an empty error in others.
    let worker: Worker;
    try {
      worker = start();
    } catch {
      return open(index + 1);
    }
    const booted = wasmBytes().then((wasm) => {
      worker.postMessage({ type: "boot", wasm } satisfies Boot);
      send = (request) => worker.postMessage(request);
      unconfirmed?.forEach(send);
    });
    worker.onmessage = ({ data }: MessageEvent<Ready | Reply>) => {
      if (data.type === "ready") unconfirmed = undefined;
      else listener.onReply(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      if (unconfirmed) booted.then(() => open(index + 1)).catch(giveUp);
      else listener.onLost(new Error(`the solver crashed (${event.message}); try again`));
    };
    return booted;
  }

  function giveUp(cause: Error): void {
    // This may come between a caller's connecting and its first request.
    send = () => listener.onLost(cause);
    listener.onLost(cause);
  }

  await open(0);
  return (request) => {
    unconfirmed?.push(request);
    send(request);
  };
}
