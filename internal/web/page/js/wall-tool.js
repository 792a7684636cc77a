// The tool with which a tap, a key or a drag on the Solve section's board puts up walls, or takes them down.

import { speak, toast } from "./dom.js";
import { words } from "./language.js";
import { editWork, sideOnShow, work } from "./puzzle.js";
import { WALL } from "./rules.js";
import { endRun } from "./state.js";
import { withWallToggled, withoutWalls } from "./walls.js";

/** @import {Drag} from "./gestures.js" */
/** @import {Work} from "./puzzle.js" */

/** During a drag, whether it puts walls up. It does if it began on a tile. @type {boolean | undefined} */
let builds;

const isWall = (/** @type {number} */ cell) => work.value.start.tiles[cell] === WALL;

/** @param {Work} next @param {string} [run] see Slice.edit */
function apply({ start, goal, matters, picture }, run) {
  editWork({ start, goal, matters, picture }, run);
}

/** @param {number} cell @param {string} [run] see Slice.edit */
export function toggleWall(cell, run) {
  const next = withWallToggled(work.value, sideOnShow(), cell);
  if (!next) return toast(words.lastTile);
  apply(next, run);
  const { width, tiles } = next[sideOnShow()];
  const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
  return speak(isWall(cell) ? words.wallPut(row, column) : words.wallTaken(row, column, words.tileName(tiles[cell])));
}

/** Does to each cell that a drag passes over what it did to the first, as one step of Undo. @param {Drag} drag */
export function dragWalls({ from, over }) {
  builds ??= !isWall(from);
  for (const cell of [from, over]) {
    if (cell >= 0 && isWall(cell) !== builds) toggleWall(cell, "walls");
  }
}

export function endWallDrag() {
  builds = undefined;
  endRun();
}

export function removeWalls() {
  apply(withoutWalls(work.value));
  speak(words.wallsRemoved);
}
