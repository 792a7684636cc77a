// Every search run to its end on the board, and what each cost.

import { make, makeButton, notify, part, refill } from "../dom.js";
import { explain, words } from "../language.js";
import { drawChart } from "./chart.js";
import { buildEstimate, renderEstimate } from "./estimates.js";
import { Inquiry } from "./inquiry.js";
import { METHODS, isPlain, lesson, subject } from "./lesson.js";
import { fillTable } from "./table.js";
import { say } from "./words.js";

/** @import {Series} from "./chart.js" */
/** @import {Method} from "./lesson.js" */
/**
 * @typedef {object} Run
 * @property {Method} algorithm
 * @property {number} length -1 if it gave up
 * @property {boolean} optimal by its own proof
 * @property {number} [shortest] the length that another method proves
 * @property {number} lower_bound
 * @property {number} nodes
 * @property {number} peak_states
 * @property {number} seconds
 * @property {number[]} [depths]
 * @property {number[]} [goal_depths]
 */

/** The others would lie on the line of BFS, or go far deeper than the rest. */
const CHARTED = ["bfs", "bidirectional", "ids", "astar", "idastar"];

/** @type {Inquiry<Run[]>} */
const comparing = new Inquiry(render);
/** The series that the user has switched off. @type {Set<string>} */
const hidden = new Set();

/** @param {string} key */
const swatch = (key) => make("span", { class: "swatch", "data-series": key });
/** @param {number} count */
const figure = (count) => count.toLocaleString(words.tag);

function build() {
  const methods = METHODS.map((key) =>
    make(
      "div",
      { class: "card" },
      make("h3", {}, swatch(key), say().methods[key].name),
      make("p", {}, say().methods[key].text),
    ),
  );
  return [
    make("p", { id: "learn-message", class: "notice", role: "status" }),
    make(
      "div",
      { id: "comparison", class: "two-cards" },
      make(
        "div",
        { class: "card" },
        make("h2", { id: "runs-title" }, say().runsTitle),
        buildEstimate("heuristic"),
        make("table", { id: "runs", "aria-labelledby": "runs-title" }),
        make("p", { class: "aside" }, say().runsHelp),
      ),
      make(
        "div",
        { class: "card" },
        make("h2", {}, say().chartTitle),
        make("div", { id: "legend", class: "chips" }),
        make("div", { id: "chart", class: "chart" }),
        make("p", { class: "aside" }, say().chartHelp),
        make("details", {}, make("summary", {}, say().chartFigures), make("div", { id: "depths", class: "stack" })),
      ),
    ),
    make("div", { id: "methods", class: "methods" }, ...methods),
  ];
}

function render() {
  const puzzle = subject();
  comparing.ask(`page/compare?heuristic=${lesson.value.heuristic}`, puzzle);
  const runs = comparing.answer ?? [];
  const fault = explain(comparing.failure) || (comparing.fresh && runs.length === 0 ? words.unsolvable : "");
  notify("learn-message", fault || (runs.length ? "" : say().running));
  part("learn-message").classList.toggle("bad", fault !== "");
  Object.assign(part("comparison"), { hidden: runs.length === 0, ariaBusy: String(!comparing.fresh) });
  part("heuristic").hidden = !isPlain(puzzle);
  if (isPlain(puzzle)) renderEstimate("heuristic", puzzle.start, puzzle.goal);
  renderRuns(runs);
  renderSeries(seriesOf(runs));
}

/** How a run's answer stands to the shortest. @param {Run} run */
function standing({ length, nodes, optimal, shortest }) {
  if (optimal) return say().shortest;
  if (length < 0) return nodes === 0 ? say().cannotStart : say().gaveUp;
  if (shortest === undefined) return say().notProven;
  return length === shortest ? say().alsoShortest : say().longerBy(figure(length - shortest));
}

/** @param {Run[]} runs */
function renderRuns(runs) {
  /** @param {Run} run @param {"nodes" | "peak_states"} key */
  function measured(run, key) {
    const bar = make("div", { class: "bar", "data-series": run.algorithm });
    bar.style.width = `${(100 * run[key]) / Math.max(1, ...runs.map((other) => other[key]))}%`;
    return [figure(run[key]), bar];
  }
  fillTable(
    "runs",
    say().runColumns,
    runs.map((run) => [
      [say().methods[run.algorithm].name],
      [run.length < 0 ? "–" : figure(run.length), make("small", {}, standing(run))],
      measured(run, "nodes"),
      measured(run, "peak_states"),
      [`${figure(Number((run.seconds * 1000).toPrecision(2)))} ms`],
    ]),
  );
}

/** @param {Run[]} runs @returns {Series[]} */
function seriesOf(runs) {
  const pointsOf = (counts = [0], depthOf = (/** @type {number} */ i) => i) =>
    counts.map((states, i) => ({ depth: depthOf(i), states })).filter(({ depth, states }) => depth >= 0 && states > 0);
  return runs
    .filter(({ algorithm }) => CHARTED.includes(algorithm))
    .flatMap((run) => {
      const key = run.algorithm;
      if (key !== "bidirectional") return [{ key, name: say().methods[key].name, points: pointsOf(run.depths) }];
      // Halves that never met are at least as far apart as the best proven bound.
      const span = Math.max(...runs.map((other) => other.lower_bound));
      return [
        { key, name: say().fromStart, points: pointsOf(run.depths) },
        {
          key: "bidirectional-goal",
          name: say().fromGoal,
          points: pointsOf(run.goal_depths, (i) => span - i).reverse(),
        },
      ];
    });
}

/** @param {Series[]} series */
function renderSeries(series) {
  const renderChart = () =>
    part("chart").clientWidth > 0 &&
    part("chart").replaceChildren(drawChart(series, hidden, part("chart").clientWidth));
  refill(part("legend"), series, () =>
    series.map(({ key, name }) => {
      const toggle = makeButton(
        { "aria-pressed": String(!hidden.has(key)) },
        () => {
          if (!hidden.delete(key)) hidden.add(key);
          toggle.ariaPressed = String(!hidden.has(key));
          renderChart();
        },
        swatch(key),
        name,
      );
      return toggle;
    }),
  );
  part("depths").replaceChildren(
    ...series.map(({ name, points }) => {
      const pairs = points.map(({ depth, states }) =>
        make("div", {}, make("dt", {}, String(depth)), make("dd", {}, figure(states))),
      );
      return make("section", {}, make("h3", {}, name), make("dl", {}, ...pairs));
    }),
  );
  renderChart();
}

export const comparisonView = { build, render, rest: () => comparing.cancel() };
