// The reader and the guide fill the screen, so each has an entry in the browser's history: Back closes it, and a
// reload opens it again. An entry's `dialog` lists the ids of the dialogs that are open, the topmost last.

import { wasReloaded } from "../dom.js";
import { Slice } from "../state.js";

/** A copy of the present entry's list, for a reload that loses the entry's own. */
const lastOpen = new Slice("dialogs", "solve", { ids: /** @type {string[]} */ ([]) });

/** @type {Map<string, {dialog: HTMLDialogElement, onOpen: () => unknown}>} */
const dialogs = new Map();
/** Going back takes a moment, so each change of the history waits for the one before. */
let changes = Promise.resolve();

/** @returns {string[]} */
function openIds() {
  return history.state?.dialog ?? [];
}

/** Opens and closes the dialogs to suit the history's present entry. */
function followHistory() {
  const ids = openIds();
  lastOpen.set({ ids });
  for (const [id, { dialog }] of dialogs) {
    if (!ids.includes(id)) dialog.close();
  }
  for (const id of ids) {
    const known = dialogs.get(id);
    if (!known || known.dialog.open) continue;
    known.dialog.showModal();
    known.onOpen();
  }
}

/** Has the dialogs follow the history, and opens those that were open before a reload. */
export function setUpDialogs() {
  // Chromium drops the entry's state if the address, which trails the work, changes while the reload is under way.
  const { ids } = lastOpen.value;
  if (wasReloaded() && history.state === null && ids.length > 0) history.replaceState({ dialog: ids }, "");
  addEventListener("popstate", followHistory);
  // The dialogs draw from the rest of the page, which is yet to be set up.
  queueMicrotask(followHistory);
}

/** Adds a dialog to the page. @param {HTMLDialogElement} dialog @param {() => unknown} onOpen */
export function addDialog(dialog, onOpen) {
  dialogs.set(dialog.id, { dialog, onOpen });
  dialog.addEventListener("close", () => dialog.open || closeDialog(dialog.id));
  document.body.append(dialog);
}

/** @param {string} id */
export function isOpen(id) {
  return openIds().includes(id);
}

/** Opens a dialog over those that are open. @param {string} id */
export function openDialog(id) {
  changes = changes.then(() => {
    if (!isOpen(id)) history.pushState({ ...history.state, dialog: [...openIds(), id] }, "");
    followHistory();
  });
  return changes;
}

/** Closes a dialog, and any that are over it. @param {string} id */
export function closeDialog(id) {
  changes = changes.then(async () => {
    if (isOpen(id)) {
      history.go(openIds().indexOf(id) - openIds().length);
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    }
    followHistory();
  });
  return changes;
}
