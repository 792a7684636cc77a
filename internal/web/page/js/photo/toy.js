// The puzzle in the user's hands, which is more than the page's start: it has their own tiles, and perhaps two that
// they are yet to swap.

import { fetchBlob, keepBlob } from "../blobs.js";
import { cutFor } from "../picture.js";
import { puzzle, work } from "../puzzle.js";
import { fromText, layoutOf, swapped, toText } from "../rules.js";
import { Signal } from "../signal.js";
import { Slice } from "../state.js";
import { encode } from "./images.js";

/** @import {Board} from "../rules.js" */
/** @import {Sighting} from "./corrections.js" */

/** The last puzzle that was read. */
const photographed = new Slice("photo", "solve", {
  start: "",
  /** Version 1 of the stored work may have none. */
  goal: "",
  /** The id of the whole photo. */
  photo: "",
  /** The id of the start as cut out of the photo, and its width over its height. */
  id: "",
  aspect: 1,
  numbered: true,
  /** The starts that the same toy has had since. @type {string[]} */
  later: [],
});

/** The start that a swap by hand gives, and the cells of that swap. */
const mended = new Slice("mended", "solve", { start: "", cells: /** @type {number[]} */ ([]) });

export const tilesLoaded = new Signal();

let loaded = { id: "", url: "" };

/**
 * Remembers the toy in a photo.
 * @param {string} photo its id
 * @param {HTMLCanvasElement} cut the toy alone
 * @param {Sighting} sighting
 * @param {Board} goal
 */
export async function keepToy(photo, cut, { start, picture }, goal) {
  const id = await keepBlob(await encode(cut));
  const look = { photo, id, aspect: cut.width / cut.height, numbered: !picture };
  photographed.set({ ...look, start: toText(start), goal: toText(goal), later: [] });
  mended.set({ start: "" });
}

/** Whether the toy that was read has been in the position of the page's start. */
function isKnownPosition() {
  const { start, later } = photographed.value;
  return [start, ...later].includes(toText(puzzle.start));
}

/**
 * Whether the page's puzzle is the toy that was read. One that was typed in again is known by its goal or its picture.
 */
function isPhotographed() {
  const { goal, numbered } = photographed.value;
  if (isKnownPosition()) return true;
  const isDistinctive = !layoutOf(puzzle.goal) || (!numbered && Boolean(work.value.picture?.whole));
  return goal === toText(puzzle.goal) && isDistinctive;
}

/** The id of the photo that the page's puzzle was read from, or none, and whether it shows the present start. */
export function sourceOfToy() {
  const { photo, start } = photographed.value;
  return { photo: isPhotographed() ? photo : "", showsStart: start === toText(puzzle.start) };
}

/** The two cells of the page's start whose tiles the user must first swap by hand, or none. */
export function swapByHand() {
  const wasSwapped = mended.value.start === toText(puzzle.start) && work.value.startText === null;
  return wasSwapped ? mended.value.cells : [];
}

/**
 * Notes that the toy is now in another position, and returns the start that the page must be given for it.
 * @param {Board} board
 * @param {number[]} swap two cells to swap by hand, or none
 */
export function moveToy(board, swap) {
  const start = swap.length > 0 ? swapped(board, swap[0], swap[1]) : board;
  if (isPhotographed()) photographed.set({ later: [...photographed.value.later, toText(start)] });
  mended.set({ start: toText(start), cells: swap });
  return start;
}

/** @param {string} id */
async function loadTiles(id) {
  URL.revokeObjectURL(loaded.url);
  loaded = { id, url: "" };
  const photo = await fetchBlob(id);
  if (photo && loaded.id === id) loaded = { id, url: URL.createObjectURL(photo) };
  tilesLoaded.send();
}

/** How to draw the toy: with the tiles cut out of its photo once that has loaded, or else as the page draws it. */
export function lookOfToy() {
  const { id, aspect, start, numbered } = photographed.value;
  // A start that was typed in again may have corrected a number, and the photo would then show the wrong one.
  const photoFits = isPhotographed() && (isKnownPosition() || !numbered);
  if (photoFits && loaded.id !== id) loadTiles(id);
  if (photoFits && loaded.url)
    return { cut: { url: loaded.url, aspect, whole: fromText(start), numbers: false }, numbered };
  const cut = cutFor(puzzle.goal);
  return { cut, numbered: cut?.numbers ?? true };
}
