// The board as if seen from straight ahead, where every cell is as large as the next and nothing lies over it, and
// the choices for a cell that is being corrected.

import { make, makeButton } from "../dom.js";
import { words } from "../language.js";
import { WALL, openTiles } from "../rules.js";
import { putTogether } from "./images.js";
import { say } from "./words.js";

/** @import {Sighting} from "./corrections.js" */

/** A steep photo foreshortens the tiles, so each is drawn at most this much wider than high, or higher than wide. */
const MOST_STRETCH = 1.25;

/**
 * Lays a grid of buttons over a canvas.
 * @param {HTMLElement} root
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} shape
 */
function shapeLike(root, canvas, { width, height }) {
  const stretch = Math.min(MOST_STRETCH, Math.max(1 / MOST_STRETCH, (canvas.width * height) / (canvas.height * width)));
  root.style.setProperty("--aspect", String((stretch * width) / height));
  root.style.setProperty("--columns", String(width));
  root.style.setProperty("--rows", String(height));
}

/** What a cell holds, as in a Correction. @param {Sighting} sighting @param {number} cell */
function valueAt({ start, picture, places, values }, cell) {
  return picture && start.tiles[cell] !== 0 ? values[places[cell]] : start.tiles[cell];
}

export class Straightened {
  #image = make("div");
  #cells = make("div", { id: "photo-cells", class: "over" });
  root = make("div", { id: "photo-straight", class: "sheet" }, this.#image, this.#cells);
  #onCell;

  /** @param {(cell: number) => void} onCell */
  constructor(onCell) {
    this.#onCell = onCell;
  }

  /**
   * @param {HTMLCanvasElement} cut
   * @param {Sighting} sighting
   * @param {number[]} unsure cells
   * @param {number} held the cell being corrected, or -1
   */
  show(cut, sighting, unsure, held) {
    const { tiles, width } = sighting.start;
    if (this.#image.firstChild !== cut) this.#image.replaceChildren(cut);
    shapeLike(this.root, cut, sighting.start);
    if (this.#cells.children.length !== tiles.length) {
      this.#cells.replaceChildren(...tiles.map((_, cell) => makeButton({}, () => this.#onCell(cell), make("span"))));
    }
    this.#cells.querySelectorAll("button").forEach((button, cell) => {
      const [value, doubtful] = [valueAt(sighting, cell), unsure.includes(cell)];
      button.children[0].textContent = `${value === WALL ? "=" : value || "–"}${doubtful ? "?" : ""}`;
      button.disabled = value === WALL;
      button.classList.toggle("doubtful", doubtful);
      button.ariaPressed = String(cell === held);
      button.ariaLabel = say().cell(
        Math.floor(cell / width) + 1,
        (cell % width) + 1,
        value === WALL ? words.wall : String(value || words.blank),
        doubtful,
      );
    });
  }

  /** @param {number} cell */
  buttonOf(cell) {
    return this.#cells.querySelectorAll("button")[cell];
  }
}

/** The picture as it will be. @param {HTMLCanvasElement} cut @param {Sighting} sighting @param {...HTMLElement} over */
export function makeFinished(cut, sighting, ...over) {
  const root = make("div", { class: "sheet finished" }, putTogether(cut, sighting), ...over);
  shapeLike(root, cut, sighting.start);
  return root;
}

/**
 * A button for each number that a cell may hold, or for each place of the picture.
 * @param {HTMLCanvasElement} cut
 * @param {Sighting} sighting
 * @param {number} held the cell being corrected
 * @param {(value: number) => void} onPick takes a value as in a Correction
 */
export function makeChoices(cut, sighting, held, onPick) {
  const { start, goal, picture, places, values } = sighting;
  const current = picture ? values[places[held]] : start.tiles[held];
  const choice = (/** @type {number} */ value) =>
    makeButton(
      { "aria-label": value || words.blank, "aria-pressed": String(value === current) },
      () => onPick(value),
      picture ? "" : String(value || "–"),
    );
  if (picture) {
    const choices = values.map((value) => (value === WALL ? make("span") : choice(value)));
    return makeFinished(cut, sighting, make("div", { id: "photo-places", class: "over" }, ...choices));
  }
  // Some puzzles number every cell and leave any one number out. The blank can only trade places with a tile.
  const everyPlace = start.tiles.map((_, place) => place + 1);
  const numbers = new Set(goal || current === 0 ? openTiles(start) : [...everyPlace, ...start.tiles]);
  return make(
    "div",
    { id: "photo-places", class: "numbers" },
    ...[...numbers].sort((a, b) => (a || Infinity) - (b || Infinity)).map(choice),
  );
}
