from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = [
    "_after_fork",
    "apply",
    "best_moves",
    "distance",
    "distances",
    "is_solvable",
    "shuffle",
    "shuffles",
    "solve",
]

_Board: TypeAlias = str | Sequence[int] | Sequence[Sequence[int]] | NDArray[np.integer[Any]]
_Labelled: TypeAlias = _Board | Sequence[int | str] | Sequence[Sequence[int | str]]

def solve(
    board: _Labelled,
    *,
    goal: _Labelled | None = None,
    order: str = "udlr",
    cost: Literal["moves", "tile", "slides"] = "moves",
    labels: bool = False,
    quick: int | None = None,
    time_limit: float | None = None,
) -> str | None: ...
def distance(
    board: _Board, *, goal: _Board | None = None, time_limit: float | None = None
) -> int | None: ...
def is_solvable(board: _Board, *, goal: _Board | None = None) -> bool: ...
def apply(board: _Board, path: str) -> list[list[int]]: ...
def shuffle(
    size: tuple[int, int],
    *,
    moves: int | None = None,
    goal: _Board | None = None,
    seed: int | None = None,
) -> list[list[int]]: ...
def distances(boards: ArrayLike, *, goal: _Board | None = None) -> NDArray[np.int64]: ...
def best_moves(boards: ArrayLike, *, goal: _Board | None = None) -> NDArray[np.bool_]: ...
def shuffles(
    size: tuple[int, int],
    n: int,
    *,
    moves: int | None = None,
    goal: _Board | None = None,
    seed: int | None = None,
) -> NDArray[np.int64]: ...
def _after_fork() -> None: ...
