// "That is not what I have": the user makes the board on the screen match the one in their hands, or takes a new
// photo, and the guide carries on from there.

import { cellsToSwap, check, inWords } from "../api.js";
import { BoardView } from "../board-view.js";
import { choose, make, makeButton, makeSegments } from "../dom.js";
import { watchGestures } from "../gestures.js";
import { ARROW_KEYS } from "../keys.js";
import { PageError, explain, languageChanged } from "../language.js";
import { pictureChanged } from "../picture.js";
import { puzzle } from "../puzzle.js";
import { WALL, neighbour, pushAt, replay, swapped } from "../rules.js";
import { Latest } from "../signal.js";
import { Slice } from "../state.js";
import { carryOn, findWayHome, isCurrent, lettersBefore, positionAt, progress, restart } from "./course.js";
import { addDialog, closeDialog, openDialog } from "./dialogs.js";
import { framingOf } from "./pocket.js";
import { lookOfToy, moveToy, tilesLoaded } from "./toy.js";
import { say } from "./words.js";

/** @import {Board} from "../rules.js" */
/** The blank's letters of a push, or two cells that have each other's tiles. @typedef {string | number[]} Change */

/** The step of the course that the toy last agreed with, and what has changed since. */
const detour = new Slice("detour", "solve", { from: 0, changes: /** @type {Change[]} */ ([]), tool: "slide" });
const searching = new Latest();

/** The first cell of an exchange, or -1. */
let held = -1;
let busy = false;
/** @type {unknown} */
let failure;
/**
 * Two cells whose tiles must be swapped by hand, once the position has proved unsolvable.
 * @type {number[]}
 */
let mendingCells = [];

const title = make("h2", { id: "detour-title" });
const help = make("p", { id: "detour-help", role: "status" });
const tools = make("div");
const view = new BoardView(make("div", { id: "detour-board" }), true);
const buttons = {
  cancel: makeButton({ class: "quiet", id: "detour-close" }, () => closeDialog(dialog.id)),
  undo: makeButton({ id: "detour-undo" }, undo),
  retake: makeButton({ id: "detour-photo" }, askForPhoto),
  startAgain: makeButton({ id: "detour-restart" }, startAgain),
  carryOn: makeButton({ class: "large primary", id: "detour-carry-on" }, goOn),
};
const dialog = make(
  "dialog",
  { id: "detour", class: "guide", "aria-labelledby": title.id },
  make("header", { class: "caption" }, title, buttons.cancel),
  tools,
  make("div", { class: "guide-stage" }, help, view.root),
  make(
    "div",
    { class: "guide-foot" },
    make("div", { class: "row" }, buttons.undo, buttons.retake, buttons.startAgain),
    buttons.carryOn,
  ),
);

let onRetake = () => {};

/** @param {Board} board @param {Change} change */
function changed(board, change) {
  return typeof change === "string" ? (replay(board, change)?.end ?? board) : swapped(board, change[0], change[1]);
}

/** The toy as the user says that it is. */
function position() {
  const { from, changes } = detour.value;
  return changes.reduce(changed, positionAt(from));
}

function render() {
  if (!dialog.open) return;
  const { from, changes, tool } = detour.value;
  view.show(position(), { label: say().differs, held, suspects: mendingCells, cut: lookOfToy().cut });
  choose(tools.id, tool);
  help.className = `notice ${failure ? "bad" : ""}`;
  help.textContent = busy
    ? say().working
    : explain(failure) || (tool === "slide" ? say().slideHelp : say().exchangeHelp);
  buttons.undo.textContent = changes.length > 0 ? say().undo : say().stepEarlier;
  buttons.undo.ariaDisabled = String(changes.length === 0 && from === 0);
  buttons.carryOn.textContent = mendingCells.length > 0 ? say().carryOnWithSwap : say().carryOn;
}

function translate() {
  title.textContent = say().detourTitle;
  for (const name of /** @type {const} */ (["cancel", "retake", "startAgain"])) buttons[name].textContent = say()[name];
  const segments = makeSegments(
    "detour-tool",
    [
      ["slide", say().slideTool],
      ["exchange", say().exchangeTool],
    ],
    (tool) => edit({ tool }),
  );
  segments.ariaLabel = say().detourTitle;
  tools.replaceChildren(segments);
  render();
}

/** @param {Partial<typeof detour.value>} change */
function edit(change) {
  searching.cancel();
  [held, busy, failure, mendingCells] = [-1, false, undefined, []];
  detour.set(change);
}

/** @param {Change} change */
function add(change) {
  edit({ changes: [...detour.value.changes, change] });
}

/** @param {unknown} error */
function fail(error) {
  [busy, failure] = [false, error];
  render();
}

/** Takes back the last change or, for someone who went wrong before they noticed, the guide's last step. */
function undo() {
  const { from, changes } = detour.value;
  edit(changes.length > 0 ? { changes: changes.slice(0, -1) } : { from: Math.max(0, from - 1) });
}

/** @param {number} cell */
function slide(cell) {
  const board = position();
  const letters = pushAt(board, cell);
  if (letters !== "") add(letters);
  else if (board.tiles[cell] > 0) fail(new PageError(() => say().cannotSlide));
}

/** @param {number} a @param {number} b */
function exchange(a, b) {
  const { tiles } = position();
  if (a !== b && b >= 0 && tiles[a] !== WALL && tiles[b] !== WALL) add([a, b]);
  else edit({});
}

/** @param {number} cell */
function tap(cell) {
  view.settleOn(cell);
  if (detour.value.tool === "slide") return slide(cell);
  if (held >= 0) return exchange(held, cell);
  if (position().tiles[cell] !== WALL) held = cell;
  return render();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [cell, direction] = [view.cellOf(event.target), ARROW_KEYS[event.key]];
  if (direction && neighbour(view.board, cell, direction) >= 0) view.settleOn(neighbour(view.board, cell, direction));
  else if (event.key === "Enter" || event.key === " ") tap(cell);
  else return;
  event.preventDefault();
}

/** The blank's letters from the page's start to the position on show, if sliding alone has led there. */
function movesSoFar() {
  const { from, changes } = detour.value;
  const onlySlid = changes.every((change) => typeof change === "string");
  return onlySlid ? lettersBefore(from) + changes.join("") : undefined;
}

/** @param {AbortSignal} signal */
async function findWay(signal) {
  const [board, swap] = [position(), mendingCells];
  const next = { ...puzzle, start: swap.length > 0 ? swapped(board, swap[0], swap[1]) : board };
  const verdict = await check(next, signal);
  if (!verdict.solvable) {
    mendingCells = cellsToSwap(verdict, board);
    const { reasons } = verdict;
    throw new PageError(() => (reasons ? `${say().outOfReach} ${inWords(reasons)}` : say().outOfReach));
  }
  const answer = await findWayHome(next, movesSoFar(), signal);
  carryOn({ start: moveToy(board, swap), answer });
}

/** Has the guide carry on from the position on show. */
async function goOn() {
  const { from, changes } = detour.value;
  if (changes.length === 0) {
    progress.set({ step: from });
    return closeDialog(dialog.id);
  }
  [busy, failure] = [true, undefined];
  render();
  return searching.run(async (signal) => {
    await findWay(signal);
    await closeDialog(dialog.id);
  }, fail);
}

function askForPhoto() {
  if (framingOf(puzzle.start)) onRetake();
  else fail(new PageError(() => say().noPhotoOfWalls));
}

function startAgain() {
  restart();
  closeDialog(dialog.id);
}

export function openDetour() {
  edit({ from: progress.value.step, changes: [], tool: "slide" });
  return openDialog(dialog.id);
}

/** @param {() => void} retake asks for a new photo */
export function setUpDetour(retake) {
  onRetake = retake;
  tools.id = "detour-tools";
  addDialog(dialog, () => (isCurrent() ? render() : closeDialog(dialog.id)));
  dialog.addEventListener("close", () => dialog.open || edit({ from: progress.value.step, changes: [] }));
  watchGestures(view, {
    tap,
    drop: ({ from, over }) => (detour.value.tool === "slide" ? slide(from) : exchange(from, over)),
  });
  view.grid.addEventListener("keydown", onKey);
  languageChanged.follow(translate);
  for (const signal of [detour.changed, tilesLoaded, pictureChanged]) signal.follow(render);
}
