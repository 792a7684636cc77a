// The heuristics, worked tile by tile, and the switch that picks one.

import { choose, make, makeSegments, part } from "../dom.js";
import { OPPOSITE, hasWalls, openCells, openNeighbour } from "../rules.js";
import { HEURISTICS, lesson } from "./lesson.js";
import { sketch } from "./sketch.js";
import { say } from "./words.js";

/** @import {Board} from "../rules.js" */
/** @import {Heuristic} from "./lesson.js" */

/** Boards with more cells are given the sum alone. */
const MOST_DRAWN = 25;

/**
 * What the tile on each cell adds to a heuristic.
 * @param {Heuristic} heuristic
 * @param {Board} board
 * @param {Board} goal
 */
function costsOf(heuristic, board, goal) {
  const homes = board.tiles.map((tile, cell) => (tile > 0 ? goal.tiles.indexOf(tile) : cell));
  const costs = homes.map((home, cell) =>
    heuristic === "misplaced" ? Number(home !== cell) : stepsBetween(board, cell, home),
  );
  for (const line of heuristic === "linear-conflict" ? linesOf(board) : []) {
    const inLine = line.filter((cell) => board.tiles[cell] > 0 && line.includes(homes[cell]));
    const staying = longestRise(inLine.map((cell) => homes[cell]));
    for (const cell of inLine) costs[cell] += staying.includes(homes[cell]) ? 0 : 2;
  }
  return costs;
}

/**
 * The fewest steps from one cell to another, round any walls; 0 if they cut the two apart.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 */
function stepsBetween(board, from, to) {
  const steps = new Map([[from, 0]]);
  for (const [cell, count] of steps) {
    if (cell === to) return count;
    for (const direction of Object.values(OPPOSITE)) {
      const next = openNeighbour(board, cell, direction);
      if (next >= 0 && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return 0;
}

/** The cells of each row and column. A wall cuts one in two. @param {Board} board */
function linesOf(board) {
  return /** @type {const} */ (["R", "D"]).flatMap((direction) =>
    openCells(board)
      .filter((cell) => openNeighbour(board, cell, OPPOSITE[direction]) < 0)
      .map((first) => {
        const line = [];
        for (let cell = first; cell >= 0; cell = openNeighbour(board, cell, direction)) line.push(cell);
        return line;
      }),
  );
}

/** A longest increasing subsequence. @param {number[]} numbers */
function longestRise(numbers) {
  /** @type {number[][]} */
  const rises = [[]];
  const longest = (/** @type {number[][]} */ some) =>
    some.reduce((best, rise) => (rise.length > best.length ? rise : best));
  for (const number of numbers)
    rises.push([...longest(rises.filter((rise) => rise.every((earlier) => earlier < number))), number]);
  return longest(rises);
}

/** The switch, with room for the working under it. @param {string} id */
export function buildEstimate(id) {
  const choices = makeSegments(
    id,
    HEURISTICS.map((name) => [name, say().heuristics[name].name]),
    (name) => lesson.edit({ heuristic: HEURISTICS.find((each) => each === name), step: 0 }),
  );
  Object.assign(choices, { id: `${id}-choices`, ariaLabel: say().heuristicLabel });
  return make("div", { id, class: "stack" }, choices, make("div", { id: `${id}-working`, class: "working" }));
}

/**
 * Defines the chosen heuristic, and works it out on a board.
 * @param {string} id
 * @param {Board} board
 * @param {Board} goal
 */
export function renderEstimate(id, board, goal) {
  const { heuristic } = lesson.value;
  const costs = costsOf(heuristic, board, goal);
  const [terms, sum, drawn] = [
    costs.filter((cost) => cost > 0),
    costs.reduce((a, b) => a + b),
    board.tiles.length <= MOST_DRAWN,
  ];
  choose(`${id}-choices`, heuristic);
  part(`${id}-working`).replaceChildren(
    ...(drawn ? [sketch(board, goal, costs)] : []),
    make(
      "div",
      {},
      make("p", { class: "sum" }, drawn && terms.length > 1 ? `h = ${terms.join(" + ")} = ${sum}` : `h = ${sum}`),
      make("p", { class: "aside" }, say().heuristics[heuristic].text),
      ...(hasWalls(board) && heuristic !== "misplaced" ? [make("p", { class: "aside" }, say().amongWalls)] : []),
    ),
  );
}
