// Typing numbers straight onto a board, which goes on from cell to cell. A cell always shows what was typed into it.
// Where the board has that tile to spare, the two change places, so that it stays a board at every key.
// The typing passes over walls, so they may be typed or left out; an = on any other cell makes it one.

import { WALL } from "./rules.js";
import { endRun } from "./state.js";

/** @import {BoardView} from "./board-view.js" */
/** @import {Board} from "./rules.js" */
/** @typedef {{cell: number, tile: number}} Entry */

/** Milliseconds after which a number that could go on, such as the 1 of 12, is taken as whole. */
const DIGIT_PAUSE = 1500;
const BLANKS = [".", "x", "X", "_", "*"];
const SEPARATORS = [" ", "Enter", ",", "/", ";"];

/**
 * A board with some tiles typed onto it. One that is typed too often, or that the board lacks, overwrites its cell.
 * Walls never change places.
 * @param {Board} board
 * @param {readonly Entry[]} entries
 * @returns {Board}
 */
function typedOnto(board, entries) {
  const tiles = [...board.tiles];
  /** @type {Set<number>} */
  const placed = new Set();
  for (const { cell, tile } of entries) {
    const from = [cell, ...tiles.keys()].find((at) => tiles[at] === tile && !placed.has(at));
    if (from === undefined || tile === WALL || tiles[cell] === WALL) continue;
    [tiles[from], tiles[cell]] = [tiles[cell], tile];
    placed.add(cell);
  }
  return overwritten({ ...board, tiles }, entries);
}

/** @param {Board} board @param {readonly Entry[]} entries @returns {Board} */
function overwritten(board, entries) {
  const tiles = [...board.tiles];
  for (const { cell, tile } of entries) tiles[cell] = tile;
  return { ...board, tiles };
}

export class BoardTyping {
  /** What has been typed since the typing began. @type {Entry[]} */
  #entries = [];
  /** Puts entries on the board as it was then. @type {(entries: Entry[]) => Board} */
  #enter = () => this.#view.board;
  /** The digits of the last entry, while more may follow. */
  #digits = "";
  /** The puzzle's tiles when the typing began. @type {readonly number[]} */
  #tiles = [];
  /** The walls that have been passed over since the last entry, and whose = may yet be typed. */
  #wallsPassed = 0;
  #timer = 0;
  #view;
  #puzzleBoard;
  #change;

  /**
   * @param {BoardView} view
   * @param {() => Board} puzzleBoard has the right tiles; the view has others while it shows a slip
   * @param {(board: Board) => void} change
   */
  constructor(view, puzzleBoard, change) {
    this.#view = view;
    this.#puzzleBoard = puzzleBoard;
    this.#change = change;
  }

  /**
   * Takes a key pressed on a cell, and reports whether it was part of the typing.
   * @param {string} key
   * @param {number} cell
   */
  take(key, cell) {
    if (/^\d$/.test(key)) this.#type(key, cell);
    else if (BLANKS.includes(key)) this.#type("0", this.#finishNumber() ?? cell);
    else if (key === "=") this.#typeWall(this.#finishNumber() ?? cell);
    else if (this.#entries.length > 0 && SEPARATORS.includes(key)) this.#finishNumber();
    else if (this.#entries.length > 0 && key === "Backspace") this.#takeBack();
    else return false;
    return true;
  }

  /** Ends the typing: the next digit begins a new step of Undo. */
  end() {
    if (this.#entries.length > 0) endRun();
    clearTimeout(this.#timer);
    [this.#entries, this.#digits, this.#wallsPassed] = [[], "", 0];
  }

  /** @param {string} digit @param {number} cell */
  #type(digit, cell) {
    this.#begin();
    const tiles = this.#tiles;
    const digits = (this.#digits += digit);
    // Many people number the blank after the last tile, as 16 on a 4x4 board.
    const isBlank = Number(digits) === tiles.length && !tiles.includes(tiles.length);
    this.#put({ cell, tile: isBlank ? 0 : Number(digits) });
    clearTimeout(this.#timer);
    const couldGoOn = tiles.some((tile) => String(tile).length > digits.length && String(tile).startsWith(digits));
    if (couldGoOn) this.#timer = setTimeout(() => this.#finishNumber(), DIGIT_PAUSE);
    else this.#finishNumber();
  }

  /** @param {number} cell */
  #typeWall(cell) {
    if (this.#wallsPassed > 0) {
      this.#wallsPassed--;
      return;
    }
    this.#begin();
    this.#put({ cell, tile: WALL });
    this.#goOn();
  }

  /** Notes the board that is typed onto, unless the typing has begun already. */
  #begin() {
    if (this.#entries.length > 0) return;
    const { board } = this.#view;
    // A slip is mended by typing over it, which must move no other tile.
    const enter = board === this.#puzzleBoard() ? typedOnto : overwritten;
    this.#enter = (entries) => enter(board, entries);
    this.#tiles = this.#puzzleBoard().tiles;
  }

  /** @param {Entry} entry */
  #put(entry) {
    this.#entries = [...this.#entries.filter(({ cell }) => cell !== entry.cell), entry];
    this.#change(this.#enter(this.#entries));
  }

  /** Goes on to the next cell, and returns it, if a number was under way. */
  #finishNumber() {
    clearTimeout(this.#timer);
    if (this.#digits === "") return undefined;
    this.#digits = "";
    return this.#goOn();
  }

  /** Goes to the first open cell after the last entry's, if there is one, and returns the cell that it is then on. */
  #goOn() {
    const { tiles } = this.#view.board;
    const { cell } = this.#entries[this.#entries.length - 1];
    const next = tiles.findIndex((tile, at) => at > cell && tile !== WALL);
    this.#wallsPassed = (next < 0 ? tiles.length : next) - cell - 1;
    this.#view.settleOn(Math.max(next, cell));
    return Math.max(next, cell);
  }

  #takeBack() {
    const [{ cell }] = this.#entries.splice(-1);
    [this.#digits, this.#wallsPassed] = ["", 0];
    this.#change(this.#enter(this.#entries));
    this.#view.settleOn(cell);
  }
}
