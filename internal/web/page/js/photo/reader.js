// The dialog that shows what the engine read in a photo, and lets the user put that right.

import { refill } from "../dom.js";
import { explain, languageChanged } from "../language.js";
import { openImage, usePicture } from "../picture.js";
import { Latest } from "../signal.js";
import { hasViewfinder, startCamera, stopCamera, takePhoto, viewfinder } from "./camera.js";
import { addDialog, closeDialog, openDialog } from "./dialogs.js";
import { goalName, renderGoal, verdictOn } from "./goal.js";
import { awaitsRetake, isRetake, solveReading, takeNewPhoto } from "./handover.js";
import { Overlay } from "./overlay.js";
import {
  actions,
  buttons,
  choices,
  choosers,
  dialog,
  fields,
  panes,
  problem,
  question,
  status,
  translate,
} from "./reader-parts.js";
import * as photo from "./reading.js";
import { Straightened, makeChoices } from "./straightened.js";
import { say } from "./words.js";

/** @import {Sighting} from "./corrections.js" */

const { reading } = photo;

/** The cell being corrected, or -1. */
let held = -1;
/** An image that was dropped on a photo, until the user says what it is. @type {File | undefined} */
let offered;
/**
 * Whether something that the user asked for is under way, and why the last such thing failed.
 * @type {{busy: boolean, failure?: unknown}}
 */
let action = { busy: false };
/**
 * The board as cut out of the photo, and what it was cut by.
 * @type {{subject: string, canvas: HTMLCanvasElement} | undefined}
 */
let cut;

const acting = new Latest();
const overlay = new Overlay(photo.moveCorner, photo.catchUp);
const straightened = new Straightened(hold);

/**
 * What the user should know of the reading, or do about it.
 * @param {Sighting | undefined} seen
 * @returns {[tone: string, text: string]}
 */
function statement(seen) {
  const { photo: id, outdated, finished } = reading.value;
  if (action.busy) return ["", say().working];
  if (awaitsRetake()) return ["", say().retakeInvitation];
  if (!id || !viewfinder.hidden) return ["", say().invitation];
  if (photo.foundNoBoard()) return ["bad", finished ? say().noMatch : say().noBoard];
  if (photo.failure) return ["bad", explain(photo.failure)];
  if (outdated || !seen) return ["", say().reading];
  const { cells, goalCells, grid } = photo.doubts();
  if (grid) return ["wary", say().gridUnsure(grid)];
  if (cells.length > 0) return ["wary", say().unsure(cells.length)];
  if (goalCells.length > 0) return ["wary", say().goalUnsure];
  const verdict = verdictOn(seen);
  if (verdict?.solvable !== false) return ["", say().sure];
  return ["wary", say().unsolvable(seen.goal ? [] : verdict.reachable.map(goalName))];
}

/** The board as cut out of the photo, which is done again only for another reading. */
function keptCut() {
  const [shot, { line }] = [photo.shot(), reading.value];
  if (!shot || !line) return undefined;
  const subject = JSON.stringify([shot.id, line.corners, line.board]);
  if (cut?.subject !== subject) cut = { subject, canvas: photo.cutBoard(shot.canvas, line) };
  return cut.canvas;
}

function render() {
  if (!dialog.open) return;
  const { line, outdated } = reading.value;
  const shot = viewfinder.hidden && !awaitsRetake() ? photo.shot() : undefined;
  const board = shot && keptCut();
  const seen = board && photo.sighting();
  const doubts = photo.doubts();
  if (!seen || outdated) held = -1;

  dialog.classList.toggle("with-photo", shot !== undefined);
  panes.whole.hidden = panes.settings.hidden = !shot;
  if (shot) overlay.show(shot.canvas, reading.value, line?.second?.corners ?? []);
  panes.straight.hidden = !seen;
  panes.straight.inert = outdated;
  if (board && seen) straightened.show(board, seen, doubts.cells, held);

  problem.textContent = explain(action.failure);
  problem.hidden = action.failure === undefined;
  panes.offer.hidden = !offered;
  panes.correction.hidden = held < 0;
  question.textContent = seen?.picture ? say().whichPlace : say().whichNumber;
  refill(choices, [cut?.subject, seen, held], () =>
    seen && held >= 0 ? [makeChoices(board, seen, held, correct)] : [],
  );
  buttons.isBlank.hidden = !seen?.picture;

  const [tone, text] = statement(seen);
  if (status.textContent !== text) status.textContent = text;
  status.ariaBusy = String(action.busy || (outdated && !photo.failure));
  status.className = `notice ${tone}`;
  panes.verdict.hidden = held >= 0 || offered !== undefined;
  renderGoal(seen, board);
  buttons.accept.hidden = !seen || outdated || !doubts.any;
  buttons.solve.hidden = !seen;
  buttons.solve.disabled = outdated || doubts.any || action.busy;
  buttons.solve.textContent = isRetake() ? say().carryOn : say().solve;
  buttons.camera.textContent = viewfinder.hidden ? say().camera : say().shutter;
  buttons.camera.classList.toggle("primary", !shot);
  renderSettings(seen);
}

/** @param {Sighting | undefined} seen */
function renderSettings(seen) {
  const { columns, rows, pocket, finished, given, corrections, previous } = reading.value;
  fields.columns.list.value = String(columns);
  fields.rows.list.value = String(rows);
  fields.pocket.list.value = pocket;
  buttons.addFinished.hidden = seen?.picture === false && !finished;
  buttons.addFinished.textContent = finished ? say().dropFinished : say().addFinished;
  buttons.byHand.hidden = !photo.foundNoBoard() || panes.whole.hidden || Boolean(finished || pocket);
  buttons.areNumbers.hidden = !seen?.picture || Boolean(finished || pocket);
  buttons.takeBack.hidden = corrections.length === 0;
  buttons.findGrid.hidden = given === "nothing";
  buttons.ontoTiles.hidden = isRetake() || !(photo.foundNoBoard() || seen?.picture);
  buttons.previous.hidden = !previous;
}

/**
 * Does what the user has asked for, and shows any failure in the dialog.
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
function act(work) {
  /** @param {typeof action} next */
  const show = (next) => {
    action = next;
    render();
  };
  [offered, held] = [undefined, -1];
  show({ busy: true });
  const run = async (/** @type {AbortSignal} */ signal) => {
    await work(signal);
    if (!signal.aborted) show({ busy: false });
  };
  return acting.run(run, (failure) => show({ busy: false, failure }));
}

/** @param {Blob} file */
function useAsPhoto(file) {
  stopCamera();
  act((signal) => takeNewPhoto(file, signal));
}

/** @param {Blob} file */
function useAsFinished(file) {
  act(async (signal) => {
    const finished = await photo.keepFinished(file);
    if (!signal.aborted) photo.reread({ finished });
  });
}

function toggleFinished() {
  if (reading.value.finished) photo.reread({ finished: "" });
  else choosers.finished.click();
}

/**
 * Takes a file that was dropped or pasted. On a photo of a picture puzzle, it may be the finished picture.
 * @param {File} file
 */
export async function takeFile(file) {
  const mayBeFinished = dialog.open && !panes.whole.hidden && photo.sighting()?.picture !== false;
  await openDialog(dialog.id);
  if (!mayBeFinished) return useAsPhoto(file);
  await act(async () => {
    await openImage(file);
    offered = file;
  });
  buttons.asFinished.focus();
}

async function useCamera() {
  if (!hasViewfinder()) return choosers.camera.click();
  if (!viewfinder.hidden) return useAsPhoto(await takePhoto());
  await act(async () => {
    await startCamera();
    if (!dialog.open) stopCamera();
  });
}

/** @param {{columns: number} | {rows: number}} side */
function resize(side) {
  photo.reread({ ...side, given: reading.value.given === "corners" ? "corners" : "size" });
}

function toggleLarge() {
  buttons.enlarge.ariaPressed = String(panes.whole.classList.toggle("large"));
}

/** Picks a cell to correct, or lets go of it. @param {number} cell */
function hold(cell) {
  held = cell === held ? -1 : cell;
  [action.failure, offered] = [undefined, undefined];
  render();
  const focused = choices.querySelector("[aria-pressed=true]") ?? straightened.buttonOf(cell);
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  // On a phone the choices lie over the foot of the dialog.
  dialog.style.setProperty("--covered", `${actions.offsetHeight}px`);
  straightened.buttonOf(cell).scrollIntoView({ block: "nearest" });
}

/** @param {number} value as in a Correction */
function correct(value) {
  const cell = held;
  held = -1;
  photo.correct(cell, value);
  const following = reading.value.line?.byHand ? photo.doubts().cells.find((other) => other > cell) : undefined;
  if (following === undefined) straightened.buttonOf(cell).focus({ preventScroll: true });
  else hold(following);
}

/** Asks for the number of each cell in turn. */
function enterByHand() {
  photo.readByHand();
  const [first] = photo.doubts().cells;
  if (first !== undefined) hold(first);
}

function accept() {
  photo.acceptDoubts();
  buttons.solve.focus();
}

async function putOntoTiles() {
  const shot = photo.shot();
  await closeDialog(dialog.id);
  if (shot) await usePicture(shot.file);
}

function onClose() {
  if (dialog.open) return;
  stopCamera();
  [action.failure, offered, held] = [undefined, undefined, -1];
}

/** @type {Record<keyof typeof buttons, () => unknown>} */
const onPress = {
  close: () => closeDialog(dialog.id),
  camera: useCamera,
  choose: () => choosers.image.click(),
  enlarge: toggleLarge,
  asFinished: () => offered && useAsFinished(offered),
  asPhoto: () => offered && useAsPhoto(offered),
  cancel: () => hold(held),
  isBlank: () => correct(0),
  accept: accept,
  solve: () => act(solveReading),
  byHand: enterByHand,
  areNumbers: enterByHand,
  takeBack: photo.takeBackCorrection,
  findGrid: () => photo.reread({ given: "nothing" }),
  addFinished: toggleFinished,
  ontoTiles: () => act(putOntoTiles),
  previous: photo.returnToPrevious,
};

/** @param {HTMLInputElement} chooser @param {(file: File) => void} take */
function onChosen(chooser, take) {
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) take(chooser.files[0]);
    chooser.value = "";
  });
}

function listen() {
  for (const [name, action] of Object.entries(onPress)) {
    buttons[/** @type {keyof typeof buttons} */ (name)].addEventListener("click", action);
  }
  onChosen(choosers.image, useAsPhoto);
  onChosen(choosers.camera, useAsPhoto);
  onChosen(choosers.finished, useAsFinished);
  const { columns, rows, pocket } = fields;
  columns.list.addEventListener("change", () => resize({ columns: Number(columns.list.value) }));
  rows.list.addEventListener("change", () => resize({ rows: Number(rows.list.value) }));
  pocket.list.addEventListener("change", () => photo.reread({ pocket: pocket.list.value }));
  dialog.addEventListener("close", onClose);
  // Escape first lets go of the cell that is being corrected.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || held < 0) return;
    event.preventDefault();
    hold(held);
  });
}

export function setUpReader() {
  panes.whole.append(overlay.root);
  panes.straight.append(straightened.root);
  listen();
  addDialog(dialog, photo.catchUp);
  languageChanged.follow(translate);
  for (const signal of [languageChanged, reading.changed, photo.readerChanged]) signal.follow(render);
}
