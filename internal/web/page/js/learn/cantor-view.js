// Cantor expansion worked on the board, or on any permutation, beside the memory that it saves.

import { input, make, makeButton, notify, part, write } from "../dom.js";
import { words } from "../language.js";
import { openTiles } from "../rules.js";
import { factorial, rankSteps, unrankSteps } from "./cantor.js";
import { lesson, subject } from "./lesson.js";
import { Stepper } from "./stepper.js";
import { fillTable } from "./table.js";
import { say } from "./words.js";

const MOST_ITEMS = 25;
/** What a hash set spends on a position: so much for each cell, and for its hash, link and bucket. */
const [CELL_BYTES, ENTRY_BYTES] = [2, 12];

const ranking = new Stepper("rank", (rankStep) => lesson.set({ rankStep }));
const unranking = new Stepper("unrank", (unrankStep) => lesson.set({ unrankStep }));

/** @param {string} id @param {string} label @param {(text: string) => void} onInput */
function field(id, label, onInput) {
  const box = make("input", {
    id,
    type: "text",
    class: "typed",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    "data-kept": "",
    "aria-describedby": `${id}-message`,
  });
  box.addEventListener("input", () => onInput(box.value));
  return [
    make("label", { class: "field" }, make("span", {}, label), box),
    make("p", { id: `${id}-message`, class: "aside bad", role: "status" }),
  ];
}

/** @param {string} id @param {Stepper} stepper @param {string} label */
function working(id, stepper, label) {
  const parts = [
    make("div", { id: `${id}-items`, class: "items" }),
    stepper.build(label),
    make("p", { id: `${id}-story`, role: "status" }),
  ];
  const table = make("table", { id: `${id}-table`, "aria-label": label });
  return make("div", { id: `${id}-working`, class: "stack" }, ...parts, make("div", { class: "scrolls" }, table));
}

function build() {
  const text = say().cantor;
  const use = (/** @type {string | null} */ permutation, run = "") =>
    lesson.edit({ permutation, rank: null, rankStep: 0, unrankStep: 0 }, run || undefined);
  const samples = [
    makeButton({ id: "cantor-board" }, () => use(null), text.useBoard),
    makeButton({ id: "cantor-sample" }, () => use("34152"), "34152"),
  ];
  return [
    make(
      "div",
      { class: "two-cards" },
      make(
        "div",
        { class: "card" },
        make("h2", {}, text.rankTitle),
        make("p", { class: "aside" }, text.rankText),
        ...field("cantor-permutation", text.permutation, (typed) => use(typed, "permutation")),
        make("div", { class: "chips" }, ...samples),
        working("rank", ranking, text.rankTitle),
      ),
      make(
        "div",
        { id: "cantor-unrank", class: "card" },
        make("h2", {}, text.unrankTitle),
        make("p", { class: "aside" }, text.unrankText),
        ...field("cantor-rank", text.rank, (rank) => lesson.edit({ rank, unrankStep: 0 }, "rank")),
        working("unrank", unranking, text.unrankTitle),
      ),
    ),
    make("div", { id: "cantor-memory", class: "card" }),
  ];
}

/** The numbers that a text lists, or why they are no permutation. @param {string} text @returns {number[] | string} */
function readPermutation(text) {
  const parts = text
    .normalize("NFKC")
    .replace(/[x._]/gi, "0")
    .split(/[\s,;/|、()[\]{}]+/)
    .filter(Boolean);
  if (!parts.every((each) => /^\d+$/.test(each))) return say().cantor.notNumbers;
  const items = (parts.length === 1 ? [...parts[0]] : parts).map(Number);
  const repeat = items.find((item, place) => items.indexOf(item) !== place);
  if (items.length < 2 || items.length > MOST_ITEMS) return say().cantor.wrongCount(MOST_ITEMS);
  if (!items.every(Number.isSafeInteger)) return say().cantor.notNumbers;
  return repeat === undefined ? items : say().cantor.repeated(repeat);
}

/** @param {string} id @param {string} text @param {string} fault */
function showField(id, text, fault) {
  if (input(id).value !== text) input(id).value = text;
  input(id).ariaInvalid = String(fault !== "");
  notify(`${id}-message`, fault);
}

/** @param {string} id @param {readonly number[]} items @param {(item: number, place: number) => string} stateOf */
function showItems(id, items, stateOf) {
  part(id).replaceChildren(
    ...items.map((item, place) => make("span", { "data-state": stateOf(item, place) }, String(item))),
  );
}

function render() {
  const text = lesson.value.permutation ?? openTiles(subject().start).join(" ");
  const items = readPermutation(text);
  showField("cantor-permutation", text, typeof items === "string" ? items : "");
  for (const id of ["rank-working", "cantor-unrank", "cantor-memory"]) part(id).hidden = typeof items === "string";
  if (typeof items === "string") return;
  const rank = renderRank(items);
  renderUnrank(items, lesson.value.rank ?? String(rank));
  renderMemory(items.length);
}

/** Returns the rank. @param {number[]} items */
function renderRank(items) {
  const text = say().cantor;
  const steps = rankSteps(items);
  const done = steps.slice(0, ranking.show(lesson.value.rankStep, steps.length));
  const [now, rank] = [done.at(-1), steps[steps.length - 1].sum];
  showItems("rank-items", items, (item, place) =>
    item === now?.item ? "current" : place < done.length ? "used" : now?.smaller.includes(item) ? "smaller" : "",
  );
  const told = now ? text.ranked(now.item, now.smaller, now.places, now.term) : text.rankOpening;
  write(
    "rank-story",
    done.length === steps.length
      ? text.rankIs(
          done.map(({ term }) => term),
          rank,
        )
      : told,
  );
  fillTable(
    "rank-table",
    text.rankColumns,
    done.map(({ item, smaller, places, term, sum }) => [
      [String(item)],
      [`${smaller.length} × ${places}!`],
      [String(term)],
      [String(sum)],
    ]),
  );
  return rank;
}

/** @param {number[]} items @param {string} typed */
function renderUnrank(items, typed) {
  const text = say().cantor;
  const digits = typed.normalize("NFKC").replace(/[\s,]/g, "");
  const sound = /^\d+$/.test(digits) && BigInt(digits) < factorial(items.length);
  showField("cantor-rank", typed, sound ? "" : text.outOfRange(factorial(items.length) - 1n));
  part("unrank-working").hidden = !sound;
  if (!sound) return;
  const steps = unrankSteps(BigInt(digits), items);
  const done = steps.slice(0, unranking.show(lesson.value.unrankStep, steps.length));
  const now = done.at(-1);
  showItems("unrank-items", steps[0].among, (item) =>
    item === now?.item ? "current" : !now || now.among.includes(item) ? "" : "used",
  );
  const told = now ? text.unranked(now.left, now.places, now.digit, now.remainder, now.item) : text.unrankOpening;
  write(
    "unrank-story",
    done.length === steps.length
      ? text.permutationIs(
          BigInt(digits),
          done.map(({ item }) => item),
        )
      : told,
  );
  fillTable(
    "unrank-table",
    text.unrankColumns,
    done.map(({ left, places, digit, remainder, item }) => [
      [`${left} ÷ ${places}!`],
      [String(digit)],
      [String(remainder)],
      [String(item)],
    ]),
  );
}

/** @param {number} cells */
function renderMemory(cells) {
  const text = say().cantor;
  const [orders, entry] = [factorial(cells), CELL_BYTES * cells + ENTRY_BYTES];
  const [bits, hashed] = [Math.ceil(Number(orders) / 8), (Number(orders) / 2) * entry];
  /** @param {string} name @param {number} bytes @param {string} reckoning */
  function row(name, bytes, reckoning) {
    const bar = make("div", { class: "bar" });
    bar.style.width = `${(100 * bytes) / hashed}%`;
    return make(
      "div",
      { class: "weighed" },
      make("span", {}, name),
      make("strong", {}, sizeText(bytes)),
      bar,
      make("span", { class: "aside" }, reckoning),
    );
  }
  part("cantor-memory").replaceChildren(
    make("h2", {}, text.memoryTitle),
    row(text.hashSet, hashed, text.hashReckoning((orders / 2n).toLocaleString(words.tag), entry)),
    row(text.bitSet, bits, text.bitReckoning(cells, orders.toLocaleString(words.tag))),
    make("p", {}, text.saving(Math.round(hashed / bits), cells)),
  );
}

/** @param {number} bytes */
function sizeText(bytes) {
  const units = ["B", "KB", "MB", "GB", "TB", "PB", "EB", "ZB", "YB"];
  const power = Math.min(Math.floor(Math.log10(bytes) / 3), units.length - 1);
  return `${(bytes / 1000 ** power).toLocaleString(words.tag, { maximumSignificantDigits: 3 })} ${units[power]}`;
}

function rest() {
  ranking.stop();
  unranking.stop();
}

export const cantorView = { build, render, rest };
