// What the user has put right in a reading. A correction belongs to a point of the photo and not to a cell's index,
// so it still holds when the photo is read again with its corners moved or with another size.

import { WALL, fromText, hasWalls, sizeOf, swapped } from "../rules.js";
import { perspective } from "./images.js";
import { boardCorners } from "./pocket.js";

/** @import {Board} from "../rules.js" */
/** @import {Point} from "./images.js" */
/** @import {Line} from "./reading.js" */
/**
 * The user's word on one cell.
 * @typedef {object} Correction
 * @property {Point} at the middle of the cell, in the photo
 * @property {number} value its number, or its place in the picture from 1; 0 for the blank
 * @property {string} scope where the value means that: "numbers", or the size of the picture's board
 */
/**
 * A reading with its corrections.
 * @typedef {object} Sighting
 * @property {Board} start
 * @property {Board} [goal] for a picture or a pocket; plain numbers may be meant for any goal
 * @property {boolean} picture whether the tiles show one
 * @property {number[]} places for a picture, the place of each cell's piece; the blank has the missing piece's
 * @property {number[]} values for a picture, each place as a Correction gives it; WALL for a wall
 * @property {number[]} unsure cells
 */

/** A correction applies to a cell whose middle is within this part of a cell from its point. */
const REACH = 0.4;

/** Numbered tiles under correction. */
class Numbers {
  /** The cells whose numbers the user has given. @type {Set<number>} */
  #given = new Set();

  /** @param {Board} start @param {Board | undefined} goal if it is fixed, so is the set of tiles */
  constructor(start, goal) {
    this.start = start;
    this.goal = goal;
    /** @type {number[]} */
    this.places = [];
    /** @type {number[]} */
    this.values = [];
  }

  /** @param {number} cell */
  valueAt(cell) {
    return this.start.tiles[cell];
  }

  /**
   * Gives a cell a number, and returns the other cell that this brings into question, or -1.
   * @param {number} cell
   * @param {number} tile
   */
  put(cell, tile) {
    const { tiles } = this.start;
    this.#given.add(cell);
    if (tiles[cell] === tile) return -1;
    const other = tiles.indexOf(tile);
    const occursOnce = (/** @type {number} */ number) => tiles.indexOf(number) === tiles.lastIndexOf(number);
    // The cell that had the number takes this one's, unless the user has spoken for it, or several tiles are alike.
    const isMixUp = other >= 0 && !this.#given.has(other) && occursOnce(tile) && occursOnce(tiles[cell]);
    // A board has just one blank, so that can only change places.
    const mustSwap = other >= 0 && (tile === 0 || tiles[cell] === 0 || this.goal !== undefined);
    if (isMixUp || mustSwap) this.start = swapped(this.start, cell, other);
    else if (tiles[cell] !== 0)
      this.start = { ...this.start, tiles: tiles.map((old, at) => (at === cell ? tile : old)) };
    return other;
  }
}

/** Picture tiles under correction. Each piece has a place of its own, even if others look like it. */
class Pieces {
  #shape;
  #blank;
  /** For each place, a number that it shares with the places that look like it. */
  #looks;
  #hasFinished;

  /**
   * @param {Board} start
   * @param {Board} goal
   * @param {boolean} hasFinished whether a finished picture fixes each place's look
   */
  constructor(start, goal, hasFinished) {
    this.#shape = start;
    this.#blank = start.tiles.indexOf(0);
    this.#looks = [...goal.tiles];
    this.#hasFinished = hasFinished;
    // A pocket is the blank's place, and like the walls beside it is no part of the picture.
    const isOutside = (/** @type {number} */ tile) => hasWalls(goal) && tile <= 0;
    let count = 0;
    this.values = goal.tiles.map((tile) => (isOutside(tile) ? tile : ++count));
    const isHome = (/** @type {number} */ cell) => start.tiles[cell] === goal.tiles[cell];
    const free = [...goal.tiles.keys()].filter((place) => !isHome(place));
    const take = (/** @type {number} */ tile) =>
      free.splice(
        free.findIndex((place) => goal.tiles[place] === tile),
        1,
      )[0];
    this.places = start.tiles.map((tile, cell) => (isHome(cell) ? cell : take(tile)));
  }

  /** @param {number} cell */
  valueAt(cell) {
    return cell === this.#blank ? 0 : this.values[this.places[cell]];
  }

  /** As Numbers.put, with a place from 1. @param {number} cell @param {number} value */
  put(cell, value) {
    const other = value === 0 ? this.#blank : this.places.indexOf(this.values.indexOf(value));
    if (other === cell) return -1;
    const [from, to] = [this.places[cell], this.places[other]];
    const areAlike = this.#looks[from] === this.#looks[to];
    [this.places[cell], this.places[other]] = [to, from];
    if (value === 0 || (hasWalls(this.#shape) && [cell, other].includes(this.#blank))) {
      this.#blank = this.#blank === cell ? other : cell;
    } else if (!this.#hasFinished) {
      [this.#looks[from], this.#looks[to]] = [this.#looks[to], this.#looks[from]];
    }
    return areAlike ? -1 : other;
  }

  /** Like tiles share the lowest of their places' numbers. @returns {Board} */
  get goal() {
    const missing = this.places[this.#blank];
    const looks = this.#looks.map((look, place) => (place === missing ? undefined : look));
    const tiles = looks.map((look) => (look === undefined ? 0 : this.values[looks.indexOf(look)]));
    return { ...this.#shape, tiles };
  }

  /** @returns {Board} */
  get start() {
    const { tiles } = this.goal;
    return { ...this.#shape, tiles: this.places.map((place) => tiles[place]) };
  }
}

/** A point of the photo, given in cells from the middle of a cell. @param {Line} line */
function locator({ board, corners }) {
  const { width, height } = fromText(board);
  const at = perspective(boardCorners(fromText(board), corners));
  return (/** @type {number} */ cell, right = 0, down = 0) =>
    at(((cell % width) + 0.5 + right) / width, (Math.floor(cell / width) + 0.5 + down) / height);
}

/** The cell that has a point of the photo near its middle, or -1. @param {Line} line @param {Point} point */
function cellAt(line, point) {
  const locate = locator(line);
  const distance = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  return fromText(line.board).tiles.findIndex((_, cell) => {
    const middle = locate(cell);
    return (
      distance(middle, point) <
      Math.min(distance(middle, locate(cell, REACH)), distance(middle, locate(cell, 0, REACH)))
    );
  });
}

/** @param {Line} line */
function scopeOf(line) {
  const board = fromText(line.board);
  return line.picture ? sizeOf(board) + (hasWalls(board) ? " with a pocket" : "") : "numbers";
}

/** @param {Line} line @param {number} cell @param {number} value @returns {Correction} */
export function correctionOf(line, cell, value) {
  return { at: locator(line)(cell), value, scope: scopeOf(line) };
}

/**
 * Applies corrections to a reading, in order. A cell that one of them changes in passing becomes doubtful.
 * @param {Line} line
 * @param {Correction[]} corrections
 * @param {boolean} hasFinished whether the tiles were matched with the finished picture
 * @returns {Sighting}
 */
export function corrected(line, corrections, hasFinished) {
  const [start, goal] = [fromText(line.board), line.goal ? fromText(line.goal) : undefined];
  const fixedGoal = hasWalls(start) ? goal : undefined;
  const tiles = line.picture && goal ? new Pieces(start, goal, hasFinished) : new Numbers(start, fixedGoal);
  const asRead = start.tiles.map((_, cell) => tiles.valueAt(cell));
  const unsure = new Set(line.unsure.map((cell) => cell - 1));
  for (const { at, value, scope } of corrections) {
    const cell = cellAt(line, at);
    if (cell < 0 || start.tiles[cell] === WALL || scope !== scopeOf(line)) continue;
    const other = tiles.put(cell, value);
    unsure.delete(cell);
    if (other >= 0 && (tiles.valueAt(other) !== asRead[other] || tiles.valueAt(other) === value)) unsure.add(other);
  }
  return {
    start: tiles.start,
    goal: tiles.goal,
    picture: line.picture,
    places: tiles.places,
    values: tiles.values,
    unsure: [...unsure],
  };
}
