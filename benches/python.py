"""The Python module beside a dict, the command and PyPI's slidingpuzzle.

Run it where the wheel of `.ci/dist linux` and `slidingpuzzle` are installed.
"""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import eight
import numpy as np
import slidingpuzzle


def race(title: str, rounds: int, entrants: dict[str, Callable[[], object]]) -> list[float]:
    """The entrants take turns. Each gets its median, in seconds."""
    times: dict[str, list[float]] = {name: [] for name in entrants}
    for _, (name, work) in itertools.product(range(rounds), entrants.items()):
        started = time.perf_counter()
        work()
        times[name].append(time.perf_counter() - started)
    medians = [statistics.median(own) for own in times.values()]
    print(f"\n{title} (median of {rounds})")
    for name, median in zip(entrants, medians):
        print(f"  {name:<30}{median * 1e3:>12.3f} ms {median / medians[0]:>10.2f}x")
    return medians


def at_most(ratio: float, target: float) -> None:
    print(f"  {'met   ' if ratio <= target else 'MISSED'} {ratio:.2f} (target: at most {target})")


def single() -> None:
    every = eight.shuffles((3, 3), 100_000, seed=1).reshape(-1, 9)
    boards = [tuple(board) for board in every.tolist()]
    table = dict(zip(map(tuple, every.tolist()), eight.distances(every).tolist()))
    lookup, ours = race(
        "100,000 3x3 boards, one call each",
        9,
        {
            "a dict": lambda: [table[board] for board in boards],
            "distance": lambda: [eight.distance(board) for board in boards],
        },
    )
    at_most(ours / lookup, 10)


def million() -> None:
    boards = eight.shuffles((3, 3), 1_000_000, seed=2)
    as_bytes = boards.astype(np.uint8)
    with tempfile.NamedTemporaryFile() as text:
        np.savetxt(text.name, boards.reshape(-1, 9), fmt="%d")
        line = [Path(sys.executable).with_name("eight"), "--print", "length", text.name]
        command, ours, narrow = race(
            "1,000,000 3x3 boards",
            9,
            {
                "the command": lambda: subprocess.run(line, stdout=subprocess.DEVNULL, check=True),
                "distances, int64": lambda: eight.distances(boards),
                "distances, uint8": lambda: eight.distances(as_bytes),
            },
        )
    at_most(ours / command, 1)
    at_most(narrow / command, 1)


def fifteen() -> None:
    boards = eight.shuffles((4, 4), 300, seed=3)
    distances, best = race(
        "300 4x4 boards",
        5,
        {
            "distances": lambda: eight.distances(boards),
            "best_moves": lambda: eight.best_moves(boards),
        },
    )
    at_most(best / distances, 3)


def peer(size: tuple[int, int], moves: int) -> None:
    boards = eight.shuffles(size, 10, moves=moves, seed=4)

    def theirs() -> None:
        assert all(len(slidingpuzzle.search(board).solution) == moves for board in boards)

    race(
        f"10 {size[0]}x{size[1]} boards of {moves} moves",
        3,
        {
            "distances": lambda: eight.distances(boards),
            "best_moves": lambda: eight.best_moves(boards),
            "slidingpuzzle's A*": theirs,
        },
    )


single()
million()
fifteen()
peer((3, 3), 22)
peer((4, 4), 25)
