// The guide, for someone whose hands are on the real puzzle: one push at a time, as large as the screen allows.

import { answerChanged, best } from "../answer.js";
import { BoardView } from "../board-view.js";
import { icon, make, makeButton } from "../dom.js";
import { pictureChanged } from "../picture.js";
import { work } from "../puzzle.js";
import { OPPOSITE } from "../rules.js";
import { showStep } from "../solution.js";
import { advance, course, isCurrent, isOver, isUnderWay, movesMade, positionAt, progress, restart } from "./course.js";
import { openDetour } from "./detour.js";
import { addDialog, closeDialog, openDialog } from "./dialogs.js";
import { goalName } from "./goal.js";
import { lookOfToy, tilesLoaded } from "./toy.js";
import { say } from "./words.js";

/** @import {Board} from "../rules.js" */
/** @import {Step} from "./course.js" */

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
  Home: -Infinity,
  End: Infinity,
};

/** @type {WakeLockSentinel | undefined} */
let wakeLock;

const count = make("p", { id: "guide-count" });
const goal = make("p", { id: "guide-goal", class: "aside" });
const bar = make("progress", { "aria-hidden": "true" });
const arrow = make("span", { class: "arrow" }, icon("next"));
const instruction = make("span", { id: "guide-step" });
const view = new BoardView(make("div", { id: "guide-board" }));
const close = makeButton({ class: "quiet", id: "guide-close" }, () => closeDialog(dialog.id));
const differs = makeButton({ class: "quiet", id: "guide-differs" }, openDetour);
const back = makeButton({ class: "large", id: "guide-back" }, () => advance(-1));
const next = makeButton({ class: "large primary", id: "guide-next", autofocus: "" }, () =>
  isOver() ? closeDialog(dialog.id) : advance(1),
);
const stage = make(
  "div",
  { class: "guide-stage" },
  make("p", { class: "instruction", "aria-live": "assertive" }, arrow, instruction),
  view.root,
);
const dialog = make(
  "dialog",
  { id: "guide", class: "guide" },
  make("header", { class: "caption" }, count, goal, close),
  bar,
  stage,
  make("div", { class: "guide-foot" }, differs, make("div", { class: "row" }, back, next)),
);

/** @param {Step} step @param {Board} position @param {boolean} numbered */
function instructionFor({ push, swap }, position, numbered) {
  if (swap) return say().swapTiles(numbered ? swap.map((cell) => position.tiles[cell]) : undefined);
  return push ? say().push(numbered ? push.tile : undefined, push.count, OPPOSITE[push.direction]) : say().solved;
}

function render() {
  if (!dialog.open || !isCurrent()) return;
  const [steps, { step, earlier }] = [course(), progress.value];
  const [position, { cut, numbered }, over] = [positionAt(step), lookOfToy(), isOver()];
  const { push, swap } = steps.at(step) ?? {};
  view.show(position, { label: say().guideTitle, next: push, suspects: swap, cut });
  view.root.classList.toggle("won", over);
  instruction.textContent = instructionFor({ push, swap }, position, numbered);
  arrow.hidden = !push;
  arrow.dataset.push = push && OPPOSITE[push.direction];
  count.textContent = over ? "" : say().step(earlier + step + 1, earlier + steps.length);
  goal.textContent = numbered ? say().goalInUse(goalName(work.value.matters ? "partial" : work.value.goalName)) : "";
  Object.assign(bar, { max: earlier + steps.length || 1, value: earlier + step || Number(over) });
  back.ariaDisabled = String(step === 0);
  dialog.ariaLabel = say().guideTitle;
  close.textContent = say().close;
  differs.textContent = say().differs;
  back.textContent = say().back;
  next.textContent = over ? say().done : say().next;
}

/** The browser lets go of the lock whenever the page is hidden, and may refuse it. */
async function keepAwake() {
  if (dialog.open && !document.hidden) wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (!dialog.open) await wakeLock?.release();
}

/** Opens the guide on the answer, where it was left unless that was the end. */
export async function openGuide() {
  if (!best) return;
  if (!isUnderWay()) restart();
  await openDialog(dialog.id);
}

/** The history can open the guide when the page has gone on to another puzzle. */
function onOpen() {
  if (!best) return closeDialog(dialog.id);
  if (!isCurrent()) restart();
  render();
  return keepAwake();
}

function onClose() {
  const moves = movesMade();
  if (moves && work.value.view === "solution") showStep(moves);
  keepAwake();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const steps = KEY_STEPS[event.key];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement && event.target !== next;
  if (steps === undefined || event.altKey || event.ctrlKey || event.metaKey || pressesButton) return;
  event.preventDefault();
  advance(steps);
}

export function setUpGuide() {
  addDialog(dialog, onOpen);
  stage.addEventListener("click", () => advance(1));
  dialog.addEventListener("keydown", onKey);
  dialog.addEventListener("close", onClose);
  document.addEventListener("visibilitychange", keepAwake);
  for (const signal of [progress.changed, answerChanged, tilesLoaded, pictureChanged]) signal.follow(render);
}
