// The Play section's board, with its hints, its clock, and the solution or the review in its place.

import { adviceFailure, adviserChanged, askAgain, seeksPar, setUpAdviser } from "./adviser.js";
import { BoardView } from "./board-view.js";
import { button, notify, part, reveal, select, speak, write } from "./dom.js";
import { afterPush, afterTakingBack, current, slidesFrom, standing } from "./game.js";
import { watchGestures } from "./gestures.js";
import { ARROW_KEYS, onKeys } from "./keys.js";
import { explain, languageChanged, words } from "./language.js";
import { cutFor, pictureChanged } from "./picture.js";
import { Player } from "./player.js";
import { dealingFailed, dealingFailure, playing, setUpDealing } from "./playing.js";
import { Review } from "./review.js";
import { OPPOSITE, cellsAhead, fromText, pushAt, replay } from "./rules.js";
import { asWay, hasStages, placed, wayFor, whyNoStages } from "./stages.js";
import { tab, tabChanged } from "./tabs.js";
import { go, undoFirst } from "./undo.js";

/** @import {Game} from "./game.js" */
/** @import {Drag} from "./gestures.js" */
/** @import {Plan} from "./plan.js" */

/** Milliseconds between two looks at the clock. */
const TICK = 250;

const board = new BoardView(part("play-board"), true);
const goalBoard = new BoardView(part("play-goal"));
const solution = new Player("play-solution", "shown-", "play");
const review = new Review("game-review", new Player("play-replay", "game-", "play"), "game-", "play");

/**
 * The game as it stood when a hint was asked for. The hint lasts until the next move.
 * @type {Game["pushes"] | undefined}
 */
let hintedAt;
/** When the clock was last added to; zero while it is stopped. */
let clockRead = 0;

/** A game with the time since the clock was last read. @param {Game} game */
function timed(game) {
  const now = performance.now();
  const passed = clockRead && now - clockRead;
  clockRead &&= now;
  return { ...game, elapsed: Math.round(game.elapsed + passed) };
}

/** The clock runs from the first move to the last, while the game is on show. */
function tick() {
  const { game, shown } = playing.value;
  const runs =
    game && game.pushes.length > 0 && tab === "play" && shown === "game" && !document.hidden && !standing(game).solved;
  clockRead = runs ? clockRead || performance.now() : 0;
  if (runs && (game.elapsed % 1000) + performance.now() - clockRead >= 1000) playing.set({ game: timed(game) });
}

/** @param {string} letters */
function push(letters) {
  const { game, dealing } = playing.value;
  const next = game && !dealing && afterPush(game, letters);
  if (!next) return;
  const slide = replay(board.board, letters, "multi")?.slides[0];
  if (slide) speak(words.pushed(slide));
  playing.set({ game: timed(next), shown: "game" });
}

function hint() {
  hintedAt = playing.value.game?.pushes;
  askAgain();
  render();
}

/**
 * The plan that hints follow, and its first stage that has moves. While a search may yet change the plan
 * there is none, so that a hint does not change under the player's finger.
 * @param {Game} game
 */
function hintedPlan(game) {
  const kept = current(wayFor(game.puzzle, playing.value.way) === "shortest" ? game.advice : game.plan);
  const plan = kept?.settled || adviceFailure() !== undefined ? kept : undefined;
  return { plan, stage: placed(plan?.stages ?? []).find(({ length }) => length > 0) };
}

/** @param {Game} game @param {number} made */
function wordsOfWin(game, made) {
  const { length = made, lowerBound = 0 } = game.par ?? {};
  if (seeksPar(game) && adviceFailure() === undefined) return `${words.won(made)} ${words.seekingFewest}`;
  const fewest = Math.min(made, length);
  return fewest === lowerBound
    ? words.wonAgainst(made, fewest)
    : `${words.won(made)} ${game.par ? words.fewestBetween(lowerBound, fewest) : ""}`;
}

/**
 * One stray move opens a proven count into a range of two, which the search is about to close again.
 * @param {Plan} plan
 * @param {number} length
 */
function movesLeft({ lowerBound, settled }, length) {
  return length - lowerBound <= (settled ? 0 : 2) ? String(length) : `${lowerBound}–${length}`;
}

/** @param {Game} game */
function renderScores(game) {
  const { board: position, made, solved } = standing(game);
  const seconds = Math.floor(game.elapsed / 1000);
  write("moves-made", String(made));
  write("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  const advice = current(game.advice);
  if (solved) write("fewest-left", "0");
  else if (advice) write("fewest-left", movesLeft(advice, slidesFrom(game, position, advice.letters).length));
  else if (adviceFailure() !== undefined) write("fewest-left", "–");
  part("fewest-left").ariaBusy = String(!solved && !advice?.settled && adviceFailure() === undefined);
}

/** Draws a game, and returns what to say under it. @param {Game} game */
function renderGame(game) {
  const { board: position, made, solved } = standing(game);
  const { goal } = game.puzzle;
  const { plan, stage } = hintedPlan(game);
  const hinting = hintedAt === game.pushes && !solved;
  const [next, cut] = [hinting && plan ? slidesFrom(game, position, plan.letters).at(0) : undefined, cutFor(goal)];
  board.show(position, { label: words.tabPlay, goal: next && stage ? fromText(stage.goal) : goal, next, cut });
  board.settleOn(position.tiles.indexOf(0));
  board.root.classList.toggle("won", solved && made > 0);
  goalBoard.show(goal, { label: words.goal, goal, cut });
  renderScores(game);

  const { shown } = playing.value;
  const rest = plan && { puzzle: { ...game.puzzle, start: position }, letters: plan.letters, stages: plan.stages };
  solution.load(shown === "solution" ? rest : undefined);
  review.show(solved && made > 0 ? { puzzle: game.puzzle, letters: game.pushes.join("") } : undefined);
  for (const id of ["undo", "restart"]) button(id).ariaDisabled = String(game.pushes.length === 0);
  for (const id of ["hint", "solve-this"]) button(id).ariaDisabled = String(solved);
  if (solved) return wordsOfWin(game, made);
  if (next) return stage ? words.stageHint(stage.name, stage.length, words.push(next)) : words.push(next);
  return hinting || shown === "solution" ? words.searching : "";
}

function render() {
  const { game, dealing, way, shown } = playing.value;
  const said = game ? renderGame(game) : "";
  const failure = dealingFailure ?? adviceFailure();
  const solved = game !== null && !dealing && standing(game).solved;
  write("play-message", (!solved && explain(failure)) || (dealing ? words.dealing : said));
  part("play-message").className = `next-move ${solved ? "good" : failure === undefined ? "" : "bad"}`;
  part("play-board").ariaBusy = String(dealing);
  Object.assign(select("hint-way"), {
    value: game ? wayFor(game.puzzle, way) : way,
    disabled: game !== null && !hasStages(game.puzzle),
  });
  notify("hint-way-note", game ? whyNoStages(game.puzzle) : "");
  const focused = part("play-stage").contains(document.activeElement) ? document.activeElement : null;
  solution.show(shown === "solution" && solution.solution !== undefined);
  review.player.show(shown === "review" && solved);
  part("game").hidden = !solution.root.hidden || !review.player.root.hidden;
  part("back-to-game").hidden = !part("game").hidden;
  part("game-review").hidden = !solved || game.pushes.length === 0;
  // A control that has just been hidden hands the focus to what took its place.
  if (focused?.closest("[hidden]")) {
    const heir = part("game").hidden ? button("back-to-game") : board.cells.find((cell) => cell.tabIndex === 0);
    heir?.focus({ preventScroll: true });
  }
}

/** A swipe moves the tile that it begins on, and only towards the gap. @param {Drag} drag */
function swipe({ from, dx, dy }) {
  const letters = pushAt(board.board, from);
  const [along = 0, across = 0] = { U: [dy, dx], D: [-dy, dx], L: [dx, dy], R: [-dx, dy] }[letters.charAt(0)] ?? [];
  if (along > Math.abs(across) / 2) push(letters);
}

/** @param {KeyboardEvent} event */
function onKey({ key, shiftKey }) {
  if (part("game").hidden) {
    if (key === "Escape") playing.set({ shown: "game" });
    return key === "Escape";
  }
  const direction = ARROW_KEYS[key];
  const letter = key.toLowerCase();
  if (direction) push(OPPOSITE[direction].repeat(shiftKey ? cellsAhead(board.board, OPPOSITE[direction]).length : 1));
  else if (letter === "z") takeBack();
  else if (letter === "y") go("future");
  else if (letter === "h") hint();
  else return false;
  return true;
}

function takeBack() {
  const { game } = playing.value;
  if (game?.pushes.length) playing.set({ game: timed(afterTakingBack(game)), shown: "game" });
}

/** A game that has just begun has no move to take back, so Undo then brings back the game before it. */
function watchUndo() {
  undoFirst("play", {
    can: (way) =>
      !playing.value.dealing && (playing.value.game?.[way === "past" ? "pushes" : "undone"].length ?? 0) > 0,
    travel: (way) => (way === "past" ? takeBack() : push(playing.value.game?.undone.at(-1) ?? "")),
  });
  button("undo").addEventListener("click", takeBack);
}

/** @param {"solution" | "review" | "game"} shown */
function showOnBoard(shown) {
  playing.set({ shown });
  reveal("play-stage");
}

export function setUpPlay() {
  setUpDealing();
  setUpAdviser();
  board.grid.setAttribute("aria-describedby", "play-help");
  watchGestures(board, { tap: (cell) => push(pushAt(board.board, cell)), drop: swipe });
  onKeys("play", onKey);
  watchUndo();
  button("hint").addEventListener("click", hint);
  button("solve-this").addEventListener(
    "click",
    () => button("solve-this").ariaDisabled !== "true" && showOnBoard("solution"),
  );
  button("back-to-game").addEventListener("click", () => showOnBoard("game"));
  review.picked.follow(() => showOnBoard("review"));
  select("hint-way").addEventListener("change", () => {
    const { game } = playing.value;
    playing.set({ way: asWay(select("hint-way").value), game: game && { ...game, plan: null } });
  });
  setInterval(tick, TICK);
  document.addEventListener("visibilitychange", tick);
  for (const signal of [playing.changed, tabChanged]) signal.follow(tick);
  for (const signal of [playing.changed, adviserChanged, dealingFailed, languageChanged, pictureChanged, tabChanged])
    signal.follow(render);
}
