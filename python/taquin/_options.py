"""The calls' arguments, and their spelling as flags and JSON."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from datetime import timedelta
from numbers import Real
from typing import Any, Callable, Literal, TypedDict, Union

from ._results import TaquinError

#: Stands for a wall where "=" cannot, as in a NumPy array of numbers.
WALL = -2

#: Board text, a flat list, rows (NumPy's too), or a mapping with "board" and perhaps "goal" and "id".
#: A wall is "=", or WALL among numbers.
Board = Union[str, Iterable[Any]]
#: Letters, run lengths or words, or the tiles to push.
Moves = Union[str, Iterable[Union[str, int]]]
#: A function that takes an (n, cells) NumPy array of boards, and returns n estimates of their distances.
Heuristic = Callable[[Any], Any]
#: A file's path, or its bytes.
Image = Union[str, "os.PathLike[str]", bytes]
#: A player's solve: its moves alone, a slidysim replay link, or a mapping with "moves" and perhaps "board".
Solve = Union[str, Mapping[str, Any]]


class ReadOptions(TypedDict, total=False):
    #: The language of errors; by default "en".
    lang: Literal["en", "zh"] | None
    size: str | None
    #: Where a toy has its extra cell, such as "above-left".
    pocket: str | None
    #: The board's four (x, y), as fractions of the image, clockwise from the top left. It needs size.
    corners: Iterable[Iterable[float]] | None


def given(options: Mapping[str, Any], kind: type) -> dict[str, Any]:
    """Return the options that are set, as the command spells their values."""
    for name in options:
        if name not in kind.__annotations__:
            raise TypeError(f"unknown option {name!r}: use {', '.join(kind.__annotations__)}")
    values = {name: value for name, value in options.items() if value is not None and value is not False}
    time = values.get("time", "")
    if not isinstance(time, str):
        seconds = time.total_seconds() if isinstance(time, timedelta) else time
        values["time"] = f"{seconds:.9f}".rstrip("0").rstrip(".") + "s"
    length = values.get("length", "")
    if isinstance(length, range):
        values["length"] = f"{length.start}-{length.stop - 1}" if length.step == 1 else str(length)
    elif isinstance(length, Iterable) and not isinstance(length, str):
        values["length"] = "-".join(map(str, length))
    return values


def flags(values: Mapping[str, Any]) -> list[str]:
    return ["--" + name.replace("_", "-") + ("" if value is True else f"={value}") for name, value in values.items()]


def fields(board: Board) -> dict[str, Any]:
    """Return the keys of a board's JSON line."""
    keys = dict(board) if isinstance(board, Mapping) else {"board": board}
    return {key: with_wall_signs(value) if key in ("board", "goal") else value for key, value in keys.items()}


def with_wall_signs(value: object) -> object:
    """Return a board with "=" for each WALL."""
    if isinstance(value, (str, Mapping)) or not isinstance(value, Iterable):
        return "=" if isinstance(value, Real) and value == WALL else value
    cells = _plain(value)
    if not isinstance(cells, list):  # a NumPy array of no dimensions
        return cells
    is_row = not cells or type(cells[0]) is int
    return cells if is_row and WALL not in cells else [with_wall_signs(cell) for cell in cells]


def text(value: Board | Moves) -> str:
    return value if isinstance(value, str) else encode(with_wall_signs(value))


def _plain(value: object) -> object:
    if hasattr(value, "to_numpy"):  # iterating over a pandas table would give its column names
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (bytes, set, frozenset)):
        return list(value)
    raise TaquinError(f"a board is text or lists of numbers, not {type(value).__name__}", "bad_board")


encode = json.JSONEncoder(default=_plain, separators=(",", ":")).encode
