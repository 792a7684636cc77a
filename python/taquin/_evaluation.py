"""How a heuristic of the user's own compares with the truth, and with those that are built in."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING, Any, get_args

from ._arrays import ArrayCalls, ArrayOptions, checked_boards, require_numpy, values_of
from ._options import Heuristic, fields, given
from ._progress import Display, Progress
from ._results import Line, Table, TaquinError
from ._types import HeuristicName, SolveOptions

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

_BATCH_BOARDS = 1 << 14  # the most that the function is given at once
_NOISE = 1e-6  # by which a sum of fractions may pass a whole number


class Evaluation(Line):
    """How one heuristic did: a row of what evaluate returns."""

    #: A built-in one's name, or "yours".
    heuristic: str
    #: The mean of the value less the distance, which is negative for an underestimate.
    mean_error: float
    mean_absolute_error: float
    #: The share of the boards, from 0 to 1, on which it says more than the distance.
    overestimates: float
    #: The most by which it does so, or 0.
    worst_overestimate: float
    #: The mean of the positions that A* expanded. It is None if a search was stopped, or there were none.
    nodes: float | None
    #: The mean of the moves by which A*'s solutions were longer than the shortest; None as for nodes.
    extra_moves: float | None


class EvaluationCalls(ArrayCalls):
    """The call of a Solver that measures a heuristic."""

    def evaluate(
        self,
        heuristic: Heuristic,
        boards: ArrayLike,
        *,
        searches: int = 100,
        weight: float | None = None,
        time: str | float | timedelta = 5,
        progress: Progress = True,
        **options: Unpack[ArrayOptions],
    ) -> Table[Evaluation]:
        """Compare a function with the proven distances of some boards. Its row is first, and the built-in ones follow.

        A*, with any weight, is run on the first boards, as many as searches says, with the time for each.
        """
        numpy = require_numpy()
        array = checked_boards(boards)
        if len(array) == 0:
            raise TaquinError("there are no boards to evaluate on", "no_board")
        # The function is called first, so that a fault in it shows before the long work.
        rows = array.reshape(len(array), -1)
        batches = (rows[first : first + _BATCH_BOARDS] for first in range(0, len(rows), _BATCH_BOARDS))
        own = numpy.concatenate([values_of(heuristic, batch.astype("int64")) for batch in batches])
        distances = self.distances(array, progress=progress, **options)
        if (distances < 0).any():
            raise TaquinError(f"the board at index {distances.argmin()} is unsolvable", "unsolvable")

        searched = array[:searches] if self._has_astar(array[0], given(options, ArrayOptions)) else array[:0]
        values = given({**options, "algorithm": "astar", "weight": weight, "time": time}, SolveOptions)
        table = Table([self._row("yours", own - distances)])
        guides: list[Heuristic | str] = [heuristic]
        for name in get_args(HeuristicName):
            try:
                estimates = self.estimates(array, name, progress=progress, **options)
            except TaquinError as error:
                if error.code != "bad_option":  # which says that it does not serve boards of this size
                    raise
            else:
                table.append(self._row(name, estimates - distances))
                guides.append(name)
        with Display(progress is True, len(searched)) as display:
            for row, guide in zip(table, guides):
                self._add_searches(row, searched, distances, {**values, "heuristic": guide}, display)
        return table

    @staticmethod
    def _row(name: str, errors: NDArray[Any]) -> Evaluation:
        return Evaluation(
            heuristic=name,
            mean_error=float(errors.mean()),
            mean_absolute_error=float(abs(errors).mean()),
            overestimates=float((errors > _NOISE).mean()),
            worst_overestimate=max(float(errors.max()), 0.0),
            nodes=None,
            extra_moves=None,
        )

    def _has_astar(self, board: NDArray[Any], values: dict[str, Any]) -> bool:
        """Say whether A* serves the metric and the kind of goal, by starting it with no time."""
        line = self._guided(fields(board.astype("int64")), {**values, "algorithm": "astar", "time": "1ns"})
        return bool(line["status"] != "error")

    def _add_searches(
        self, row: Evaluation, boards: NDArray[Any], distances: NDArray[Any], values: dict[str, Any], display: Display
    ) -> None:
        """Fill in a row's figures of A*. If a search is stopped, a mean of the rest would flatter it."""
        nodes = extra_moves = 0
        for index, board in enumerate(boards):
            display.show({"text": f"A* with the heuristic {row.heuristic}", "share": index / len(boards)})
            answer = self._guided(fields(board.astype("int64")), values)
            if answer["status"] == "error":
                raise TaquinError(answer["error"], answer["code"])
            if answer["status"] != "solved":
                return
            nodes += answer["nodes"]
            extra_moves += answer["length"] - int(distances[index])
        if len(boards):
            row.update(nodes=nodes / len(boards), extra_moves=extra_moves / len(boards))
