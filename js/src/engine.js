// The main thread's side of the workers.

import { programOf } from "./programs.js";

/** @typedef {{id: number, route: string, body: string | Uint8Array} | {id: number, stop: true}} Order */
/** @typedef {{id: number, line: string, last: boolean} | {fault: string}} Report */
/**
 * A worker, as Node and browsers each make one.
 * @typedef {object} Thread
 * @property {(order: Order) => void} post
 * @property {() => void} end
 * @property {(busy: boolean) => void} [keepAlive] whether it keeps the program from exiting
 */
/** @typedef {{onLine: (line: any, last: boolean) => void, fail: (error: unknown) => void}} Waiter */

/** Runs each operation in the worker of the program that has it. */
export class Engine {
  #connections;

  /** @param {(onReport: (report: Report) => void) => Thread} spawn */
  constructor(spawn) {
    this.#connections = { solver: new Connection(spawn), pictures: new Connection(spawn) };
  }

  /** @type {Connection["call"]} */
  call(route, body, signal, onProgress) {
    return this.#connections[programOf(route)].call(route, body, signal, onProgress);
  }

  /** Ends the workers, which frees their memory, and fails the calls under way. */
  close() {
    for (const connection of Object.values(this.#connections)) connection.close("the engine was closed");
  }
}

/** Runs operations in one worker. It starts with the first call, and again after a fault. */
class Connection {
  #spawn;
  /** @type {Thread | undefined} */
  #thread;
  /** @type {Map<number, Waiter>} */
  #waiters = new Map();
  #lastId = 0;

  /** @param {(onReport: (report: Report) => void) => Thread} spawn */
  constructor(spawn) {
    this.#spawn = spawn;
  }

  /**
   * Runs an operation and returns its last line, which may be an error line.
   * @param {string} route such as "v1/solve"
   * @param {string | Uint8Array} body
   * @param {AbortSignal} [signal] rejects the call at once, and stops its search
   * @param {(line: any) => void} [onProgress]
   * @returns {Promise<any>}
   */
  call(route, body, signal, onProgress) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const thread = this.#start();
      const id = ++this.#lastId;
      const forget = () => {
        signal?.removeEventListener("abort", abort);
        this.#waiters.delete(id);
        thread.keepAlive?.(this.#waiters.size > 0);
      };
      /** @param {unknown} error */
      const fail = (error) => {
        thread.post({ id, stop: true });
        forget();
        reject(error);
      };
      const abort = () => fail(signal?.reason);
      /** @type {Waiter["onLine"]} */
      const onLine = (line, last) => {
        if (last) {
          forget();
          resolve(line);
        } else {
          onProgress?.(line);
        }
      };
      thread.post({ id, route, body });
      thread.keepAlive?.(true);
      this.#waiters.set(id, { onLine, fail });
      signal?.addEventListener("abort", abort);
    });
  }

  /** Ends the worker, and fails the calls under way. @param {string} reason */
  close(reason) {
    for (const { onLine } of this.#waiters.values()) onLine({ status: "error", code: "unavailable", error: reason }, true);
    this.#thread?.end();
    this.#thread = undefined;
  }

  #start() {
    if (this.#thread) return this.#thread;
    const thread = this.#spawn((report) => {
      if (thread === this.#thread) this.#receive(report);
    });
    this.#thread = thread;
    return thread;
  }

  /** @param {Report} report */
  #receive(report) {
    if ("fault" in report) {
      this.close(report.fault);
      return;
    }
    const waiter = this.#waiters.get(report.id);
    try {
      waiter?.onLine(JSON.parse(report.line), report.last);
    } catch (error) {
      waiter?.fail(error);
    }
  }
}
