"""The installed module, against a naive model."""

import itertools
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import threading
from collections import deque
from pathlib import Path

import eight
import numpy as np
import pytest

WAYS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
# Its search would take years.
ENDLESS = eight.shuffle((7, 7), seed=1)


def step(tiles, columns, letter):
    blank = tiles.index(0)
    row, column = blank // columns + WAYS[letter][0], blank % columns + WAYS[letter][1]
    if 0 <= row < len(tiles) // columns and 0 <= column < columns:
        moved = list(tiles)
        moved[blank], moved[row * columns + column] = moved[row * columns + column], 0
        return tuple(moved)
    return None


def model(goal, columns, deepest=99):
    found, queue = {goal: 0}, deque([goal])
    while queue and found[queue[0]] < deepest:
        tiles = queue.popleft()
        for following in filter(None, (step(tiles, columns, letter) for letter in WAYS)):
            if following not in found:
                found[following] = found[tiles] + 1
                queue.append(following)
    return found


def assert_batch(found, boards, shape, goal):
    array = np.array(boards, dtype=np.uint8).reshape(-1, *shape)
    assert eight.distances(array, goal=goal).tolist() == [found.get(one, -1) for one in boards]
    assert eight.best_moves(array, goal=goal).tolist() == [
        [found.get(step(one, shape[1], way), 99) == found.get(one, -9) - 1 for way in WAYS]
        for one in boards
    ]


def test_every_3x3_board():
    boards = list(itertools.permutations(range(9)))
    assert_batch(model((*range(1, 9), 0), 3), boards, (3, 3), None)


@pytest.mark.parametrize("shape", [(2, 5), (4, 4), (5, 5), (6, 6)])
def test_searched_boards_near_their_goal(shape):
    found = model(tuple(range(shape[0] * shape[1])), shape[1], 9)
    boards = list(found)[:: len(found) // 150]
    assert_batch(found, boards, shape, "first")
    for moves in (0, 1, 9):
        drawn = eight.shuffles(shape, 20, moves=moves, goal="first", seed=moves)
        assert {found[tuple(board.flatten())] for board in drawn} == {moves}


def test_every_form_of_a_board():
    rows = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]
    array = np.array(rows)
    flat = tuple(array.flatten())
    for board in ["123 4x6 758", rows, flat, list(flat), array, array.T.copy().T, list(array)]:
        assert (eight.solve(board), eight.distance(board)) == ("dr", 2)
        assert eight.is_solvable(board) and eight.solve("1234x6758", goal=board) == ""
        assert eight.apply(board, "d") == [[1, 2, 3], [4, 5, 6], [7, 0, 8]]


def test_options_of_solve():
    assert eight.solve("x 3/2 1", order="rldu") == "rdlurd"
    assert eight.solve("x 1 2/4 5 3/7 8 6", cost="slides") == "rrdd"
    assert eight.solve([["a", "a", "_"], ["b", "b", "a"]], labels=True) == "d"
    assert eight.solve("a_/_b", labels=True, goal="ab??") == "2d"
    assert eight.solve("ba/c_", labels=True) is None
    path = eight.solve(ENDLESS, quick=1)
    assert np.array(eight.apply(ENDLESS, path)).flatten().tolist() == [*range(1, 49), 0]


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", ">u8"])
def test_any_integer_type_and_any_strides(kind):
    boards = eight.shuffles((3, 3), 50, seed=2)
    right = [eight.distance(board) for board in boards]
    typed = boards.astype(kind)
    record = np.zeros(50, dtype=[("odd", "u1"), ("board", kind, (3, 3))])
    record["board"] = boards
    spaced = np.repeat(typed, 2, axis=2)[:, :, ::2]
    for array in [typed, typed.reshape(50, 9), np.asfortranarray(typed), spaced, record["board"]]:
        assert eight.distances(array).tolist() == right
    assert eight.distances(typed[::-1]).tolist() == right[::-1]
    assert eight.best_moves(typed[:0]).shape == (0, 4)


@pytest.mark.parametrize(
    ("tile", "cause"), [(-1, "-1 is no"), (2**32 + 5, "4294967301"), (256 + 5, "261"), (0, "two")]
)
def test_a_bad_board_names_its_row(tile, cause):
    boards = np.array([[*range(1, 9), 0]] * 10_000)
    boards[[7000, 9000], 4] = tile
    with pytest.raises(ValueError, match=f"row 7000: .*{cause}"):
        eight.distances(boards)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: eight.solve([1, 2, 3, 4, 5, 0]), ValueError, "no square"),
        (lambda: eight.solve([[1, 2], [3, 0, 4]]), ValueError, "row 1"),
        (lambda: eight.solve([1, 2, 2**70, 0]), ValueError, "out of range"),
        (lambda: eight.solve([1, 2, 3.5, 0]), TypeError, "whole number"),
        (lambda: eight.solve([]), ValueError, "side"),
        (lambda: eight.solve(None), TypeError, "a board is"),
        (lambda: eight.solve("12/3x", goal=[*range(9)]), ValueError, "the goal is 3x3"),
        (lambda: eight.solve("12/3x", cost="free"), ValueError, "slides"),
        (lambda: eight.solve("12/3x", quick=10), ValueError, "1 to 9"),
        (lambda: eight.solve("11223344_", labels=True), ValueError, "a row or a square"),
        (lambda: eight.distance("12/3x", time_limit=-1), ValueError, "above 0"),
        (lambda: eight.apply("12/3x", "d"), ValueError, "leaves the board"),
        (lambda: eight.distances(np.zeros((2, 9))), TypeError, "float64"),
        (lambda: eight.distances(np.arange(9)), ValueError, "a batch is"),
        (lambda: eight.shuffle((3, 3), moves=32), ValueError, "at most 31"),
        (lambda: eight.shuffles((3, 3), -1), ValueError, "out of range"),
        (lambda: eight.distance(ENDLESS, time_limit=0.01), TimeoutError, "time limit"),
    ],
)
def test_errors(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_seed_fixes_the_shuffles():
    boards = eight.shuffles((2, 3), 5000, goal="snail", seed=3)
    assert boards[0].tolist() == eight.shuffle((2, 3), goal="snail", seed=3)
    assert (boards == eight.shuffles((2, 3), 5000, goal="snail", seed=3)).all()
    assert {tuple(board.flatten()) for board in boards} == set(model((1, 2, 3, 0, 5, 4), 3))
    assert eight.shuffle((5, 5)) != eight.shuffle((5, 5))


@pytest.mark.parametrize("call", ["solve(board)", "distances([board] * 3)", "best_moves([board])"])
def test_ctrl_c_ends_a_call_during_which_another_thread_runs(call):
    script = f"""
import eight, os, threading
board = {ENDLESS}
try:
    threading.Timer(0.3, os.kill, (os.getpid(), {signal.SIGINT.value})).start()
    eight.{call}
except KeyboardInterrupt:
    print(eight.distance("12/x3"))
"""
    start = f"import signal; signal.signal({signal.SIGINT.value}, signal.default_int_handler)"
    assert subprocess.check_output([sys.executable, "-c", start + script], timeout=300) == b"1\n"


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_that_start_while_a_thread_searches(method):
    boards = eight.shuffles((4, 4), 8, moves=35, seed=4)
    hard = eight.shuffles((4, 4), 40, goal="snail", seed=5)
    busy = threading.Thread(target=lambda: eight.distances(hard, goal="snail"))
    busy.start()
    with multiprocessing.get_context(method).Pool(2) as pool:
        found = pool.map_async(eight.distances, [boards, boards]).get(timeout=300)
        drawn = pool.map_async(eight.shuffle, [(5, 5)] * 8, chunksize=1).get(timeout=300)
    busy.join()
    assert (np.array(found) == 35).all() and len(set(map(str, drawn))) == 8


def test_the_manual(tmp_path):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    blocks = re.findall(r"```(python|jsonl)\n(.*?)```", page, re.DOTALL)
    (tmp_path / "replies.jsonl").write_text(
        "".join(text for kind, text in blocks if kind == "jsonl")
    )
    code = "".join(text for kind, text in blocks if kind == "python")
    assert code.count("assert") > 5 and os.path.dirname(eight.__file__).count("site-packages")
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
