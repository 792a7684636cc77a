// What the browser remembers, where it lets pages store anything. Each key holds
// the format's version, so a release never reads or overwrites a later format.

import { fromVersion1 } from "./storage-v1.js";

/** @import {History} from "./state.js" */
/** @typedef {keyof typeof VERSIONS} Key */
/** @typedef {"localStorage" | "sessionStorage"} Store */
/** @typedef {{values: Record<string, object>, histories: Record<string, History>}} Work */

const VERSIONS = { language: 1, theme: 1, work: 2 };
/**
 * The characters of saved work above which the oldest steps of Undo are left out. Browsers allow about five million.
 */
const ROOM = 1_000_000;

/** @param {Key} key @param {Store} store @param {number} version */
export function recall(key, store = "localStorage", version = VERSIONS[key]) {
  try {
    return window[store].getItem(`taquin.${version}.${key}`);
  } catch {
    return null;
  }
}

/** @param {Key} key @param {string} value @param {Store} store */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(`taquin.${VERSIONS[key]}.${key}`, value);
  } catch {
    // It then lasts until the page is closed.
  }
}

/** This window's own work, or for a new window the last saved by any. @returns {Work} */
export function loadWork() {
  try {
    const newest = (/** @type {Store} */ store) => recall("work", store) ?? recall("work", store, 1);
    const { version, values, histories } = JSON.parse(newest("sessionStorage") ?? newest("localStorage") ?? "{}");
    const work = { values: { ...values }, histories: lastSteps(histories, Infinity) };
    if (version === VERSIONS.work) return work;
    if (version === 1) return fromVersion1(work);
  } catch {
    // What is damaged is as good as nothing.
  }
  return { values: {}, histories: {} };
}

/** @param {Work} work */
export function saveWork({ values, histories }) {
  const version = VERSIONS.work;
  let text = JSON.stringify({ version, values, histories });
  for (let steps = 64; text.length > ROOM && steps >= 1; steps /= 4) {
    text = JSON.stringify({ version, values, histories: lastSteps(histories, steps) });
  }
  remember("work", text, "sessionStorage");
  remember("work", text);
}

/** @param {Work["histories"]} histories @param {number} count */
function lastSteps(histories, count) {
  return Object.fromEntries(
    Object.entries(histories).map(([section, { past, future }]) => [
      section,
      { past: past.slice(-count), future: future.slice(-count) },
    ]),
  );
}
