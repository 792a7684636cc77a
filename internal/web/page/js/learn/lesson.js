// The Learn section's state.

import { EXAMPLES } from "../examples.js";
import { puzzle } from "../puzzle.js";
import { isDistinct, isPartial } from "../rules.js";
import { Slice } from "../state.js";

/** @import {Puzzle} from "../puzzle.js" */
/**
 * One way to study the board.
 * @typedef {object} View
 * @property {() => Node[]} build makes its elements, in the language in use
 * @property {() => void} render draws the state while it is on show, and asks the engine for what it lacks
 * @property {() => void} rest ends its work while it is not
 */
/** @typedef {(typeof METHODS)[number]} Method */
/** @typedef {(typeof HEURISTICS)[number]} Heuristic */

export const METHODS = /** @type {const} */ ([
  "bfs",
  "cantor-bfs",
  "bidirectional",
  "dfs",
  "ids",
  "ucs",
  "astar",
  "idastar",
  "greedy",
]);
export const HEURISTICS = /** @type {const} */ (["misplaced", "manhattan", "linear-conflict"]);

/** The example that is the Solve section's puzzle. */
export const MINE = "mine";

/** What belongs to one board. A permutation or rank is text that the user typed, or null to follow the board. */
const FRESH = {
  step: 0,
  permutation: /** @type {string | null} */ (null),
  rank: /** @type {string | null} */ (null),
  rankStep: 0,
  unrankStep: 0,
};

export const lesson = new Slice(
  "learn",
  "learn",
  {
    example: "luogu1379",
    view: "search",
    method: /** @type {Method} */ ("bfs"),
    heuristic: /** @type {Heuristic} */ ("manhattan"),
    ...FRESH,
  },
  (value) =>
    METHODS.includes(value.method) &&
    HEURISTICS.includes(value.heuristic) &&
    ["search", "compare", "cantor"].includes(value.view) &&
    [value.step, value.rankStep, value.unrankStep].every((step) => Number.isInteger(step) && step >= 0) &&
    [value.permutation, value.rank].every((text) => text === null || typeof text === "string"),
);

/** The puzzle that is being studied, in single moves. @returns {Puzzle} */
export function subject() {
  const { start, goal } = EXAMPLES.find(({ name }) => name === lesson.value.example) ?? puzzle;
  return { start, goal, metric: "single" };
}

/** @param {string} example @param {"quietly"} [manner] so that it is no step for Undo */
export function study(example, manner) {
  if (manner) lesson.set({ example, ...FRESH });
  else lesson.edit({ example, ...FRESH });
}

/** Whether every tile has one place in the goal, as the heuristics need. @param {Puzzle} puzzle */
export function isPlain({ goal }) {
  return !isPartial(goal) && isDistinct(goal);
}

/** Whether a method takes a heuristic. @param {Method} method */
export function isInformed(method) {
  return method === "astar" || method === "idastar" || method === "greedy";
}
