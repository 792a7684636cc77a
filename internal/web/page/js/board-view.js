// Draws a board, and describes it to screen readers as a grid.

import { make } from "./dom.js";
import { words } from "./language.js";
import { ANY, OPPOSITE, WALL, cellsAhead, isPartial, sizeOf } from "./rules.js";

/** @import {Board, Slide} from "./rules.js" */
/**
 * A picture, its width over its height, and the board on which its pieces are in order.
 * @typedef {{url: string, aspect: number, whole: Board, numbers: boolean}} Cut
 */
/**
 * @typedef {object} Look
 * @property {string} label the board's name
 * @property {Board} [goal] tints the tiles that are home; a partial one dims those that it does not name
 * @property {boolean[]} [free] which cells to dim, if not those
 * @property {Slide} [next] marks the tiles to push
 * @property {number} [held] a cell picked for swapping
 * @property {number[]} [suspects] cells to point out
 * @property {Cut} [cut]
 */

/** The most that a picture makes a tile wider than high, or higher than wide. */
const MOST_STRETCH = 3;

export class BoardView {
  /** The position on show. @type {Board} */
  board = { width: 0, height: 0, tiles: [] };
  /** The tile elements, by the cell that they stand on. @type {HTMLElement[]} */
  tiles = [];
  /** @type {HTMLElement[]} */
  cells = [];
  grid = make("div", { class: "cells" });
  #layer = make("div", { class: "tiles", "aria-hidden": "true" });
  #interactive;

  /**
   * @param {HTMLElement} root
   * @param {boolean} interactive whether the cells take the pointer and the focus
   */
  constructor(root, interactive = false) {
    this.root = root;
    this.#interactive = interactive;
    this.grid.role = interactive ? "grid" : "table";
    root.classList.add("board");
    root.classList.toggle("touchable", interactive);
    root.append(make("div", { class: "field-of-play" }, this.#layer, this.grid));
  }

  /** @param {Board} board @param {Look} look */
  show(board, look) {
    if (sizeOf(board) !== sizeOf(this.board)) this.#build(board);
    this.#rearrange(board);
    this.board = board;
    this.grid.ariaLabel = look.label;
    this.root.style.setProperty("--digits", String(String(Math.max(...board.tiles)).length));

    const pushed = look.next ? cellsAhead(board, look.next.direction, look.next.count) : [];
    const named = look.goal && isPartial(look.goal) ? new Set(look.goal.tiles) : undefined;
    board.tiles.forEach((tile, cell) => {
      const { classList, dataset } = this.tiles[cell];
      const isWall = tile === WALL;
      const free = tile === ANY || (!isWall && (look.free?.[cell] ?? named?.has(tile) === false));
      classList.toggle("free", free);
      classList.toggle("home", !free && !isWall && look.goal?.tiles[cell] === tile);
      classList.toggle("marked", pushed.includes(cell) || look.held === cell);
      classList.toggle("suspect", look.held !== cell && (look.suspects?.includes(cell) ?? false));
      if (look.next && pushed.includes(cell)) dataset.push = OPPOSITE[look.next.direction];
      else delete dataset.push;
      this.cells[cell].classList.toggle("wall", isWall);
      this.cells[cell].ariaLabel = nameOf(tile);
      if (this.#interactive) this.cells[cell].ariaSelected = String(look.held === cell || look.free?.[cell] === false);
    });
    this.#paste(look.cut);
  }

  /** Makes one cell the grid's stop for the Tab key, moving the focus if the grid has it. @param {number} cell */
  settleOn(cell) {
    const focused = this.grid.contains(document.activeElement);
    this.cells.forEach((element, at) => (element.tabIndex = at === cell ? 0 : -1));
    if (focused) this.cells[cell].focus({ preventScroll: true });
  }

  /** @param {HTMLElement} tile @param {number} cell */
  place(tile, cell) {
    tile.style.setProperty("--x", String(cell % this.board.width));
    tile.style.setProperty("--y", String(Math.floor(cell / this.board.width)));
  }

  /** The cell of an element, or -1. @param {EventTarget | null} target */
  cellOf(target) {
    return this.cells.findIndex((cell) => cell === target);
  }

  /** @param {Board} board */
  #build({ width, height, tiles }) {
    this.root.style.setProperty("--columns", String(width));
    this.root.style.setProperty("--rows", String(height));
    this.cells = tiles.map(() => make("div", { class: "cell", role: this.#interactive ? "gridcell" : "cell" }));
    this.grid.replaceChildren(
      ...Array.from({ length: height }, (_, row) =>
        make("div", { role: "row" }, ...this.cells.slice(row * width, (row + 1) * width)),
      ),
    );
    this.#layer.replaceChildren();
    this.tiles = [];
    this.board = { width, height, tiles: [] };
    if (this.#interactive) this.settleOn(0);
  }

  /** Moves each tile's element to its new cell, so that it slides there. @param {Board} board */
  #rearrange({ tiles }) {
    const before = this.board.tiles;
    /** Tiles may repeat, so each number has a list. @type {Map<number, HTMLElement[]>} */
    const loose = new Map();
    before.forEach((tile, cell) => {
      if (tile === tiles[cell]) return;
      if (tile === WALL) this.tiles[cell].remove(); // walls do not slide
      else loose.set(tile, [...(loose.get(tile) ?? []), this.tiles[cell]]);
    });
    this.tiles = tiles.map((tile, cell) => {
      if (tile === before[cell]) return this.tiles[cell];
      const element = loose.get(tile)?.pop() ?? this.#layer.appendChild(makeTile(tile));
      this.place(element, cell);
      return element;
    });
    for (const element of [...loose.values()].flat()) element.remove();
  }

  /** @param {Cut | undefined} cut */
  #paste(cut) {
    this.root.classList.toggle("pictured", cut !== undefined);
    this.root.classList.toggle("numberless", cut?.numbers === false);
    const { width, height, tiles } = this.board;
    // The board takes the picture's shape, so none of it is cut off.
    const stretch = cut ? Math.min(MOST_STRETCH, Math.max(1 / MOST_STRETCH, (cut.aspect * height) / width)) : 1;
    this.root.style.setProperty("--stretch", String(stretch));
    if (!cut) return;
    const offset = (/** @type {number} */ at, /** @type {number} */ cells) =>
      `${cells === 1 ? 0 : (100 * at) / (cells - 1)}%`;
    this.root.style.setProperty("--picture", `url("${cut.url}")`);
    tiles.forEach((tile, cell) => {
      const piece = cut.whole.tiles.indexOf(tile);
      this.tiles[cell].style.setProperty(
        "--piece",
        `${offset(piece % width, width)} ${offset(Math.floor(piece / width), height)}`,
      );
    });
  }
}

/** What a screen reader is told of a cell. @param {number} tile */
function nameOf(tile) {
  if (tile === WALL) return words.wall;
  if (tile === ANY) return words.anyTile;
  return tile === 0 ? words.blank : String(tile);
}

/** @param {number} tile */
function makeTile(tile) {
  if (tile === WALL) return make("div", { class: "tile wall" });
  const number = make("span", { class: "number" }, tile === 0 ? "" : tile === ANY ? "?" : String(tile));
  return make("div", { class: tile === 0 ? "tile blank" : "tile" }, make("div", { class: "face" }, number));
}
