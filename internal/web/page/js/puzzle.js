// The Solve section's state: the user's puzzle, which the other sections read too, and all that belongs to it.

import { PageError, words } from "./language.js";
import {
  ANY,
  LAYOUTS,
  MAX_SIDE,
  WALL,
  completed,
  fromText,
  holds,
  isBoard,
  isPartial,
  layoutOf,
  openCells,
  same,
  sameShape,
  sizeOf,
  sorted,
  standard,
} from "./rules.js";
import { Signal } from "./signal.js";
import { Slice } from "./state.js";

/** @import {Answer} from "./answer.js" */
/** @import {Source} from "./listing.js" */
/** @import {Picture} from "./picture.js" */
/** @import {Board, Layout, Metric} from "./rules.js" */
/** @import {Way} from "./stages.js" */
/** @typedef {{readonly start: Board, readonly goal: Board, readonly metric: Metric}} Puzzle */
/** @typedef {"start" | "goal" | "solution"} View */
/**
 * @typedef {object} Work
 * @property {Board} start
 * @property {Board} goal with a tile in every cell
 * @property {Layout | "custom"} goalName a standard goal follows the start's size; the user's own never changes unasked
 * @property {number[] | null} matters the goal's open cells that must be met; null for all
 * @property {Metric} metric
 * @property {Way} way
 * @property {string | null} startText as the user typed it; null for the page's own spelling
 * @property {string | null} goalText
 * @property {boolean} unread whether the texts are yet to become the puzzle
 * @property {Source | null} found the start's file, or its text if the reader saw more in it than a board
 * @property {Picture | null} picture
 * @property {Answer | null} answer
 * @property {View} view what the board shows
 */

/** @type {Work} */
const OPENING = {
  start: fromText("1 5 2/7 0 4/8 6 3"),
  goal: standard("last", 3, 3),
  goalName: "last",
  matters: null,
  metric: "single",
  way: "shortest",
  startText: null,
  goalText: null,
  unread: false,
  found: null,
  picture: null,
  answer: null,
  view: "start",
};

export const work = new Slice("solve", "solve", OPENING, isWork);

export let puzzle = puzzleOf(work.value);
export const puzzleChanged = new Signal();

work.changed.follow(() => {
  const next = puzzleOf(work.value);
  if (samePuzzle(next, puzzle)) return;
  puzzle = next;
  puzzleChanged.send();
});

/** @param {Work} value @returns {Puzzle} */
export function puzzleOf({ start, goal, matters, metric }) {
  const kept = new Set(matters);
  const tiles = goal.tiles.map((tile, cell) => (kept.has(cell) || tile === WALL ? tile : ANY));
  return { start, goal: matters ? { ...goal, tiles } : goal, metric };
}

/**
 * The field `matters` for the cells of a goal that pass a test. None, like all, is the whole goal.
 * @param {Board} goal
 * @param {(cell: number) => boolean} matters
 */
export function cellsThatMatter(goal, matters) {
  const open = openCells(goal);
  const cells = open.filter(matters);
  return cells.length % open.length === 0 ? null : cells;
}

/** Checks stored work. @param {Work} value */
function isWork(value) {
  const texts = [
    value.startText,
    value.goalText,
    value.answer?.letters,
    value.picture?.id,
    value.found?.text,
    ...(value.found?.boards ?? []),
  ];
  return (
    isPuzzle(puzzleOf(value)) &&
    holds(value.start, value.goal) &&
    texts.every((text) => typeof (text ?? "") === "string")
  );
}

/** Checks a stored puzzle. @param {Puzzle} puzzle */
export function isPuzzle({ start, goal, metric }) {
  return (
    isBoard(start) &&
    isBoard(goal) &&
    start.tiles.includes(0) &&
    holds(start, goal) &&
    ["single", "multi"].includes(metric)
  );
}

/** @param {Puzzle} a @param {Puzzle} b */
export function samePuzzle(a, b) {
  return same(a.start, b.start) && same(a.goal, b.goal) && a.metric === b.metric;
}

/** Throws unless the page can draw the puzzle, and its two boards agree. @param {Board} start @param {Board} goal */
export function checkPuzzle(start, goal) {
  if (Math.max(start.width, start.height) > MAX_SIDE) throw new PageError(() => words.tooLargeToDraw(MAX_SIDE));
  if (sizeOf(goal) !== sizeOf(start)) throw new PageError(() => words.sizesDiffer(sizeOf(start), sizeOf(goal)));
  if (!sameShape(start, goal)) throw new PageError(() => words.wallsDiffer);
  if (!holds(start, goal)) throw new PageError(() => words.tilesDiffer);
}

/** The fields of Work for a goal, which may be partial. @param {Board} goal @param {Board} start */
export function goalFields(goal, start) {
  if (!isPartial(goal)) return { goal, goalName: layoutOf(goal) ?? /** @type {const} */ ("custom"), matters: null };
  const matters = openCells(start).filter((cell) => goal.tiles[cell] !== ANY);
  const layout = LAYOUTS.find((name) =>
    sorted(name, start).tiles.every((tile, cell) => [ANY, tile].includes(goal.tiles[cell])),
  );
  return {
    goal: layout ? sorted(layout, start) : completed(goal, start),
    goalName: layout ?? /** @type {const} */ ("custom"),
    matters: matters.length < openCells(start).length ? matters : null,
  };
}

/** The present goal if it suits a start, or else the standard goal in use. @param {Board} start */
export function goalFieldsFor(start) {
  const { goal, goalName, matters } = work.value;
  if (holds(start, goal)) return { goal, goalName, matters };
  const layout = goalName === "custom" ? "last" : goalName;
  return { goal: sorted(layout, start), goalName: layout, matters: null };
}

/**
 * A change of Work, with what follows from it: a new board replaces its typed text, and a new question has no answer.
 * @param {Partial<Work>} change
 * @returns {Partial<Work>}
 */
export function withEffects(change) {
  const before = work.value;
  const next = {
    ...before,
    ...(change.start && { startText: null, found: null }),
    ...((change.goal || "matters" in change) && { goalText: null }),
    ...change,
  };
  const unread = change.unread ?? (before.unread && (next.startText ?? next.goalText) !== null);
  const stillAnswered = !unread && next.way === before.way && samePuzzle(puzzleOf(next), puzzle);
  const answer = change.answer ?? (stillAnswered ? before.answer : null);
  // A picture of the scrambled puzzle shows the start, until its pieces are put in order.
  const picture = next.picture?.needsGap ? { ...next.picture, whole: next.start } : next.picture;
  return { ...next, unread, answer, picture, view: next.view === "solution" && !answer ? "start" : next.view };
}

/**
 * Changes the Solve section as one step of Undo.
 * @param {Partial<Work>} change
 * @param {string} [run] see Slice.edit
 */
export function editWork(change, run) {
  work.edit(withEffects(change), run);
}

/**
 * Changes the puzzle as one step of Undo, or throws if the page cannot take it.
 * @param {Partial<Puzzle & Pick<Work, "picture" | "found" | "answer" | "way" | "view">>} change
 * @param {string} [run] see Slice.edit
 */
export function setPuzzle({ goal, ...rest }, run) {
  const start = rest.start ?? puzzle.start;
  if (goal) checkPuzzle(start, goal);
  const fields = goal ? goalFields(goal, start) : rest.start && goalFieldsFor(start);
  checkPuzzle(start, fields?.goal ?? puzzle.goal);
  editWork({ ...fields, ...(rest.start && { view: "start" }), ...rest }, run);
}

/** Whether the puzzle is other than the one that the page opens with. */
export function isOwnPuzzle() {
  return !same(puzzle.start, OPENING.start) || !same(puzzle.goal, OPENING.goal);
}

/** The board that the user is working on. */
export function sideOnShow() {
  return work.value.view === "goal" ? "goal" : "start";
}

/** @param {View} view */
export function setView(view) {
  if (view !== work.value.view) work.set({ view });
}
