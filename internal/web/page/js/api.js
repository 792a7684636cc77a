// The operations of internal/service, whichever engine runs them.

import { call } from "./engine.js";
import { LANGUAGES, PageError, words } from "./language.js";
import { fromText, hasWalls, toText } from "./rules.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Board, Layout, Metric} from "./rules.js" */
/**
 * An output line, or a progress line of a stream.
 * @typedef {object} Outcome
 * @property {"searching" | "solved" | "unsolvable" | "stopped"} status
 * @property {boolean} [solvable]
 * @property {number} [lower_bound]
 * @property {string} [blank_moves]
 * @property {string} [reason]
 */
/**
 * @typedef {object} Verdict
 * @property {boolean} solvable
 * @property {number} inversions
 * @property {number} blank_rows
 * @property {[number, number]} [swap] two tiles whose exchange would make it solvable
 * @property {Layout[]} reachable
 * @property {Texts} [reasons] the engine's words on a board with walls; the page has its own for the others
 */

/** One of the engine's messages, by language. @typedef {Record<string, string | undefined>} Texts */

/** The page's own words for an error, by its code. @type {Record<string, (() => string) | undefined>} */
const OWN_WORDS = {
  offline: () => words.offline,
  busy: () => words.busy,
  not_running: () => words.notRunning,
  wasm_forbidden: () => words.wasmForbidden,
};
/** The codes of the errors that the page has words of its own for. */
const WORDED_BY_THE_PAGE = [...Object.keys(OWN_WORDS), "no_board"];

/** An error line, or the code "offline" when the engine gave no answer. */
export class ApiError extends PageError {
  /** @param {string} code @param {Texts} texts */
  constructor(code, texts) {
    super(OWN_WORDS[code] ?? (() => inWords(texts)));
    this.code = code;
  }
}

/** A message as a sentence in the language in use, or else in the one that it came in. @param {Texts} texts */
export function inWords(texts) {
  return words.sentence(texts[words.lang] ?? Object.values(texts)[0] ?? "");
}

/**
 * The fault of a search that has just ended with no answer. It would take as long again to hear its reason in
 * another language, so a change of language brings the page's own, more general words.
 * @param {string | undefined} reason
 */
export function stopped(reason) {
  const { lang } = words;
  return new PageError(() => (reason && words.lang === lang ? words.sentence(reason) : words.stopped));
}

/**
 * Runs an operation in a language, and returns its last line, which may be an error line.
 * @param {string} lang
 * @param {string} route
 * @param {string | Uint8Array} body
 * @param {AbortSignal} signal
 * @param {(line: any) => void} [onProgress]
 */
export async function askIn(lang, route, body, signal, onProgress) {
  const line = await call(`${route}${route.includes("?") ? "&" : "?"}lang=${lang}`, body, signal, onProgress);
  signal.throwIfAborted();
  return line;
}

/**
 * Runs an operation in the language in use. A refusal is quick, so it is heard in every language before it is thrown.
 * @template T
 * @param {string} route
 * @param {string | Uint8Array} body
 * @param {AbortSignal} signal rejects the call, and stops its search
 * @param {(line: any) => void} [onProgress] for a route that ends in /stream
 * @returns {Promise<T>}
 */
export async function ask(route, body, signal, onProgress) {
  const { lang } = words;
  const line = await askIn(lang, route, body, signal, onProgress);
  if (line.status !== "error") return line;
  /** @type {Texts} */
  const texts = { [lang]: line.error };
  for (const other of WORDED_BY_THE_PAGE.includes(line.code) ? [] : LANGUAGES.filter((name) => name !== lang)) {
    const again = await askIn(other, route, body, signal);
    if (again.code === line.code) texts[other] = again.error;
  }
  throw new ApiError(line.code, texts);
}

/** @param {Puzzle} puzzle */
export function inputLine({ start, goal, metric }) {
  return JSON.stringify({ board: toText(start), goal: toText(goal), options: { metric } });
}

/** @param {Puzzle} puzzle @param {AbortSignal} signal @returns {Promise<Verdict>} */
export async function check(puzzle, signal) {
  const [{ lang }, line] = [words, inputLine(puzzle)];
  /** @type {Verdict & {reason: string}} */
  const verdict = await ask("v1/check", line, signal);
  if (!hasWalls(puzzle.start)) return verdict;
  const reasons = { [lang]: verdict.reason };
  for (const other of LANGUAGES.filter((name) => name !== lang)) {
    reasons[other] = (await askIn(other, "v1/check", line, signal)).reason;
  }
  return { ...verdict, reasons };
}

/**
 * The cells of the two tiles that a verdict would swap, or none. Among walls it matters which of two like tiles is
 * meant, and the verdict does not say.
 * @param {Verdict} verdict
 * @param {Board} start
 */
export function cellsToSwap({ swap }, start) {
  const { tiles } = start;
  const isAmbiguous = hasWalls(start) && swap?.some((tile) => tiles.indexOf(tile) !== tiles.lastIndexOf(tile));
  return swap && !isAmbiguous ? swap.map((tile) => tiles.indexOf(tile)) : [];
}

/**
 * @param {Board} goal
 * @param {Metric} metric
 * @param {number | undefined} length the exact distance; undefined for a uniformly random board
 * @param {AbortSignal} signal
 */
export async function scramble(goal, metric, length, signal) {
  /** @type {{board?: string, reason?: string}} */
  const { board, reason } = await ask("v1/scramble", JSON.stringify({ goal: toText(goal), metric, length }), signal);
  if (board === undefined) throw stopped(reason);
  return fromText(board);
}

/**
 * Draws the start, or for a GIF animates the moves from it.
 * @param {Puzzle} puzzle
 * @param {string} moves the blank's letters
 * @param {"png" | "gif" | "svg"} format
 * @param {AbortSignal} signal
 */
export async function render({ start, goal }, moves, format, signal) {
  /** @type {{type: string, data: string}} */
  const { type, data } = await ask(
    `page/render?format=${format}`,
    JSON.stringify({ board: toText(start), goal: toText(goal), moves }),
    signal,
  );
  return new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], { type });
}
