// What a search holds after some of its steps, worked out from the engine's trace.

import { fromText, openNeighbour, replay, swapped, toText } from "../rules.js";

/** @import {Puzzle} from "../puzzle.js" */
/** @import {Board} from "../rules.js" */
/** @import {Method} from "./lesson.js" */
/** @typedef {{board: string, h: number}} Successor */
/** @typedef {Successor & {g: number, bound: number, from_goal: boolean, added: Successor[]}} Expansion */
/**
 * With no moves, it is only the start of the search.
 * @typedef {{solvable: boolean, expansions: Expansion[], blank_moves?: string}} Trace
 */
/**
 * A node of a search tree. It is cut if it lies past the bound of an iterative search.
 * @typedef {{text: string, board: Board, g: number, h: number, parent?: Position, state: "waiting" | "expanded" | "cut", onPath?: boolean}} Position
 */
/** @typedef {"new" | "shorter" | "seen" | "back" | "cut" | "untried" | "goal" | "met"} Fate */
/**
 * @typedef {object} SearchState
 * @property {Position[][]} trees in the order found: from the start and, if there is one, from the goal
 * @property {Position} [current] the one just expanded
 * @property {number} side the tree that it is in
 * @property {number} bound
 * @property {{board: Board, fate: Fate, position?: Position}[]} neighbours of the current one
 * @property {Board[]} [solution] its boards, at the last step
 */

/** The order in which the engine moves the blank. */
const DIRECTIONS = /** @type {const} */ (["D", "L", "R", "U"]);

/** Whether a method keeps only a path, and starts again with each new bound. @param {Method} method */
export const isIterative = (method) => method === "ids" || method === "idastar";

/** There is a step for each expansion, and one for the solution. @param {Trace} trace */
export const lastStep = (trace) => trace.expansions.length + (trace.blank_moves === undefined ? 0 : 1);

/**
 * @param {Trace} trace
 * @param {Method} method
 * @param {Puzzle} puzzle
 * @param {number} step
 * @returns {SearchState}
 */
export function stateAt(trace, method, { start, goal }, step) {
  /** @param {Board} board @returns {Position[]} */
  const rooted = (board) => [{ text: toText(board), board, g: 0, h: trace.expansions[0]?.h ?? 0, state: "waiting" }];
  /** @type {SearchState} */
  const state = {
    trees: method === "bidirectional" ? [rooted(start), rooted(goal)] : [rooted(start)],
    side: 0,
    bound: 0,
    neighbours: [],
  };
  for (const [index, expansion] of trace.expansions.slice(0, step).entries()) {
    if (isIterative(method) && expansion.g === 0) state.trees = [rooted(start)];
    expand(
      state,
      expansion,
      method,
      toText(goal),
      index === trace.expansions.length - 1 && trace.blank_moves !== undefined,
    );
  }
  if (step > trace.expansions.length) markSolution(state, start, trace.blank_moves ?? "");
  return state;
}

/**
 * @param {SearchState} state
 * @param {Expansion} expansion
 * @param {Method} method
 * @param {string} goal
 * @param {boolean} isLast whether the search ends with it
 */
function expand(state, { board, g, bound, from_goal, added }, method, goal, isLast) {
  const side = from_goal ? 1 : 0;
  const [tree, other, iterative] = [state.trees[side], state.trees[1 - side] ?? [], isIterative(method)];
  const current = tree.findLast((position) => position.text === board && position.g === g);
  if (!current) throw new Error(`the trace expands ${board}, which it has not added`);
  current.state = "expanded";
  const blank = current.board.tiles.indexOf(0);
  const boards = DIRECTIONS.map((way) => openNeighbour(current.board, blank, way)).flatMap((cell) =>
    cell < 0 ? [] : [swapped(current.board, blank, cell)],
  );
  const neighbours = boards.map((next) => {
    const text = toText(next);
    const known = iterative ? undefined : tree.find((position) => position.text === text);
    const taken = added.find((successor) => successor.board === text);
    if (!taken)
      return {
        board: next,
        fate: /** @type {Fate} */ (known ? "seen" : current.parent?.text === text ? "back" : "untried"),
      };
    const isCut = method === "ids" ? g + 1 === bound : method === "idastar" && g + 1 + taken.h > bound;
    /** @type {Position} */
    const position = {
      text,
      board: fromText(text),
      g: g + 1,
      h: taken.h,
      parent: current,
      state: isCut && text !== goal ? "cut" : "waiting",
    };
    if (known) Object.assign(known, position);
    else tree.push(position);
    /** @type {Fate} */
    let fate = known ? "shorter" : isCut ? "cut" : "new";
    if (isLast && other.some((each) => each.text === text)) fate = "met";
    else if (text === goal && side === 0) fate = "goal";
    return { board: next, fate, position };
  });
  Object.assign(state, { current, side, bound, neighbours });
}

/** @param {SearchState} state @param {Board} start @param {string} letters */
function markSolution(state, start, letters) {
  const solution = Array.from(
    { length: letters.length + 1 },
    (_, moves) => replay(start, letters.slice(0, moves))?.end ?? start,
  );
  const path = solution.map(toText);
  state.trees.forEach((tree, side) => {
    const along = side === 0 ? path : path.toReversed();
    for (const position of tree) position.onPath = along[position.g] === position.text;
    // An iterative search may hold the same board on another branch.
    for (const position of tree.toSorted((a, b) => a.g - b.g)) position.onPath &&= position.parent?.onPath ?? true;
  });
  Object.assign(state, { current: undefined, neighbours: [], solution });
}

/**
 * The positions that wait in a tree, in the order in which a method will take them.
 * @param {Position[]} tree
 * @param {Method} method
 */
export function frontierOf(tree, method) {
  const waiting = tree.filter(({ state }) => state === "waiting");
  if (method === "dfs") return waiting.reverse();
  if (method === "greedy") return waiting.sort((a, b) => a.h - b.h || a.g - b.g);
  if (method === "astar" || method === "ucs") return waiting.sort((a, b) => a.g + a.h - (b.g + b.h) || b.g - a.g);
  return waiting;
}

/** The positions from the root to one. @param {Position} position @returns {Position[]} */
export function pathTo(position) {
  return position.parent ? [...pathTo(position.parent), position] : [position];
}
