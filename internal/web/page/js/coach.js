// The Coach section: one pasted solution or many, and the review of one.

import { button, find, part, reveal, select, write } from "./dom.js";
import { explain, keepNotice, languageChanged, words } from "./language.js";
import { Player } from "./player.js";
import { checkPuzzle, isPuzzle, puzzle, puzzleChanged, samePuzzle } from "./puzzle.js";
import { readSolution } from "./requests.js";
import { Review } from "./review.js";
import { fromText, namedGoal, sizeOf, toText } from "./rules.js";
import { Errand, isPassing, pause } from "./signal.js";
import { Solves } from "./solves.js";
import { Slice, endRun } from "./state.js";
import { tab, tabChanged } from "./tabs.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {PastedSolution} from "./requests.js" */
/** @import {Metric} from "./rules.js" */
/**
 * The solve under review.
 * @typedef {object} Solve
 * @property {Puzzle} puzzle
 * @property {string} letters
 * @property {"blank" | "tile" | "numbers"} notation
 * @property {boolean} [isMine] whether it was read against the Solve section's puzzle
 * @property {number} [row] its place among many, from 0
 */
/**
 * @typedef {object} Pasted
 * @property {string} text
 * @property {string} board a size; "" for the size that the moves cover; "mine" for the Solve section's puzzle
 * @property {Metric} metric
 * @property {Solve | null} read null until the text is read, and until one of many solves is picked
 * @property {number} count of the solves in the text, if it has been read and they are several; otherwise 0
 */

const TYPING_PAUSE = 400;
/** A 4x4 board solved a row at a time. */
const EXAMPLE = "DL2DLURDR2U2L2ULD2R3UL3DR2URDL2U2RDRUL2DLU";

/** The fields for a text that is yet to be read. */
const UNREAD = { read: null, count: 0 };
/** @type {Pasted} */
const NOTHING = { text: "", board: "", metric: "single", ...UNREAD };

const pasted = new Slice("coach", "coach", NOTHING, ({ read }) => !read || isPuzzle(read.puzzle));
const review = new Review("coach-review", new Player("coach-replay", "coach-", "coach"), "coach-", "coach");
const solves = new Solves(pickSolve);
const area = find("coach-text", HTMLTextAreaElement);
const reading = new Errand(render);

/** Why the solve that was picked cannot be shown. @param {unknown} [error] */
const complain = (error) => keepNotice("coach-error", () => explain(error));

/** @param {PastedSolution} solution @returns {Solve} */
function solveOf({ board, goal: goalText, blank_moves: letters, notation, metric }) {
  const start = fromText(board);
  const goal = goalText ? fromText(goalText) : namedGoal("last", start);
  checkPuzzle(start, goal);
  return { puzzle: { start, goal, metric: metric ?? pasted.value.metric }, letters, notation };
}

/** @param {PastedSolution} solution @param {number} row */
function pickSolve(solution, row) {
  try {
    pasted.set({ read: { ...solveOf(solution), row, isMine: false } });
    reveal("coach-review");
  } catch (error) {
    complain(error);
  }
}

/**
 * Reads the text on the board that is chosen. Moves that give no board by themselves, as tiles' numbers do not,
 * are tried on the Solve section's puzzle too. Moves that do not solve that puzzle may be several solves.
 * @param {AbortSignal} signal
 * @returns {Promise<PastedSolution & {isMine?: boolean}>}
 */
async function readText(signal) {
  const { text, board } = pasted.value;
  const alone = (size = "") => readSolution(text, { size }, signal);
  async function onMine() {
    const solution = await readSolution(text, { puzzle }, signal);
    // A replay link brings its own board.
    return solution.board === toText(puzzle.start)
      ? { ...solution, goal: toText(puzzle.goal), isMine: true }
      : solution;
  }
  try {
    return await (board === "mine" ? onMine() : alone(board));
  } catch (error) {
    if (isPassing(error) || !["", "mine"].includes(board)) throw error;
    const other = await (board === "mine" ? alone() : onMine()).catch(() => undefined);
    if (other && (board === "" || other.count)) return other;
    throw error;
  }
}

/** @param {AbortSignal} signal */
async function read(signal) {
  await pause(TYPING_PAUSE, signal);
  const { count, isMine = false, ...solution } = await readText(signal);
  signal.throwIfAborted();
  if (count) return pasted.set({ read: null, count });
  const solve = solveOf(solution);
  pasted.set({ read: { ...solve, isMine }, metric: solve.puzzle.metric });
}

/** The solve under review, unless it was read against a puzzle that has since changed in Solve. */
function presentSolve() {
  const { read: solve, board } = pasted.value;
  if (!solve) return undefined;
  const isMine = solve.isMine ?? board === "mine";
  return isMine && !samePuzzle({ ...solve.puzzle, metric: puzzle.metric }, puzzle) ? undefined : solve;
}

function follow() {
  const { text, board, metric, count } = pasted.value;
  const isUnread = !presentSolve() && count === 0 && text.trim() !== "";
  reading.keep(isUnread && [text, board, metric, puzzle], read);
  complain();
  render();
}

function render() {
  const { text, board, metric, count } = pasted.value;
  const [solve, { failure }] = [presentSolve(), reading];
  if (area.value !== text) area.value = text;
  area.rows = Math.max(2, Math.min(5, text.trim().split("\n", 5).length));
  area.ariaInvalid = String(failure !== undefined && !isPassing(failure));
  select("coach-board").value = board;
  select("coach-metric").value = metric;
  write(
    "coach-message",
    explain(failure) || (solve ? words.readAs(solve.notation, sizeOf(solve.puzzle.start)) : words.coachHelp),
  );
  part("coach-message").classList.toggle("bad", failure !== undefined);
  // The field stays where it is while a solution is being changed.
  if (solve || count > 0 || text === "") part("coach").classList.toggle("empty", !solve);
  part("coach-review").hidden = !solve;
  if (tab === "coach") {
    solves.show(count > 0 ? { text, count, metric, size: board === "mine" ? "" : board } : undefined, solve?.row);
    review.show(solve && { puzzle: solve.puzzle, letters: solve.letters });
  }
  review.player.show(solve !== undefined);
}

/** Puts a text into the coach's field, as one step of Undo. @param {string} text */
export function coachText(text) {
  pasted.edit({ text: text.replace(/\r\n?/g, "\n"), ...UNREAD });
}

export function setUpCoach() {
  const [boards, metrics] = [select("coach-board"), select("coach-metric")];
  area.addEventListener("input", () => pasted.edit({ text: area.value, ...UNREAD }, "coach text"));
  area.addEventListener("beforeinput", () => area.selectionStart !== area.selectionEnd && endRun());
  boards.addEventListener("change", () => pasted.edit({ board: boards.value, ...UNREAD }));
  metrics.addEventListener("change", () =>
    pasted.edit({ metric: metrics.value === "multi" ? "multi" : "single", ...UNREAD }),
  );
  button("coach-example").addEventListener("click", () => pasted.edit({ text: EXAMPLE, board: "", ...UNREAD }));
  review.picked.follow(() => reveal("coach-replay"));
  for (const signal of [pasted.changed, tabChanged, puzzleChanged]) signal.follow(follow);
  languageChanged.follow(render);
}
