// A board drawn small, for the many that a search shows at once.

import { draw } from "../dom.js";
import { WALL, toText } from "../rules.js";

/** @import {Board} from "../rules.js" */

/** The side of a cell in a sketch's own units. */
export const CELL = 12;

/**
 * @param {Board} board
 * @param {Board} goal whose tiles are tinted when they are home
 * @param {number[]} [costs] a number for the corner of each cell, left out where it is 0
 */
export function sketch(board, goal, costs) {
  const [width, height] = [board.width * CELL + 2, board.height * CELL + 2];
  const picture = draw("svg", {
    class: "sketch",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    "aria-label": toText(board),
  });
  picture.append(draw("rect", { class: "frame", width, height, rx: 2.5 }));
  board.tiles.forEach((tile, cell) => {
    if (tile === 0) return;
    const [x, y] = [1 + (cell % board.width) * CELL, 1 + Math.floor(cell / board.width) * CELL];
    if (tile === WALL) {
      picture.append(draw("rect", { class: "wall", x, y, width: CELL, height: CELL }));
      return;
    }
    picture.append(
      draw("rect", {
        class: goal.tiles[cell] === tile ? "home" : "away",
        x: x + 0.5,
        y: y + 0.5,
        width: CELL - 1,
        height: CELL - 1,
        rx: 1.5,
      }),
      draw(
        "text",
        costs ? { class: "beside-cost", x: x + 4.8, y: y + 7.2 } : { x: x + CELL / 2, y: y + CELL / 2 },
        String(tile),
      ),
    );
    if (!costs?.[cell]) return;
    picture.append(
      draw("circle", { cx: x + 9.2, cy: y + 2.8, r: 2.7 }),
      draw("text", { class: "cost", x: x + 9.2, y: y + 2.8 }, String(costs[cell])),
    );
  });
  return picture;
}
