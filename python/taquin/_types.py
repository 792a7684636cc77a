# Generated from internal/schema by `go generate ./internal/schema`. DO NOT EDIT.
# ruff: noqa: E501
# fmt: off
"""The calls' options and answers."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, Literal, TypedDict

from ._options import Board, Heuristic
from ._results import Line

#: The options that an input line may carry.
LINE_OPTIONS = (
    "size",
    "blank",
    "accept_unsure",
    "metric",
    "time",
    "optimal",
    "within",
    "stages",
    "algorithm",
    "heuristic",
    "weight",
    "successors",
    "order",
    "all",
    "limit",
    "steps",
    "stats",
    "better_lines",
    "lang",
)

#: The heuristics that are built in.
HeuristicName = Literal["misplaced", "manhattan", "linear-conflict", "pattern"]


class PuzzleOptions(TypedDict, total=False):
    #: "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile.
    goal: Board | None
    #: Columns x rows, such as 3x2, for a flat list that is not square.
    size: str | None
    #: The number or the sign that stands for the blank, such as 16 or '#'.
    blank: str | int | None
    #: Go on with the reading of an image even if it is in doubt.
    accept_unsure: bool | None
    #: The language of errors, reasons and names.
    lang: Literal["en", "zh"] | None


class SolveOptions(TypedDict, total=False):
    #: "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile.
    goal: Board | None
    #: Columns x rows, such as 3x2, for a flat list that is not square.
    size: str | None
    #: The number or the sign that stands for the blank, such as 16 or '#'.
    blank: str | int | None
    #: Go on with the reading of an image even if it is in doubt.
    accept_unsure: bool | None
    #: single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move.
    metric: Literal["single", "multi", "stm", "mtm"] | None
    #: The time for each board, such as 2s; a bare number is seconds.
    time: str | float | timedelta | None
    #: Accept only a proven answer, however long it takes.
    optimal: bool | None
    #: Stop once the length is proven to be at most this many times the shortest, such as 1.2.
    within: float | None
    #: Go by stages, as people do: rows, columns, fringe (a row and a column) or grids (halves, then quarters).
    stages: Literal["rows", "fringe", "columns", "grids"] | None
    #: auto, bfs, cantor-bfs, bidirectional, dfs, ids, ucs, astar, idastar, greedy, constructive or beam (default: auto).
    algorithm: Literal["auto", "bfs", "cantor-bfs", "bidirectional", "dfs", "ids", "ucs", "astar", "idastar", "greedy", "constructive", "beam"] | None
    #: For astar, idastar or greedy: misplaced, manhattan, linear-conflict or pattern (default: linear-conflict).
    heuristic: Literal["misplaced", "manhattan", "linear-conflict", "pattern"] | Heuristic | None
    #: For astar: a weight above 1 trades length for speed.
    weight: float | None
    #: The order in which a textbook algorithm tries the blank's moves, such as udlr (default dlru).
    successors: str | None
    #: Give the first shortest solution in this order of the blank's letters, such as dlru.
    order: str | None
    #: List every shortest solution.
    all: bool | None
    #: The most solutions that all lists (default 10000).
    limit: int | None
    #: Give each board on the way.
    steps: bool | None
    #: Give the peak states and the tables used.
    stats: bool | None
    #: The language of errors, reasons and names.
    lang: Literal["en", "zh"] | None


class VerifyOptions(TypedDict, total=False):
    #: "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile.
    goal: Board | None
    #: Columns x rows, such as 3x2, for a flat list that is not square.
    size: str | None
    #: The number or the sign that stands for the blank, such as 16 or '#'.
    blank: str | int | None
    #: single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move.
    metric: Literal["single", "multi", "stm", "mtm"] | None
    #: The time for each board, such as 2s; a bare number is seconds.
    time: str | float | timedelta | None
    #: Accept only a proven answer, however long it takes.
    optimal: bool | None
    #: The language of errors, reasons and names.
    lang: Literal["en", "zh"] | None
    #: Whether letters follow the blank (the default) or the tile. Numbers are always tiles to push.
    notation: Literal["blank", "tile", "numbers"] | None


class ShortenOptions(TypedDict, total=False):
    #: "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile.
    goal: Board | None
    #: Columns x rows, such as 3x2, for a flat list that is not square.
    size: str | None
    #: The number or the sign that stands for the blank, such as 16 or '#'.
    blank: str | int | None
    #: single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move.
    metric: Literal["single", "multi", "stm", "mtm"] | None
    #: The time for each board, such as 2s; a bare number is seconds.
    time: str | float | timedelta | None
    #: Accept only a proven answer, however long it takes.
    optimal: bool | None
    #: Go by stages, as people do: rows, columns, fringe (a row and a column) or grids (halves, then quarters).
    stages: Literal["rows", "fringe", "columns", "grids"] | None
    #: Give each board on the way.
    steps: bool | None
    #: Give the peak states and the tables used.
    stats: bool | None
    #: In JSON, give the whole better way from each move that lost ground.
    better_lines: bool | None
    #: The language of errors, reasons and names.
    lang: Literal["en", "zh"] | None
    #: Whether letters follow the blank or the tile. By default they follow the blank or, without a board or among many solves, whichever fits.
    notation: Literal["blank", "tile", "numbers"] | None


class PlanOptions(TypedDict, total=False):
    #: "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile.
    goal: Board | None
    #: Columns x rows, such as 3x2, for a flat list that is not square.
    size: str | None
    #: The number or the sign that stands for the blank, such as 16 or '#'.
    blank: str | int | None
    #: Go on with the reading of an image even if it is in doubt.
    accept_unsure: bool | None
    #: single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move.
    metric: Literal["single", "multi", "stm", "mtm"] | None
    #: The time for each board, such as 2s; a bare number is seconds.
    time: str | float | timedelta | None
    #: Accept only a proven answer, however long it takes.
    optimal: bool | None
    #: Go by stages, as people do: rows, columns, fringe (a row and a column) or grids (halves, then quarters).
    stages: Literal["rows", "fringe", "columns", "grids"] | None
    #: The language of errors, reasons and names.
    lang: Literal["en", "zh"] | None


class ScrambleOptions(TypedDict, total=False):
    #: "last" (the default), "first", "snail" or "spiral", "snake", or a board, in which "?" is any tile.
    goal: Board | None
    #: A number that makes the boards repeatable (default: a random one).
    seed: int | None
    #: The exact length of the shortest solution, or a range of lengths to spread the boards over.
    length: int | Sequence[int] | None
    #: Deal no board twice.
    unique: bool | None
    #: Deal boards that cannot reach the goal.
    unsolvable: bool | None
    #: single or stm (default): one tile a move; multi or mtm: a run of tiles in a line is one move.
    metric: Literal["single", "multi", "stm", "mtm"] | None
    #: How long to look for each board of a length (default: 30s for the command, else 10s).
    time: str | float | timedelta | None
    #: The language of errors, reasons and names.
    lang: Literal["en", "zh"] | None


class SecondBoard(TypedDict, total=False):
    """Another board in the same picture, which may be the goal."""

    board: str
    #: Its doubtful cells.
    unsure: list[int]
    corners: list[list[float]]


class Stage(TypedDict, total=False):
    """A part of a solution that finishes a part of the board."""

    #: For people.
    name: str
    #: The rows that it finishes, from 1.
    rows: list[int]
    #: The columns that it finishes, from 1.
    columns: list[int]
    #: What a stage without lines works on.
    part: Literal["bottom", "bottom-left", "bottom-right", "last-columns", "last-rows", "left", "rest", "right", "top", "top-left", "top-right", "whole"]
    #: A half or a quarter: its first row and column, and its last, from 1.
    area: list[int]
    #: Whether it only brings the area's tiles into it, in any order.
    gathers: bool
    #: A partial goal, with all that is in place by its end.
    goal: str
    length: int
    #: Whether length, or in given_stages fewest, is proven the least.
    optimal: bool
    #: In stages: its moves.
    blank_moves: str
    #: In given_stages: the fewest moves found for it.
    fewest: int
    #: In given_stages, for a replay with times: how long it took.
    given_seconds: float


class Shortcut(TypedDict, total=False):
    """The steps from first to last, counted from 1, could be blank_moves."""

    first: int
    last: int
    blank_moves: str


class CoachedMove(TypedDict, total=False):
    """The verdict on one move."""

    #: The distance to the goal before the move.
    left: int
    #: Whether left is proven, or an estimate.
    exact: bool
    #: The moves that it wasted, if any.
    lost: int
    #: With lost: a better move, or nothing if the goal had been reached.
    better: str
    #: With lost and the option better_lines: a whole way from before the move, shorter than the player's.
    better_line: str


class Answer(Line):
    """What solve or shorten found: one line of their --json."""

    id: Any
    #: "stopped" means that a limit came before the answer asked for. The best moves so far are then included.
    status: Literal["solved", "unsolvable", "stopped", "error"]
    board: str
    goal: str
    #: Whether the goal can be reached.
    solvable: bool
    metric: Literal["single", "multi"] | None
    #: Moves in the metric; -1 if unsolvable; absent if stopped before any solution.
    length: int | None
    #: Whether the length is proven to be the least.
    optimal: bool | None
    #: Proven: no solution is shorter.
    lower_bound: int | None
    #: U, D, L or R for each step of the blank, whatever the metric.
    blank_moves: str | None
    #: The method that found the moves.
    algorithm: str | None
    #: Positions expanded.
    nodes: int | None
    #: Wall time of the search, without loading or building tables.
    seconds: float | None
    #: Why it is unsolvable or stopped.
    reason: str | None
    #: With the option all: the shortest solutions.
    solutions: list[str] | None
    #: With the option all: whether there may be more.
    truncated: bool | None
    #: With the option steps: each board on the way, unless they are too many.
    steps: list[str] | None
    #: With the option stats: the most positions held at once.
    peak_states: int | None
    #: With the option stats: the tables used.
    tables: list[str] | None
    #: With the option stages. Their lengths add up to length.
    stages: list[Stage] | None
    #: With the option stages: the fewest moves found without them.
    shortest_length: int | None
    #: From shorten: the length of the moves given.
    given_length: int | None
    #: From shorten, for a replay with times: how long the player took.
    given_seconds: float | None
    #: From shorten: where the moves given can be cut short.
    shortcuts: list[Shortcut] | None
    #: From shorten: one for each move given.
    coach: list[CoachedMove] | None
    #: From shorten: the stages of the moves given.
    given_stages: list[Stage] | None
    #: For a board from a picture: the doubtful cells, from 1.
    unsure: list[int] | None
    #: For a board from a picture: what is in doubt about it as a whole.
    unsure_grid: Literal["cropped", "larger", "size", "blank", "two_boards"] | None
    second: SecondBoard | None
    #: For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket.
    moves_before: str | None
    #: Likewise, after it.
    moves_after: str | None
    #: With the status "error": its kind.
    code: str | None
    #: With the status "error": its cause, in words.
    error: str | None


class Verdict(Line):
    """Whether a board can reach its goal: one line of check --json. It is true if it is solvable."""

    id: Any
    status: Literal["solvable", "unsolvable"]
    board: str
    goal: str
    solvable: bool
    #: Why, in words.
    reason: str
    #: Pairs of tiles out of the goal's order.
    inversions: int
    #: Rows between the blank and its place in the goal.
    blank_rows: int
    #: The standard goals that it can reach.
    reachable: list[Literal["last", "first", "snail"]]
    #: Two tiles whose exchange makes the board solvable.
    swap: list[int] | None
    #: For a board from a picture: the doubtful cells, from 1.
    unsure: list[int] | None
    #: For a board from a picture: what is in doubt about it as a whole.
    unsure_grid: Literal["cropped", "larger", "size", "blank", "two_boards"] | None
    second: SecondBoard | None
    #: For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket.
    moves_before: str | None
    #: Likewise, after it.
    moves_after: str | None

    def __bool__(self) -> bool:
        return self.solvable


class Verification(Line):
    """What came of replaying moves: one line of verify --json. It is true if it is valid."""

    id: Any
    #: "stopped" goes with the verdict "unproven".
    status: Literal["valid", "invalid", "stopped"]
    verdict: Literal["correct", "unproven", "not_shortest", "misses_goal", "illegal_move"]
    board: str
    goal: str
    #: Whether the verdict is "correct".
    valid: bool
    metric: Literal["single", "multi"]
    #: What the moves were read as.
    notation: Literal["blank", "tile", "numbers", "cells", "boards"]
    #: Of the legal moves; -1 for the answer "unsolvable".
    length: int
    #: With the option optimal: whether they are proven the fewest.
    optimal: bool | None
    #: With the option optimal: no solution is shorter.
    lower_bound: int | None
    #: The fewest moves, if that was proven.
    shortest: int | None
    #: The board after the legal moves, if they are not valid.
    reached: str | None
    #: Why they are not valid.
    reason: str | None
    #: The first illegal move, from 1.
    illegal_move: int | None
    #: The other notation, if the letters solve the board in that.
    valid_in: Literal["blank", "tile"] | None
    #: For a board from a picture: the doubtful cells, from 1.
    unsure: list[int] | None
    #: For a board from a picture: what is in doubt about it as a whole.
    unsure_grid: Literal["cropped", "larger", "size", "blank", "two_boards"] | None
    second: SecondBoard | None
    #: For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket.
    moves_before: str | None
    #: Likewise, after it.
    moves_after: str | None

    def __bool__(self) -> bool:
        return self.valid


class Reading(Line):
    """The board in a picture: one line of read --json."""

    board: str
    #: The doubtful cells, from 1 in reading order.
    unsure: list[int]
    #: For picture tiles, or a toy with a pocket: pass it to solve.
    goal: str | None
    #: Whether the tiles are parts of a picture.
    picture: bool
    #: Clockwise from the top left, as fractions of the image.
    corners: list[list[float]]
    #: For a board from a picture: what is in doubt about it as a whole.
    unsure_grid: Literal["cropped", "larger", "size", "blank", "two_boards"] | None
    second: SecondBoard | None
    #: For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket.
    moves_before: str | None
    #: Likewise, after it.
    moves_after: str | None


class Way(TypedDict, total=False):
    """All that a plan knows of its position."""

    #: The best way known to the goal.
    blank_moves: str
    #: No solution is shorter. In a request it is taken on trust.
    lower_bound: int
    #: Whether no move has left the way since it was last searched for.
    settled: bool


class KeptOptions(TypedDict, total=False):
    """The options that an answer needs in order to serve as an input line."""

    metric: Literal["single", "multi"]
    stages: Literal["rows", "fringe", "columns", "grids"]


class Hint(Line):
    """The next move of a plan: one line of plan --json. It is also the next request."""

    id: Any
    status: Literal["solved"]
    #: The present position.
    board: str
    goal: str
    solvable: bool
    metric: Literal["single", "multi"]
    #: The present position as rows. The blank is 0, and a wall is "=".
    tiles: list[list[int | Literal["="]]]
    #: The moves that the request made, as steps of the blank.
    played: str
    #: The tile to push; in the multi-tile metric, the farthest that moves. 0 at the goal.
    tile: int
    #: The same move as steps of the blank.
    move: str
    #: The plan's moves, this one included. It is 0 at the goal.
    left: int
    #: Whether left is proven to be the fewest.
    exact: bool
    plan: Way
    options: KeptOptions | None
    #: With the option stages: those of the plan's own moves.
    stages: list[Stage] | None
    #: For a board from a picture: the doubtful cells, from 1.
    unsure: list[int] | None
    #: For a board from a picture: what is in doubt about it as a whole.
    unsure_grid: Literal["cropped", "larger", "size", "blank", "two_boards"] | None
    second: SecondBoard | None
    #: For a toy with a pocket: the blank's extra moves before the solution. A reading has none, as its board holds the pocket.
    moves_before: str | None
    #: Likewise, after it.
    moves_after: str | None


class Scramble(Line):
    """One line of scramble --json. It is also an input line."""

    #: Counted from 1.
    id: int
    board: str
    goal: str
    #: The proven length, if one was asked for.
    shortest: int | None
    #: With shortest: whether every board of that length was as likely.
    uniform: bool | None
    #: False, if an unsolvable board was asked for.
    solvable: bool | None
    options: KeptOptions | None


class SolveReview(Line):
    """The review of one of many solves."""

    id: Any
    status: Literal["solved", "stopped", "error"]
    #: Where it stands in the text, from 1.
    line: int | None
    board: str
    goal: str
    metric: Literal["single", "multi"]
    #: What the moves were read as.
    notation: Literal["blank", "tile", "numbers", "cells", "boards"]
    #: The player's moves, as steps of the blank.
    given_moves: str
    given_length: int
    #: For a replay with times: how long the player took.
    given_seconds: float | None
    #: The fewest moves found.
    length: int
    #: Whether length is proven to be the least.
    optimal: bool
    #: given_length less length.
    lost: int
    #: The shortest solution found.
    blank_moves: str
    #: The splits. It is empty if the board has no stages.
    given_stages: list[Stage]
    #: Why it stopped.
    reason: str | None
    #: With the status "error": its kind.
    code: str | None
    #: With the status "error": its cause, in words.
    error: str | None


class StageMeans(TypedDict, total=False):
    """One stage, as means over a group's solves."""

    #: For people.
    name: str
    #: The rows that it finishes, from 1.
    rows: list[int]
    #: The columns that it finishes, from 1.
    columns: list[int]
    #: What a stage without lines works on.
    part: Literal["bottom", "bottom-left", "bottom-right", "last-columns", "last-rows", "left", "rest", "right", "top", "top-left", "top-right", "whole"]
    #: A half or a quarter: its first row and column, and its last, from 1.
    area: list[int]
    #: Whether it only brings the area's tiles into it, in any order.
    gathers: bool
    #: The player's moves.
    length: float
    #: The fewest found.
    fewest: float
    #: length less fewest.
    lost: float
    #: Over the solves that have times.
    given_seconds: float


class SolveGroup(TypedDict, total=False):
    """The means over the solves of one size, metric and staging."""

    #: Columns x rows.
    size: str
    metric: Literal["single", "multi"]
    solves: int
    #: The player's moves.
    given_length: float
    #: The fewest found.
    length: float
    #: given_length less length.
    lost: float
    #: How many of the solves have times.
    timed: int
    #: Over those.
    given_seconds: float
    stages: list[StageMeans]
    #: The index of the stage that loses the most moves, if any loses.
    most_lost: int
    #: The index of the stage that takes longest, if there are times.
    slowest: int


class Summary(Line):
    """What many solves have in common."""

    status: Literal["summary"]
    #: Those that were reviewed.
    solves: int
    #: Those that have an error in place of a review.
    unread: int
    #: In the order in which they first appear.
    groups: list[SolveGroup]
