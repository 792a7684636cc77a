// Where a pocket toy's picture lies on its board. The toy is a board with walls, which has one line more than the
// picture: wall, but for a pocket at one end. The engine's size and corners are those of the picture alone.

import { WALL, openCells } from "../rules.js";
import { perspective } from "./images.js";

/** @import {Board} from "../rules.js" */
/** @import {Point} from "./images.js" */
/**
 * @typedef {object} Framing
 * @property {string} pocket its place, as the engine names it; empty for a board with no walls
 * @property {number} left the columns of the board before the picture
 * @property {number} top the rows above it
 * @property {number} columns of the picture
 * @property {number} rows
 */

/**
 * Undefined for a board with other walls than a pocket's, which no photo is read as.
 * @param {Board} board
 * @returns {Framing | undefined}
 */
export function framingOf(board) {
  const { width, height, tiles } = board;
  const walls = tiles.length - openCells(board).length;
  if (walls === 0) return { pocket: "", left: 0, top: 0, columns: width, rows: height };
  const row = (/** @type {number} */ y) => tiles.slice(y * width, (y + 1) * width);
  const column = (/** @type {number} */ x) => tiles.filter((_, cell) => cell % width === x);
  const level = { ends: ["left", "right"], columns: width, rows: height - 1 };
  const upright = { ends: ["top", "bottom"], columns: width - 1, rows: height };
  const sides = [
    { side: "above", line: row(0), left: 0, top: 1, ...level },
    { side: "below", line: row(height - 1), left: 0, top: 0, ...level },
    { side: "left", line: column(0), left: 1, top: 0, ...upright },
    { side: "right", line: column(width - 1), left: 0, top: 0, ...upright },
  ];
  for (const { side, line, ends, ...picture } of sides) {
    const end = [line[0], line.at(-1)].findIndex((tile) => tile !== WALL);
    const isPocketLine = end >= 0 && line.length === walls + 1 && line.filter((tile) => tile === WALL).length === walls;
    if (isPocketLine) return { pocket: `${side}-${ends[end]}`, ...picture };
  }
  return undefined;
}

/** @param {number} left @param {number} top @param {number} right @param {number} bottom @returns {Point[]} */
function rectangle(left, top, right, bottom) {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The corners of a whole board in a photo. @param {Board} board @param {Point[]} corners those of its picture */
export function boardCorners(board, corners) {
  const framing = framingOf(board);
  if (!framing?.pocket) return corners;
  const { left, top, columns, rows } = framing;
  const outline = rectangle(-left / columns, -top / rows, (board.width - left) / columns, (board.height - top) / rows);
  return outline.map(([u, v]) => perspective(corners)(u, v));
}

/** The corners of a board's picture, in an image of the board alone. @param {Board} board */
export function pictureCorners(board) {
  const { width, height } = board;
  const { left = 0, top = 0, columns = width, rows = height } = framingOf(board) ?? {};
  return rectangle(left / width, top / height, (left + columns) / width, (top + rows) / height);
}
