// The address holds the puzzle and its solution, after the "#", so a link
// restores them:  #v=1&board=1+2+3/4+0+5&goal=last&moves=R
// Links are kept for ever: a change of meaning needs a new version.
//
// Each entry of the browser's history is marked with its section and its visit, which
// is the time since a link was opened. Within a visit, Back only changes the section.

import { slidesOf } from "./answer.js";
import { button, copy, notify, toast, wasReloaded } from "./dom.js";
import { PageError, explain, languageChanged, words } from "./language.js";
import { playOwnPuzzle } from "./playing.js";
import { puzzleChanged, puzzleOf, setPuzzle, work } from "./puzzle.js";
import { firstBoard, readBoards } from "./reading.js";
import { layoutNamed, layoutOf, namedGoal, toText } from "./rules.js";
import { Latest, pause } from "./signal.js";
import { asWay } from "./stages.js";
import { Slice } from "./state.js";
import { TABS, showTab, tab, tabChanged } from "./tabs.js";
import { textIsThePuzzle } from "./text-fields.js";

/** @import {Work} from "./puzzle.js" */
/** @import {Tab} from "./tabs.js" */

const VERSION = "1";
/** Browsers refuse to have their address changed very often. */
const ADDRESS_PAUSE = 300;
/** Milliseconds for which the page is held back while a link opens. One that needs the engine may take longer. */
const OPENING_WAIT = 500;

/** It is settled while the address follows the work, and not the other way round. */
const visit = new Slice("visit", "solve", { id: Math.random(), settled: false });
const opening = new Latest();
let addressTimer = 0;
/** Whether the address is a link that has not been opened, and so must be left as it is. */
let unopened = false;
/** @type {unknown} */
let failure;

/** @param {Work} value */
function fieldsOf(value) {
  const { start, goal, metric } = puzzleOf(value);
  const fields = new URLSearchParams({ v: VERSION, board: toText(start), goal: layoutOf(goal) ?? toText(goal) });
  if (metric !== "single") fields.set("metric", metric);
  // A search that was stopped early may have left moves that are in no stages.
  const isUnstaged = value.answer?.checked && !value.answer.stages;
  if (value.way !== "shortest" && !isUnstaged) fields.set("stages", value.way);
  if (value.answer) fields.set("moves", value.answer.letters);
  return fields;
}

function currentLink() {
  const fields = fieldsOf(work.value);
  if (tab !== "solve") fields.set("tab", tab);
  return new URL(`#${String(fields).replace(/%2F|%3D/g, decodeURIComponent)}`, location.href).href;
}

/** @param {"pushState" | "replaceState"} how */
function writeAddress(how = "replaceState") {
  clearTimeout(addressTimer);
  addressTimer = 0;
  // An open dialog has an entry of its own, so that Back closes it.
  const dialog = how === "replaceState" ? history.state?.dialog : undefined;
  if (!unopened) history[how]({ visit: visit.value.id, tab, dialog }, "", currentLink());
}

/** @param {unknown} error */
function report(error) {
  failure = error;
  notify("link-error", error === undefined ? "" : words.badLink(explain(error)));
}

/**
 * Opens a link as a step of Undo, and reports whether any moves that it has are a solution.
 * @param {URLSearchParams} fields
 * @param {AbortSignal} signal
 */
async function adopt(fields, signal) {
  if (fields.get("v") !== VERSION) throw new PageError(() => words.unknownVersion);
  /** @param {string} text @param {"start" | "goal"} as */
  const read = async (text, as) => firstBoard(await readBoards(text, { as }, signal));
  const start = await read(fields.get("board") ?? "", "start");
  const goalText = fields.get("goal") ?? "last";
  const layout = layoutNamed(goalText);
  const goal = layout ? namedGoal(layout, start) : await read(goalText, "goal");
  const metric = fields.get("metric") === "multi" ? "multi" : "single";
  const letters = fields.get("moves");
  const slides = slidesOf({ start, goal, metric }, letters ?? undefined);
  const answer = slides && letters !== null ? { letters, lowerBound: 0, checked: false } : null;
  setPuzzle({
    start,
    goal,
    metric,
    way: asWay(fields.get("stages") ?? ""),
    picture: null,
    answer,
    view: slides?.length ? "solution" : "start",
  });
  return letters === null || answer !== null;
}

/** @param {{visit: number} | null} entry @param {AbortSignal} signal */
async function openLink(entry, signal) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const section = TABS.find((name) => name === fields.get("tab")) ?? "solve";
  fields.delete("tab");
  // The user's own link brings back what a link cannot hold: the proof, the picture, the text as typed.
  const own = [work.value, ...work.others.filter(({ unread }) => !unread)].find(
    (value) => String(fieldsOf(value)) === String(fields),
  );
  if (own) work.edit(own);
  const whole = own !== undefined || (await adopt(fields, signal));
  if (section === "play" && !entry && !own) playOwnPuzzle();
  settle(entry?.visit ?? Math.random(), section);
  if (!whole) throw new PageError(() => words.movesMiss);
}

/** Makes the present entry of the history the page's own. @param {number} id @param {Tab} section */
function settle(id, section) {
  unopened = true;
  visit.set({ id, settled: true });
  showTab(section);
  unopened = false;
  writeAddress();
}

/** Follows the address, when the page loads and whenever Back, Forward or a link changes it. */
async function arrive() {
  /** @type {{visit: number, tab: Tab} | null} */
  const entry = history.state;
  opening.cancel();
  report(undefined);
  if (entry?.visit === visit.value.id) return settle(entry.visit, TABS.find((name) => name === entry.tab) ?? tab);
  if (location.hash.length <= 1) return settle(visit.value.id, tab);
  unopened = true;
  visit.set({ settled: false });
  const opened = opening.persist(
    async (signal) => {
      await openLink(entry, signal);
      report(undefined);
    },
    (error) => {
      if (unopened) showTab("solve");
      report(error);
    },
  );
  await Promise.race([opened, pause(OPENING_WAIT, new AbortController().signal)]);
}

async function copyLink() {
  if (await textIsThePuzzle()) toast((await copy(currentLink())) ? words.linkCopied : words.copyFailed);
}

/** Opens the link that the page was loaded with, and from then on keeps the address current. */
export async function setUpLink() {
  button("copy-link").addEventListener("click", copyLink);
  addEventListener("popstate", arrive);
  addEventListener("pagehide", () => addressTimer && writeAddress());
  languageChanged.follow(() => report(failure));
  work.changed.follow(() => (addressTimer ||= setTimeout(writeAddress, ADDRESS_PAUSE)));
  tabChanged.follow(() => history.state?.tab !== tab && writeAddress("pushState"));
  // Once the user has gone on with a puzzle, a link that failed no longer matters.
  puzzleChanged.follow(() => {
    if (failure === undefined) return;
    opening.cancel();
    report(undefined);
    unopened = false;
  });
  // The address trails the work by a moment, and a reload in that moment can lose the entry's mark.
  if (wasReloaded() && visit.value.settled) return settle(visit.value.id, tab);
  await arrive();
  if (unopened) showTab("solve");
}
