// The Play section's state, and dealing its games.

import { scramble } from "./api.js";
import { button, choose, chosen, part, reveal, select } from "./dom.js";
import { SHAPES } from "./examples.js";
import { isGame, newGame, restarted, standing } from "./game.js";
import { words } from "./language.js";
import { isOwnPuzzle, puzzle, work } from "./puzzle.js";
import { openCells, reaches, standard } from "./rules.js";
import { Latest, Signal } from "./signal.js";
import { Slice } from "./state.js";
import { tab, tabChanged } from "./tabs.js";
import { offerUndo } from "./undo.js";
import { isHopeless } from "./verdict.js";

/** @import {Game} from "./game.js" */
/** @import {Metric} from "./rules.js" */
/** @import {Way} from "./stages.js" */
/**
 * @typedef {object} Playing
 * @property {string} size columns and rows, as 4x3, or the name of one of the SHAPES
 * @property {Metric} metric
 * @property {number} difficulty 0 to 3
 * @property {boolean} dealing whether a game of that kind is yet to come
 * @property {Way} way that the hints follow
 * @property {Game | null} game
 * @property {"game" | "solution" | "review"} shown what the board is of
 */

/** @type {Playing} */
const OPENING = {
  size: "3x3",
  metric: "single",
  difficulty: 0,
  dealing: false,
  way: "shortest",
  game: null,
  shown: "game",
};

export const playing = new Slice(
  "play",
  "play",
  OPENING,
  ({ game, size }) => goalOf(size) !== undefined && (game === null || isGame(game)),
);

/** Why no game could be dealt. @type {unknown} */
export let dealingFailure;
export const dealingFailed = new Signal();

const dealer = new Latest();
/** The kind of game that is being dealt. */
let ordered = "";

/** The goal of a new game; undefined if the size is none. @param {string} size */
function goalOf(size) {
  if (!/^\dx\d$/.test(size)) return SHAPES.find(({ name }) => name === size)?.goal;
  const [width, height] = size.split("x").map(Number);
  return standard("last", width, height);
}

/**
 * The exact distance of a scramble; undefined for a uniformly random one.
 * @param {number} cells that are not walls
 * @param {Metric} metric
 * @param {number} difficulty
 */
function scrambleLength(cells, metric, difficulty) {
  if (cells <= 6) return (metric === "multi" ? [5, 9, 13] : [6, 12, 18]).at(difficulty);
  if (cells <= 10) return (metric === "multi" ? [6, 12, 19] : [8, 16, 26]).at(difficulty);
  return (metric === "multi" ? [7, 12, 17] : [10, 22, 36]).at(difficulty);
}

function follow() {
  const { size, metric, difficulty, dealing } = playing.value;
  select("play-size").value = size;
  select("play-metric").value = metric;
  choose("difficulty", String(difficulty));
  const order = dealing ? `${size} ${metric} ${difficulty}` : "";
  if (order === ordered) return;
  [ordered, dealingFailure] = [order, undefined];
  const goal = goalOf(size);
  if (!dealing || !goal) return dealer.cancel();
  const length = scrambleLength(openCells(goal).length, metric, difficulty);
  dealer.persist(
    async (signal) => {
      const start = await scramble(goal, metric, length, signal);
      playing.set({
        game: newGame({ start, goal, metric }, length ? { length, lowerBound: length } : null),
        dealing: false,
        shown: "game",
      });
    },
    (error) => {
      dealingFailure = error;
      dealingFailed.send();
    },
  );
}

/** Ends the game for another, as a step of Undo. @param {Partial<Playing>} change */
function replaceGame(change) {
  const { game } = playing.value;
  playing.edit({ shown: "game", ...change });
  if (tab === "play" && game?.pushes.length && !standing(game).solved) offerUndo(words.gamePutAside);
}

function deal() {
  const metric = select("play-metric").value === "multi" ? "multi" : "single";
  ordered = "";
  replaceGame({ size: select("play-size").value, metric, difficulty: Number(chosen("difficulty")), dealing: true });
  follow();
}

/** A game of the Solve section's puzzle, whose plan is the answer there. @returns {Partial<Playing>} */
function ownGame() {
  const { answer, way } = work.value;
  const kept = answer && { letters: answer.letters, lowerBound: answer.lowerBound, since: "" };
  const plan =
    kept && answer.stages && way === playing.value.way ? { ...kept, stages: answer.stages, settled: true } : null;
  return { game: { ...newGame(puzzle), advice: kept, plan }, metric: puzzle.metric, dealing: false };
}

export function playOwnPuzzle() {
  replaceGame(ownGame());
}

/** The first game is the user's own puzzle, if there is one to play. */
function dealFirst() {
  if (tab !== "play" || playing.value.game) return;
  const playable = isOwnPuzzle() && !reaches(puzzle.start, puzzle.goal) && !isHopeless();
  playing.set(playable ? ownGame() : { dealing: true });
}

export function setUpDealing() {
  button("new-game").addEventListener("click", deal);
  for (const id of ["play-size", "play-metric", "difficulty"]) part(id).addEventListener("change", deal);
  button("play-mine").addEventListener("click", playOwnPuzzle);
  for (const id of ["new-game", "play-mine"]) button(id).addEventListener("click", () => reveal("play-stage"));
  button("restart").addEventListener("click", () => {
    const { game } = playing.value;
    if (game?.pushes.length) replaceGame({ game: restarted(game) });
  });
  playing.changed.follow(follow);
  tabChanged.follow(dealFirst);
}
