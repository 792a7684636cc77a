// The rules of the puzzle, apart from any drawing. Reading what users type,
// judging solvability and solving are the engine's work.

/** @typedef {{readonly width: number, readonly height: number, readonly tiles: readonly number[]}} Board */
/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {"single" | "multi"} Metric */
/** @typedef {"last" | "first" | "snail" | "snake"} Layout */
/**
 * One move in a metric: the blank goes `count` cells, and `tile` is the farthest that it displaces.
 * @typedef {{direction: Direction, count: number, tile: number}} Slide
 */

/** The longest side that the page draws. */
export const MAX_SIDE = 32;

/** In a goal: any tile, or the blank. */
export const ANY = -1;
/** A cell that holds no tile, and that the blank cannot enter. A start and its goal have the same walls. */
export const WALL = -2;

/** How board text writes the cells that are not numbers. @type {Record<number, string | undefined>} */
const SIGNS = { [ANY]: "?", [WALL]: "=" };

/** @type {readonly Layout[]} */
export const LAYOUTS = ["last", "first", "snail", "snake"];

/** The standard goal that a name stands for, if any. @param {string} name */
export function layoutNamed(name) {
  return name === "spiral" ? "snail" : LAYOUTS.find((layout) => layout === name);
}

/** @type {Record<Direction, Direction>} */
export const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };

/** @type {Record<Direction, [number, number]>} */
const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/**
 * Reads board text as the engine writes it.
 * @param {string} text
 * @returns {Board}
 */
export function fromText(text) {
  const rows = text
    .split("/")
    .filter(Boolean)
    .map((row) => row.split(" ").map((cell) => [ANY, WALL].find((kind) => SIGNS[kind] === cell) ?? Number(cell)));
  return { width: rows[0].length, height: rows.length, tiles: rows.flat() };
}

/**
 * The board of a text that is spelled just as the page would spell it, with each tile once.
 * That needs no engine; every other text is the engine's to read.
 * @param {string} text
 */
export function fromOwnText(text) {
  const board = spelledBoard(text);
  const plain =
    board && board.height > 1 && board.width > 1 && holds(board, standard("last", board.width, board.height));
  return plain && [toText(board), toGrid(board)].includes(text) ? board : undefined;
}

/**
 * The board of a text that is spelled just as toGrid would spell it, whatever its tiles.
 * @param {string} text
 */
export function fromOwnGrid(text) {
  const board = spelledBoard(text);
  return board && toGrid(board) === text ? board : undefined;
}

/** @param {string} text */
function spelledBoard(text) {
  if (!/^ *[\d=][\d= /\n]*$/.test(text)) return undefined;
  const board = fromText(
    text
      .trim()
      .replace(/ *\n */g, "/")
      .replace(/ +/g, " "),
  );
  return isBoard(board) ? board : undefined;
}

/**
 * The cells of a board whose tile it has more often than another board does.
 * @param {Board} board
 * @param {Board} model
 */
export function surplusCells(board, model) {
  const surplus = new Set(unnamed(board, model));
  return board.tiles.flatMap((tile, cell) => (tile !== WALL && surplus.has(tile) ? [cell] : []));
}

/** Whether a value that may be damaged is a board that the page can draw. @param {Board} board */
export function isBoard({ width, height, tiles }) {
  const isSide = (/** @type {number} */ side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  return isSide(width) && isSide(height) && tiles.length === width * height && tiles.every(Number.isInteger);
}

/** @param {Board} board */
function rowsOf({ width, height, tiles }) {
  const cells = tiles.map((tile) => SIGNS[tile] ?? String(tile));
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** @param {Board} board */
export function toText(board) {
  return (
    rowsOf(board)
      .map((row) => row.join(" "))
      .join("/") + (board.height === 1 ? "/" : "")
  );
}

/** A row a line, in aligned columns. @param {Board} board */
export function toGrid(board) {
  if (board.height === 1 || board.width === 1) return toText(board);
  const digits = String(Math.max(...board.tiles)).length;
  return rowsOf(board)
    .map((row) => row.map((cell) => cell.padStart(digits)).join(" "))
    .join("\n");
}

/** @param {Board} board */
export function sizeOf(board) {
  return `${board.width}x${board.height}`;
}

/** @param {Board} a @param {Board} b */
export function same(a, b) {
  return sizeOf(a) === sizeOf(b) && a.tiles.every((tile, cell) => tile === b.tiles[cell]);
}

/** @param {Board} goal */
export function isPartial(goal) {
  return goal.tiles.includes(ANY);
}

/** @param {Board} board */
export function hasWalls(board) {
  return board.tiles.includes(WALL);
}

/** The cells that are not walls. @param {Board} board */
export function openCells({ tiles }) {
  return [...tiles.keys()].filter((cell) => tiles[cell] !== WALL);
}

/** The tiles and the blank, in reading order. @param {Board} board */
export function openTiles({ tiles }) {
  return tiles.filter((tile) => tile !== WALL);
}

/**
 * A board with other tiles on its open cells.
 * @param {Board} board
 * @param {readonly number[]} tiles
 * @param {readonly number[]} cells that take those tiles, in turn
 * @returns {Board}
 */
export function withOpenTiles(board, tiles, cells = openCells(board)) {
  const tileOn = new Map(cells.map((cell, at) => [cell, tiles[at]]));
  return { ...board, tiles: board.tiles.map((_, cell) => tileOn.get(cell) ?? WALL) };
}

/** Whether no two tiles are alike. @param {Board} board */
export function isDistinct(board) {
  const tiles = openTiles(board);
  return new Set(tiles).size === tiles.length;
}

/**
 * Whether a goal has a board's size and its walls. A partial goal may leave a wall's cell free.
 * @param {Board} board
 * @param {Board} goal
 */
export function sameShape(board, goal) {
  return (
    sizeOf(board) === sizeOf(goal) &&
    goal.tiles.every((tile, cell) => tile === ANY || (tile === WALL) === (board.tiles[cell] === WALL))
  );
}

/** Whether a board meets a goal, which may be partial. @param {Board} board @param {Board} goal */
export function reaches(board, goal) {
  return sizeOf(board) === sizeOf(goal) && goal.tiles.every((tile, cell) => tile === ANY || tile === board.tiles[cell]);
}

/**
 * A board's tiles that a goal does not name, in order and with the blank last.
 * @param {Board} board
 * @param {Board} goal
 */
function unnamed(board, goal) {
  /** @type {Map<number, number>} */
  const wanted = new Map();
  for (const tile of goal.tiles) wanted.set(tile, (wanted.get(tile) ?? 0) + 1);
  const rest = board.tiles.filter((tile) => {
    const count = wanted.get(tile) ?? 0;
    wanted.set(tile, count - 1);
    return count <= 0;
  });
  return rest.sort((a, b) => (a || Infinity) - (b || Infinity));
}

/** Whether a board is a goal's shape and has every tile that it names. @param {Board} board @param {Board} goal */
export function holds(board, goal) {
  return (
    sameShape(board, goal) && unnamed(board, goal).length === goal.tiles.filter((tile) => tile === ANY).length
  );
}

/**
 * A partial goal with the board's other tiles in its free cells.
 * @param {Board} goal
 * @param {Board} board
 * @returns {Board}
 */
export function completed(goal, board) {
  const rest = unnamed(board, goal).filter((tile) => tile !== WALL);
  const tiles = openCells(board).map((cell) => (goal.tiles[cell] === ANY ? (rest.shift() ?? 0) : goal.tiles[cell]));
  return withOpenTiles(board, tiles);
}

/**
 * The cell next to another, or -1 off the board.
 * @param {{width: number, height: number}} shape
 * @param {number} cell
 * @param {Direction} direction
 */
export function neighbour({ width, height }, cell, direction) {
  const x = (cell % width) + OFFSETS[direction][0];
  const y = Math.floor(cell / width) + OFFSETS[direction][1];
  return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}

/**
 * The cell that the blank would move to from another, or -1 if that is a wall or off the board.
 * @param {Board} board
 * @param {number} cell
 * @param {Direction} direction
 */
export function openNeighbour(board, cell, direction) {
  const next = neighbour(board, cell, direction);
  return board.tiles[next] === WALL ? -1 : next;
}

/**
 * A standard goal with no walls.
 * @param {Layout} layout
 * @param {number} width
 * @param {number} height
 * @returns {Board}
 */
export function standard(layout, width, height) {
  const cells = width * height;
  if (layout === "snake") {
    const rows = rowsOf(standard("last", width, height));
    return { width, height, tiles: rows.flatMap((row, at) => (at % 2 === 0 ? row : row.reverse())).map(Number) };
  }
  if (layout !== "snail") {
    const first = layout === "last" ? 1 : 0;
    return { width, height, tiles: Array.from({ length: cells }, (_, cell) => (cell + first) % cells) };
  }
  /** @type {Direction[]} */
  const clockwise = ["R", "D", "L", "U"];
  const board = { width, height, tiles: Array.from({ length: cells }, () => 0) };
  for (let tile = 1, cell = 0, turns = 0; tile < cells; tile++) {
    board.tiles[cell] = tile;
    while (board.tiles[neighbour(board, cell, clockwise[turns % 4])] !== 0) turns++;
    cell = neighbour(board, cell, clockwise[turns % 4]);
  }
  return board;
}

/**
 * A board's own tiles, which may repeat, in a standard goal's order, which passes over any walls.
 * @param {Layout} layout
 * @param {Board} board
 * @returns {Board}
 */
export function sorted(layout, board) {
  const ranks = standard(layout, board.width, board.height).tiles;
  /** @type {(a: number, b: number) => number} */
  const inOrder = layout === "first" ? (a, b) => a - b : (a, b) => (a || Infinity) - (b || Infinity);
  const cells = openCells(board).sort((a, b) => inOrder(ranks[a], ranks[b]));
  return withOpenTiles(board, openTiles(board).sort(inOrder), cells);
}

/**
 * The goal that a layout's name stands for, as the engine takes it. Only among walls are tiles numbered freely.
 * @param {Layout} layout
 * @param {Board} start
 */
export function namedGoal(layout, start) {
  return hasWalls(start) && isDistinct(start) ? sorted(layout, start) : standard(layout, start.width, start.height);
}

/** The standard goal that a board is, if any. @param {Board} board */
export function layoutOf(board) {
  return LAYOUTS.find((layout) => same(board, namedGoal(layout, board)));
}

/**
 * @param {Board} board
 * @param {number} a a cell
 * @param {number} b another
 * @returns {Board}
 */
export function swapped(board, a, b) {
  const tiles = [...board.tiles];
  [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  return { ...board, tiles };
}

/**
 * Plays the blank's letters, and returns where they lead with the moves that
 * they make in the metric; undefined if any is illegal.
 * @param {Board} start
 * @param {string} letters
 * @param {Metric} metric
 * @returns {{end: Board, slides: Slide[]} | undefined}
 */
export function replay(start, letters, metric = "single") {
  const tiles = [...start.tiles];
  /** @type {Slide[]} */
  const slides = [];
  let blank = tiles.indexOf(0);
  for (const direction of letters) {
    if (direction !== "U" && direction !== "D" && direction !== "L" && direction !== "R") return undefined;
    const source = openNeighbour(start, blank, direction);
    if (source < 0) return undefined;
    const tile = tiles[source];
    [tiles[blank], tiles[source], blank] = [tile, 0, source];
    const last = slides.at(-1);
    if (metric === "multi" && last?.direction === direction) Object.assign(last, { count: last.count + 1, tile });
    else slides.push({ direction, count: 1, tile });
  }
  return { end: { ...start, tiles }, slides };
}

/** The letters that take back others. @param {string} letters */
export function reversed(letters) {
  return [...letters]
    .reverse()
    .map((letter) => OPPOSITE[/** @type {Direction} */ (letter)])
    .join("");
}

/** The blank's letters of some moves. @param {readonly Slide[]} slides */
export function lettersOf(slides) {
  return slides.map(({ direction, count }) => direction.repeat(count)).join("");
}

/**
 * The cells of the tiles that the blank can displace in one direction, nearest first.
 * @param {Board} board
 * @param {Direction} direction
 * @param {number} count the most to return
 */
export function cellsAhead(board, direction, count = Infinity) {
  const cells = [];
  let cell = board.tiles.indexOf(0);
  while (cells.length < count && (cell = openNeighbour(board, cell, direction)) >= 0) cells.push(cell);
  return cells;
}

/**
 * The blank's letters that push a tile and those before it; empty unless it is in line with the blank.
 * @param {Board} board
 * @param {number} cell
 */
export function pushAt(board, cell) {
  return Object.values(OPPOSITE)
    .map((direction) => direction.repeat(cellsAhead(board, direction).indexOf(cell) + 1))
    .join("");
}

/**
 * One move as it is written in a notation.
 * @param {Slide} slide
 * @param {string} notation "numbers", "blank" or "tile"
 */
export function spell({ direction, count, tile }, notation) {
  if (notation === "numbers") return String(tile);
  return (notation === "tile" ? OPPOSITE[direction] : direction) + (count > 1 ? count : "");
}
