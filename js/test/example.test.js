// Plays the example game in Chromium, as Vite and webpack serve it with no settings.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, it } from "node:test";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import * as vite from "vite";
import webpack from "webpack";
import { app, repository } from "./app.js";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
const skip = !executablePath && !process.env.TAQUIN_REQUIRE_BROWSER && "chromium is not on PATH";

cpSync(join(repository, "js/example"), app, { recursive: true });
const useLaterFiles = `
import { read, solve } from "taquin";
globalThis.useLaterFiles = async () => [
  (await solve([...Array(25).keys()].reverse(), { size: "5x5", goal: "first", time: 0.01 })).status,
  await read(new Blob(["not an image"])).catch((error) => error.code),
];`;
appendFileSync(join(app, "src/index.js"), useLaterFiles);
const loopback = { host: "127.0.0.1", port: 0 };
const project = { root: app, logLevel: "error", server: loopback, preview: loopback };

/** Strays once, follows the hints to the goal, and goes on to the next level. */
async function play(server) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const programs = new Set();
    page.on("request", (request) => request.url().includes(".wasm") && programs.add(request.url()));
    await page.goto(server.resolvedUrls.local[0]);
    const status = page.locator("#status");
    await status.filter({ hasNotText: "Dealing" }).waitFor();
    assert.equal(await status.textContent(), "Level 1: 0 moves made, 6 to go");
    for (let made = 1; made <= 8; made++) {
      await page.click("#hint");
      await page.locator(".hinted").waitFor();
      await page.locator(made === 1 ? "#board button:enabled:not(.hinted)" : ".hinted").first().click();
      await status.filter({ hasText: new RegExp(`\\b${made} moves`) }).waitFor();
    }
    assert.equal(await status.textContent(), "Solved in 8 moves. The fewest is 6.");
    assert.deepEqual(await page.locator("#board button").allTextContents(), [...Array(15).keys()].map((i) => `${i + 1}`).concat(""));
    await page.click("#next");
    await status.filter({ hasText: "Level 2: 0 moves made, 8 to go" }).waitFor();
    assert.equal(programs.size, 1, "a game needs no picture reader");

    // The files that load later are found too.
    assert.deepEqual(await page.evaluate(() => globalThis.useLaterFiles()), ["solved", "bad_file"]);
  } finally {
    await browser.close();
    await server.close();
  }
}

describe("the example game", { skip }, () => {
  it("runs under Vite's dev server", async () => {
    await play(await (await vite.createServer(project)).listen());
  });

  it("runs as Vite builds it", async () => {
    await vite.build(project);
    await play(await vite.preview(project));
  });

  it("runs as webpack builds it", async () => {
    const stats = await promisify(webpack)({ context: app, output: { path: join(app, "dist") } }); // as if it were run there
    assert.deepEqual(stats.toJson().errors, []);
    writeFileSync(join(app, "dist/index.html"), readFileSync(join(app, "index.html"), "utf8").replace('type="module" src="src/index.js"', 'defer src="main.js"'));
    await play(await vite.preview(project));
  });
});
