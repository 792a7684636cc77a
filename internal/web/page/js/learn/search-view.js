// A search, one expansion at a time.

import { make, makeButton, notify, part, write } from "../dom.js";
import { explain, words } from "../language.js";
import { openTiles } from "../rules.js";
import { rankSteps } from "./cantor.js";
import { buildEstimate, renderEstimate } from "./estimates.js";
import { Inquiry } from "./inquiry.js";
import { METHODS, isInformed, isPlain, lesson, subject } from "./lesson.js";
import { frontierOf, isIterative, lastStep, pathTo, stateAt } from "./search-state.js";
import { sketch } from "./sketch.js";
import { Stepper } from "./stepper.js";
import { drawTrees } from "./tree.js";
import { say } from "./words.js";

/** @import {Board} from "../rules.js" */
/** @import {Position, SearchState, Trace} from "./search-state.js" */

/** The largest boards that are traced, and that have a bit for each rank. */
const [MOST_CELLS, MOST_RANKED_CELLS] = [16, 12];
/** The boards that a list shows. */
const MOST_LISTED = 10;

/** @type {Inquiry<Trace>} */
const tracing = new Inquiry(render);
const stepper = new Stepper("search", (step) => lesson.set({ step }));

function build() {
  const methods = METHODS.map((method) =>
    makeButton({ "data-method": method }, () => lesson.edit({ method, step: 0 }), say().methods[method].name),
  );
  const acting = [
    make("p", { id: "search-story", role: "status" }),
    make("div", { id: "search-move", class: "boards" }),
  ];
  return [
    make(
      "div",
      { class: "card" },
      make("div", { id: "search-methods", class: "chips", role: "group", "aria-label": say().methodLabel }, ...methods),
      make("p", { id: "search-method", class: "aside" }),
      buildEstimate("search-heuristic"),
    ),
    make("p", { id: "search-message", class: "notice", role: "status" }),
    make(
      "div",
      { id: "search-steps", class: "two-cards" },
      stepper.build(say().stepLabel),
      make("div", { class: "card" }, ...acting, make("div", { id: "search-lists", class: "stack" })),
      make(
        "div",
        { class: "card" },
        make("h2", {}, say().tree),
        make("div", { id: "search-tree", class: "tree", role: "img", tabindex: 0 }),
        make("p", { id: "search-key", class: "tree-key aside" }),
      ),
    ),
  ];
}

/** Why the subject cannot be stepped through; empty if it can. */
function obstacle() {
  const most = lesson.value.method === "cantor-bfs" ? MOST_RANKED_CELLS : MOST_CELLS;
  if (subject().start.tiles.length > most) return say().tooLargeToStep(most);
  return isPlain(subject()) ? "" : say().notPlain;
}

function render() {
  const { method, heuristic } = lesson.value;
  const puzzle = subject();
  const refusal = obstacle();
  if (refusal) tracing.cancel();
  else tracing.ask(`page/trace?algorithm=${method}&heuristic=${isInformed(method) ? heuristic : ""}`, puzzle);
  const trace = tracing.fresh && !refusal ? tracing.answer : undefined;

  for (const choice of part("search-methods").querySelectorAll("button"))
    choice.ariaCurrent = String(choice.dataset.method === method);
  write("search-method", say().methods[method].text);
  const message = refusal || explain(tracing.failure) || (trace?.solvable === false ? words.unsolvable : "");
  notify("search-message", message || (tracing.answer ? "" : say().running));
  part("search-message").classList.toggle("bad", message !== "");
  Object.assign(part("search-steps"), { hidden: message !== "" || !tracing.answer, ariaBusy: String(!trace) });

  const step = trace?.solvable ? stepper.show(lesson.value.step, lastStep(trace)) : 0;
  const state = trace?.solvable ? stateAt(trace, method, puzzle, step) : undefined;
  part("search-heuristic").hidden = !isInformed(method) || !isPlain(puzzle);
  if (!part("search-heuristic").hidden)
    renderEstimate("search-heuristic", state?.current?.board ?? puzzle.start, puzzle.goal);
  if (!trace || !state) return;
  write("search-story", story(trace, state, step));
  renderMove(state);
  renderLists(state);
  renderTree(state);
}

/** @param {Trace} trace @param {SearchState} state @param {number} step */
function story(trace, { current, neighbours, bound, side, solution }, step) {
  const { method } = lesson.value;
  if (solution) return say().solved(method, trace.blank_moves?.length ?? 0, trace.expansions.length);
  if (!current) return say().opening(method);
  const taken = neighbours.filter(({ position }) => position && position.state !== "cut").length;
  const told = say().expanded(method, {
    g: current.g,
    h: current.h,
    bound,
    fromGoal: side === 1,
    taken,
    of: neighbours.length,
  });
  return step === lastStep(trace) ? `${told} ${say().cutShort(step)}` : told;
}

/** What a method sorts or marks a position by. @param {Position} position @param {boolean} [brief] */
function labelOf({ board, g, h }, brief = false) {
  const { method } = lesson.value;
  if (method === "cantor-bfs") return brief ? "" : `#${rankSteps(openTiles(board)).at(-1)?.sum}`;
  if (method === "greedy") return `h=${h}`;
  if (isInformed(method)) return brief ? `${g}+${h}` : `f=${g}+${h}=${g + h}`;
  return brief ? "" : `g=${g}`;
}

/** @param {Board} board @param {string} state @param {...string} captions */
function card(board, state, ...captions) {
  return make(
    "figure",
    { "data-state": state },
    sketch(board, subject().goal),
    make("figcaption", {}, ...captions.map((text) => make("span", {}, text))),
  );
}

/** Shows the position in hand with its neighbours, or at the end the solution. @param {SearchState} state */
function renderMove({ current, neighbours, solution }) {
  if (solution) {
    const shown = solution.slice(0, MOST_LISTED).map((board, moves) => card(board, "path", String(moves)));
    part("search-move").replaceChildren(...shown, ...andMore(solution.length));
    return;
  }
  const cards = neighbours.map(({ board, fate, position }) =>
    card(board, fate, say().fates[fate], position ? labelOf(position) : ""),
  );
  part("search-move").replaceChildren(
    ...(current ? [card(current.board, "current", say().states.current, labelOf(current)), ...cards] : []),
  );
}

/** @param {number} count of boards in a list */
function andMore(count) {
  return count > MOST_LISTED ? [make("span", { class: "aside" }, say().more(count - MOST_LISTED))] : [];
}

/** @param {string} id @param {string} title @param {Position[]} positions */
function list(id, title, positions) {
  const cards = positions
    .slice(0, MOST_LISTED)
    .map((position) => card(position.board, position.state, labelOf(position)));
  return make(
    "section",
    { id },
    make("h3", {}, title, " ", make("span", { class: "badge plain" }, String(positions.length))),
    make("div", { class: "boards" }, ...cards, ...andMore(positions.length)),
  );
}

/** @param {SearchState} state */
function renderLists({ trees, current, solution }) {
  const { method } = lesson.value;
  if (isIterative(method)) {
    const path = solution ? trees[0].filter(({ onPath }) => onPath) : pathTo(current ?? trees[0][0]);
    part("search-lists").replaceChildren(list("search-path", say().path, path.reverse()));
    return;
  }
  const titles = method === "bidirectional" ? say().frontiers : [say().queue(method)];
  part("search-lists").replaceChildren(
    ...trees.map((tree, side) =>
      list(side === 0 ? "search-queue" : "search-goal-queue", titles[side], frontierOf(tree, method)),
    ),
    list(
      "search-visited",
      say().visited(method),
      trees.flatMap((tree) => tree.toReversed()),
    ),
  );
}

/** @param {SearchState} state */
function renderTree(state) {
  const box = part("search-tree");
  if (box.clientWidth === 0) return;
  box.ariaLabel = say().treeLabel(state.trees.flat().length);
  box.replaceChildren(drawTrees(state, subject().goal, box.clientWidth, (position) => labelOf(position, true)));
  const marks = [...box.querySelectorAll(".node")].map((node) => node.getAttribute("data-state"));
  part("search-key").replaceChildren(
    ...Object.entries(say().states).flatMap(([mark, name]) =>
      marks.includes(mark) ? [make("span", { "data-state": mark }, name)] : [],
    ),
  );
  const focus = [...box.querySelectorAll("[data-state=current], [data-state=path]")].at(-1)?.getBoundingClientRect();
  const frame = box.getBoundingClientRect();
  if (focus && (focus.left < frame.left || focus.right > frame.right))
    box.scrollLeft += focus.left + focus.width / 2 - frame.left - frame.width / 2;
}

function rest() {
  tracing.cancel();
  stepper.stop();
}

export const searchView = { build, render, rest, onKey: (/** @type {string} */ key) => stepper.onKey(key) };
