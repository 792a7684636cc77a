// Whether the puzzle can be solved, why, and what would mend it.

import { cellsToSwap, check, inWords } from "./api.js";
import { button, makeButton, part, refill, write } from "./dom.js";
import { explain, languageChanged, words } from "./language.js";
import { swapRemedies } from "./photo/mending.js";
import { awaitsOrder } from "./picture.js";
import { puzzle, puzzleChanged, setPuzzle, work } from "./puzzle.js";
import { hasWalls, isPartial, namedGoal, reaches } from "./rules.js";
import { Latest, Signal } from "./signal.js";
import { readerAbsence, textChanged, textIsGood } from "./text-fields.js";

/** @import {Verdict} from "./api.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @typedef {{tone: "" | "good" | "bad", title: string, reason?: string}} Statement */

export const verdictChanged = new Signal();

const checking = new Latest();

/** The verdict on the present puzzle, once it has come. @type {Verdict | undefined} */
let verdict;
/** @type {unknown} */
let failure;
/** Whether the engine has ever answered. The first answer waits for it to load. */
let heard = false;

export function isHopeless() {
  return verdict?.solvable === false;
}

/** The cells of two tiles whose exchange would make the puzzle solvable; none if it is. */
export function mendingCells() {
  return textIsGood() && verdict ? cellsToSwap(verdict, puzzle.start) : [];
}

/** @param {Verdict} verdict */
function reasonFor({ solvable, inversions, blank_rows, reasons }) {
  const { width, height, tiles } = puzzle.start;
  if (isPartial(puzzle.goal) && solvable) return words.partialReason;
  if (reasons) return solvable ? words.wallsReason : inWords(reasons);
  if (isPartial(puzzle.goal)) return words.partialOutOfReach;
  if (width === 1 || height === 1) return solvable ? words.lineInOrder : words.lineOutOfOrder;
  if (new Set(tiles).size < tiles.length) return solvable ? words.twinsReason : words.ringReason;
  if (!solvable && work.value.picture?.whole) return words.pictureReason;
  return words.parityReason(inversions, width % 2 === 0 ? blank_rows : undefined, solvable);
}

/** @returns {Statement | undefined} undefined to leave the last one up for the moment that the next takes */
function statement() {
  if (readerAbsence()) return { tone: "bad", title: explain(readerAbsence()) };
  if (!textIsGood()) return { tone: "", title: words.noBoardYet, reason: words.noBoardYetHelp };
  if (awaitsOrder())
    return {
      tone: "",
      title: words.askOrder,
      reason: work.value.picture?.needsGap ? words.askGapHelp : words.askOrderHelp,
    };
  if (failure !== undefined) return { tone: "bad", title: explain(failure) };
  if (reaches(puzzle.start, puzzle.goal)) return { tone: "good", title: words.atGoal, reason: words.atGoalHelp };
  if (!verdict) return heard ? undefined : { tone: "", title: words.loading, reason: words.loadingHelp };
  return {
    tone: verdict.solvable ? "good" : "bad",
    title: verdict.solvable ? words.solvable : words.unsolvable,
    reason: reasonFor(verdict),
  };
}

/** @param {string} name @param {string} text @param {Partial<Puzzle>} change */
function remedy(name, text, change) {
  const apply = () => {
    setPuzzle(change);
    button("solve-button").focus({ preventScroll: true });
  };
  return makeButton({ "data-remedy": name }, apply, text);
}

/** Walls that are drawn on a scrambled board seldom leave it solvable, or one swap from that. */
function scramblingRemedy() {
  const scramble = () => {
    button("shuffle").focus({ preventScroll: true });
    button("shuffle").click();
  };
  return makeButton({ "data-remedy": "scramble" }, scramble, words.scrambleInstead);
}

/** @param {Verdict} verdict */
function remediesFor({ solvable, reachable }) {
  if (solvable || !textIsGood()) return [];
  const { start } = puzzle;
  const cells = mendingCells();
  // Another goal would undo a picture that the user has put together.
  const layouts = work.value.picture?.whole || isPartial(puzzle.goal) ? [] : reachable;
  return [
    ...(cells.length > 0 ? swapRemedies(cells[0], cells[1]) : []),
    ...layouts.map((layout) => remedy(layout, words.useGoal(layout), { goal: namedGoal(layout, start) })),
    ...(hasWalls(start) ? [scramblingRemedy()] : []),
  ];
}

function render() {
  const said = statement();
  part("verdict").ariaBusy = String(!verdict && failure === undefined);
  part("remedies").inert = !said;
  if (!said) return;
  part("verdict").className = `notice ${said.tone}`;
  write("verdict-title", said.title);
  write("verdict-reason", said.reason ?? "");
  const remedies = verdict ? remediesFor(verdict) : [];
  refill(part("remedies"), [puzzle, remedies.map((choice) => choice.textContent)], () => remedies);
}

/** @param {Verdict | undefined} next @param {unknown} [error] */
function settle(next, error) {
  [verdict, failure] = [next, error];
  heard ||= next !== undefined;
  render();
  verdictChanged.send();
}

function ask() {
  settle(undefined);
  checking.persist(
    async (signal) => settle(await check(puzzle, signal)),
    (error) => settle(undefined, error),
  );
}

export function setUpVerdict() {
  puzzleChanged.follow(ask);
  for (const signal of [languageChanged, textChanged, work.changed]) signal.follow(render);
  ask();
}
