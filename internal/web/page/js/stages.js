// Solutions in stages, as people find them: by rows, by columns, by both, or by halves and quarters.

import { words } from "./language.js";
import { hasWalls, isDistinct, isPartial } from "./rules.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Outcome} from "./requests.js" */
/** @typedef {(typeof WAYS)[number]} Way */
/**
 * @typedef {object} Stage
 * @property {string} goal the partial goal that is met at its end
 * @property {number[]} rows that it finishes, from 1
 * @property {number[]} columns
 * @property {string} [part] what a stage with no rows or columns works on, such as "top-left"
 * @property {boolean} [gathers] whether it only brings that part's tiles into it
 * @property {number} length
 */
/**
 * A stage in its place: its moves are those from `from` up to `to`.
 * @typedef {Stage & {name: string, from: number, to: number}} PlacedStage
 */

export const WAYS = /** @type {const} */ (["shortest", "rows", "columns", "fringe", "grids"]);

/** @param {string} value @returns {Way} */
export function asWay(value) {
  return WAYS.find((way) => way === value) ?? "shortest";
}

/** Why a puzzle cannot be solved in stages; empty if it can. @param {Puzzle} puzzle */
export function whyNoStages({ goal }) {
  if (hasWalls(goal)) return words.noStages.walls;
  if (isPartial(goal)) return words.noStages.partial;
  return isDistinct(goal) ? "" : words.noStages.alike;
}

/** @param {Puzzle} puzzle */
export function hasStages(puzzle) {
  return whyNoStages(puzzle) === "";
}

/** The way that is taken when one is asked for. @param {Puzzle} puzzle @param {Way} way */
export function wayFor(puzzle, way) {
  return hasStages(puzzle) ? way : "shortest";
}

/** The engine's option for a way; undefined for no stages. @param {Puzzle} puzzle @param {Way} way */
export function stagingFor(puzzle, way) {
  return wayFor(puzzle, way) === "shortest" ? undefined : way;
}

/** Only what is kept of an answer's stages. @param {Pick<Outcome, "stages">} outcome */
export function stagesIn({ stages }) {
  return stages?.map(({ goal, rows, columns, part, gathers, length }) => ({
    goal,
    rows,
    columns,
    part,
    gathers,
    length,
  }));
}

/**
 * A stage's name in the language in use.
 * @param {Pick<Stage, "rows" | "columns" | "part" | "gathers">} stage
 * @param {number} at its place among the stages
 */
export function stageName({ rows, columns, part, gathers = false }, at) {
  if (rows.length + columns.length > 0) return words.stageName(rows, columns);
  const region = new Map(Object.entries(words.regions)).get(part ?? "");
  return region ? words.regionStage(region, gathers) : words.lastStage(at === 0);
}

/**
 * Names each stage in the language in use, and finds its moves.
 * @template {Stage} S
 * @param {readonly S[]} stages
 * @returns {(S & PlacedStage)[]}
 */
export function placed(stages) {
  let made = 0;
  return stages.map((stage, at) => {
    made += stage.length;
    return { ...stage, name: stageName(stage, at), from: made - stage.length, to: made };
  });
}
