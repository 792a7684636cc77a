// The coach's review of a solution, made from the template "review": where it lost
// moves, and for each mistake the better line, which a Player shows.

import { slidesOf } from "./answer.js";
import { drawCurve } from "./curve.js";
import { button, make, makeButton, notify, part, refill, stamp, write } from "./dom.js";
import { explain, languageChanged, words } from "./language.js";
import { analyse } from "./requests.js";
import { lettersOf, replay } from "./rules.js";
import { Errand, Signal } from "./signal.js";
import { placed } from "./stages.js";
import { Slice } from "./state.js";

/** @import {Player, Solution} from "./player.js" */
/** @import {Analysis} from "./requests.js" */
/** @import {Tab} from "./tabs.js" */
/**
 * @typedef {object} Findings
 * @property {string} of the solution that they are about
 * @property {Analysis | null} analysis
 * @property {number | null} mistake the move whose better line is on show
 */

/** The list names this many mistakes; the chart has them all. */
const MOST_LISTED = 200;

/** Checks stored findings. Those that lack the better lines are made again. @param {Findings} findings */
function isSound({ analysis }) {
  return (
    !analysis || (analysis.distances.length > 0 && analysis.mistakes.every(({ line }) => typeof line === "string"))
  );
}

export class Review {
  /** Sent when the user picks a move to look at. */
  picked = new Signal();
  #id;
  #findings;
  /** @type {Solution | undefined} */
  #subject;
  #key = "";
  #asking = new Errand(() => this.#render());
  #pointAt = (/** @type {number} */ _move) => {};

  /**
   * @param {string} rootId
   * @param {Player} player
   * @param {string} prefix of its parts' ids
   * @param {Tab} section
   */
  constructor(rootId, player, prefix, section) {
    stamp(rootId, "review", prefix);
    this.player = player;
    // The words about a better line stand under the board that shows it.
    player.root.append(part(`${prefix}better`));
    this.#id = (/** @type {string} */ name) => prefix + name;
    /** @type {Findings} */
    const none = { of: "", analysis: null, mistake: null };
    this.#findings = new Slice(`${prefix}review`, section, none, isSound);
    button(this.#id("own-line")).addEventListener("click", () => {
      this.#showMove(this.#known?.mistake ?? 0);
      button(this.#id("play-pause")).focus({ preventScroll: true });
    });
    new ResizeObserver(() => requestAnimationFrame(() => this.#renderCurve())).observe(part(this.#id("curve")));
    player.drawn.follow(() => this.#pointAt(player.step));
    for (const signal of [this.#findings.changed, languageChanged]) signal.follow(() => this.#render());
  }

  get #known() {
    return this.#findings.value.of === this.#key ? this.#findings.value : undefined;
  }

  /** Reviews a solution, unless that has been done. @param {Solution | undefined} subject */
  show(subject) {
    const key = JSON.stringify(subject ?? "");
    if (key === this.#key) return;
    [this.#subject, this.#key] = [subject, key];
    this.#asking.keep(subject && !this.#known && key, async (signal) => {
      if (!subject) return;
      this.#findings.set({ of: key, analysis: await analyse(subject.puzzle, subject.letters, signal), mistake: null });
    });
    this.#render();
  }

  /** The player's own moves. */
  get #slides() {
    return (this.#subject && slidesOf(this.#subject.puzzle, this.#subject.letters)) ?? [];
  }

  /** @param {number} move */
  #showMove(move) {
    this.#findings.set({ mistake: null });
    this.picked.send();
    this.player.goTo(move);
  }

  /** The puzzle as it stood before a move. @param {Solution} subject @param {number} move */
  #before({ puzzle }, move) {
    return { ...puzzle, start: replay(puzzle.start, lettersOf(this.#slides.slice(0, move)))?.end ?? puzzle.start };
  }

  /** @param {number} move */
  #showBetter(move) {
    this.#findings.set({ mistake: move });
    this.picked.send();
    this.player.goTo(this.#betterLine ? 0 : move);
  }

  /** The better line as a solution of its own, from the position before the mistake. */
  get #betterLine() {
    const { analysis, mistake } = this.#known ?? {};
    const { move = 0, line } = analysis?.mistakes.find((each) => each.move === mistake) ?? {};
    if (!line || !this.#subject) return undefined;
    const puzzle = this.#before(this.#subject, move);
    const slides = slidesOf(puzzle, line);
    return slides && { puzzle, slides, letters: line, move };
  }

  #render() {
    const id = this.#id;
    const [analysis, better] = [this.#known?.analysis, this.#betterLine];
    this.player.load(better ? { puzzle: better.puzzle, letters: better.letters } : this.#subject);
    notify(id("review-error"), explain(this.#asking.failure));
    part(id("findings")).hidden = !analysis;
    part(id("analysing")).hidden = !!analysis || this.#asking.failure !== undefined;
    part(id("better")).hidden = !better;
    if (!analysis) return;
    const { distances, mistakes, exact } = analysis;
    const made = distances.length - 1;
    write(id("review-summary"), words.reviewSummary(made, distances[0], exact));
    write(id("review-badge"), exact ? words.exact : words.estimated);
    part(id("review-badge")).classList.toggle("good", exact);
    write(id("review-help"), mistakes.length > 0 ? words.mistakesHelp(mistakes.length) : words.noMistakes(exact));
    this.#renderMistakes(analysis, better?.move);
    if (better) {
      const { move, slides } = better;
      write(id("better-text"), words.betterLine(move + 1, this.#slides[move], slides[0], slides.length, made - move));
    }
    this.#renderStages(analysis);
    this.#renderCurve();
  }

  /** @param {Analysis} analysis @param {number | undefined} chosen */
  #renderMistakes({ distances, mistakes }, chosen) {
    const list = part(this.#id("mistakes"));
    refill(list, [this.#key, distances, words.tag], () =>
      mistakes
        .slice(0, MOST_LISTED)
        .map(({ move, lost }) =>
          makeButton(
            { "data-move": move, "aria-label": words.mistake(move + 1, lost) },
            () => this.#showBetter(move),
            String(move + 1),
            make("small", {}, `+${lost}`),
          ),
        ),
    );
    for (const choice of list.querySelectorAll("button"))
      choice.ariaCurrent = String(Number(choice.dataset.move) === chosen);
  }

  /** @param {Analysis} analysis */
  #renderStages({ stages }) {
    part(this.#id("own-stages")).hidden = stages.length < 2;
    part(this.#id("own-stage-rows")).replaceChildren(
      ...placed(stages).map(({ name, length, fewest, optimal }) =>
        make(
          "tr",
          {},
          make("th", { scope: "row" }, name),
          make("td", {}, String(length)),
          make("td", {}, optimal ? String(fewest) : `≤ ${fewest}`),
        ),
      ),
    );
  }

  #renderCurve() {
    const [frame, analysis, better] = [part(this.#id("curve")), this.#known?.analysis, this.#betterLine];
    if (!analysis || frame.clientWidth === 0) return;
    const line = better && { move: better.move, length: better.slides.length };
    refill(frame, [this.#key, analysis.distances, line, frame.clientWidth, words.tag], () => {
      const { chart, pointAt } = drawCurve(analysis, line, frame.clientWidth, (move, isMistake) =>
        isMistake ? this.#showBetter(move) : this.#showMove(move),
      );
      this.#pointAt = (step) => pointAt(step + (line?.move ?? 0));
      return [chart];
    });
    this.#pointAt(this.player.step);
  }
}
