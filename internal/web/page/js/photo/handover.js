// Between the reader and the guide: a reading becomes the page's puzzle, and the guide can ask for a new photo of it.

import { solvePuzzle } from "../answer.js";
import { check } from "../api.js";
import { fetchBlob } from "../blobs.js";
import { part } from "../dom.js";
import { keepPicture } from "../picture.js";
import { checkPuzzle, puzzle, setPuzzle } from "../puzzle.js";
import { same } from "../rules.js";
import { Slice } from "../state.js";
import { tab } from "../tabs.js";
import { carryOn, findWayHome, movesTo, restart } from "./course.js";
import { closeDialog, isOpen } from "./dialogs.js";
import { goalOf } from "./goal.js";
import { openGuide } from "./guide.js";
import { cutOut, encode, putTogether, toCanvas } from "./images.js";
import { framingOf, pictureCorners } from "./pocket.js";
import { cutBoard, keepFinished, openPhoto, reading, shot, sighting } from "./reading.js";
import { keepToy, sourceOfToy } from "./toy.js";

/** @import {Reading} from "./reading.js" */

/** What is known of the puzzle that the guide wants a new photo of, and whether one has been taken. */
const retake = new Slice("retake", "solve", { known: /** @type {Partial<Reading>} */ ({}), taken: false });

/** Whether the reader is open for a new photo of the puzzle that the guide is leading through. */
export function isRetake() {
  return isOpen("guide");
}

export function awaitsRetake() {
  return isRetake() && !retake.value.taken;
}

/** The id of a finished picture for the page's puzzle: the user's, or else the one that they have put together. */
async function finishedPicture() {
  const source = [reading.value, reading.value.previous].find(
    (value) => value?.photo && value.photo === sourceOfToy().photo,
  );
  const seen = source && sighting(source);
  if (!seen?.picture || !source?.line) return "";
  if (source.finished) return source.finished;
  const photo = await fetchBlob(source.photo);
  if (!photo) return "";
  const solved = putTogether(cutBoard(await toCanvas(photo), source.line), seen);
  return keepFinished(await encode(cutOut(solved, pictureCorners(seen.start))));
}

/** Readies the reader for a new photo of the page's puzzle. */
export async function prepareRetake() {
  const { columns, rows, pocket } = framingOf(puzzle.start) ?? reading.value;
  retake.set({ taken: false, known: { columns, rows, given: "size", pocket, finished: await finishedPicture() } });
}

/** @param {Blob} file @param {AbortSignal} signal */
export async function takeNewPhoto(file, signal) {
  await openPhoto(file, isRetake() ? retake.value.known : {}, signal);
  retake.set({ taken: true });
}

/** Solves the page's puzzle and opens the guide at its first step, or else shows what stands in the way. */
export async function solveAndGuide() {
  const { start } = puzzle;
  part("answer").scrollIntoView({ block: "nearest" });
  await solvePuzzle();
  if (!same(start, puzzle.start) || isOpen("photo") || tab !== "solve") return;
  restart();
  await openGuide();
  if (!isOpen("guide")) part("answer").scrollIntoView({ block: "nearest" });
}

/** Makes the reading the page's puzzle, and goes on to the guide. @param {AbortSignal} signal */
export async function solveReading(signal) {
  const [seen, photo, { line }] = [sighting(), shot(), reading.value];
  if (!seen || !photo || !line) return;
  const [{ start }, goal] = [seen, goalOf(seen)];
  checkPuzzle(start, goal);
  const next = { start, goal, metric: puzzle.metric };
  const continues = isRetake() && (await check(next, signal)).solvable;
  const answer = continues ? await findWayHome(next, movesTo(start), signal) : undefined;
  const cut = cutBoard(photo.canvas, line);
  const picture = seen.picture ? { ...(await keepPicture(cut, start)), numbers: false } : null;
  signal.throwIfAborted();
  if (!isOpen("photo")) return;
  await keepToy(photo.id, cut, seen, goal);
  if (answer) {
    carryOn({ start, goal, picture, answer });
    await closeDialog("detour");
    return closeDialog("photo");
  }
  await closeDialog(isRetake() ? "guide" : "photo");
  setPuzzle({ start, goal, picture });
  solveAndGuide();
}
