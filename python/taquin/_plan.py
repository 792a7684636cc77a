"""A game's plan. The program holds all of its logic and none of its state: this keeps the last answer."""

from __future__ import annotations

import copy
import threading
from typing import Any, Callable, Literal

from ._picture import figure
from ._types import Hint, Way


class Plan:
    """The best way known from the present position of a game, which later searches may only improve.

    Following its hint lowers the moves left, and any other move raises them by at most one.
    A push need not wait for a search on another thread. Make one with taquin.plan.
    """

    def __init__(self, ask: Callable[[dict[str, Any]], Hint], first: Hint) -> None:
        self._ask = ask
        self._now = first  # the last answer, which is for the present position
        self._played = ""  # the steps of the blank that have been made
        self._changing = threading.Lock()

    def _repr_html_(self) -> str | None:
        return figure({"board": self.board, "goal": self._now.goal})

    @property
    def board(self) -> str:
        """The present position, as board text."""
        return self._now.board

    @property
    def tiles(self) -> list[list[int | Literal["="]]]:
        """The present position, as rows of numbers. The blank is 0, and a wall is "="."""
        return copy.deepcopy(self._now.tiles)

    @property
    def left(self) -> int:
        """The moves that the plan still takes. It is 0 once the board is solved."""
        return self._now.left

    @property
    def way(self) -> Way:
        """All that the plan knows. Save it with board, and pass it to taquin.plan later."""
        return self._now.plan.copy()

    def hint(self) -> Hint:
        """Give the next move. It searches only if a move has left the plan since the last search."""
        now = self._now
        return copy.deepcopy(now) if now.plan["settled"] else self.improve()

    def improve(self) -> Hint:
        """Search for a shorter way, unless the plan is proven."""
        with self._changing:
            searched, before = self._now, len(self._played)
        found = self._from(searched, search="always")
        with self._changing:
            # Moves may have been made meanwhile. They are played on what was found, and the shorter plan is kept.
            self._now = self._from(found, moves=self._played[before:], offer=self._now.plan, search="never")
            return copy.deepcopy(self._now)

    def push(self, tile: int) -> Hint:
        """Slide a tile, hinted or not, with no search. If it cannot move, TaquinError is raised and nothing changes."""
        return self._play([tile])

    def move(self, letters: str) -> Hint:
        """Do as push does, for steps of the blank such as "U"."""
        return self._play(letters)

    def _play(self, moves: str | list[int]) -> Hint:
        with self._changing:
            self._now = self._from(self._now, moves=moves, search="never")
            self._played += self._now.played
            return copy.deepcopy(self._now)

    def _from(self, hint: Hint, **keys: object) -> Hint:
        return self._ask({"board": hint.board, "plan": hint.plan, **keys})
