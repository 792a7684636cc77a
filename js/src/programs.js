// The engine is two WebAssembly programs, each in a worker of its own, so that solving never waits for the
// download of the picture reader, or for a picture to be read.

/** @typedef {"solver" | "pictures"} Program */

/**
 * Returns the program that has an operation.
 * @param {string} route such as "page/image?size=4x4"
 * @returns {Program}
 */
export function programOf(route) {
  return /^page\/(image|render)\b/.test(route) ? "pictures" : "solver";
}
