// A picture for the tiles. It is cut and kept in the browser, and never sent anywhere.

import { fetchBlob, keepBlob } from "./blobs.js";
import { button, choose, chosen, input, part, write } from "./dom.js";
import { PageError, explain, keepNotice, languageChanged, vocabulary, words } from "./language.js";
import { editWork, puzzle, work } from "./puzzle.js";
import { isPartial, openCells, openTiles, same, sameShape, sorted, withOpenTiles } from "./rules.js";
import { Signal } from "./signal.js";
import { showTab } from "./tabs.js";

/** @import {Cut} from "./board-view.js" */
/** @import {Board} from "./rules.js" */
/**
 * @typedef {object} Picture
 * @property {string} id of its blob
 * @property {number} aspect its width over its height
 * @property {Board | null} whole the board that it shows, so that each tile keeps its piece; null if it shows the
 *   goal, whatever that is
 * @property {boolean} needsGap whether the user is yet to say where the blank is in it
 * @property {boolean} numbers
 */

const LONGEST_SIDE = 1400;

const heicAdvice = vocabulary(
  (/** @type {string} */ name) =>
    `${name} is a HEIC photo, which this browser cannot read. Take a screenshot of it, or save it as JPEG. ` +
    "An iPhone takes JPEG photos under Settings › Camera › Formats › Most Compatible.",
  (name) =>
    `${name} 是 HEIC 格式的照片，此浏览器无法读取。请对它截图，或另存为 JPEG。` +
    "在 iPhone 的“设置 › 相机 › 格式”中选择“兼容性最佳”，即可直接拍出 JPEG 照片。",
);

export const pictureChanged = new Signal();

/** The picture that is loaded; its address is empty until it has come, or if the browser has dropped it. */
let loaded = { id: "", url: "", lost: false };

/**
 * The picture for a board with the given goal, if one is loaded.
 * @param {Board} goal
 * @returns {Cut | undefined}
 */
export function cutFor(goal) {
  const { picture, goal: ownGoal } = work.value;
  const finished = same(goal, puzzle.goal) ? ownGoal : goal;
  if (!picture || picture.id !== loaded.id || !loaded.url || isPartial(finished)) return undefined;
  const cut = { url: loaded.url, aspect: picture.aspect, numbers: picture.numbers };
  if (!picture.whole) return { ...cut, whole: finished };
  if (!sameShape(picture.whole, finished) || !sameShape(finished, ownGoal)) return undefined;
  // With another goal, each piece goes to the tile that ends where the piece belongs.
  return {
    ...cut,
    whole: { ...finished, tiles: picture.whole.tiles.map((tile) => finished.tiles[ownGoal.tiles.indexOf(tile)]) },
  };
}

/** Whether a picture of the scrambled puzzle is yet to be put in order. */
export function awaitsOrder() {
  const { picture, start, goal } = work.value;
  return picture?.needsGap === true || (!!picture?.whole && same(picture.whole, goal) && same(start, goal));
}

/** Windows gives no type to a format that it has no program for. @param {File} file */
export function isImage(file) {
  return file.type.startsWith("image/") || /\.(hei[cf]|avif|webp)$/i.test(file.name);
}

/** Whether a file is in the format of an iPhone's photos, whatever its name. @param {Blob} file */
async function isHeic(file) {
  return /^ftyp(he[iv][cxms]|m[is]f1)$/.test(await file.slice(4, 12).text());
}

/**
 * Opens any image that the browser can show, SVG included. Its pixels are decoded only when it is drawn.
 * @param {Blob} file
 */
export async function openImage(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const { type } = await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  if (type === "load") return image;
  const name = file instanceof File ? file.name : "";
  const heic = await isHeic(file);
  throw new PageError(() => (heic ? heicAdvice()(name) : words.notAPicture(name)));
}

/**
 * Scales an image down and stores it, for setPuzzle.
 * @param {Blob | HTMLCanvasElement | OffscreenCanvas} source
 * @param {Board | null} whole
 * @returns {Promise<Picture>}
 */
export async function keepPicture(source, whole) {
  const image = source instanceof Blob ? await openImage(source) : source;
  // A drawing may name no size, and is sharp at any.
  const [width, height] = [image.width || LONGEST_SIDE, image.height || LONGEST_SIDE];
  const scale = Math.min(
    source instanceof Blob && source.type.includes("svg") ? Infinity : 1,
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const id = await keepBlob(await canvas.convertToBlob());
  return { id, aspect: width / height, whole, needsGap: false, numbers: true };
}

/** Puts a picture on the tiles, or says why not. @param {Blob} file */
export async function usePicture(file) {
  showTab("solve");
  try {
    const picture = await keepPicture(file, null);
    // One picture of a scrambled puzzle is likely to be followed by another.
    if (work.value.picture?.whole) showsScrambled(picture);
    else editWork({ picture });
  } catch (error) {
    keepNotice("puzzle-error", () => explain(error));
  }
}

/** The tiles are numbered as they lie in the picture, and the user is asked for the rest. @param {Picture} picture */
function showsScrambled(picture) {
  const start = sorted("last", withOpenTiles(puzzle.start, [...openCells(puzzle.start).keys()]));
  editWork({
    start,
    goal: start,
    goalName: "last",
    matters: null,
    view: "start",
    picture: { ...picture, needsGap: true },
  });
}

/** Takes the user's word for the cell of the picture that is the blank, and asks for the order. @param {number} cell */
export function placeGap(cell) {
  const { picture, start: before } = work.value;
  const [tiles, gap] = [openTiles(before).filter((tile) => tile !== 0), openCells(before).indexOf(cell)];
  const start = withOpenTiles(before, [...tiles.slice(0, gap), 0, ...tiles.slice(gap)]);
  if (picture)
    editWork({
      start,
      goal: start,
      goalName: "custom",
      matters: null,
      view: "goal",
      picture: { ...picture, whole: start, needsGap: false },
    });
}

/** @param {Partial<Picture>} change */
function editPicture(change) {
  const { picture } = work.value;
  if (picture) editWork({ picture: { ...picture, ...change } });
}

/** @param {string} id */
async function load(id) {
  URL.revokeObjectURL(loaded.url);
  loaded = { id, url: "", lost: false };
  const blob = id ? await fetchBlob(id) : undefined;
  if (loaded.id !== id) return;
  loaded = { id, url: blob ? URL.createObjectURL(blob) : "", lost: !blob };
  render();
}

function render() {
  const { picture } = work.value;
  part("picture-options").hidden = !picture;
  choose("picture-shows", picture?.whole ? "start" : "goal");
  input("picture-numbers").checked = picture?.numbers ?? true;
  write("picture-help", loaded.lost ? words.pictureLost : picture?.whole ? words.showsStartHelp : words.showsGoalHelp);
  pictureChanged.send();
}

export function setUpPicture() {
  const chooser = input("picture-file");
  button("choose-picture").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await usePicture(file);
    chooser.value = "";
  });
  button("remove-picture").addEventListener("click", () => {
    editWork({ picture: null });
    button("choose-picture").focus();
  });
  input("picture-numbers").addEventListener("change", () => editPicture({ numbers: input("picture-numbers").checked }));
  part("picture-shows").addEventListener("change", () => {
    const { picture } = work.value;
    if (picture && chosen("picture-shows") === "start") showsScrambled(picture);
    else editPicture({ whole: null, needsGap: false });
    part("views").scrollIntoView({ block: "nearest" });
  });
  /** @type {Picture | null | undefined} */
  let shown;
  work.changed.follow(() => {
    const { picture } = work.value;
    if ((picture?.id ?? "") !== loaded.id) load(picture?.id ?? "");
    if (picture || picture !== shown) render();
    shown = picture;
  });
  languageChanged.follow(render);
}
