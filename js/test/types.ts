// Compiled, never run: the declarations must take these calls, and refuse the marked ones.

import { plan, scramble, scrambleMany, shortenMany, solve, verify } from "taquin";

const answer = await solve([new Uint8Array([1, 2]), [null, 3]], { goal: "snail", time: 2, onImprove: ({ lower_bound }) => lower_bound + 1 });
await verify(answer.board, answer.blank_moves ?? "", { notation: "tile" });
await solve([1, 2, 3, 0], { goal: (await scramble({ size: "2x2" })).goal });
// @ts-expect-error: there is no such metric
await solve("1 2/3 0", { metric: "double" });
// @ts-expect-error: a board is needed
await solve({ board: "1 2/3 0" });

const [level] = await scrambleMany(20, { size: "4x4", length: [10, 14], unique: true });
const game = await plan(level.board, { time: 0.05, stages: "grids" });
await game.push((await game.hint()).tile);
await plan(game.tiles, { way: game.way });
await solve([[1, "="], [0, 2]], { goal: [[1, "="], ["?", "?"]] });
(await solve(game.board, { all: true, order: "dlru", lang: "zh" })).solutions?.join();
(await shortenMany(["RUDR", { board: game.board, moves: [1] }], { size: "3x3" })).summary.groups[0].most_lost?.toFixed();
// @ts-expect-error: a plan keeps one way
await plan(game.board, { all: true });
