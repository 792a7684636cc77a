// The Learn section: one board, and three ways to study it.

/// <reference lib="es2023.array" />

import { BoardView } from "./board-view.js";
import { choose, icon, make, makeButton, makeSegments, part, write } from "./dom.js";
import { EXAMPLES, exampleButtons } from "./examples.js";
import { onKeys } from "./keys.js";
import { languageChanged, words } from "./language.js";
import { cantorView } from "./learn/cantor-view.js";
import { comparisonView } from "./learn/comparison.js";
import { MINE, lesson, study, subject } from "./learn/lesson.js";
import { searchView } from "./learn/search-view.js";
import { say } from "./learn/words.js";
import { isOwnPuzzle, puzzleChanged } from "./puzzle.js";
import { tab, tabChanged } from "./tabs.js";

/** @import {View} from "./learn/lesson.js" */

/** @type {Record<string, View>} */
const VIEWS = { search: searchView, compare: comparisonView, cantor: cantorView };

const [startBoard, goalBoard] = ["learn-start", "learn-goal"].map(
  (id) => new BoardView(make("div", { id, class: "small" })),
);

/** Makes the section's elements, in the language in use. */
function build() {
  const figure = (/** @type {BoardView} */ board, /** @type {string} */ caption) =>
    make("figure", {}, board.root, make("figcaption", {}, caption));
  const examples = [
    ...exampleButtons(EXAMPLES, ({ name }) => study(name)),
    makeButton({ id: "learn-mine", "data-example": MINE }, () => study(MINE), say().mine),
  ];
  const views = makeSegments("learn-view", Object.entries(say().views), (view) => lesson.edit({ view }));
  Object.assign(views, { id: "learn-views", ariaLabel: say().viewsLabel });
  part("learn").replaceChildren(
    make(
      "div",
      { class: "card lesson" },
      make(
        "div",
        { class: "stack" },
        make("h2", {}, say().title),
        make("p", { id: "lesson-text" }),
        make("div", { id: "learn-examples", class: "chips" }, ...examples),
      ),
      make("div", { class: "pair" }, figure(startBoard, words.start), icon("next"), figure(goalBoard, words.goal)),
    ),
    views,
    ...Object.entries(VIEWS).map(([name, view]) =>
      make("div", { id: `learn-${name}`, class: "learn-view" }, ...view.build()),
    ),
  );
  render();
}

function render() {
  const { example, view } = lesson.value;
  const { start, goal } = subject();
  for (const choice of part("learn-examples").querySelectorAll("button"))
    choice.ariaCurrent = String(choice.dataset.example === example);
  write("lesson-text", new Map(Object.entries(say().examples)).get(example) ?? "");
  startBoard.show(start, { label: words.start, goal });
  goalBoard.show(goal, { label: words.goal, goal });
  choose("learn-views", view);
  for (const [name, each] of Object.entries(VIEWS)) {
    part(`learn-${name}`).hidden = name !== view;
    if (name === view && tab === "learn") each.render();
    else each.rest();
  }
}

export function setUpLearn() {
  build();
  languageChanged.follow(build);
  lesson.changed.follow(render);
  tabChanged.follow(render);
  addEventListener("resize", render);
  // The section opens on the user's puzzle once that has been changed.
  puzzleChanged.follow(() => (isOwnPuzzle() || lesson.value.example === MINE) && study(MINE, "quietly"));
  onKeys("learn", ({ key }) => lesson.value.view === "search" && searchView.onKey(key));
}
