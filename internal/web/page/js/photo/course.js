// The guide's course: the steps that solve the toy, and how many of them the user has made. Once they have begun,
// the course is kept, even if the page finds a shorter solution from a start that they have left behind.

import { best, slidesOf } from "../answer.js";
import { wayHome } from "../plan.js";
import { puzzle, samePuzzle, setPuzzle, work } from "../puzzle.js";
import { lettersOf, pushAt, replay, same, swapped, toText } from "../rules.js";
import { Slice } from "../state.js";
import { swapByHand } from "./toy.js";

/** @import {Puzzle} from "../puzzle.js" */
/** @import {Board, Slide} from "../rules.js" */
/** A push, or two cells whose tiles are to be swapped by hand. @typedef {{push?: Slide, swap?: number[]}} Step */

export const progress = new Slice("guide", "solve", {
  /** The start and the blank's letters, with a space between them. */
  route: "",
  /** What the route was chosen for. */
  subject: "",
  step: 0,
  /** The steps that were made on earlier routes, before the user strayed from them. */
  earlier: 0,
});

function routeLetters() {
  const { route } = progress.value;
  return route.slice(route.lastIndexOf(" ") + 1);
}

/** @returns {Step[]} */
export function course() {
  const swap = swapByHand();
  const pushes = replay(puzzle.start, routeLetters(), "multi")?.slides ?? [];
  return [...(swap.length > 0 ? [{ swap }] : []), ...pushes.map((push) => ({ push }))];
}

/** The blank's letters in the first steps. @param {number} step how many */
export function lettersBefore(step) {
  const steps = course();
  return lettersOf(steps.slice(0, step).flatMap(({ push }) => push ?? []));
}

/** The toy after a number of steps. @param {number} step */
export function positionAt(step) {
  const [{ start }, swap] = [puzzle, swapByHand()];
  if (step === 0 && swap.length > 0) return swapped(start, swap[0], swap[1]);
  return replay(start, lettersBefore(step))?.end ?? start;
}

export function isOver() {
  return progress.value.step >= course().length;
}

/** @param {number} steps forward, or back if negative */
export function advance(steps) {
  progress.set({ step: Math.max(0, Math.min(course().length, progress.value.step + steps)) });
}

/** The course that the page's answer gives. */
function freshCourse() {
  if (!best) return undefined;
  const [start, goal] = [toText(puzzle.start), toText(puzzle.goal)];
  return { route: `${start} ${best.letters}`, subject: JSON.stringify([start, swapByHand(), goal, work.value.way]) };
}

/** Whether the stored course is for the page's puzzle, and solves it. */
export function isCurrent() {
  const [fresh, { route, subject }] = [freshCourse(), progress.value];
  // Version 1 of the stored work may have no subject.
  if (!fresh || (subject ? subject !== fresh.subject : route !== fresh.route)) return false;
  return slidesOf(puzzle, routeLetters()) !== undefined;
}

/** Whether the user has made some of the course's steps, but not all. */
export function isUnderWay() {
  const { step, earlier } = progress.value;
  return isCurrent() && step + earlier > 0 && !isOver();
}

/** Begins the page's answer at its first step. @param {number} earlier the steps that led to it */
export function restart(earlier = 0) {
  progress.set({ ...freshCourse(), step: 0, earlier });
}

/** How many of the answer's moves the user has made, if the course is that answer. */
export function movesMade() {
  if (!isCurrent() || routeLetters() !== best?.letters) return undefined;
  return replay(puzzle.start, lettersBefore(progress.value.step), puzzle.metric)?.slides.length;
}

/** The blank's letters of each push that a board allows, and where it leads. @param {Board} board */
function pushesFrom(board) {
  return board.tiles.flatMap((_, cell) => {
    const letters = pushAt(board, cell);
    return letters ? [{ letters, end: replay(board, letters)?.end ?? board }] : [];
  });
}

/**
 * The blank's letters from the page's start to a board that lies on the course, or one push off it.
 * @param {Board} board
 */
export function movesTo(board) {
  const letters = routeLetters();
  const near = [{ letters: "", end: board }, ...pushesFrom(board)];
  /** @type {string | undefined} */
  let moves;
  for (let made = 0, position = puzzle.start; made <= letters.length; made++) {
    const back = near.find(({ end }) => same(end, position));
    if (back) moves = letters.slice(0, made) + pushAt(position, board.tiles.indexOf(0));
    position = replay(position, letters.charAt(made))?.end ?? position;
  }
  return moves;
}

/**
 * An answer for where the toy has got to. If it is known how it got there, the course is the engine's plan, so the
 * answer is never longer than going back to the course and following it.
 * @param {Puzzle} next
 * @param {string | undefined} moves the blank's letters that may have led there from the page's start
 * @param {AbortSignal} signal
 */
export function findWayHome(next, moves, signal) {
  const { way, answer } = work.value;
  const end = moves === undefined ? undefined : replay(puzzle.start, moves)?.end;
  if (!end || !isCurrent() || !samePuzzle({ ...puzzle, start: end }, next)) return wayHome(next, { way }, signal);
  const known = { letters: routeLetters(), lowerBound: answer?.lowerBound ?? 0, settled: true };
  return wayHome(puzzle, { known, moves, way }, signal);
}

/**
 * Makes where the toy has got to the page's puzzle, and counts the steps on from there.
 * @param {Parameters<typeof setPuzzle>[0]} change
 */
export function carryOn(change) {
  const { step, earlier } = progress.value;
  setPuzzle({ ...change, view: "solution" });
  restart(earlier + step);
}
