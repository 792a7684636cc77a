import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";
import { host } from "./host.js";

/** @type {import("./host.js").Loader} */
const loader = { compile: (file) => readFile(file).then(WebAssembly.compile), read: readFile };
const obey = host((report) => parentPort?.postMessage(report), loader, { memory: 2 ** 30, searches: 1, later: setImmediate });
parentPort?.on("message", obey);
