// The options and the answers are described in types.d.ts.
import type * as Described from "./types.js";
import type { Answer, DealtBoard, Hint, Progress, Reading, Scramble } from "./types.js";
import type { SolveReviews, SolvesProgress, Verdict, Verified, Way } from "./types.js";
import type { CheckOptions, ScrambleManyOptions, ScrambleOptions, ShortenOptions, VerifyOptions } from "./types.js";

export * from "./types.js";

/** Board text in any form that the command reads, rows of numbers, or a flat list. The blank is 0, and a wall is "=". */
export type Board = string | ArrayLike<number | "=" | null> | readonly ArrayLike<number | "=" | null>[];
/** A standard goal, or a board. In it, "?" is any tile. */
export type Goal = "last" | "first" | "snail" | "spiral" | "snake" | (string & {}) | Exclude<Board, string> | readonly (readonly (number | "?" | "=")[])[];
/** What counts as one move: one tile, or a run of tiles in a line. */
export type Metric = "single" | "multi";
/** Whether letters follow the blank or the tile, or moves are the numbers of the tiles to push. */
export type Notation = "blank" | "tile" | "numbers";
/** Letters, run lengths or words, or the tiles to push. */
export type Moves = string | ArrayLike<number>;

/** The line of `taquin shorten --json`. */
export type Shortened = Answer;
/** A player's solve: its moves alone, a slidysim replay link, or an input line. */
export type Solve = string | { board?: Board; moves: Moves; goal?: Goal; id?: unknown };

/** What every function takes. */
export interface Call {
  /** Rejects the call at once with the signal's reason, and stops the search. */
  signal?: AbortSignal;
}

export interface SolveOptions extends Described.SolveOptions {
  /** Called up to ten times a second as the bounds close in. A quick board gets no call. */
  onImprove?: (progress: Progress) => void;
}

export interface ShortenManyOptions extends Omit<ShortenOptions, "steps" | "stats" | "better_lines"> {
  /** Called up to ten times a second. */
  onProgress?: (progress: SolvesProgress) => void;
}

export interface PlanOptions extends Described.PlanOptions {
  /** The `way` of a saved game, to go on with it and with no search. */
  way?: Way;
}

/**
 * The best way known from the present position of a game, which later searches may only improve.
 * Following its hint lowers the moves left, and any other move raises them by at most one.
 */
export interface Plan {
  /** The present position, as board text. */
  readonly board: string;
  /** The present position, as rows of numbers. The blank is 0, and a wall is "=". */
  readonly tiles: (number | "=")[][];
  /** The moves that the plan still takes. It is 0 once the board is solved. */
  readonly left: number;
  /** All that the plan knows. Save it with `board`, and pass it to `plan` later. */
  readonly way: Way;
  /** Gives the next move. It searches, for the option `time`, only if a move has left the plan since the last search. */
  hint(options?: Call): Promise<Hint>;
  /** Searches for a shorter way, unless the plan is proven. Pushes need not wait for it. */
  improve(options?: Call): Promise<Hint>;
  /** Slides a tile, hinted or not, with no search. If it cannot move, the call rejects and nothing changes. */
  push(tile: number): Promise<Hint>;
  /** Is `push` for steps of the blank, such as "U". */
  move(letters: string): Promise<Hint>;
}

/** A PNG, JPEG, GIF or WebP file. */
export type ImageFile = Blob | ArrayBuffer | Uint8Array;

export interface ReadOptions extends Call {
  /** Columns x rows. */
  size?: string;
  /** What a picture puzzle shows when it is finished. */
  picture?: ImageFile;
  /** Where a toy's extra cell sticks out. */
  pocket?: `${"above" | "below"}-${"left" | "right"}` | `${"left" | "right"}-${"top" | "bottom"}`;
  /** With size: the board's corners, clockwise from the top left, as fractions of the image. */
  corners?: [number, number][];
  /** The language of errors and reasons; by default "en". */
  lang?: "en" | "zh";
}

/** Bad input, or a fault of the engine. An unsolvable board is an answer, not an error, except to `plan`. */
export class TaquinError extends Error {
  constructor(code: string, message: string);
  /**
   * "bad_board", "bad_option", "bad_moves", "bad_file", "no_board", "unsure", "unsupported", "too_large", "internal" or
   * "unavailable". From `plan` and `scrambleMany` it may be "stopped", and from `plan` "unsolvable".
   */
  code: string;
}

/** Finds the fewest moves to the goal, or as few as it can within the budget. */
export function solve(board: Board, options?: SolveOptions): Promise<Answer>;
/** Says whether a board can reach the goal, and why, with no search. */
export function check(board: Board, options?: CheckOptions): Promise<Verdict>;
/** Replays moves, and says whether they reach the goal. */
export function verify(board: Board, moves: Moves, options?: VerifyOptions): Promise<Verified>;
/** Finds where a solution lost moves, and a shorter one. The board may be null for a replay link, or for letters. */
export function shorten(board: Board | null, moves: Moves, options?: ShortenOptions): Promise<Shortened>;
/** Gives the loss and the splits of many solves, and sums them up. Text has a solve a line, or is a table. */
export function shortenMany(solves: string | Iterable<Solve>, options?: ShortenManyOptions): Promise<SolveReviews>;
/** Starts a game's plan with a first search. */
export function plan(board: Board, options?: PlanOptions): Promise<Plan>;
/** Deals a board: uniformly, or at an exact distance from the goal. */
export function scramble(options?: ScrambleOptions): Promise<Scramble>;
/** Deals several boards. With a range of lengths they are spread over it, the easiest first. */
export function scrambleMany(count: number, options?: ScrambleManyOptions): Promise<DealtBoard[]>;
/** Reads the board in a screenshot or a photo. */
export function read(image: ImageFile, options?: ReadOptions): Promise<Reading>;
/** Ends the worker and frees its memory. Calls under way are rejected; a later call starts it again. */
export function close(): void;
