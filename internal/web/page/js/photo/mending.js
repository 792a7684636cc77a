// The remedy for a puzzle that cannot be solved. If it was read from a photo, a misread tile is the likelier cause,
// and a swap would hide that until the end, so the photo comes first.

import { button, make, makeButton } from "../dom.js";
import { words } from "../language.js";
import { puzzle, setPuzzle } from "../puzzle.js";
import { Signal } from "../signal.js";
import { openDialog } from "./dialogs.js";
import { reading } from "./reading.js";
import { moveToy, sourceOfToy } from "./toy.js";
import { say } from "./words.js";

/** Sent when the user has chosen to swap two tiles of the puzzle in their photo. */
export const photoMended = new Signal();

/**
 * What the verdict offers when swapping the tiles in two cells would make the puzzle solvable.
 * @param {number} a
 * @param {number} b
 */
export function swapRemedies(a, b) {
  const { photo, showsStart } = sourceOfToy();
  const fromPhoto = showsStart && photo !== "" && photo === reading.value.photo;
  const swap = () => {
    setPuzzle({ start: moveToy(puzzle.start, [a, b]) });
    button("solve-button").focus({ preventScroll: true });
    if (fromPhoto) photoMended.send();
  };
  const [first, second] = [puzzle.start.tiles[a], puzzle.start.tiles[b]];
  if (!fromPhoto) return [makeButton({ "data-remedy": "swap" }, swap, words.mend(first, second))];
  return [
    make("p", { id: "photo-suspected" }, say().suspectReading),
    makeButton({ "data-remedy": "photo" }, () => openDialog("photo"), say().checkPhoto),
    makeButton({ "data-remedy": "swap", class: "quiet" }, swap, say().swapByHand),
  ];
}
