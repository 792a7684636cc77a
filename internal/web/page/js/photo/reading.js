// The photo, what the engine read in it, and all that the user has said about it. Nothing here is dropped until
// another photo has been opened, and even then one step back is kept.

import { ApiError, ask } from "../api.js";
import { fetchBlob, keepBlob } from "../blobs.js";
import { PageError } from "../language.js";
import { fromText, isBoard, standard, toText } from "../rules.js";
import { Latest, Signal } from "../signal.js";
import { Slice } from "../state.js";
import { corrected, correctionOf } from "./corrections.js";
import { cutOut, toCanvas, toShot } from "./images.js";
import { boardCorners, framingOf } from "./pocket.js";
import { say } from "./words.js";

/** @import {Correction} from "./corrections.js" */
/** @import {Point} from "./images.js" */
/**
 * The line of read --json.
 * @typedef {object} Line
 * @property {string} board
 * @property {number[]} unsure cells, from 1
 * @property {string} [unsure_grid] why the grid is in doubt, if it is
 * @property {string} [goal]
 * @property {boolean} picture
 * @property {boolean} [byHand] whether the page has made this line up, for the user to fill in
 * @property {Point[]} corners of the board, less any pocket's line
 * @property {{board: string, unsure: number[], corners: Point[]}} [second] another board in the image
 */
/**
 * @typedef {object} Reading
 * @property {string} photo the id of its blob, or empty
 * @property {string} finished the same for the finished picture
 * @property {string} pocket
 * @property {number} columns
 * @property {number} rows
 * @property {Point[]} corners
 * @property {"nothing" | "size" | "corners"} given how much of the grid the user has set; the engine finds the rest
 * @property {Line | null} line
 * @property {boolean} outdated whether the photo is yet to be read with these settings
 * @property {Correction[]} corrections
 * @property {string} accepted the boards whose doubts the user has dismissed
 * @property {string} goal the name of the goal that the user has chosen, or empty
 * @property {Reading | null} previous what the photo before this one had come to
 */

const FINISHED_PIXELS = 1e6;

/** @type {Reading} */
const NO_READING = {
  photo: "",
  finished: "",
  pocket: "",
  columns: 4,
  rows: 4,
  corners: [
    [0.15, 0.15],
    [0.85, 0.15],
    [0.85, 0.85],
    [0.15, 0.85],
  ],
  given: "nothing",
  line: null,
  outdated: false,
  corrections: [],
  accepted: "",
  goal: "",
  previous: null,
};

export const reading = new Slice("reading", "solve", NO_READING, isSound);
/** Sent when the photo has loaded, or the failure has changed. */
export const readerChanged = new Signal();

/** The photo that is loaded. @type {{id: string, canvas: HTMLCanvasElement, file: Blob} | undefined} */
let loaded;
/** Why the photo could not be read. @type {unknown} */
export let failure;

const asking = new Latest();

/** @param {Reading} value */
function isSound({ corners, line, corrections, finished }) {
  return corners.length === 4 && (!line || isBoard(corrected(line, corrections, finished !== "").start));
}

/** The photo, once it has loaded. */
export function shot() {
  return loaded?.id === reading.value.photo ? loaded : undefined;
}

/** What was read, with the user's corrections. @param {Reading} of */
export function sighting(of = reading.value) {
  const { line, corrections, finished } = of;
  return line ? corrected(line, corrections, finished !== "") : undefined;
}

/** The board alone, cut out of a photo as it was read. @param {HTMLCanvasElement} canvas @param {Line} line */
export function cutBoard(canvas, { board, corners }) {
  return cutOut(canvas, boardCorners(fromText(board), corners));
}

/** The sighting of the image's other board, if it has one. */
export function secondSighting() {
  const { line, corrections } = reading.value;
  return line?.second && corrected({ ...line.second, picture: false }, corrections, false);
}

/** What an answer would rest on: the board, and the other board if that is the goal. */
function boardsInUse() {
  const boards = [sighting(), reading.value.goal === "second" ? secondSighting() : undefined];
  return { boards, text: boards.map((seen) => seen && toText(seen.start)).join() };
}

/** The doubts that the user has neither corrected nor dismissed. While there are any, the board gets no answer. */
export function doubts() {
  const { line, accepted, goal } = reading.value;
  const { boards, text } = boardsInUse();
  const [cells, goalCells] = boards.map((seen) => (seen && accepted !== text ? seen.unsure : []));
  // To choose the second of two boards as the goal is to say which one is the start.
  const isSettled = accepted === text || (line?.unsure_grid === "two_boards" && goal === "second");
  const grid = isSettled ? "" : (line?.unsure_grid ?? "");
  return { cells, goalCells, grid, any: grid !== "" || cells.length + goalCells.length > 0 };
}

export function foundNoBoard() {
  return failure instanceof ApiError && failure.code === "no_board";
}

/** @param {unknown} error */
function report(error) {
  failure = error;
  readerChanged.send();
}

/** @param {AbortSignal} signal */
async function loadPhoto(signal) {
  const { photo: id } = reading.value;
  if (shot()) return;
  const file = await fetchBlob(id);
  if (!file) throw new PageError(() => say().photoLost);
  const canvas = await toCanvas(file);
  signal.throwIfAborted();
  loaded = { id, canvas, file };
  readerChanged.send();
}

/** @param {AbortSignal} signal @returns {Promise<Line>} */
async function askEngine(signal) {
  const { pocket, columns, rows, corners, given, finished } = reading.value;
  const query = new URLSearchParams({ pocket });
  if (given !== "nothing") query.set("size", `${columns}x${rows}`);
  if (given === "corners") query.set("corners", corners.join());
  const picture = finished && (await fetchBlob(finished));
  if (picture) query.set("picture", String(picture.size));
  const body = await new Blob([shot()?.file ?? "", picture ?? ""]).arrayBuffer();
  return ask(`page/image?${query}`, new Uint8Array(body), signal);
}

/** @param {Line} line */
function adopt(line) {
  const { columns, rows } = framingOf(fromText(line.board)) ?? reading.value;
  failure = undefined;
  reading.set({ line, corners: line.corners, columns, rows, outdated: false });
}

/** Whether the user is entering the numbers. They go on with that if a change of the grid does not help the engine. */
function isByHand() {
  const { line, given, finished, pocket } = reading.value;
  return line?.byHand === true && given !== "nothing" && !finished && !pocket;
}

/** Loads the photo and reads it, as far as either is still to be done. */
export function catchUp() {
  report(undefined);
  if (!reading.value.photo) return;
  const read = async (/** @type {AbortSignal} */ signal) => {
    await loadPhoto(signal);
    if (!reading.value.outdated) return;
    const line = await askEngine(signal);
    if (line.picture && isByHand()) return readByHand();
    // The engine looks for no other board once it is told where the board is.
    return adopt(reading.value.given === "corners" ? { second: reading.value.line?.second, ...line } : line);
  };
  asking.persist(read, (error) => {
    failure = error;
    if (foundNoBoard() && isByHand()) return readByHand();
    if (reading.value.outdated) reading.set({ line: null });
    return report(error);
  });
}

/** Changes how the photo is read, and reads it again. @param {Partial<Reading>} change */
export function reread(change) {
  reading.set({ ...change, outdated: true });
  catchUp();
}

/**
 * Moves a corner. The photo is read again by catchUp, once the corner is let go.
 * @param {number} corner
 * @param {Point} point
 */
export function moveCorner(corner, point) {
  asking.cancel();
  failure = undefined;
  const corners = reading.value.corners.map((old, at) => (at === corner ? point : old));
  reading.set({ corners, given: "corners", outdated: true });
}

/** Scales a finished picture down, stores it and returns its id. @param {Blob} file */
export async function keepFinished(file) {
  return keepBlob((await toShot(file, FINISHED_PIXELS)).file);
}

/**
 * Begins on another photo. If the file is none, this throws and changes nothing.
 * @param {Blob} file
 * @param {Partial<Reading>} known what is known of the puzzle already
 * @param {AbortSignal} signal
 */
export async function openPhoto(file, known, signal) {
  const next = await toShot(file);
  const id = await keepBlob(next.file);
  signal.throwIfAborted();
  loaded = { id, ...next };
  reread({
    ...NO_READING,
    ...known,
    photo: id,
    previous: reading.value.photo ? { ...reading.value, previous: null } : null,
  });
}

/** Exchanges the photo with the one before it. */
export function returnToPrevious() {
  const { previous } = reading.value;
  reading.set({ ...previous, previous: { ...reading.value, previous: null } });
  catchUp();
}

/** Stands in for the engine where it found no numbers: every cell is doubtful until the user gives its number. */
export function readByHand() {
  const { columns, rows, corners } = reading.value;
  const board = standard("last", columns, rows);
  const unsure = board.tiles.map((_, cell) => cell + 1);
  asking.cancel();
  adopt({ board: toText(board), unsure, picture: false, byHand: true, corners });
}

/** Makes the image's other board the start, and the start its other board. */
export function exchangeBoards() {
  const { line } = reading.value;
  if (!line?.second) return;
  const { board, unsure, corners, unsure_grid } = line;
  asking.cancel();
  reading.set({ given: "corners" });
  adopt({ ...line.second, unsure_grid, picture: false, second: { board, unsure, corners } });
}

/** @param {number} cell @param {number} value as in a Correction */
export function correct(cell, value) {
  const { line, corrections } = reading.value;
  if (line) reading.set({ corrections: [...corrections, correctionOf(line, cell, value)] });
}

export function takeBackCorrection() {
  reading.set({ corrections: reading.value.corrections.slice(0, -1) });
}

export function acceptDoubts() {
  reading.set({ accepted: boardsInUse().text });
}
