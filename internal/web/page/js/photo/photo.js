// From a screenshot or a photo to the solution: the ways into the reader and the guide.

import { answerChanged } from "../answer.js";
import { icon, makeButton, part } from "../dom.js";
import { onImage } from "../files.js";
import { languageChanged } from "../language.js";
import { puzzle } from "../puzzle.js";
import { isOver, isUnderWay, progress } from "./course.js";
import { setUpDetour } from "./detour.js";
import { closeDialog, isOpen, openDialog, setUpDialogs } from "./dialogs.js";
import { openGuide, setUpGuide } from "./guide.js";
import { isRetake, prepareRetake, solveAndGuide } from "./handover.js";
import { photoMended } from "./mending.js";
import { framingOf } from "./pocket.js";
import { setUpReader, takeFile } from "./reader.js";
import { say } from "./words.js";

async function retake() {
  await prepareRetake();
  await openDialog("photo");
}

/**
 * An image that is dropped on the guide is a new photo of its puzzle, unless that has been solved or cannot be read.
 * @param {File} file
 */
async function onFile(file) {
  const isFinished = isOver() && !isOpen("detour");
  if (isRetake() && (isFinished || !framingOf(puzzle.start)) && !isOpen("photo")) await closeDialog("guide");
  if (isRetake() && !isOpen("photo")) await prepareRetake();
  await takeFile(file);
}

export function setUpPhoto() {
  const photo = part("photo-slot").appendChild(makeButton({ id: "open-photo" }, () => openDialog("photo")));
  const guide = part("guide-slot").appendChild(makeButton({ id: "open-guide" }, openGuide));
  const labelGuide = () => {
    const { step, earlier } = progress.value;
    guide.textContent = isUnderWay() ? say().resume(earlier + step + 1) : say().guide;
  };
  languageChanged.follow(() => photo.replaceChildren(icon("camera"), say().photo));
  for (const signal of [languageChanged, answerChanged, progress.changed]) signal.follow(labelGuide);
  setUpReader();
  setUpGuide();
  setUpDetour(retake);
  onImage(onFile);
  photoMended.follow(solveAndGuide);
  setUpDialogs();
}
