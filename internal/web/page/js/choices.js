// The lists and buttons that set the Solve section's puzzle: its size, its goal, a scramble or an example.

import { scramble } from "./api.js";
import { button, part, reveal, select } from "./dom.js";
import { isMarking, markCells } from "./editor.js";
import { EXAMPLES, SHAPES, exampleButtons } from "./examples.js";
import { explain, keepNotice, languageChanged, words } from "./language.js";
import { editWork, isOwnPuzzle, puzzle, puzzleChanged, setPuzzle, work } from "./puzzle.js";
import { MAX_SIDE, hasWalls, layoutNamed, same, sorted, standard } from "./rules.js";
import { Latest } from "./signal.js";
import { faultyText, preferSize } from "./text-fields.js";
import { offerUndo } from "./undo.js";

/** @import {Puzzle} from "./puzzle.js" */

const shuffling = new Latest();

/** @param {Event} event */
function resize({ target }) {
  let [width, height] = [Number(select("columns").value), Number(select("rows").value)];
  if (width * height === 1) [width, height] = target === select("columns") ? [1, 2] : [2, 1];
  const { goalName, unread, picture } = work.value;
  const layout = goalName === "custom" ? "last" : goalName;
  const goal = standard(layout, width, height);
  const replacesWork = !unread && isOwnPuzzle() && (hasWalls(puzzle.start) || !same(puzzle.start, puzzle.goal));
  preferSize(goal);
  // A picture of the scrambled puzzle is cut afresh.
  const kept = { ...faultyText(), picture: picture?.whole ? { ...picture, needsGap: true } : picture };
  editWork({ start: goal, goal, goalName: layout, matters: null, view: "start", ...kept }, "size");
  if (replacesWork) offerUndo(words.resized(width, height));
}

function chooseGoal() {
  const name = select("goal-name").value;
  const layout = layoutNamed(name);
  if (layout) editWork({ goal: sorted(layout, puzzle.start), goalName: layout, matters: null });
  else if (name === "custom") editWork({ goalName: "custom", matters: null, view: "goal" });
  markCells(name === "partial");
}

/** @param {Partial<Puzzle>} change */
function showPuzzle(change) {
  setPuzzle(change);
  reveal("edit-board");
}

function shuffle() {
  shuffling.run(
    async (signal) => showPuzzle({ start: await scramble(work.value.goal, puzzle.metric, undefined, signal) }),
    (error) => keepNotice("puzzle-error", () => explain(error)),
  );
}

function render() {
  const { start, goalName, matters, goalText } = work.value;
  select("columns").value = String(start.width);
  select("rows").value = String(start.height);
  const partial = matters !== null || isMarking();
  select("goal-name").value = partial ? "partial" : goalName;
  part("custom-goal").hidden = goalName !== "custom" && !partial && goalText === null;
  keepNotice("puzzle-error");
}

export function setUpChoices() {
  for (const id of ["columns", "rows"]) {
    for (let side = 1; side <= MAX_SIDE; side++) select(id).add(new Option(String(side)));
    select(id).addEventListener("change", resize);
  }
  select("goal-name").addEventListener("change", chooseGoal);
  button("shuffle").addEventListener("click", shuffle);
  puzzleChanged.follow(() => shuffling.cancel());
  work.changed.follow(render);
  languageChanged.follow(() => {
    const show = (/** @type {Puzzle} */ { start, goal }) => showPuzzle({ start, goal });
    part("solve-examples").replaceChildren(...exampleButtons(EXAMPLES, show));
    part("solve-shapes").replaceChildren(...exampleButtons(SHAPES, show));
  });
}
