"""These test the installed package: go test ./tools/release -run Python"""

import array
import doctest
import itertools
import json
import pickle
import re
import subprocess
import tempfile
import unittest
from collections import deque
from datetime import timedelta
from pathlib import Path

import taquin

ROOT = Path(__file__).parents[2]


def distances(goal, width):
    """Breadth-first search from the goal, independent of the package."""
    known, queue = {goal: 0}, deque([goal])
    while queue:
        board = queue.popleft()
        blank = board.index(0)
        for cell in range(len(board)):
            if abs(cell // width - blank // width) + abs(cell % width - blank % width) == 1:
                after = list(board)
                after[blank], after[cell] = after[cell], 0
                if tuple(after) not in known:
                    known[tuple(after)] = known[board] + 1
                    queue.append(tuple(after))
    return known


def run_examples(name):
    """Run the examples of the package's own comment, and of a page of the manual."""
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(taquin.__doc__ + examples, {}, name, None, 0)
    return doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)


class Calls(unittest.TestCase):
    def test_walls(self):
        rows, goal = [[4, 0, "="], [2, 1, 5], ["=", 8, 6]], "1 2 =/4 5 6/= 8 0"
        for board in (rows, "40=215=86", [4, 0, taquin.WALL, 2, 1, 5, taquin.WALL, 8, 6]):
            answer = taquin.solve(board)
            self.assertEqual((answer.board, answer.goal, answer.length), ("4 0 =/2 1 5/= 8 6", goal, 7))
        self.assertEqual(taquin.plan(rows).tiles, rows)
        self.assertEqual(taquin.shorten(rows, "DU" + answer.blank_moves).length, 7)
        self.assertEqual(taquin.solve(taquin.scramble(goal=goal, length=9)).length, 9)
        self.assertEqual(sum(taquin.census(goal=[[1, 2, 3], [4, "=", 6], [7, 8, 0]]).counts), 56)
        self.assertIn("<img", answer._repr_html_())

    def test_every_board_of_3x2_agrees_with_breadth_first_search(self):
        known = distances((1, 2, 3, 4, 5, 0), 3)
        boards = list(itertools.permutations(range(6))) * 7  # several batches, each larger than a pipe
        answers = taquin.solve_many(boards, size="3x2")
        self.assertEqual([answer.length for answer in answers], [known.get(board, -1) for board in boards])

    def test_a_4x4_board_is_proven_at_its_published_length(self):
        answer = taquin.solve("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", goal="first")  # Korf's twelfth
        self.assertEqual((answer.length, answer.optimal), (45, True))
        self.assertTrue(taquin.verify(answer, answer.blank_moves))
        self.assertFalse(taquin.verify(answer, answer.blank_moves[:-1]))

    def test_forms_of_a_board(self):
        rows = [[4, 1, 2], [5, 0, 3]]
        for board in [
            "4 1 2/5 0 3",
            "\uff14 1 2\r\n5 . 3\r\n",
            rows,
            ((4, 1, 2), (5, None, 3)),
            (array.array("b", row) for row in rows),
            {"board": rows, "id": "a"},
            {"board": "4 1 2 5 6 3", "options": {"size": "3x2", "blank": 6}},
        ]:
            self.assertEqual(taquin.solve(board).length, 5, board)

    def test_a_board_is_never_a_file_name(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "board.txt")
            path.write_text("1 2/0 3")
            for call in (taquin.solve, taquin.check, lambda board: taquin.shorten(board, "R")):
                self.assertRaises(taquin.TaquinError, call, str(path))

    def test_options_hold_for_one_call(self):
        board = "1 2 3/4 5 6/0 7 8"
        self.assertEqual(taquin.solve(board, metric="multi").length, 1)
        self.assertEqual(taquin.solve(board, algorithm="bfs").algorithm, "bfs")
        self.assertEqual(taquin.solve(board, all=True).solutions, ["RR"])
        self.assertEqual(taquin.solve(board, goal=[[1, 2, 3], [4, 5, 6], [7, 0, 8]]).length, 1)
        plain = taquin.solve(board, goal=None, optimal=False)
        self.assertEqual((plain.length, plain.solutions), (2, None))
        for time in (30, 30.5, "30s", timedelta(minutes=1)):
            self.assertEqual(taquin.solve(board, time=time).length, 2)

    def test_a_partial_goal_may_be_rows(self):
        answer = taquin.solve("1 0 3/4 2 5", goal=[[1, 2, 3], ["?", "?", "?"]])
        self.assertEqual((answer.blank_moves, answer.goal), ("D", "1 2 3/? ? ?"))

    def test_a_screenshot_is_read_from_its_path_or_bytes(self):
        path = ROOT / "internal" / "vision" / "testdata" / "sgt-fifteen.png"
        for image in (path, path.read_bytes()):
            reading = taquin.read(image)
            self.assertEqual((reading.board, reading.unsure), ("5 1 12 7/0 14 3 9/11 2 15 6/8 13 4 10", []))
        self.assertEqual(taquin.check(reading).board, reading.board)
        self.assertRaises(taquin.TaquinError, taquin.read, b"no picture")

    def test_a_limit_is_an_answer(self):
        answer = taquin.solve(taquin.scramble("7x7", seed=1), optimal=True, time=1e-5)
        self.assertEqual((answer.status, answer.optimal), ("stopped", False))

    def test_within_a_factor(self):
        answer = taquin.solve(taquin.scramble("7x7", seed=1), within=2)
        self.assertEqual((answer.status, answer.optimal), ("solved", False))
        self.assertLessEqual(answer.length, 2 * answer.lower_bound)

    def test_bad_input_raises_and_the_next_call_works(self):
        good = "1 2/0 3"
        for code, message, call in [
            ("bad_board", "tile 1 appears twice", lambda: taquin.solve("1 1/2 0")),
            ("bad_board", "", lambda: taquin.solve("")),
            ("bad_board", "not set", lambda: taquin.solve({0, 1, 2, 3})),
            ("bad_option", "above zero", lambda: taquin.solve(good, time=0)),
            ("bad_option", "magic", lambda: taquin.solve(good, algorithm="magic")),
            ("bad_option", "weight", lambda: taquin.solve(good, algorithm="bfs", weight=2)),
            ("bad_option", "order", lambda: taquin.solve(good, order="x")),
            ("bad_option", "memory", lambda: list(taquin.Solver(memory="plenty").solve_many([good], strict=False))),
            ("bad_option", "31", lambda: taquin.scramble("3x3", length=32)),
            ("bad_moves", "", lambda: taquin.verify(good, "sideways")),
            ("bad_moves", "", lambda: taquin.shorten(good, "U")),
        ]:
            with self.assertRaisesRegex(taquin.TaquinError, message) as caught:
                call()
            self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).code, code, caught.exception)
            self.assertEqual(taquin.solve(good).length, 1)
        self.assertRaisesRegex(TypeError, "unknown option 'tmie'", taquin.solve, good, tmie=1)
        self.assertRaisesRegex(TypeError, "several boards", taquin.solve_many, good)

    def test_a_bad_board_among_many(self):
        boards = ["1 2/0 3", "1 1/0 3", "1 2/3 0"]
        answers = taquin.solve_many(boards)
        self.assertEqual(next(answers).length, 1)
        self.assertRaises(taquin.TaquinError, next, answers)
        self.assertEqual([a.status for a in taquin.solve_many(boards, strict=False)], ["solved", "error", "solved"])

    def test_results_are_plain_data(self):
        answer = taquin.solve("2 1/3 0")
        self.assertEqual((answer["length"], answer.length, answer.blank_moves), (-1, -1, None))
        self.assertEqual(json.loads(json.dumps(answer)), pickle.loads(pickle.dumps(answer)))
        self.assertRaises(AttributeError, getattr, answer, "lenght")
        self.assertEqual([bool(taquin.check(board)) for board in ("2 1/3 0", "1 2/0 3")], [False, True])

    def test_scrambles_are_those_of_the_command(self):
        printed = subprocess.check_output(["taquin", "scramble", "--size=3x3", "--count=3", "--seed=0"], text=True)
        self.assertEqual([each.board for each in taquin.scramble_many(3, "3x3", seed=0)], printed.splitlines())
        self.assertEqual(taquin.solve(taquin.scramble(goal=[[0, 1, 2], [3, 4, 5]], length=9)).length, 9)

    def test_levels_are_different_and_spread_over_their_lengths(self):
        for lengths in ((10, 14), [10, 14], range(10, 15), "10-14"):
            levels = taquin.scramble_many(10, "3x3", length=lengths, unique=True)
            self.assertEqual(len({level.board for level in levels}), 10)
            self.assertEqual([taquin.solve(level).length for level in levels], sorted([*range(10, 15)] * 2))

    def test_a_plan_follows_the_distance_that_breadth_first_search_gives(self):
        known = distances((1, 2, 3, 4, 5, 0), 3)
        game = taquin.plan([[4, 5, 0], [1, 2, 3]])
        for move in "LLDRUDRU":
            before = game.left
            self.assertLessEqual(game.move(move).left, before + 1)
            self.assertEqual(game.hint().left, known[tuple(itertools.chain(*game.tiles))])
        self.assertRaises(taquin.TaquinError, game.push, 9)
        game = taquin.plan(game.board, way=json.loads(json.dumps(game.way)))
        for left in reversed(range(game.left)):
            self.assertEqual(game.push(game.hint().tile).left, left)
        self.assertEqual(game.board, "1 2 3/4 5 0")
        with self.assertRaises(taquin.TaquinError) as raised:
            taquin.plan("2 1/3 0")
        self.assertEqual(raised.exception.code, "unsolvable")

    def test_a_plan_keeps_the_goal_and_the_metric_of_a_scramble(self):
        level = taquin.scramble("3x3", goal="snail", metric="multi", length=5)
        game = taquin.plan(level)
        self.assertEqual([game.push(game.hint().tile).left for _ in range(5)], [4, 3, 2, 1, 0])
        self.assertEqual(game.board, level.goal)

    def test_many_solves(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "solves.txt")
            path.write_text("RUDR\nQ\nUL\n", encoding="utf-16")
            for solves in (path, "RUDR\nQ\nUL", ["RUDR", "Q", {"board": "123406758", "moves": [5, 8]}]):
                reviews, summary = taquin.shorten_many(solves, size="3x3")
                self.assertEqual(
                    [(each.lost, each.code) for each in reviews], [(2, None), (None, "bad_moves"), (0, None)]
                )
                self.assertEqual((summary.solves, summary.unread, summary.groups[0]["lost"]), (2, 1, 1))
        self.assertEqual(taquin.shorten(None, "RUDR", size="3x3", better_lines=True).coach[1]["better_line"], "R")
        self.assertRaises(taquin.TaquinError, taquin.shorten, None, "RR\nDR", size="3x3")
        self.assertRaises(taquin.TaquinError, taquin.shorten_many, "")

    def test_every_key_of_an_answer_is_declared(self):
        board = "1 2 3/4 5 6/0 7 8"
        for line in (
            taquin.solve(board, all=True, steps=True, stats=True),
            taquin.solve(board, stages="fringe"),
            taquin.check("2 1/3 0"),
            taquin.verify(board, "LL", optimal=True),
            taquin.shorten(board, "RUDR"),
            taquin.plan(board, stages="rows").hint(),
            taquin.scramble("3x3", length=5, metric="multi"),
            *taquin.shorten_many(["Q", "RR"], size="3x3").reviews,
        ):
            self.assertLessEqual(set(line), set(type(line).__annotations__))

    def test_the_command_keeps_its_exit_code(self):
        self.assertEqual(subprocess.run(["taquin", "solve", "2 1/3 0"], capture_output=True, check=False).returncode, 1)

    def test_the_examples_in_the_manual(self):
        result = run_examples("python.md")
        self.assertEqual(result.failed, 0)
        self.assertGreater(result.attempted, 10)
