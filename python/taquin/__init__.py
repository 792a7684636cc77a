"""Solve sliding-tile puzzles, with proof where one can be had.

>>> import taquin
>>> taquin.solve([[4, 1, 2], [5, 0, 3]]).length
5

The functions are the methods of one shared Solver. Make your own to limit its threads or memory.
"""

from ._arrays import ArrayOptions, ExactOptions
from ._evaluation import Evaluation
from ._options import WALL, Board, Heuristic, Image, Moves, ReadOptions, Solve
from ._picture import Picture
from ._plan import Plan
from ._progress import Progress
from ._results import Table, TaquinError
from ._runner import shared as _shared_solver
from ._solver import Solver, SolveReviews
from ._study import Census, CensusOptions, CompareOptions, Comparison, RenderOptions
from ._types import (
    Answer,
    Hint,
    PlanOptions,
    PuzzleOptions,
    Reading,
    Scramble,
    ScrambleOptions,
    ShortenOptions,
    SolveOptions,
    SolveReview,
    Summary,
    Verdict,
    Verification,
    VerifyOptions,
    Way,
)

__all__ = [
    "WALL",
    "Answer",
    "ArrayOptions",
    "Board",
    "Census",
    "CensusOptions",
    "CompareOptions",
    "Comparison",
    "Evaluation",
    "ExactOptions",
    "Heuristic",
    "Hint",
    "Image",
    "Moves",
    "Picture",
    "Plan",
    "PlanOptions",
    "Progress",
    "PuzzleOptions",
    "ReadOptions",
    "Reading",
    "RenderOptions",
    "Scramble",
    "ScrambleOptions",
    "ShortenOptions",
    "Solve",
    "SolveOptions",
    "SolveReview",
    "SolveReviews",
    "Solver",
    "Summary",
    "Table",
    "TaquinError",
    "Verdict",
    "Verification",
    "VerifyOptions",
    "Way",
    "best_moves",
    "boards",
    "census",
    "check",
    "close",
    "compare",
    "compare_many",
    "distances",
    "estimates",
    "evaluate",
    "plan",
    "read",
    "render",
    "scramble",
    "scramble_many",
    "shorten",
    "shorten_many",
    "solve",
    "solve_many",
    "verify",
]

_shared: Solver = _shared_solver(Solver, None, None, None)
solve = _shared.solve
solve_many = _shared.solve_many
check = _shared.check
verify = _shared.verify
shorten = _shared.shorten
shorten_many = _shared.shorten_many
plan = _shared.plan
scramble = _shared.scramble
scramble_many = _shared.scramble_many
read = _shared.read
boards = _shared.boards
distances = _shared.distances
best_moves = _shared.best_moves
estimates = _shared.estimates
evaluate = _shared.evaluate
census = _shared.census
compare = _shared.compare
compare_many = _shared.compare_many
render = _shared.render
close = _shared.close
