// Generated from internal/schema by `go generate ./internal/schema`. DO NOT EDIT.

import type { Call, Goal } from "./index.js";

export interface CheckOptions extends Call {
  /** "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile. */
  goal?: Goal;
  /** Columns x rows, such as 3x2, for a flat list that is not square. */
  size?: string;
  /** The number or the sign that stands for the blank, such as 16 or '#'. */
  blank?: string | number;
  /** Go on with the reading of an image even if it is in doubt. */
  accept_unsure?: boolean;
  /** The language of errors, reasons and names. */
  lang?: "en" | "zh";
}

export interface SolveOptions extends Call {
  /** "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile. */
  goal?: Goal;
  /** Columns x rows, such as 3x2, for a flat list that is not square. */
  size?: string;
  /** The number or the sign that stands for the blank, such as 16 or '#'. */
  blank?: string | number;
  /** Go on with the reading of an image even if it is in doubt. */
  accept_unsure?: boolean;
  /** single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move. */
  metric?: "single" | "multi" | "stm" | "mtm";
  /** The time for each board, such as 2s; a bare number is seconds. */
  time?: string | number;
  /** Accept only a proven answer, however long it takes. */
  optimal?: boolean;
  /** Stop once the length is proven to be at most this many times the shortest, such as 1.2. */
  within?: number;
  /** Go by stages, as people do: rows, columns, fringe (a row and a column) or grids (halves, then quarters). */
  stages?: "rows" | "fringe" | "columns" | "grids";
  /** auto, bfs, cantor-bfs, bidirectional, dfs, ids, ucs, astar, idastar, greedy, constructive or beam (default: auto). */
  algorithm?: "auto" | "bfs" | "cantor-bfs" | "bidirectional" | "dfs" | "ids" | "ucs" | "astar" | "idastar" | "greedy" | "constructive" | "beam";
  /** For astar, idastar or greedy: misplaced, manhattan, linear-conflict or pattern (default: linear-conflict). */
  heuristic?: "misplaced" | "manhattan" | "linear-conflict" | "pattern";
  /** For astar: a weight above 1 trades length for speed. */
  weight?: number;
  /** The order in which a textbook algorithm tries the blank's moves, such as udlr (default dlru). */
  successors?: string;
  /** Give the first shortest solution in this order of the blank's letters, such as dlru. */
  order?: string;
  /** List every shortest solution. */
  all?: boolean;
  /** The most solutions that all lists (default 10000). */
  limit?: number;
  /** Give each board on the way. */
  steps?: boolean;
  /** Give the peak states and the tables used. */
  stats?: boolean;
  /** The language of errors, reasons and names. */
  lang?: "en" | "zh";
}

export interface VerifyOptions extends Call {
  /** "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile. */
  goal?: Goal;
  /** Columns x rows, such as 3x2, for a flat list that is not square. */
  size?: string;
  /** The number or the sign that stands for the blank, such as 16 or '#'. */
  blank?: string | number;
  /** single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move. */
  metric?: "single" | "multi" | "stm" | "mtm";
  /** The time for each board, such as 2s; a bare number is seconds. */
  time?: string | number;
  /** Accept only a proven answer, however long it takes. */
  optimal?: boolean;
  /** The language of errors, reasons and names. */
  lang?: "en" | "zh";
  /** Whether letters follow the blank (the default) or the tile. Numbers are always tiles to push. */
  notation?: "blank" | "tile" | "numbers";
}

export interface ShortenOptions extends Call {
  /** "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile. */
  goal?: Goal;
  /** Columns x rows, such as 3x2, for a flat list that is not square. */
  size?: string;
  /** The number or the sign that stands for the blank, such as 16 or '#'. */
  blank?: string | number;
  /** single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move. */
  metric?: "single" | "multi" | "stm" | "mtm";
  /** The time for each board, such as 2s; a bare number is seconds. */
  time?: string | number;
  /** Accept only a proven answer, however long it takes. */
  optimal?: boolean;
  /** Go by stages, as people do: rows, columns, fringe (a row and a column) or grids (halves, then quarters). */
  stages?: "rows" | "fringe" | "columns" | "grids";
  /** Give each board on the way. */
  steps?: boolean;
  /** Give the peak states and the tables used. */
  stats?: boolean;
  /** In JSON, give the whole better way from each move that lost ground. */
  better_lines?: boolean;
  /** The language of errors, reasons and names. */
  lang?: "en" | "zh";
  /** Whether letters follow the blank or the tile. By default they follow the blank or, without a board or among many solves, whichever fits. */
  notation?: "blank" | "tile" | "numbers";
}

export interface PlanOptions extends Call {
  /** "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile. */
  goal?: Goal;
  /** Columns x rows, such as 3x2, for a flat list that is not square. */
  size?: string;
  /** The number or the sign that stands for the blank, such as 16 or '#'. */
  blank?: string | number;
  /** Go on with the reading of an image even if it is in doubt. */
  accept_unsure?: boolean;
  /** single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move. */
  metric?: "single" | "multi" | "stm" | "mtm";
  /** The time for each board, such as 2s; a bare number is seconds. */
  time?: string | number;
  /** Accept only a proven answer, however long it takes. */
  optimal?: boolean;
  /** Go by stages, as people do: rows, columns, fringe (a row and a column) or grids (halves, then quarters). */
  stages?: "rows" | "fringe" | "columns" | "grids";
  /** The language of errors, reasons and names. */
  lang?: "en" | "zh";
}

export interface ScrambleOptions extends Call {
  /** "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile. */
  goal?: Goal;
  /** Columns x rows (default: the goal's, or 4x4). */
  size?: string;
  /** A number that makes the boards repeatable (default: a random one). */
  seed?: number;
  /** The exact length of the shortest solution, or a range of lengths to spread the boards over. */
  length?: number | readonly [number, number];
  /** Deal boards that cannot reach the goal. */
  unsolvable?: boolean;
  /** single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move. */
  metric?: "single" | "multi" | "stm" | "mtm";
  /** How long to look for each board of a length (default: 30s for the command, else 10s). */
  time?: string | number;
  /** The language of errors, reasons and names. */
  lang?: "en" | "zh";
}

export interface ScrambleManyOptions extends Call {
  /** "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile. */
  goal?: Goal;
  /** Columns x rows (default: the goal's, or 4x4). */
  size?: string;
  /** A number that makes the boards repeatable (default: a random one). */
  seed?: number;
  /** The exact length of the shortest solution, or a range of lengths to spread the boards over. */
  length?: number | readonly [number, number];
  /** Deal no board twice. */
  unique?: boolean;
  /** Deal boards that cannot reach the goal. */
  unsolvable?: boolean;
  /** single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move. */
  metric?: "single" | "multi" | "stm" | "mtm";
  /** How long to look for each board of a length (default: 30s for the command, else 10s). */
  time?: string | number;
  /** The language of errors, reasons and names. */
  lang?: "en" | "zh";
}

/** Another board in the same picture, which may be the goal. */
export interface SecondBoard {
  board: string;
  /** Its doubtful cells. */
  unsure?: number[];
  corners?: [number, number][];
}

/** A part of a solution that finishes a part of the board. */
export interface Stage {
  /** For people. */
  name: string;
  /** The rows that it finishes, from 1. */
  rows: number[];
  /** The columns that it finishes, from 1. */
  columns: number[];
  /** What a stage without lines works on. */
  part?: "bottom" | "bottom-left" | "bottom-right" | "last-columns" | "last-rows" | "left" | "rest" | "right" | "top" | "top-left" | "top-right" | "whole";
  /** A half or a quarter: its first row and column, and its last, from 1. */
  area?: [number, number, number, number];
  /** Whether it only brings the area's tiles into it, in any order. */
  gathers?: boolean;
  /** A partial goal, with all that is in place by its end. */
  goal: string;
  length: number;
  /** Whether length, or in given_stages fewest, is proven the least. */
  optimal: boolean;
  /** In stages: its moves. */
  blank_moves?: string;
  /** In given_stages: the fewest moves found for it. */
  fewest?: number;
  /** In given_stages, for a replay with times: how long it took. */
  given_seconds?: number;
}

/** The steps from first to last, counted from 1, could be blank_moves. */
export interface Shortcut {
  first: number;
  last: number;
  blank_moves: string;
}

/** The verdict on one move. */
export interface CoachedMove {
  /** The distance to the goal before the move. */
  left: number;
  /** Whether left is proven, or an estimate. */
  exact: boolean;
  /** The moves that it wasted, if any. */
  lost?: number;
  /** With lost: a better move, or nothing if the goal had been reached. */
  better?: string;
  /** With lost and the option better_lines: a whole way from before the move, shorter than the player's. */
  better_line?: string;
}

/** What solve or shorten found: one line of their --json. */
export interface Answer {
  id?: unknown;
  /** "stopped" means that a limit came before the answer asked for. The best moves so far are then included. */
  status: "solved" | "unsolvable" | "stopped";
  board: string;
  goal: string;
  /** Whether the goal can be reached. */
  solvable: boolean;
  metric?: "single" | "multi";
  /** Moves in the metric; -1 if unsolvable; absent if stopped before any solution. */
  length?: number;
  /** Whether the length is proven to be the least. */
  optimal?: boolean;
  /** Proven: no solution is shorter. */
  lower_bound?: number;
  /** U, D, L or R for each step of the blank, whatever the metric. */
  blank_moves?: string;
  /** The method that found the moves. */
  algorithm?: string;
  /** Positions expanded. */
  nodes?: number;
  /** Wall time of the search, without loading or building tables. */
  seconds?: number;
  /** Why it is unsolvable or stopped. */
  reason?: string;
  /** With the option all: the shortest solutions. */
  solutions?: string[];
  /** With the option all: whether there may be more. */
  truncated?: boolean;
  /** With the option steps: each board on the way, unless they are too many. */
  steps?: string[];
  /** With the option stats: the most positions held at once. */
  peak_states?: number;
  /** With the option stats: the tables used. */
  tables?: string[];
  /** With the option stages. Their lengths add up to length. */
  stages?: Stage[];
  /** With the option stages: the fewest moves found without them. */
  shortest_length?: number;
  /** From shorten: the length of the moves given. */
  given_length?: number;
  /** From shorten, for a replay with times: how long the player took. */
  given_seconds?: number;
  /** From shorten: where the moves given can be cut short. */
  shortcuts?: Shortcut[];
  /** From shorten: one for each move given. */
  coach?: CoachedMove[];
  /** From shorten: the stages of the moves given. */
  given_stages?: Stage[];
  /** For a board from a picture: the doubtful cells, from 1. */
  unsure?: number[];
  /** For a board from a picture: what is in doubt about it as a whole. */
  unsure_grid?: "cropped" | "larger" | "size" | "blank" | "two_boards";
  second?: SecondBoard;
  /** For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket. */
  moves_before?: string;
  /** Likewise, after it. */
  moves_after?: string;
}

/** The bounds so far. */
export interface Progress {
  id?: unknown;
  status: "searching";
  /** Proven: no solution is shorter. */
  lower_bound: number;
  /** Of the best solution so far, if there is one. */
  length?: number;
  /** The best solution so far. Over HTTP it comes only when it is new. */
  blank_moves?: string;
  /** Wall time of the search, without loading or building tables. */
  seconds: number;
  /** For a board from a picture: the doubtful cells, from 1. */
  unsure?: number[];
  /** For a board from a picture: what is in doubt about it as a whole. */
  unsure_grid?: "cropped" | "larger" | "size" | "blank" | "two_boards";
  second?: SecondBoard;
  /** For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket. */
  moves_before?: string;
  /** Likewise, after it. */
  moves_after?: string;
}

/** Whether a board can reach its goal: one line of check --json. */
export interface Verdict {
  id?: unknown;
  status: "solvable" | "unsolvable";
  board: string;
  goal: string;
  solvable: boolean;
  /** Why, in words. */
  reason: string;
  /** Pairs of tiles out of the goal's order. */
  inversions: number;
  /** Rows between the blank and its place in the goal. */
  blank_rows: number;
  /** The standard goals that it can reach. */
  reachable: ("last" | "first" | "snail")[];
  /** Two tiles whose exchange makes the board solvable. */
  swap?: [number, number];
  /** For a board from a picture: the doubtful cells, from 1. */
  unsure?: number[];
  /** For a board from a picture: what is in doubt about it as a whole. */
  unsure_grid?: "cropped" | "larger" | "size" | "blank" | "two_boards";
  second?: SecondBoard;
  /** For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket. */
  moves_before?: string;
  /** Likewise, after it. */
  moves_after?: string;
}

/** What came of replaying moves: one line of verify --json. */
export interface Verified {
  id?: unknown;
  /** "stopped" goes with the verdict "unproven". */
  status: "valid" | "invalid" | "stopped";
  verdict: "correct" | "unproven" | "not_shortest" | "misses_goal" | "illegal_move";
  board: string;
  goal: string;
  /** Whether the verdict is "correct". */
  valid: boolean;
  metric: "single" | "multi";
  /** What the moves were read as. */
  notation: "blank" | "tile" | "numbers" | "cells" | "boards";
  /** Of the legal moves; -1 for the answer "unsolvable". */
  length: number;
  /** With the option optimal: whether they are proven the fewest. */
  optimal?: boolean;
  /** With the option optimal: no solution is shorter. */
  lower_bound?: number;
  /** The fewest moves, if that was proven. */
  shortest?: number;
  /** The board after the legal moves, if they are not valid. */
  reached?: string;
  /** Why they are not valid. */
  reason?: string;
  /** The first illegal move, from 1. */
  illegal_move?: number;
  /** The other notation, if the letters solve the board in that. */
  valid_in?: "blank" | "tile";
  /** For a board from a picture: the doubtful cells, from 1. */
  unsure?: number[];
  /** For a board from a picture: what is in doubt about it as a whole. */
  unsure_grid?: "cropped" | "larger" | "size" | "blank" | "two_boards";
  second?: SecondBoard;
  /** For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket. */
  moves_before?: string;
  /** Likewise, after it. */
  moves_after?: string;
}

/** The board in a picture: one line of read --json. */
export interface Reading {
  board: string;
  /** The doubtful cells, from 1 in reading order. */
  unsure: number[];
  /** For picture tiles, or a toy with a pocket: pass it to solve. */
  goal?: string;
  /** Whether the tiles are parts of a picture. */
  picture: boolean;
  /** Clockwise from the top left, as fractions of the image. */
  corners: [number, number][];
  /** For a board from a picture: what is in doubt about it as a whole. */
  unsure_grid?: "cropped" | "larger" | "size" | "blank" | "two_boards";
  second?: SecondBoard;
  /** For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket. */
  moves_before?: string;
  /** Likewise, after it. */
  moves_after?: string;
}

/** All that a plan knows of its position. */
export interface Way {
  /** The best way known to the goal. */
  blank_moves: string;
  /** No solution is shorter. In a request it is taken on trust. */
  lower_bound?: number;
  /** Whether no move has left the way since it was last searched for. */
  settled?: boolean;
}

/** The options that an answer needs in order to serve as an input line. */
export interface KeptOptions {
  metric?: "single" | "multi";
  stages?: "rows" | "fringe" | "columns" | "grids";
}

/** The next move of a plan: one line of plan --json. It is also the next request. */
export interface Hint {
  id?: unknown;
  status: "solved";
  /** The present position. */
  board: string;
  goal: string;
  solvable: boolean;
  metric: "single" | "multi";
  /** The present position as rows. The blank is 0, and a wall is "=". */
  tiles: ((number | "=")[])[];
  /** The moves that the request made, as steps of the blank. */
  played: string;
  /** The tile to push; in the multi-tile metric, the farthest that moves. 0 at the goal. */
  tile: number;
  /** The same move as steps of the blank. */
  move: string;
  /** The plan's moves, this one included. It is 0 at the goal. */
  left: number;
  /** Whether left is proven to be the fewest. */
  exact: boolean;
  plan: Way;
  options?: KeptOptions;
  /** With the option stages: those of the plan's own moves. */
  stages?: Stage[];
  /** For a board from a picture: the doubtful cells, from 1. */
  unsure?: number[];
  /** For a board from a picture: what is in doubt about it as a whole. */
  unsure_grid?: "cropped" | "larger" | "size" | "blank" | "two_boards";
  second?: SecondBoard;
  /** For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket. */
  moves_before?: string;
  /** Likewise, after it. */
  moves_after?: string;
}

/** A dealt board. It is also an input line. */
export interface Scramble {
  /** "stopped" if a board of the length was not found in time. */
  status: "ok" | "stopped";
  /** The seed used. One that was picked at random is below 2^53. */
  seed: number;
  /** Why it stopped. */
  reason?: string;
  board?: string;
  goal: string;
  /** The proven length, if one was asked for. */
  shortest?: number;
  /** With shortest: whether every board of that length was as likely. */
  uniform?: boolean;
  /** False, if an unsolvable board was asked for. */
  solvable?: boolean;
  options?: KeptOptions;
}

/** One line of scramble --json. It is also an input line. */
export interface DealtBoard {
  /** Counted from 1. */
  id: number;
  board: string;
  goal: string;
  /** The proven length, if one was asked for. */
  shortest?: number;
  /** With shortest: whether every board of that length was as likely. */
  uniform?: boolean;
  /** False, if an unsolvable board was asked for. */
  solvable?: boolean;
  options?: KeptOptions;
}

/** The review of one of many solves. */
export interface SolveReview {
  id?: unknown;
  status: "solved" | "stopped";
  /** Where it stands in the text, from 1. */
  line?: number;
  board: string;
  goal: string;
  metric: "single" | "multi";
  /** What the moves were read as. */
  notation: "blank" | "tile" | "numbers" | "cells" | "boards";
  /** The player's moves, as steps of the blank. */
  given_moves: string;
  given_length: number;
  /** For a replay with times: how long the player took. */
  given_seconds?: number;
  /** The fewest moves found. */
  length: number;
  /** Whether length is proven to be the least. */
  optimal: boolean;
  /** given_length less length. */
  lost: number;
  /** The shortest solution found. */
  blank_moves: string;
  /** The splits. It is empty if the board has no stages. */
  given_stages: Stage[];
  /** Why it stopped. */
  reason?: string;
}

/** One stage, as means over a group's solves. */
export interface StageMeans {
  /** For people. */
  name: string;
  /** The rows that it finishes, from 1. */
  rows: number[];
  /** The columns that it finishes, from 1. */
  columns: number[];
  /** What a stage without lines works on. */
  part?: "bottom" | "bottom-left" | "bottom-right" | "last-columns" | "last-rows" | "left" | "rest" | "right" | "top" | "top-left" | "top-right" | "whole";
  /** A half or a quarter: its first row and column, and its last, from 1. */
  area?: [number, number, number, number];
  /** Whether it only brings the area's tiles into it, in any order. */
  gathers?: boolean;
  /** The player's moves. */
  length: number;
  /** The fewest found. */
  fewest: number;
  /** length less fewest. */
  lost: number;
  /** Over the solves that have times. */
  given_seconds?: number;
}

/** The means over the solves of one size, metric and staging. */
export interface SolveGroup {
  /** Columns x rows. */
  size: string;
  metric: "single" | "multi";
  solves: number;
  /** The player's moves. */
  given_length: number;
  /** The fewest found. */
  length: number;
  /** given_length less length. */
  lost: number;
  /** How many of the solves have times. */
  timed: number;
  /** Over those. */
  given_seconds?: number;
  stages: StageMeans[];
  /** The index of the stage that loses the most moves, if any loses. */
  most_lost?: number;
  /** The index of the stage that takes longest, if there are times. */
  slowest?: number;
}

/** What many solves have in common. */
export interface Summary {
  status: "summary";
  /** Those that were reviewed. */
  solves: number;
  /** Those that have an error in place of a review. */
  unread: number;
  /** In the order in which they first appear. */
  groups: SolveGroup[];
}

/** An error line. */
export interface ErrorLine {
  id?: unknown;
  status: "error";
  /** The kind of error. */
  code: "bad_json" | "bad_board" | "bad_option" | "bad_moves" | "unsure" | "too_large" | "busy" | "forbidden" | "not_found" | "bad_method" | "internal";
  /** Among many solves: where it stands in the text, from 1. */
  line?: number;
  /** With the code "unsure": the board as it was read. */
  reading?: string;
  /** The cause, in words. */
  error: string;
  /** For a board from a picture: the doubtful cells, from 1. */
  unsure?: number[];
  /** For a board from a picture: what is in doubt about it as a whole. */
  unsure_grid?: "cropped" | "larger" | "size" | "blank" | "two_boards";
  second?: SecondBoard;
  /** For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket. */
  moves_before?: string;
  /** Likewise, after it. */
  moves_after?: string;
}

/** The reviews of many solves. */
export interface SolveReviews {
  /** "stopped" if the server's time ran out before the last. */
  status: "ok" | "stopped";
  /** In the order of the text. */
  reviews: (SolveReview | ErrorLine)[];
  summary: Summary;
  /** Why it stopped. */
  reason?: string;
}

/** How many of the solves have been reviewed. */
export interface SolvesProgress {
  status: "searching";
  done: number;
  count: number;
}
