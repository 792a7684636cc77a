// Putting up walls and taking them down. A wall takes a tile out of the puzzle, so the start and the goal both change.

import { cellsThatMatter } from "./puzzle.js";
import { WALL, openCells, sorted, standard, swapped } from "./rules.js";

/** @import {Work} from "./puzzle.js" */
/** @import {Board} from "./rules.js" */
/** @import {Side} from "./text-fields.js" */

/** The blank and one tile. */
const FEWEST_OPEN_CELLS = 2;

/** @param {Board} board @param {number} cell @param {number} tile @returns {Board} */
function withTile(board, cell, tile) {
  return { ...board, tiles: board.tiles.map((old, at) => (at === cell ? tile : old)) };
}

/**
 * A board with a wall on a cell, and without a tile. What stood on the cell goes to that tile's place.
 * @param {Board} board
 * @param {number} cell
 * @param {number} tile
 */
function without(board, cell, tile) {
  const place = board.tiles[cell] === tile ? cell : board.tiles.indexOf(tile);
  return withTile(swapped(board, cell, place), cell, WALL);
}

/**
 * The tile that a wall puts out: the one on its cell. The blank must stay, so it takes the place of the tile that is
 * next to it in the goal's order.
 * @param {Work} work
 * @param {Side} side
 * @param {number} cell
 */
function tileToRemove(work, side, cell) {
  const tiles = work[side].tiles.filter((tile) => tile > 0);
  return work[side].tiles[cell] || (work.goalName === "first" ? Math.min(...tiles) : Math.max(...tiles));
}

/**
 * The tile for a cell whose wall is taken down: the cell's usual number if that is free, or else the least that is.
 * @param {Work} work
 * @param {number} cell
 */
function tileToAdd({ start, goalName }, cell) {
  const usual = standard(goalName === "custom" ? "last" : goalName, start.width, start.height).tiles[cell];
  const taken = new Set(start.tiles);
  let tile = taken.has(usual) ? 1 : usual;
  while (taken.has(tile)) tile++;
  return tile;
}

/**
 * The work with a cell made a wall, or a wall made a tile; undefined if that would leave no tile.
 * @param {Work} work
 * @param {Side} side the board that is on show, whose other tiles stay where they are
 * @param {number} cell
 * @returns {Work | undefined}
 */
export function withWallToggled(work, side, cell) {
  const wasWall = work.start.tiles[cell] === WALL;
  if (!wasWall && openCells(work.start).length <= FEWEST_OPEN_CELLS) return undefined;
  const tile = wasWall ? tileToAdd(work, cell) : tileToRemove(work, side, cell);
  const [start, own] = [work.start, work.goal].map((board) => (wasWall ? withTile : without)(board, cell, tile));
  const goal = work.goalName === "custom" ? own : sorted(work.goalName, start);
  const { matters, picture } = work;
  return {
    ...work,
    start,
    goal,
    matters: matters && cellsThatMatter(goal, (at) => matters.includes(at)),
    // A picture of the scrambled puzzle is cut afresh.
    picture: picture?.whole ? { ...picture, needsGap: true } : picture,
  };
}

/** The work with a tile in place of each wall. @param {Work} work */
export function withoutWalls(work) {
  const walls = [...work.start.tiles.keys()].filter((cell) => work.start.tiles[cell] === WALL);
  return walls.reduce((next, cell) => withWallToggled(next, "start", cell) ?? next, work);
}
