// The worker's side: it starts a Go program, internal/wasm, and passes messages to and from it.

import { programOf } from "./programs.js";
import "./wasm_exec.js";

/** @import {Order, Report} from "./engine.js" */
/**
 * What the Go program needs of the place where it runs.
 * @typedef {object} Platform
 * @property {number} memory bytes for all tables and searches
 * @property {number} searches how many large boards share the thread; more wait their turn
 * @property {(resume: () => void) => void} later calls back after the waiting messages have been handled
 * @property {import("./tables.js").Tables} [tables]
 */
/**
 * How that place gets the package's files.
 * @typedef {object} Loader
 * @property {(file: URL) => Promise<WebAssembly.Module>} compile
 * @property {(file: URL) => Promise<Uint8Array>} read
 */
/** @typedef {{start: (id: number, route: string, body: Uint8Array) => void, stop: (id: number) => void}} Running */

/** Bundlers find these files only if each is named in just this way. */
const files = {
  solver: new URL("./taquin.wasm", import.meta.url),
  pictures: new URL("./taquin-pictures.wasm", import.meta.url),
  weights: new URL("./taquin-weights.bin", import.meta.url),
};

/**
 * Returns the handler of orders. The first order decides which program the worker runs, and all wait for it to start.
 * @param {(report: Report) => void} report
 * @param {Loader} loader
 * @param {Platform | Promise<Platform>} platform
 * @returns {(order: Order) => Promise<void>}
 */
export function host(report, loader, platform) {
  /**
   * Runs a program until it exits, which only a fault makes it do.
   * @param {import("./programs.js").Program} program
   * @param {(running: Running) => void} onReady
   */
  async function run(program, onReady) {
    const [module, settings] = await Promise.all([loader.compile(files[program]), platform]);
    const scope = /** @type {any} */ (globalThis);
    scope.taquinHost = {
      ...settings,
      weights: program === "solver" ? () => loader.read(files.weights) : undefined,
      ready: (/** @type {any} */ start, /** @type {any} */ stop) => onReady({ start, stop }),
      send: (/** @type {number} */ id, /** @type {string} */ line, /** @type {boolean} */ last) => report({ id, line, last }),
    };
    const go = new scope.Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  }

  /** @type {Promise<Running> | undefined} */
  let running;
  return async (order) => {
    if ("stop" in order) {
      (await running)?.stop(order.id);
      return;
    }
    running ??= new Promise((onReady) => {
      run(programOf(order.route), onReady).then(
        () => report({ fault: "the engine stopped, perhaps for want of memory" }),
        (error) => report({ fault: `the engine did not start: ${error.message}` }),
      );
    });
    const body = typeof order.body === "string" ? new TextEncoder().encode(order.body) : order.body;
    (await running).start(order.id, order.route, body);
  };
}
