"""Many boards as NumPy arrays. internal/cli/arrays.go is the other end, and describes what is sent."""

from __future__ import annotations

import contextlib
import math
import warnings
from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from ._options import WALL, Board, Heuristic, encode, fields, given, text
from ._process import Process
from ._progress import Display, Progress
from ._results import TaquinError
from ._runner import Runner, error_of
from ._types import HeuristicName, PuzzleOptions, ScrambleOptions

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray
    from typing_extensions import Unpack

_PIECE_CELLS = 1 << 18  # how many are converted at a time, so that no whole array is copied
_HIGHEST_TILE = 65535


class ArrayOptions(TypedDict, total=False):
    #: "last" (the default), "first", "snail", "snake", or a board, in which "?" is any tile.
    goal: Board | None
    #: Columns x rows, such as "3x2", for flat boards that are not square.
    size: str | None
    metric: Literal["single", "multi", "stm", "mtm"] | None
    #: The language of errors.
    lang: Literal["en", "zh"] | None


class ExactOptions(ArrayOptions, total=False):
    #: The time for each proof; by default there is no limit.
    time: str | float | timedelta | None


class ArrayCalls(Runner):
    """The calls of a Solver that take or return arrays."""

    def boards(
        self,
        count: int,
        size: str | None = None,
        *,
        dtype: DTypeLike = "int64",
        progress: Progress = True,
        **options: Unpack[ScrambleOptions],
    ) -> NDArray[Any]:
        """Deal boards as an array of shape (count, cells), uniformly from all that can reach the goal.

        With length=(least, most) their exact distances are spread evenly over that range, in random order.
        """
        require_numpy()
        order = {"count": count, **given({"size": size}, PuzzleOptions), **given(options, ScrambleOptions)}
        if "goal" in order:
            order["goal"] = text(order["goal"])
        with Display(progress, count) as display:
            with self._arrays_process() as process:
                process.send(encode({"call": "boards", "line": order}).encode() + b"\n")
                reply = _await_reply(process, display)
                if reply["status"] == "array":
                    return receive_array(process, reply, "uint16", dtype)
            raise error_of(reply)

    def distances(
        self, boards: ArrayLike, *, progress: Progress = True, **options: Unpack[ExactOptions]
    ) -> NDArray[np.int64]:
        """Return each board's fewest moves, or -1 if it is unsolvable. One that cannot be proven raises TaquinError.

        The boards have the shape (count, cells) or (count, rows, columns), with 0 for the blank.
        All have the same walls, if any, which are taquin.WALL.
        """
        return self._measure("distances", boards, given(options, ExactOptions), progress)

    def best_moves(
        self, boards: ArrayLike, *, progress: Progress = True, **options: Unpack[ExactOptions]
    ) -> NDArray[np.bool_]:
        """Return (count, 4) booleans: which of the blank's moves U, D, L and R start a shortest solution."""
        return self._measure("best_moves", boards, given(options, ExactOptions), progress)

    def estimates(
        self,
        boards: ArrayLike,
        heuristic: HeuristicName | None = None,
        *,
        progress: Progress = True,
        **options: Unpack[ArrayOptions],
    ) -> NDArray[np.int64]:
        """Return a heuristic's value for each board, or -1 if it is unsolvable. The default is "linear-conflict"."""
        if callable(heuristic):
            raise TypeError("estimates takes a heuristic's name: call your own function on the boards")
        return self._measure("estimates", boards, {**given(options, ArrayOptions), "heuristic": heuristic}, progress)

    def _measure(self, call: str, boards: ArrayLike, values: dict[str, Any], progress: Progress) -> NDArray[Any]:
        numpy = require_numpy()
        array = checked_boards(boards)
        sent, returned = ("bool", "bool") if call == "best_moves" else ("int32", "int64")
        if len(array) == 0:
            empty: NDArray[Any] = numpy.zeros((0, 4) if call == "best_moves" else 0, returned)
            return empty
        goal = values.pop("goal", None)
        line = {**fields(array[0].astype("int64")), "goal": None if goal is None else text(goal), "options": values}
        header = {"call": call, "line": line, "count": len(array), "cells": array[0].size}
        with Display(progress, len(array)) as display:
            with self._arrays_process() as process:
                process.send(encode(header).encode() + b"\n")
                for _, piece in _pieces(array):
                    process.send(piece.clip(0).astype("uint16").tobytes())  # what stands on a wall is ignored
                reply = _await_reply(process, display)
                if reply["status"] == "array":
                    return receive_array(process, reply, sent, returned)
            raise error_of(reply)

    def _guided(self, request: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
        """Return solve's line for a board. If the heuristic is a function, it is called as the program asks."""
        line, options = dict(request), {**request.get("options", {}), **values}
        if "goal" in options:
            line["goal"] = text(options.pop("goal"))
        function: Any = options.pop("heuristic") if callable(options.get("heuristic")) else None
        header = encode({"call": "solve", "line": {**line, "options": options}, "guided": function is not None})
        with self._arrays_process() as process:
            process.send(header.encode() + b"\n")
            while (reply := process.receive())["status"] == "estimate":
                process.send(values_of(function, receive_array(process, reply, "uint16", "int64")).tobytes())
            return reply

    @contextlib.contextmanager
    def _arrays_process(self) -> Iterator[Process]:
        """Lend the process for one call. After an exception its reply may be unread, so it is ended."""
        process = self._take(["arrays", "--quiet", *self._limits])
        try:
            yield process
        except BaseException:
            process.stop()
            raise
        if self._idle.setdefault("arrays", process) is not process:
            process.stop()


def require_numpy() -> Any:  # noqa: ANN401 - the module
    """Import NumPy, which the rest of the package does without."""
    try:
        import numpy
    except ImportError as error:
        raise ImportError("this call of taquin needs NumPy: pip install numpy", name="numpy") from error
    return numpy


def checked_boards(boards: ArrayLike) -> NDArray[Any]:
    """Return boards as an array of whole numbers that fit a cell. The program checks the rest."""
    numpy = require_numpy()
    try:
        array: NDArray[Any] = numpy.asarray(boards)
    except ValueError:
        raise TaquinError("the boards of an array must all have one size", "bad_board") from None
    if array.shape[:1] == (0,):
        return array
    if array.dtype.kind in "UO" and (array == "=").any():
        with contextlib.suppress(TypeError, ValueError):
            array = numpy.where(array == "=", str(WALL), array).astype("int64")
    if array.dtype.kind not in "iuf":
        raise TaquinError("the boards must be an array of numbers; solve_many takes board text", "bad_board")
    if array.ndim not in (2, 3) or array.size == 0:
        wanted = "(count, cells) or (count, rows, columns)"
        raise TaquinError(
            f"the boards have the shape {array.shape}, not {wanted}; put one board in a list", "bad_board"
        )
    walls = array[0] == WALL
    for first, piece in _pieces(array):
        fits = (piece >= 0) & (piece <= _HIGHEST_TILE)
        if walls.any() or not fits.all():
            differs = ((piece == WALL) != walls).reshape(len(piece), -1).any(axis=1)
            if differs.any():
                index = first + differs.argmax()
                raise TaquinError(f"the board at index {index} does not have the same walls as the first", "bad_board")
            fits |= walls
        if array.dtype.kind == "f":
            fits &= piece == numpy.floor(piece)
        if not fits.all():
            place = tuple(numpy.argwhere(~fits)[0])
            raise TaquinError(f"the board at index {first + place[0]}: {piece[place]} is not a tile", "bad_board")
    return array


def values_of(heuristic: Heuristic, boards: NDArray[Any]) -> NDArray[np.float64]:
    """Call a user's function, and check that it gives a number for each board."""
    numpy = require_numpy()
    returned = heuristic(boards)
    values: NDArray[np.float64] = numpy.asarray(returned, "float64")
    if values.shape not in ((len(boards),), (len(boards), 1)):
        what = "None" if returned is None else f"the shape {values.shape}"
        raise TaquinError(f"the heuristic returned {what} for {len(boards)} boards, not a value for each", "bad_option")
    if numpy.isnan(values).any():
        raise TaquinError("the heuristic gave a value that is not a number (NaN)", "bad_option")
    return values.reshape(-1)


def _pieces(array: NDArray[Any]) -> Iterator[tuple[int, NDArray[Any]]]:
    """Yield some boards at a time, with the index of the first."""
    step = max(_PIECE_CELLS // array[0].size, 1)
    for first in range(0, len(array), step):
        yield first, array[first : first + step]


def _await_reply(process: Process, display: Display) -> dict[str, Any]:
    """Return the next line that is neither progress nor a note."""
    while True:
        line = process.receive()
        if line["status"] == "progress":
            display.show(line)
        elif line["status"] == "note":
            warnings.warn(line["text"], stacklevel=3)
        else:
            return line


def receive_array(process: Process, line: Mapping[str, Any], sent: str, returned: DTypeLike) -> NDArray[Any]:
    """Read the numbers that follow a line with a shape."""
    numpy = require_numpy()
    count = math.prod(line["shape"])
    array: NDArray[Any] = numpy.empty(count, returned)
    walls = numpy.array(line.get("walls", []), bool)
    if walls.any() and array.dtype.kind not in "if":
        raise TaquinError(f"a wall is {WALL}, which does not fit in the dtype {array.dtype}", "bad_option")
    for first in range(0, count, _PIECE_CELLS):
        size = min(_PIECE_CELLS, count - first)
        piece = numpy.frombuffer(process.receive_bytes(size * numpy.dtype(sent).itemsize), sent)
        if walls.any():
            piece = numpy.where(walls[numpy.arange(first, first + size) % len(walls)], WALL, piece.astype("int64"))
        array[first : first + size] = piece
        if array.itemsize <= piece.itemsize and (array[first : first + size] != piece).any():
            raise TaquinError(f"the tile {piece.max()} does not fit in the dtype {array.dtype}", "bad_option")
    return array.reshape(line["shape"])
