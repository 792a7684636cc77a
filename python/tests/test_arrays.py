"""The calls that need NumPy. They are skipped without it, but for the test that the others do not need it."""

import contextlib
import io
import itertools
import subprocess
import sys
import unittest
from unittest import mock

from test_calls import distances, run_examples

import taquin

try:
    import numpy as np
except ImportError:
    np = None


class WithoutNumPy(unittest.TestCase):
    def test_only_arrays_need_it(self):
        script = """
import sys
sys.modules["numpy"] = None
import taquin
print(taquin.solve([[4, 1, 2], [5, 0, 3]]).length)
try:
    taquin.boards(1)
except ImportError as error:
    print(error)
"""
        printed = subprocess.check_output([sys.executable, "-c", script], text=True)
        self.assertEqual(printed, "5\nthis call of taquin needs NumPy: pip install numpy\n")


@unittest.skipUnless(np, "needs NumPy")
class Arrays(unittest.TestCase):
    def test_walls(self):
        goal = "1 2 =/4 5 6/= 8 0"
        boards = taquin.boards(10, goal=goal, length=(3, 12), seed=1)
        self.assertTrue((boards[:, [2, 6]] == taquin.WALL).all())
        self.assertEqual(sorted(taquin.distances(boards)), list(range(3, 13)))
        self.assertEqual(taquin.distances([[4, 0, "=", 2, 1, 5, "=", 8, 6]]).tolist(), [7])
        seen = set()

        def nothing(batch):
            seen.update(batch.ravel().tolist())
            return np.zeros(len(batch))

        self.assertEqual(taquin.evaluate(nothing, boards, searches=2)[0].extra_moves, 0)
        self.assertEqual(seen, {taquin.WALL, 0, 1, 2, 4, 5, 6, 8})
        for first in (boards[0], np.arange(9)):
            with self.assertRaisesRegex(taquin.TaquinError, "index 1 does not have the same walls"):
                taquin.distances([first, boards[0][::-1][[2, 1, 0, 3, 4, 5, 6, 7, 8]]])
        with self.assertRaisesRegex(taquin.TaquinError, "does not fit"):
            taquin.boards(1, goal=goal, dtype="uint8")

    def test_every_board_of_4x2_agrees_with_breadth_first_search(self):
        known = distances((1, 2, 3, 4, 5, 6, 7, 0), 4)
        boards = list(itertools.permutations(range(8)))  # more than one piece, and half unsolvable
        want = np.array([known.get(board, -1) for board in boards])
        np.testing.assert_array_equal(taquin.distances(boards, size="4x2"), want)
        for name in ("misplaced", "manhattan", "linear-conflict", "pattern"):
            estimates = taquin.estimates(boards, name, size="4x2")
            self.assertTrue((estimates <= want).all() and (estimates[want > 0] > 0).all(), name)

        def lowers(board, rows, columns):
            blank = board.index(0)
            row, column = blank // 4 + rows, blank % 4 + columns
            if board not in known or not (0 <= row < 2 and 0 <= column < 4):
                return False
            after = list(board)
            after[blank], after[4 * row + column] = after[4 * row + column], 0
            return known[tuple(after)] < known[board]

        best = taquin.best_moves(boards, size="4x2")
        self.assertEqual(best.dtype, bool)
        steps = [(-1, 0), (1, 0), (0, -1), (0, 1)]
        self.assertEqual(best.tolist(), [[lowers(board, *step) for step in steps] for board in boards])

    def test_uniform_boards_are_those_of_scramble(self):
        boards = taquin.boards(5, "3x2", seed=7, goal="first", dtype="uint8")
        scrambles = taquin.scramble_many(5, "3x2", seed=7, goal="first")
        self.assertEqual(boards.tolist(), [list(map(int, s.board.replace("/", " ").split())) for s in scrambles])
        self.assertEqual(
            (boards.dtype, taquin.boards(0).shape, taquin.boards(np.int64(2)).shape), ("uint8", (0, 16), (2, 16))
        )

    def test_lengths_are_exact_spread_and_shuffled(self):
        for options in ({}, {"metric": "multi", "goal": "snail"}):
            boards = taquin.boards(60, "3x3", length=(10, 15), seed=1, **options)
            found = taquin.distances(boards, **options).tolist()
            self.assertEqual(sorted(found), sorted([*range(10, 16)] * 10))
            self.assertNotEqual(found, sorted(found))
            np.testing.assert_array_equal(boards, taquin.boards(60, "3x3", length=(10, 15), seed=1, **options))
        with self.assertWarns(UserWarning):  # these are not uniform
            taquin.boards(1, "6x6", length=60, seed=1)

    def test_forms_of_an_array(self):
        boards = taquin.boards(20, "3x2", seed=1)
        want = [answer.length for answer in taquin.solve_many(boards, size="3x2")]
        for same in (boards.astype("float32"), boards.astype(">i2"), np.asfortranarray(boards), boards.tolist()):
            self.assertEqual(taquin.distances(same, size="3x2").tolist(), want)
        self.assertEqual(taquin.distances(boards.reshape(-1, 2, 3)[::-1]).tolist(), want[::-1])
        self.assertEqual(taquin.distances(boards[:1], size="3x2", goal=boards[0]).tolist(), [0])
        self.assertEqual(taquin.distances([[1, 0, 3, 4, 2, 5]], size="3x2", goal="1 2 3/? ? ?").tolist(), [1])
        self.assertEqual((taquin.distances([]).shape, taquin.best_moves(boards[:0]).shape), ((0,), (0, 4)))

    def test_bad_input_raises_and_the_next_call_works(self):
        good = [1, 2, 0, 3]
        for code, message, call in [
            ("bad_board", "index 1: tile 1 appears twice", lambda: taquin.distances([good, [1, 1, 0, 3]])),
            ("bad_board", "index 1: 65537 is not a tile", lambda: taquin.distances([good, [65537, 2, 0, 3]])),
            ("bad_board", "index 0: 1.5 is not a tile", lambda: taquin.distances([[1.5, 2, 0, 3]])),
            ("bad_board", "in a list", lambda: taquin.distances(good)),
            ("bad_board", "one size", lambda: taquin.distances([good, [1, 0]])),
            ("bad_board", "solve_many", lambda: taquin.distances(["1 2/0 3"])),
            ("bad_board", "size", lambda: taquin.distances([[1, 2, 3, 4, 5, 0]])),
            ("bad_option", "magic", lambda: taquin.estimates([good], "magic")),
            ("bad_option", "31", lambda: taquin.boards(1, "3x3", length=32)),
            ("bad_option", "dtype", lambda: taquin.boards(1, "20x20", dtype="uint8")),
            ("stopped", "not proven", lambda: taquin.distances(taquin.boards(2, "7x7", seed=1), time=0.01)),
            ("stopped", "memory", lambda: taquin.Solver(memory="1MiB").distances(np.tile(good, (200_000, 1)))),
        ]:
            with self.assertRaisesRegex(taquin.TaquinError, message) as caught:
                call()
            self.assertEqual(caught.exception.code, code, caught.exception)
            self.assertEqual(taquin.distances([good]).tolist(), [1])

    def test_a_long_call_reports_progress_and_can_be_interrupted(self):
        boards = np.array([[*range(1, 49), 0], taquin.boards(1, "7x7", seed=1)[0]])

        def interrupt_at_half(done, count):
            if (done, count) == (1, 2):
                raise KeyboardInterrupt

        self.assertRaises(KeyboardInterrupt, taquin.distances, boards, progress=interrupt_at_half)
        seen = []
        taquin.distances(boards[:1], progress=lambda *counts: seen.append(counts))
        self.assertEqual(seen[-1], (1, 1))

        class Interrupting(io.StringIO):
            def flush(self):
                raise KeyboardInterrupt

        with mock.patch("taquin._progress._QUIET_SECONDS", 0), contextlib.redirect_stderr(Interrupting()) as shown:
            self.assertRaises(KeyboardInterrupt, taquin.distances, boards)
        self.assertRegex(shown.getvalue(), r"^taquin: \d of 2 boards: \d+%\n")

    def test_the_examples_in_the_manual(self):
        result = run_examples("research.md")
        self.assertEqual(result.failed, 0)
        self.assertGreater(result.attempted, 5)


def manhattan(boards):
    cells, homes = np.arange(9), boards - 1
    return ((abs(cells // 3 - homes // 3) + abs(cells % 3 - homes % 3)) * (boards > 0)).sum(axis=1)


@unittest.skipUnless(np, "needs NumPy")
class OwnHeuristic(unittest.TestCase):
    HARD = "8 6 7/2 5 4/3 0 1"

    def test_it_searches_as_the_same_heuristic_built_in_does_but_proves_nothing(self):
        for weight in (None, 2):
            sizes = []

            def counted(boards, sizes=sizes):
                sizes.append(len(boards))
                return manhattan(boards)[:, None]  # as a model would

            own = taquin.solve(self.HARD, algorithm="astar", heuristic=counted, weight=weight)
            named = taquin.solve(self.HARD, algorithm="astar", heuristic="manhattan", weight=weight)
            self.assertEqual((own.blank_moves, own.nodes), (named.blank_moves, named.nodes))
            self.assertEqual((own.optimal, own.lower_bound), (False, 21))
            self.assertGreater(np.mean(sizes), 10)

    def test_fractions_count(self):
        """Rounded either way, this heuristic would be the same for nearly every board."""

        def tiny(boards):
            return manhattan(boards) / 1024

        own = taquin.solve(self.HARD, algorithm="astar", heuristic=tiny, weight=1024)
        self.assertEqual(own.nodes, taquin.solve(self.HARD, algorithm="astar", heuristic="manhattan").nodes)

    def test_it_may_call_the_package_itself(self):
        answer = taquin.solve(self.HARD, algorithm="astar", heuristic=taquin.distances)
        self.assertEqual((answer.length, answer.nodes, answer.optimal), (31, 31, False))

    def test_its_faults_are_raised_and_the_next_call_works(self):
        for kind, message, heuristic in [
            (ZeroDivisionError, "", lambda _: 1 / 0),
            (taquin.TaquinError, "a value for each", lambda _: 3),
            (taquin.TaquinError, "None", lambda _: None),
            (taquin.TaquinError, "NaN", lambda boards: np.full(len(boards), np.nan)),
        ]:
            self.assertRaisesRegex(kind, message, taquin.solve, self.HARD, algorithm="astar", heuristic=heuristic)
            self.assertEqual(taquin.solve(self.HARD, algorithm="astar", heuristic=manhattan).length, 31)
        self.assertRaisesRegex(taquin.TaquinError, "astar", taquin.solve, self.HARD, heuristic=manhattan)
        answers = taquin.solve_many(["1 1/2 0", "213456780"], strict=False, algorithm="astar", heuristic=manhattan)
        self.assertEqual([answer.status for answer in answers], ["error", "unsolvable"])

    def test_evaluate(self):
        boards = taquin.boards(200, "3x3", length=(8, 16), seed=1)
        truth = taquin.distances(boards)
        own, _, named, *others = taquin.evaluate(manhattan, boards, searches=10)
        self.assertEqual({**own, "heuristic": "manhattan"}, named)
        self.assertEqual((own.overestimates, own.extra_moves, len(others)), (0, 0, 2))
        self.assertAlmostEqual(own.mean_error, (manhattan(boards) - truth).mean())
        searches = taquin.solve_many(boards[:10], algorithm="astar", heuristic="manhattan")
        self.assertAlmostEqual(own.nodes, np.mean([answer.nodes for answer in searches]))

        table = taquin.evaluate(lambda boards: 2 * manhattan(boards), boards, searches=0)
        errors = 2 * manhattan(boards) - truth
        self.assertEqual((table[0].overestimates, table[0].worst_overestimate), ((errors > 0).mean(), errors.max()))
        self.assertEqual(len(str(table).splitlines()), 6)
        for options in ({"metric": "multi"}, {"time": 1e-9}):  # A* does not serve the one, and is stopped by the other
            self.assertIsNone(taquin.evaluate(manhattan, boards, **options)[0].nodes)
        self.assertRaisesRegex(taquin.TaquinError, "weight", taquin.evaluate, manhattan, boards, weight=0.5)
        self.assertRaisesRegex(taquin.TaquinError, "unsolvable", taquin.evaluate, manhattan, [[2, 1, *range(3, 9), 0]])
