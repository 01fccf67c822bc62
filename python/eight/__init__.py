"""Shortest solutions to sliding puzzles.

A board is text, nested lists, a flat square list or a 2-D array, with 0 for the blank. A path is
the blank's moves, as the letters u, d, l and r. A goal is a board, "first" or "snail", and by
default has the tiles in order and the blank last.
"""

import os

from ._native import (
    _after_fork,
    apply,
    best_moves,
    distance,
    distances,
    is_solvable,
    shuffle,
    shuffles,
    solve,
)

__all__ = [
    "apply",
    "best_moves",
    "distance",
    "distances",
    "is_solvable",
    "shuffle",
    "shuffles",
    "solve",
]

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
