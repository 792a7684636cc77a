// The three judges' sample problems, the 8-puzzle at its hardest, and some boards with walls.

import { makeButton } from "./dom.js";
import { words } from "./language.js";
import { fromText } from "./rules.js";

/** @import {Puzzle} from "./puzzle.js" */
/**
 * @typedef {"lanqiao" | "leetcode773" | "luogu1379" | "hardest"} PlainName
 * @typedef {"cross" | "ring" | "eight" | "pocket" | "devQuiz"} ShapeName
 */
/** Its name is the key of its words. @typedef {Puzzle & {name: PlainName | ShapeName}} Example */

/**
 * @param {Example["name"]} name
 * @param {string} start
 * @param {string} goal
 * @returns {Example}
 */
const example = (name, start, goal) => ({ name, start: fromText(start), goal: fromText(goal), metric: "single" });

export const EXAMPLES = [
  example("lanqiao", "1 3 5/2 4 6/7 8 0", "4 6 7/5 8 1/2 3 0"),
  example("leetcode773", "4 1 2/5 0 3", "1 2 3/4 5 0"),
  example("luogu1379", "2 8 3/1 0 4/7 6 5", "1 2 3/8 0 4/7 6 5"),
  example("hardest", "8 6 7/2 5 4/3 0 1", "1 2 3/4 5 6/7 8 0"),
];

export const SHAPES = [
  example("cross", "= 7 6 =/4 2 0 5/3 8 10 9/= 11 1 =", "= 1 2 =/3 4 5 6/7 8 9 10/= 11 0 ="),
  example("ring", "0 4 6 8/3 = = 11/2 = = 10/1 5 7 9", "1 2 3 4/5 = = 6/7 = = 8/9 10 11 0"),
  example("eight", "9 6 0 11 3/10 = 1 = 2/7 8 12 5 4", "1 2 3 4 5/6 = 7 = 8/9 10 11 12 0"),
  example("pocket", "0 = =/1 4 7/5 8 2/3 9 6", "0 = =/1 2 3/4 5 6/7 8 9"),
  example("devQuiz", "4 0 =/2 1 5/= 8 6", "1 2 =/4 5 6/= 8 0"),
];

/**
 * A button for each example.
 * @param {Example[]} examples
 * @param {(example: Example) => void} choose
 */
export function exampleButtons(examples, choose) {
  return examples.map((example) =>
    makeButton({ "data-example": example.name }, () => choose(example), words[example.name]),
  );
}
