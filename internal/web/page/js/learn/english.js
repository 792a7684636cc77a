// The Learn section's words in English.

/** @import {Method} from "./lesson.js" */
/**
 * An expansion, of whose neighbours some were taken up.
 * @typedef {{g: number, h: number, bound: number, fromGoal: boolean, taken: number, of: number}} Told
 */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const english = {
  title: "One board, searched in different ways",
  mine: "My puzzle",
  examples: {
    lanqiao:
      "The Lanqiao Cup's 九宫重排 gives a start and a goal of its own choosing, and asks for the fewest moves between them.",
    leetcode773:
      "LeetCode's Sliding Puzzle has two rows of three. Only 360 positions can be reached, so every method is quick.",
    luogu1379: "Luogu's 八数码难题 has a spiral for its goal. The same board cannot reach the usual goal at all.",
    hardest:
      "No 3×3 board is farther from the usual goal. Breadth-first search must look at nearly all 181,440 positions.",
    mine: "The board and goal from the Solve section. A board that is a few moves from its goal is the easiest to follow.",
  },
  views: { search: "Steps", compare: "Compare", cantor: "Cantor expansion" },
  viewsLabel: "What to study",
  running: "Running the search…",

  methodLabel: "The search",
  methods: {
    bfs: {
      name: "BFS",
      text: "Looks at every position one move away, then two, and so on, with a hash set of those seen. The first path to the goal is a shortest one.",
    },
    "cantor-bfs": {
      name: "Cantor BFS",
      text: "The same search as BFS, but Cantor expansion turns each position into its rank among all permutations, so one bit records that it was seen.",
    },
    bidirectional: {
      name: "Bidirectional BFS",
      text: "Grows one search from the start and one from the goal until they touch. Two searches of half the depth are far smaller than one.",
    },
    dfs: {
      name: "DFS",
      text: "BFS with a stack for its queue: it always goes on from the newest position. It finds a solution, often thousands of moves long.",
    },
    ids: {
      name: "Iterative deepening",
      text: "Searches depth first to a depth of 1, then 2, then 3. It finds a shortest solution and stores only one path, but repeats much work.",
    },
    ucs: {
      name: "Uniform cost",
      text: "Takes next the position with the fewest moves made, g. Every move costs 1 here, so it is BFS that waits for the goal to leave the queue.",
    },
    astar: {
      name: "A*",
      text: "Takes next the position with the least f = g + h: the moves made plus the moves estimated. If h is never too high, the answer is a shortest one.",
    },
    idastar: {
      name: "IDA*",
      text: "Searches depth first under a bound on f = g + h, and raises the bound when it fails. It repeats work, but stores only one path.",
    },
    greedy: {
      name: "Greedy",
      text: "Always takes the position that looks nearest to the goal, by h alone. It is quick, but nothing says that its answer is short.",
    },
  },
  heuristicLabel: "The estimate h that guides A*, IDA* and greedy search",
  amongWalls: "Here a tile's distance is its fewest steps round the walls, and a wall ends a row or a column.",
  heuristics: {
    misplaced: {
      name: "Misplaced tiles",
      text: "The tiles that are not in their goal cells, the blank left out. Each of them must move at least once.",
    },
    manhattan: {
      name: "Manhattan",
      text: "For each tile, the rows plus the columns between it and its goal cell. A move takes one tile one step.",
    },
    "linear-conflict": {
      name: "Linear conflict",
      text: "Manhattan distance, plus 2 for each tile that must step out of its goal row or column and back, to let another pass.",
    },
  },

  // Step by step
  controls: {
    first: "To the start",
    back: "One step back",
    next: "Next step",
    last: "To the end",
    play: "Play",
    pause: "Pause",
  },
  stepLabel: "Steps of the search",
  tooLargeToStep: (/** @type {number} */ most) =>
    `This search can be followed on a board of up to ${most} cells. Pick a sample above, or a smaller board in Solve.`,
  notPlain:
    "A search can be followed when the goal gives every tile its place, and no two tiles are alike. Pick a sample above.",
  /** @param {Method} method */
  opening(method) {
    if (method === "bidirectional")
      return "One frontier holds the start, and the other holds the goal. Each step expands one position.";
    if (method === "ids" || method === "idastar")
      return "The path holds only the start. Each step expands one position.";
    return `The ${method === "dfs" ? "stack" : "queue"} and the visited set hold only the start. Each step expands one position.`;
  },
  /** @param {Method} method @param {Told} told */
  expanded(method, { g, h, bound, fromGoal, taken, of }) {
    const sum = `f = g + h = ${g} + ${h} = ${g + h}`.replaceAll(" ", "\u00a0");
    const front = `Take the front of the queue, ${counted(g, "move")} from the start.`;
    const first = {
      bfs: front,
      "cantor-bfs": front,
      bidirectional: `Take the front of the ${fromGoal ? "goal" : "start"}'s frontier, ${counted(g, "move")} from that end.`,
      dfs: `Take the top of the stack, ${counted(g, "move")} from the start.`,
      ids: `${g === 0 ? "Start a pass with" : "Go on under"} the depth limit ${bound}: this position is at depth ${g}.`,
      ucs: `Take the position with the fewest moves made: g = ${g}.`,
      astar: `Take the position with the least ${sum}.`,
      idastar: `${g === 0 ? "Start a pass with" : "Go on under"} the bound ${bound}: ${sum}.`,
      greedy: `Take the position with the least estimate: h = ${h}.`,
    }[method];
    const outcome =
      method === "ids" || method === "idastar" ? "to follow" : method === "dfs" ? "for the stack" : "for the queue";
    return `${first} Of its ${counted(of, "neighbour")}, ${taken} ${taken === 1 ? "is" : "are"} ${outcome}.`;
  },
  /** @param {Method} method @param {number} moves @param {number} expansions */
  solved(method, moves, expansions) {
    const how = method === "bidirectional" ? "The two frontiers have met" : "The goal is reached";
    const promise =
      method === "dfs" || method === "greedy" ? "This search does not promise a shortest one." : "None is shorter.";
    return `${how} after ${counted(expansions, "expansion")}: a solution of ${counted(moves, "move")}. ${promise}`;
  },
  cutShort: (/** @type {number} */ steps) =>
    `The search goes on, but only its first ${steps} steps are shown. Compare gives the totals.`,
  fates: {
    new: "new",
    shorter: "shorter way",
    seen: "seen before",
    back: "way back",
    cut: "cut off",
    untried: "not tried",
    goal: "the goal",
    met: "they meet",
  },
  states: {
    current: "current",
    waiting: "waiting",
    "waiting-at-goal": "waiting, from the goal",
    expanded: "expanded",
    cut: "cut off",
    path: "solution",
  },
  /** @type {(method: Method) => string} */
  queue: (method) =>
    method === "dfs"
      ? "Stack, top first"
      : method.endsWith("bfs")
        ? "Queue, front first"
        : "Priority queue, best first",
  frontiers: ["Frontier from the start", "Frontier from the goal"],
  /** @type {(method: Method) => string} */
  visited: (method) => (method === "cantor-bfs" ? "Visited set: the bit of each rank" : "Visited set, newest first"),
  path: "Path, deepest first: all that is stored",
  more: (/** @type {number} */ count) => `and ${count} more`,
  tree: "Search tree",
  treeLabel: (/** @type {number} */ count) => `The search tree, with ${counted(count, "position")}`,

  // Compare
  fromStart: "Bidirectional, from the start",
  fromGoal: "Bidirectional, from the goal",
  chartTitle: "States at each depth",
  chartHelp:
    "Each grid line is ten times the one below. The search from the goal is drawn from the right, to meet its other half. BFS counts the states that it finds; the others count those that they expand, again on each visit.",
  chartFigures: "Show the figures",
  statesAxis: "States",
  depth: "Moves from the start",
  /** @param {string} name @param {number} depth @param {number} states */
  point: (name, depth, states) => `${name}: ${counted(states, "state")} at depth ${depth}`,
  runsTitle: "What each search cost",
  runsHelp:
    "Expanded counts the positions whose neighbours were tried; held is the most in memory at once. The switch picks the estimate that guides A*, IDA* and greedy search. Each search gets a second, so on a hard board some give up.",
  runColumns: ["Method", "Moves", "Expanded", "Held", "Time"],
  shortest: "shortest",
  alsoShortest: "shortest too",
  longerBy: (/** @type {string} */ moves) => `${moves} extra`,
  notProven: "not proven",
  gaveUp: "gave up",
  cannotStart: "too large",

  cantor: {
    rankTitle: "From a board to its rank",
    rankText:
      "Read the board row by row, with 0 for the blank. Its rank is how many orders of the same numbers come before it in a dictionary.",
    permutation: "Permutation",
    useBoard: "Use the board",
    notNumbers: "Write whole numbers with spaces or commas between them, or digits in a row.",
    wrongCount: (/** @type {number} */ most) => `Write from 2 to ${most} numbers.`,
    repeated: (/** @type {number} */ item) => `${item} appears twice, so this is not a permutation.`,
    rankOpening: "Take each number in turn, and count the smaller ones after it.",
    /** @param {number} item @param {number[]} smaller @param {number} places @param {bigint} term */
    ranked: (item, smaller, places, term) =>
      smaller.length === 0
        ? `Nothing after ${item} is smaller, so it adds 0.`
        : `After ${item} ${smaller.length === 1 ? "comes" : "come"} ${counted(smaller.length, "smaller number")}: ${smaller.join(", ")}. Any of them could stand here, before any order of the other ${places}: ${smaller.length} × ${places}! = ${term}.`,
    /** @param {bigint[]} terms @param {bigint} rank */
    rankIs: (terms, rank) => `The rank is ${rank}: ${terms.join(" + ")}.`,
    rankColumns: ["Number", "Smaller × orders", "Adds", "So far"],
    unrankTitle: "From a rank back to the board",
    unrankText: "Divide by each factorial in turn. The quotient says how many of the unused numbers to skip.",
    rank: "Rank",
    outOfRange: (/** @type {bigint} */ most) => `Write a whole number from 0 to ${most}.`,
    unrankOpening: "All the numbers are unused, from the smallest up.",
    /**
     * @param {bigint} left
     * @param {number} places
     * @param {number} digit
     * @param {bigint} remainder
     * @param {number} item
     */
    unranked: (left, places, digit, remainder, item) =>
      `${left} ÷ ${places}! is ${digit}, with ${remainder} left over. Skip ${counted(digit, "unused number")}, and take ${item}.`,
    /** @param {bigint} rank @param {number[]} items */
    permutationIs: (rank, items) => `Rank ${rank} is ${items.join(" ")}.`,
    unrankColumns: ["Division", "Skip", "Left over", "Take"],
    memoryTitle: "The memory for a visited set",
    hashSet: "Hash set",
    /** @param {string} positions @param {number} bytes */
    hashReckoning: (positions, bytes) =>
      `${positions} reachable positions at ${bytes} bytes each: 2 a cell, and 12 for the table.`,
    bitSet: "A bit for each rank",
    /** @param {number} cells @param {string} orders */
    bitReckoning: (cells, orders) => `${cells}! = ${orders} bits, with no gaps and no collisions.`,
    /** @param {number} times @param {number} cells */
    saving: (times, cells) =>
      `To visit every position of ${cells} cells, the hash set takes ${times} times the memory. ${cells > 13 ? "At this size neither fits, so searches use IDA*." : "It wins only when a search sees few of them."}`,
  },
};
