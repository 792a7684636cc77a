// The page's text in English. Its shape is the type of every other language.

/** @import {Layout, Slide} from "../rules.js" */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
/** A slide names the blank's way; the tiles go the other. @param {Slide} slide */
const tilesAndWay = ({ direction, count, tile }) =>
  `${tile} ${{ U: "down", D: "up", L: "right", R: "left" }[direction]}${count > 1 ? `, moving ${count} tiles` : ""}`;

/** @param {string} noun @param {number[]} numbers */
const lines = (noun, numbers) =>
  numbers.length > 1 ? `${noun}s ${numbers[0]}–${numbers.at(-1)}` : numbers.map((number) => `${noun} ${number}`).join();

export const english = {
  tag: "en",
  /** The engine's name for the language. */
  lang: "en",
  title: "Taquin: solve, play and learn sliding puzzles",
  otherLanguage: "中文",
  darkTheme: "Dark theme",
  sections: "Sections",
  tabSolve: "Solve",
  tabPlay: "Play",
  tabCoach: "Coach",
  tabLearn: "Learn",
  worksOffline: "Taquin works offline.",
  footer: "Your work is kept in this browser.",
  api: "HTTP API",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone",
  redone: "Redone",

  // Entering a puzzle
  yourPuzzle: "Your puzzle",
  boardShown: "Board shown",
  start: "Start",
  goal: "Goal",
  solution: "Solution",
  blank: "blank",
  columns: "Columns",
  rows: "Rows",
  startText: "Start, as text",
  goalText: "Goal, as text",
  textHelp:
    "Type or paste rows, digits such as 283104765, nested arrays or spreadsheet cells. The blank is 0, and a wall is =.",
  noText: "Type or paste a board.",
  goalHelp: "A ? stands for any tile.",
  editHelp:
    "Drag or tap two tiles to swap them. Or click a cell and type the numbers in turn, with a space after each.",
  anyTile: "any tile",
  openFile: "Open a file",
  opened: (/** @type {string} */ name) => `Opened ${name}`,
  badFile: (/** @type {string} */ name, /** @type {string} */ cause) => `${name} could not be opened. ${cause}`,
  fileTooLarge: "The page opens files of up to 1 MB. For a larger one, run taquin solve.",
  nextBoard: "Show the next board",
  /** @param {number} count @param {number} faults */
  severalRows: (count, faults) =>
    faults === 0
      ? `There are ${counted(count, "board")} here.`
      : `Of ${counted(count, "row")}, ${faults.toLocaleString("en")} could not be read.`,
  firstListed: (/** @type {number} */ count) => `The first ${count.toLocaleString("en")} are listed.`,
  listedRows: "Rows",
  lineNumber: (/** @type {number} */ line) => `Line ${line}`,
  onlyFaults: "Only the rows that could not be read",
  showMore: "Show more",
  noGoodRow: "No row holds a board. The list says why.",
  fileLost: "The browser no longer has this file. Open it again.",
  readingOptions: "Options",
  encoding: "File's encoding",
  blankSign: "Blank's sign",
  encodings: {
    "": "Automatic",
    gb18030: "Simplified Chinese (GBK)",
    big5: "Traditional Chinese (Big5)",
    shift_jis: "Japanese (Shift JIS)",
    "euc-kr": "Korean (EUC-KR)",
    "windows-1252": "Western (Windows-1252)",
    "windows-1250": "Central European (Windows-1250)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "utf-16le": "UTF-16",
  },
  keepAlike: "These tiles are meant to be alike",
  dropGoal: (/** @type {string} */ size) => `Use the usual ${size} goal`,
  tilesDiffer: "The start and the goal do not hold the same tiles.",
  resized: (/** @type {number} */ width, /** @type {number} */ height) => `New ${width} × ${height} board`,
  goalPartial: "Only some cells",
  boardTools: "What a tap on the board does",
  arrangeTiles: "Arrange tiles",
  markCells: "Pick cells that matter",
  markHelp: "Tap the cells that matter.",
  markRow: "First row",
  markFringe: "First row and column",
  markAll: "Whole board",
  useSecond: "Use the second as the goal",
  goalLast: "Blank last",
  goalFirst: "Blank first",
  goalSnail: "Spiral",
  goalSnake: "Snake",
  goalCustom: "My own",
  shuffle: "Scramble",
  examples: "Examples",
  picture: "Picture",
  pictureShows: "The puzzle in the picture is",
  showsGoal: "Finished",
  showsStart: "Scrambled",
  showsGoalHelp: "On Start, arrange the pieces as they lie in your puzzle.",
  showsStartHelp: "Use a picture cropped to the tiles, and set its columns and rows first.",
  gapHelp: "Tap the cell where the gap is.",
  orderHelp: "Put the picture together: drag or tap two pieces to swap them.",
  pictureLost: "The browser no longer has this picture. Choose it again.",
  showNumbers: "Numbers",
  removePicture: "Remove",
  notAPicture: (/** @type {string} */ name) => `${name} is not a picture that this browser can read.`,
  tileName: (/** @type {number} */ tile) => (tile === 0 ? "the blank" : String(tile)),
  swapped: (/** @type {string} */ a, /** @type {string} */ b) => `Swapped ${a} and ${b}`,
  tooLargeToDraw: (/** @type {number} */ side) =>
    `The page draws up to ${side} tiles a side. For a larger board, run taquin solve.`,
  sizesDiffer: (/** @type {string} */ start, /** @type {string} */ goal) =>
    `The start is ${start}, but the goal is ${goal}.`,

  // Walls
  wall: "wall",
  drawWalls: "Draw walls",
  wallsHelp: "Tap a cell to make it a wall, or a wall to take it down.",
  removeWalls: "Remove all walls",
  wallsRemoved: "The walls are gone",
  /** @param {number} row @param {number} column */
  wallPut: (row, column) => `Row ${row}, column ${column} is now a wall`,
  /** @param {number} row @param {number} column @param {string} tile */
  wallTaken: (row, column, tile) => `Row ${row}, column ${column} now holds ${tile}`,
  lastTile: "A board needs the blank and at least one tile.",
  wallStays: "That is a wall. To change it, choose Draw walls.",
  wallsDiffer: "The start and the goal do not have the same walls.",
  withWalls: "With walls",

  // Whether it can be solved
  solvable: "This can be solved.",
  unsolvable: "This cannot be solved.",
  loading: "Starting the solver…",
  loadingHelp: "You can enter your puzzle meanwhile.",
  noBoardYet: "The text is not a puzzle yet.",
  noBoardYetHelp: "The note under it says why.",
  askOrder: "What order do the pieces go in?",
  askGapHelp: "Tap the gap on Start, then put the picture together on Goal.",
  askOrderHelp: "Put the picture together on Goal.",
  partialReason: "Only the chosen cells have to be right.",
  partialOutOfReach: "No moves bring those tiles to the chosen cells.",
  pictureReason: "Two pieces may be the wrong way round, in the puzzle or in the picture on Goal.",
  seeWhy: "This cannot be solved: see why",
  atGoal: "This is already the goal.",
  atGoalHelp: "Arrange the tiles as they are in your puzzle, or scramble them.",
  /**
   * The blank's rows count only on boards of even width.
   * @param {number} pairs
   * @param {number | undefined} rows
   * @param {boolean} solvable
   */
  parityReason: (pairs, rows, solvable) =>
    `${counted(pairs, "pair")} of tiles ${pairs === 1 ? "is" : "are"} out of the goal's order` +
    (rows === undefined ? ". That count" : `, and the blank is ${counted(rows, "row")} from its place. Their sum`) +
    (solvable ? " is even, like the goal's 0." : " is odd and stays odd after any move, but the goal's is 0."),
  ringReason: "The tiles can only go round, and they are not in the goal's order.",
  lineInOrder: "In a single line tiles cannot pass each other, and these are in the goal's order.",
  lineOutOfOrder: "In a single line tiles cannot pass each other, and these are not in the goal's order.",
  twinsReason: "Two tiles are alike, so any arrangement can be reached.",
  wallsReason: "Every tile has a way round the walls to its place.",
  scrambleInstead: "Scramble it so that it can be solved",
  mend: (/** @type {number} */ a, /** @type {number} */ b) => `Swap ${a} and ${b} to mend it`,
  useGoal: (/** @type {Layout} */ layout) =>
    `Use the ${{ last: "blank-last", first: "blank-first", snail: "spiral", snake: "snake" }[layout]} goal`,

  // The answer
  answer: "Answer",
  metric: "One move is",
  way: "Method",
  wayShortest: "Shortest way",
  wayRows: "Row by row",
  wayFringe: "Row and column",
  wayColumns: "Column by column",
  wayGrids: "Halves, then quarters",
  stages: "Stages",
  noStages: {
    walls: "A board with walls cannot be solved in stages.",
    partial: "A goal for only some cells cannot be solved in stages.",
    alike: "A board with tiles that are alike cannot be solved in stages.",
  },
  inStages: "In stages",
  besideShortest: (/** @type {number} */ length, /** @type {boolean} */ proven) =>
    `The shortest ${proven ? "possible" : "found"} is ${counted(length, "move")}.`,
  /** @param {number[]} rows @param {number[]} columns */
  stageName(rows, columns) {
    const name = [lines("row", rows), lines("column", columns)].filter(Boolean).join(" and ");
    return name.charAt(0).toUpperCase() + name.slice(1);
  },
  lastStage: (/** @type {boolean} */ isOnly) => /** @type {string} */ (isOnly ? "The whole goal" : "The rest"),
  regions: {
    top: "top half",
    bottom: "bottom half",
    left: "left half",
    right: "right half",
    "top-left": "top left quarter",
    "top-right": "top right quarter",
    "bottom-left": "bottom left quarter",
    "bottom-right": "bottom right quarter",
  },
  /** @param {string} region @param {boolean} gathers */
  regionStage: (region, gathers) => `${gathers ? "Gather" : "Finish"} the ${region}`,
  /** @param {string} name @param {number} move @param {number} moves */
  stageNow: (name, move, moves) => `${name}, move ${move} of ${moves}`,
  playStage: "Play this stage",
  single: "One tile",
  multi: "A whole line",
  timeAllowed: "Search up to",
  seconds: (/** @type {number} */ count) => counted(count, "second"),
  solve: "Solve",
  stop: "Stop and take the best",
  searchAgain: "Search again",
  searching: "Searching…",
  proven: "Shortest possible",
  unproven: "Not proven shortest",
  checking: "Checking…",
  moves: (/** @type {number} */ count) => counted(count, "move"),
  lowerBound: (/** @type {number} */ count) => `Proven: at least ${count.toLocaleString("en")}`,
  bestFound: (/** @type {number} */ count) => `Best found: ${count.toLocaleString("en")}`,
  notation: "Notation",
  byNumber: "Numbers",
  byBlank: "Blank's way",
  byTile: "Tile's way",
  numberHelp: "Each number is the tile to push.",
  blankHelp: "Each letter is the way the blank travels, as judges and courses write it.",
  tileHelp: "Each letter is the way the tile travels, as speed-solvers write it.",
  copyMoves: "Copy moves",
  copyLink: "Copy link",
  savePicture: "Save the board as a PNG picture",
  saveAnimation: "Save the solution as a GIF animation",
  drawing: "Drawing…",
  saved: (/** @type {string} */ name) => `Saved ${name}`,
  movesCopied: "Moves copied",
  linkCopied: "Link copied",
  mendTextFirst: "The text is not a puzzle yet. Mend it first.",
  copyFailed: "The browser would not allow copying",
  position: "Position in the solution",
  stepOf: (/** @type {number} */ step, /** @type {number} */ all) => `${step} of ${counted(all, "move")} made`,
  toStart: "Go to the start",
  stepBack: "Step back",
  play: "Play",
  pause: "Pause",
  stepOn: "Step forward",
  toEnd: "Go to the end",
  speed: "Speed",
  topSpeed: "Max",
  goalMet: "The chosen cells are right.",
  push: (/** @type {Slide} */ slide) => `Push ${tilesAndWay(slide)}`,
  pushed: (/** @type {Slide} */ slide) => `Pushed ${tilesAndWay(slide)}`,
  arrived: "Every tile is home.",

  // Playing
  movesMade: "Moves",
  fewestLeft: "Fewest left",
  time: "Time",
  takeBack: "Take back",
  hint: "Hint",
  restart: "Restart",
  newGame: "New game",
  size: "Size",
  difficulty: "Difficulty",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  random: "Random",
  playMine: "Play my puzzle",
  solveThis: "Show a solution",
  howToPlay: "How to play",
  playHelp: "Tap or swipe any tile in line with the gap, or use the arrow keys, until the board looks like this.",
  keySlide: "Slide a tile",
  keyLine: "Slide the whole line",
  keyTakeBack: "Take back, and play again",
  hintWay: "Hints follow",
  /** @param {string} stage @param {number} left @param {string} push */
  stageHint: (stage, left, push) => `${stage}, ${left} to go · ${push}`,
  backToGame: "Back to my game",
  dealing: "Scrambling…",
  gamePutAside: "New game",
  won: (/** @type {number} */ made) => `Solved in ${counted(made, "move")}.`,
  /** @param {number} made @param {number} fewest */
  wonAgainst: (made, fewest) =>
    `Solved in ${counted(made, "move")}${made === fewest ? ", the fewest possible!" : `. The fewest possible is ${fewest}.`}`,
  seekingFewest: "Looking for the fewest possible…",
  fewestBetween: (/** @type {number} */ least, /** @type {number} */ most) =>
    `The fewest possible is between ${least} and ${most}.`,

  // Coaching
  coachTitle: "Your solution",
  coachIntro:
    "Paste the moves of a solve. The coach shows how far from the goal you were after each one, which of them lost ground, and what would have been better.",
  yourMoves: "Moves",
  tryExample: "Try an example",
  coachHelp:
    "Letters such as RD2LULU, for the way of the tiles or of the blank. The moves alone give the board. Or paste many solves, one a line, or slidysim replay links.",
  coachBoard: "Board",
  fromTheMoves: "From the moves",
  myPuzzle: "My puzzle in Solve",
  /** @param {"blank" | "tile" | "numbers"} notation @param {string} size */
  readAs: (notation, size) =>
    `Read as ${{ blank: "the way the blank travels", tile: "the way the tiles travel", numbers: "the tiles to push" }[notation]}, on a ${size} board.`,
  reviewTitle: "Where the moves went",
  analysing: "Going through the moves…",
  /** @param {number} made @param {number} fewest @param {boolean} exact */
  reviewSummary: (made, fewest, exact) =>
    made === fewest
      ? `${counted(made, "move")}, none lost`
      : `${counted(made, "move")} where ${fewest} would do: ${exact ? "" : "at least "}${made - fewest} lost`,
  exact: "Exact",
  estimated: "Estimate",
  fewestLeftEstimate: "Fewest left, as far as is known",
  movesSoFar: "Moves made",
  curveLabel: (/** @type {number} */ moves, /** @type {number} */ mistakes) =>
    `The fewest moves left after each of ${counted(moves, "move")}, with ${counted(mistakes, "mistake")}`,
  mistake: (/** @type {number} */ move, /** @type {number} */ lost) => `Move ${move} lost ${lost}`,
  mistakesHelp: (/** @type {number} */ count) =>
    `${counted(count, "move")} lost ground. Pick one, here or on the curve, to see the better line.`,
  noMistakes: (/** @type {boolean} */ exact) =>
    /** @type {string} */ (exact ? "Every move brought the goal nearer." : "No move was found that lost ground."),
  /** @param {number} move @param {Slide} made @param {Slide} better @param {number} length @param {number} taken */
  betterLine: (move, made, better, length, taken) =>
    `At move ${move} you pushed ${tilesAndWay(made)}. Push ${tilesAndWay(better)} instead: that finishes in ${counted(length, "move")}, where you took ${taken}.`,
  ownLine: "Back to my moves",
  stage: "Stage",
  yourCount: "Your moves",
  fewestCount: "Fewest",
  notUnicode: "It is not UTF-8 text. Save it as “CSV UTF-8”, or paste its cells.",
  solvesTitle: "Your solves",
  /** @param {number} done @param {number} count */
  reviewingSolves: (done, count) => `Going through the solves: ${done} of ${count}…`,
  /** @param {number} solves @param {number} unread */
  solvesReviewed: (solves, unread) =>
    `${counted(solves, "solve")} reviewed${unread > 0 ? `; ${unread} more could not be` : ""}. Pick one to see it move by move.`,
  /** @param {string} size @param {number} solves @param {string} made @param {string} lost */
  solvesGroup: (size, solves, made, lost) =>
    `${size}, ${counted(solves, "solve")}: ${made} moves on average, ${lost} of them lost`,
  /** @param {number} made @param {number} lost @param {boolean} exact */
  solveLoss: (made, lost, exact) => `${counted(made, "move")}, ${exact ? "" : "at least "}${lost} lost`,
  lostCount: "Lost",
  inSeconds: (/** @type {string} */ seconds) => `${seconds} s`,
  costliestStage: (/** @type {string} */ name) => `Most moves are lost in: ${name}.`,
  slowestStage: (/** @type {string} */ name) => `Most time goes on: ${name}.`,

  // The examples
  lanqiao: "Lanqiao",
  leetcode773: "LeetCode 773",
  luogu1379: "Luogu P1379",
  hardest: "Hardest 3×3",
  cross: "Cross",
  ring: "Ring",
  eight: "Figure of eight",
  pocket: "Pocket toy",
  devQuiz: "DevQuiz",

  // Faults
  notRunning: "The solver could not be loaded, or has stopped. Check the connection; the page keeps trying.",
  wasmForbidden:
    "This site's host forbids WebAssembly, which the solver needs. " +
    "Its owner must add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy header.",
  offline:
    "The solver does not answer. Check the connection, or that taquin serve is still running; your work is kept.",
  busy: "The solver is busy with other searches. Try again in a moment.",
  stopped: "The search reached its limit of time or memory before it had an answer.",
  unexpected: (/** @type {string} */ detail) => `Something went wrong in the page (${detail}).`,
  badLink: (/** @type {string} */ cause) => `This link could not be opened in full. ${cause}`,
  unknownVersion: "It is incomplete, or from a newer version of Taquin.",
  movesMiss: "Its moves do not solve its board.",
  /** Makes a sentence of one of the engine's messages. @param {string} text */
  sentence: (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
};
