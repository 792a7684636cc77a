// Opens the work that was stored in version 1, which had no walls. It kept a pocket toy as an ordinary board, and
// beside that the toy as the guide drew it, with ? for the walls, and the blank's moves out of the pocket and back in.

import { fromText, neighbour, openCells, reaches, replay, toText, withOpenTiles } from "./rules.js";

/** @import {Work as Solving} from "./puzzle.js" */
/** @import {Board, Direction} from "./rules.js" */
/** @import {Work} from "./storage.js" */
/**
 * @typedef {object} StoredToy
 * @property {string} start the ordinary board
 * @property {string} shown the toy
 * @property {Direction | ""} before the move out of a pocket that is empty
 * @property {Direction} after the move back in
 * @property {string} id of the toy's picture
 * @property {number} aspect
 */

/** @param {string} text */
const withWalls = (text) => text.replaceAll("?", "=");

/**
 * The toy's goal for an ordinary board's; undefined unless that has its blank beside the pocket.
 * @param {Board} toy
 * @param {Board} goal
 * @param {Direction} after
 */
function goalOnToy(toy, goal, after) {
  const pocket = openCells(toy).find((cell) => neighbour(toy, cell, after) < 0) ?? -1;
  const cells = openCells(toy).filter((cell) => cell !== pocket);
  const corner = goal.tiles.indexOf(0);
  // The corner's own tile was in the pocket, and had its cell's number.
  const waiting = withOpenTiles(toy, [...goal.tiles, corner + 1], [...cells, pocket]);
  const solved = replay(waiting, after)?.end;
  return solved?.tiles[pocket] === 0 && toy.tiles.includes(corner + 1) ? solved : undefined;
}

/**
 * A value of the Solve section, with the toy in place of its ordinary board if it is about that.
 * @param {Solving} value
 * @param {StoredToy} photo
 * @returns {Solving}
 */
function onToy(value, { start: ordinary, shown, before, after, id, aspect }) {
  const start = fromText(withWalls(shown));
  const isAboutToy = toText(value.start) === ordinary && !value.matters && !value.unread;
  const goal = isAboutToy && goalOnToy(start, value.goal, after);
  if (!goal) return value;
  const letters = reaches(start, goal) ? "" : before + value.answer?.letters + after;
  return {
    ...value,
    start,
    goal,
    goalName: "custom",
    startText: null,
    goalText: null,
    picture: value.picture && { ...value.picture, id, aspect, whole: start },
    // The bound still holds, and the engine is asked to raise it for the added moves.
    answer: value.answer && { letters, lowerBound: value.answer.lowerBound, checked: false },
  };
}

/**
 * The player's place, for the toy's solution in place of the ordinary board's.
 * @param {{step: number}} player
 * @param {Solving} solving
 * @param {StoredToy} photo
 */
function playerOnToy(player, { start, goal, metric, answer }, { before }) {
  const of = JSON.stringify({ puzzle: { start, goal, metric }, letters: answer?.letters });
  return { ...player, of, step: player.step && player.step + before.length };
}

/** @param {Work} work @returns {Work} */
export function fromVersion1(work) {
  const { photo, solve, guide, player } =
    /** @type {{photo?: StoredToy, solve: Solving, guide: {route: string}, player: {step: number}}} */ (work.values);
  if (!photo?.after) return work;
  try {
    const solving = onToy(solve, photo);
    const values = {
      ...work.values,
      solve: solving,
      photo: { ...photo, start: withWalls(photo.shown) },
      guide: { ...guide, route: withWalls(guide.route) },
      player: solving === solve ? player : playerOnToy(player, solving, photo),
    };
    const { past = [], future = [] } = work.histories.solve ?? {};
    const [toyPast, toyFuture] = [past, future].map((steps) =>
      steps.map((step) =>
        step.name === "solve" ? { ...step, value: onToy(/** @type {Solving} */ (step.value), photo) } : step,
      ),
    );
    return { values, histories: { ...work.histories, solve: { past: toyPast, future: toyFuture } } };
  } catch {
    return work; // some part is damaged, and its slice will reset it
  }
}
