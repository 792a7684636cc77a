// Solving the puzzle, with the two bounds shown as they close in.

import { stopped } from "./api.js";
import { button, input, notify, part, select, speak, write } from "./dom.js";
import { explain, languageChanged, words } from "./language.js";
import { awaitsOrder } from "./picture.js";
import { editWork, puzzle, puzzleChanged, setView, work } from "./puzzle.js";
import { solveLive, stagesOf } from "./requests.js";
import { reaches, replay } from "./rules.js";
import { Errand, Latest, Signal } from "./signal.js";
import { asWay, hasStages, stagesIn, stagingFor, wayFor, whyNoStages } from "./stages.js";
import { Slice, endRun } from "./state.js";
import { showFault, textChanged, typingDone } from "./text-fields.js";
import { isHopeless, verdictChanged } from "./verdict.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Outcome} from "./requests.js" */
/** @import {Slide} from "./rules.js" */
/** @import {Stage} from "./stages.js" */
/**
 * What is known of a puzzle's solutions.
 * @typedef {object} Answer
 * @property {string} letters the blank's, in the best solution found
 * @property {number} lowerBound proven
 * @property {Stage[]} [stages] if it was asked for in stages
 * @property {number} [shortest] the length of the shortest solution known, beside one in stages or from a link
 * @property {boolean} [checked] whether this engine has sought a bound for it
 */

const SECONDS_OFFERED = [1, 5, 20, 60];

const budget = new Slice("budget", "solve", { seconds: 5 }, ({ seconds }) => SECONDS_OFFERED.includes(seconds));
const search = new Latest();
const checking = new Errand(render);

export const answerChanged = new Signal();

/**
 * The answer's moves, replayed here, while no search is under way.
 * @type {{letters: string, slides: Slide[]} | undefined}
 */
export let best;
/** From the press of Solve until the search ends. @type {"" | "reading" | "searching"} */
let phase = "";
/** The bound that the search has proven, which it may do before it has a solution. */
let lowerBound = 0;
/** @type {unknown} */
let failure;

/** The moves of some letters, if they solve a puzzle. @param {Puzzle} puzzle @param {string | undefined} letters */
export function slidesOf({ start, goal, metric }, letters) {
  const played = letters === undefined ? undefined : replay(start, letters, metric);
  return played && reaches(played.end, goal) ? played.slides : undefined;
}

/** Keeps the shorter solution and the higher bound. @param {Outcome} outcome */
function absorb(outcome) {
  const { answer } = work.value;
  const [known, offered] = [slidesOf(puzzle, answer?.letters), slidesOf(puzzle, outcome.blank_moves)];
  const stages = stagesIn(outcome);
  // Stages come only when they were asked for, and are then worth more than fewer moves.
  const isBetter = offered && (!known || (!stages === !answer?.stages ? offered.length < known.length : stages));
  const kept = isBetter ? { letters: outcome.blank_moves ?? "", stages, shortest: outcome.shortest_length } : answer;
  lowerBound = Math.max(lowerBound, answer?.lowerBound ?? 0, outcome.lower_bound ?? 0);
  if (kept) work.set({ answer: { ...kept, lowerBound, checked: true } });
  else render();
}

/** @param {number | undefined} length */
function renderResult(length) {
  const { answer } = work.value;
  const bound = answer?.lowerBound ?? lowerBound;
  const [proven, staged, searching] = [length === bound, answer?.stages !== undefined, phase !== ""];
  part("bounds").hidden = proven || (staged && !searching);
  part("bounds-fill").style.width = `${length ? (100 * bound) / length : 0}%`;
  part("proof").className = `badge ${proven ? "good" : staged ? "plain" : ""}`;
  write("length", length === undefined ? "…" : words.moves(length));
  const standing = checking.isWanted ? words.checking : staged ? words.inStages : words.unproven;
  write("proof", proven ? words.proven : searching ? words.searching : standing);
  write("lower-bound", words.lowerBound(bound));
  write("upper-bound", length === undefined ? "" : words.bestFound(length));
  const isBeaten = (answer?.shortest ?? Infinity) < (length ?? 0);
  const shortest = (staged || isBeaten) && !proven ? answer?.shortest : undefined;
  notify("beside-shortest", shortest === undefined ? "" : words.besideShortest(shortest, shortest === bound));
}

function render() {
  const { answer, metric, way } = work.value;
  const slides = slidesOf(puzzle, answer?.letters);
  const searching = phase !== "";
  checking.keep(!searching && answer && needsCheck(answer) && [puzzle, way, answer.letters], check);
  part("answer").classList.toggle("searching", searching || checking.isWanted);
  part("result").hidden = !slides && !searching;
  part("verdict").hidden = !part("result").hidden;
  part("moves-block").hidden = searching || !slides?.length;
  renderResult(slides?.length);
  notify("solve-error", explain(failure ?? checking.failure));
  select("metric").value = metric;
  Object.assign(select("way"), { value: wayFor(puzzle, way), disabled: !hasStages(puzzle) });
  notify("way-note", whyNoStages(puzzle));
  select("time").value = String(budget.value.seconds);
  input("view-solution").disabled = searching || !slides?.length;

  const action = button("solve-button");
  write("solve-button", searching ? words.stop : slides ? words.searchAgain : words.solve);
  action.classList.toggle("primary", !searching && !slides);
  action.disabled = !searching && !work.value.unread && (isHopeless() || awaitsOrder());
  button("see-why").hidden = !isHopeless() || work.value.unread;
  part("solve").classList.toggle("answered", !searching && slides !== undefined);

  const shown = answer && slides && !searching ? { letters: answer.letters, slides } : undefined;
  if (shown?.letters === best?.letters && shown?.slides.length === best?.slides.length) return;
  best = shown;
  answerChanged.send();
}

/** Ends the search, if one is running, and shows the best that is known. */
function present() {
  search.cancel();
  phase = "";
  render();
  if (best?.slides.length) setView("solution");
  if (best) speak(`${part("length").textContent}, ${part("proof").textContent}`);
}

export async function solvePuzzle() {
  [phase, failure] = ["reading", undefined];
  render();
  await typingDone();
  if (phase !== "reading") return;
  if (work.value.unread) {
    present();
    return showFault();
  }
  phase = "searching";
  endRun();
  work.set({ view: "start" });
  await search.run(
    async (signal) => {
      const { status, reason } = await solveLive(
        puzzle,
        { seconds: budget.value.seconds, way: work.value.way },
        absorb,
        signal,
      );
      if (status === "stopped" && !work.value.answer) throw stopped(reason);
      present();
    },
    (error) => {
      failure = error;
      present();
    },
  );
}

/** Work that an earlier release stored does not say, but it has a bound if it was checked. @param {Answer} answer */
function needsCheck({ checked, lowerBound, letters }) {
  return !(checked ?? lowerBound > 0) && letters !== "";
}

/**
 * Finds the stages of someone else's solution, and seeks a bound for it: nothing that a link claims is trusted.
 * The moves stay as their sender saw them, whatever this engine finds.
 * @param {AbortSignal} signal
 */
async function check(signal) {
  const known = () => /** @type {Answer} */ (work.value.answer);
  const amend = (/** @type {Partial<Answer>} */ change) =>
    work.set({ answer: { ...known(), checked: false, ...change } });
  /** @param {Outcome} outcome */
  function learn({ lower_bound: bound = 0, blank_moves: letters }) {
    const lengths = [known().letters, letters].map((way) => slidesOf(puzzle, way)?.length ?? Infinity);
    amend({
      lowerBound: Math.max(known().lowerBound, bound),
      shortest: Math.min(known().shortest ?? Infinity, ...lengths),
    });
  }
  const staging = stagingFor(puzzle, work.value.way);
  if (staging && !known().stages) amend({ stages: await stagesOf(puzzle, known().letters, staging, signal) });
  await solveLive(puzzle, { seconds: budget.value.seconds, way: "shortest" }, learn, signal);
  amend({ checked: true });
}

/** Drops what was under way for a question that is no longer asked. */
function abandon() {
  search.cancel();
  [lowerBound, failure] = [0, undefined];
  if (phase === "searching") phase = "";
}

/** Where the answer lies under the board, brings both into view. */
function scrollToAnswer() {
  if (part("answer").getBoundingClientRect().left < part("views").getBoundingClientRect().right)
    part("views").scrollIntoView({ block: "start" });
}

async function onSolve() {
  if (phase !== "") return present();
  const solving = solvePuzzle();
  scrollToAnswer();
  await solving;
  if (best) scrollToAnswer();
}

/** The second click of a double click would stop the search, or hit whatever has taken the button's place. */
function ignoreSecondClicks() {
  let beganOnSolve = false;
  const watch = (/** @type {MouseEvent} */ event) => {
    if (event.detail <= 1) beganOnSolve = event.target === button("solve-button");
    else if (beganOnSolve) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", watch, { capture: true });
}

export function setUpAnswer() {
  button("solve-button").addEventListener("click", onSolve);
  ignoreSecondClicks();
  button("see-why").addEventListener("click", () => part("verdict").scrollIntoView({ block: "end" }));
  new IntersectionObserver(([{ isIntersecting }]) =>
    button("see-why").classList.toggle("seen", isIntersecting),
  ).observe(part("verdict"));
  select("metric").addEventListener("change", () =>
    editWork({ metric: select("metric").value === "multi" ? "multi" : "single" }),
  );
  select("way").addEventListener("change", () => editWork({ way: asWay(select("way").value) }));
  select("time").addEventListener("change", () => budget.set({ seconds: Number(select("time").value) }));
  puzzleChanged.follow(abandon);
  let { way } = work.value;
  work.changed.follow(() => {
    if (work.value.unread || work.value.way !== way) abandon();
    way = work.value.way;
  });
  languageChanged.follow(() =>
    select("time").replaceChildren(
      ...SECONDS_OFFERED.map((seconds) => new Option(words.seconds(seconds), String(seconds))),
    ),
  );
  for (const signal of [work.changed, languageChanged, verdictChanged, textChanged]) signal.follow(render);
}
