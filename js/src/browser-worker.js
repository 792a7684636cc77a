import { host } from "./host.js";
import { openTables } from "./tables.js";

/** @param {URL} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

/** @param {URL} file */
async function read(file) {
  return new Uint8Array(await (await download(file)).arrayBuffer());
}

/** @param {URL} file */
async function compile(file) {
  const response = await download(file);
  // Compiling while it arrives needs the right type, which not every file server knows.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

// A message, unlike a timer, is not delayed when they follow each other or the tab is hidden.
const turns = new MessageChannel();

/** @param {() => void} resume */
function later(resume) {
  turns.port1.onmessage = () => resume();
  turns.port2.postMessage(undefined);
}

// A phone ends a tab that takes much over 500 MB. Two searches let a hint run beside a solve.
const platform = openTables().then((tables) => ({ memory: 240 * 2 ** 20, searches: 2, later, tables }));
const obey = host((report) => postMessage(report), { compile, read }, platform);
addEventListener("message", (event) => obey(event.data));
