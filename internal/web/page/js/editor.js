// Arranging the start or the goal on the board, drawing its walls, and marking the goal's cells that matter.

import { BoardTyping } from "./board-typing.js";
import { BoardView } from "./board-view.js";
import { button, choose, chosen, part, speak, toast, write } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { ARROW_KEYS } from "./keys.js";
import { languageChanged, words } from "./language.js";
import { cutFor, pictureChanged, placeGap } from "./picture.js";
import { cellsThatMatter, editWork, puzzle, setView, sideOnShow as side, work } from "./puzzle.js";
import {
  WALL,
  fromOwnGrid,
  hasWalls,
  holds,
  layoutOf,
  neighbour,
  same,
  sizeOf,
  surplusCells,
  swapped,
  toGrid,
} from "./rules.js";
import { type } from "./text-fields.js";
import { mendingCells, verdictChanged } from "./verdict.js";
import { dragWalls, endWallDrag, removeWalls, toggleWall } from "./wall-tool.js";

/** @import {Drag} from "./gestures.js" */
/** @import {View} from "./puzzle.js" */
/** @import {Board} from "./rules.js" */

const board = new BoardView(part("edit-board"), true);
const typing = new BoardTyping(
  board,
  () => work.value[side()],
  (next) => arrange(next, "board typing"),
);

/** The cell picked for a swap. @type {number | undefined} */
let held;
/** Whether a tap on the goal marks a cell, where it would otherwise pick its tile. */
let marking = work.value.matters !== null;
/** Whether a tap on either board puts up a wall or takes one down, where it would otherwise pick or mark. */
let walling = false;
/** Whether the board is changing under the user's own hands, and not by Undo, a text or the like. */
let arranging = false;

export const isMarking = () => marking && !walling && side() === "goal";
const seeksGap = () => work.value.picture?.needsGap === true && side() === "start";

function help() {
  if (walling) return words.wallsHelp;
  if (isMarking()) return words.markHelp;
  if (seeksGap()) return words.gapHelp;
  return work.value.picture?.whole && side() === "goal" ? words.orderHelp : words.editHelp;
}

/** The board as it was typed, while a slip keeps it from being the puzzle's. */
function mistyped() {
  const typed = work.value.unread ? fromOwnGrid(work.value[`${side()}Text`] ?? "") : undefined;
  const own = work.value[side()];
  return typed && sizeOf(typed) === sizeOf(own) && !holds(typed, own) ? typed : undefined;
}

function render() {
  const typed = mistyped();
  const { view, matters, unread } = work.value;
  choose("views", view);
  choose("board-tools", walling ? "walls" : isMarking() ? "mark" : "arrange");
  part("editing").hidden = view === "solution";
  part("mark-tool").hidden = side() !== "goal";
  part("wall-sets").hidden = !walling;
  button("remove-walls").ariaDisabled = String(!hasWalls(puzzle.start));
  part("edit-board").classList.toggle("walling", walling);
  part("cell-sets").hidden = !isMarking();
  part("edit-board").classList.toggle("unread", unread && !typed);
  part("edit-help").classList.toggle("asks", isMarking() || help() !== words.editHelp);
  write("edit-help", help());
  const free =
    side() === "goal" && (matters || isMarking())
      ? work.value.goal.tiles.map((_, cell) => !matters?.includes(cell))
      : undefined;
  board.show(typed ?? work.value[side()], {
    label: words[side()],
    goal: puzzle.goal,
    held,
    free,
    suspects: typed ? surplusCells(typed, work.value[side()]) : side() === "start" ? mendingCells() : [],
    cut: cutFor(puzzle.goal),
  });
}

/** @param {Board} next @param {string} [run] */
function arrange(next, run) {
  const { goalName } = work.value;
  arranging = true;
  // Other tiles than the puzzle's go to the reader as text, and it says what is wrong with them.
  if (!holds(next, work.value[side()])) type(side(), toGrid(next), run);
  else if (side() === "start") editWork({ start: next }, run);
  else editWork({ goal: next, goalName: (goalName !== "custom" && layoutOf(next)) || "custom" }, run);
  arranging = false;
}

/** @param {number} a @param {number} b */
function swap(a, b) {
  const { tiles } = board.board;
  if (tiles[a] === WALL || tiles[b] === WALL) return toast(words.wallStays);
  arrange(swapped(board.board, a, b));
  return speak(words.swapped(words.tileName(tiles[a]), words.tileName(tiles[b])));
}

/** Has taps on the goal mark the cells that matter, or no longer. @param {boolean} on */
export function markCells(on) {
  [marking, walling] = [on, walling && !on];
  work.set(on ? { view: "goal" } : {});
  if (on) part("editing").scrollIntoView({ block: "nearest" });
}

/** @param {string} tool */
function chooseTool(tool) {
  walling = tool === "walls";
  markCells(tool === "mark");
}

/** Makes these the cells that matter. @param {(cell: number) => boolean} matters */
function mark(matters) {
  editWork({ matters: cellsThatMatter(puzzle.goal, matters) });
}

/** @param {number} cell */
function pick(cell) {
  typing.end();
  board.settleOn(cell);
  if (walling) return toggleWall(cell);
  if (board.board.tiles[cell] === WALL) return toast(words.wallStays);
  if (isMarking()) return mark((at) => (work.value.matters?.includes(at) ?? false) !== (at === cell));
  if (seeksGap()) return placeGap(cell);
  if (held !== undefined && held !== cell) return swap(held, cell);
  held = held === cell ? undefined : cell;
  render();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const cell = board.cellOf(event.target);
  if (cell < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = ARROW_KEYS[event.key];
  if (direction) {
    const next = neighbour(board.board, cell, direction);
    typing.end();
    board.settleOn(next < 0 ? cell : next);
  } else if (event.key === "Escape") {
    typing.end();
    if (held !== undefined) pick(held);
  } else if (!typing.take(event.key, cell)) {
    if (event.key !== "Enter" && event.key !== " ") return;
    pick(cell);
  }
  event.preventDefault();
}

/** @param {Drag} drag */
function lift({ from, over, dx, dy }) {
  const { width, height, tiles } = board.board;
  if (tiles[from] === WALL) return;
  const { classList, style } = board.tiles[from];
  classList.add("lifted");
  style.setProperty("--x", String((from % width) + (dx * width) / board.grid.clientWidth));
  style.setProperty("--y", String(Math.floor(from / width) + (dy * height) / board.grid.clientHeight));
  board.cells.forEach((cell, at) => cell.classList.toggle("target", at === over && at !== from && tiles[at] !== WALL));
}

/** @param {Drag} drag */
function drop({ from, over }) {
  typing.end();
  board.tiles[from].classList.remove("lifted");
  board.place(board.tiles[from], from);
  board.cells.forEach((cell) => cell.classList.remove("target"));
  if (over < 0 || over === from) return;
  if (!seeksGap()) swap(from, over);
  else if (board.board.tiles[from] === 0) pick(over);
}

function watchBoard() {
  board.grid.setAttribute("aria-describedby", "edit-help");
  board.grid.addEventListener("keydown", onKey);
  board.grid.addEventListener("focusout", ({ relatedTarget }) => board.cellOf(relatedTarget) < 0 && typing.end());
  watchGestures(board, {
    tap: pick,
    drag: (drag) => (walling ? dragWalls(drag) : lift(drag)),
    drop: (drag) => (walling ? endWallDrag() : drop(drag)),
  });
}

export function setUpEditor() {
  watchBoard();
  part("views").addEventListener("change", () => setView(/** @type {View} */ (chosen("views"))));
  part("board-tools").addEventListener("change", () => chooseTool(chosen("board-tools")));
  button("remove-walls").addEventListener("click", () => hasWalls(puzzle.start) && removeWalls());
  button("mark-row").addEventListener("click", () => mark((cell) => cell < puzzle.goal.width));
  button("mark-fringe").addEventListener("click", () =>
    mark((cell) => cell < puzzle.goal.width || cell % puzzle.goal.width === 0),
  );
  button("mark-all").addEventListener("click", () => {
    marking = false;
    editWork({ matters: null });
    markCells(false);
  });
  work.changed.follow(() => {
    held = undefined;
    if (!arranging && !same(mistyped() ?? work.value[side()], board.board)) typing.end();
    if (work.value.view === "solution") walling = false;
    if (side() !== "goal") marking = work.value.matters !== null;
    render();
  });
  for (const signal of [languageChanged, verdictChanged, pictureChanged]) signal.follow(render);
}
