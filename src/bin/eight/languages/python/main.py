# PART answer_path
def answer(cases: typing.Iterable[typing.Tuple[Solver, bytes]]) -> None:
    between = __BETWEEN__
    for number, (solver, start) in enumerate(cases, 1):
        if between and number > 1:
            put(between)
        path = solver.solve(start, __MOST_MOVES__)
        if path is not None:
            # ANSWER
        else:
            # OTHERWISE


# PART parity_solver
class Solver(typing.NamedTuple):
    goal: bytes


# PART answer_parity
def answer(cases: typing.Iterable[typing.Tuple[Solver, bytes]]) -> None:
    for number, (solver, start) in enumerate(cases, 1):
        if number > 1:
            put(__BETWEEN__)
        if is_solvable(start, solver.goal):
            # ANSWER
        else:
            # OTHERWISE


# PART any_size
def is_solvable(tiles: typing.Iterator[int], rows: int, columns: int) -> bool:
    cells = rows * columns
    # For each cell, where its tile belongs. The blank belongs in the last.
    homes = [tile - 1 if 0 < tile < cells else cells - 1 for tile in itertools.islice(tiles, cells)]
    row, column = divmod(homes.index(cells - 1), columns)
    # A cycle of k cells takes k - 1 swaps to sort.
    swaps, seen = cells, bytearray(cells)
    first = 0
    while first >= 0:
        swaps, cell = swaps - 1, first
        while not seen[cell]:
            seen[cell] = 1
            cell = homes[cell]
        first = seen.find(0, first)
    return (swaps + (rows - 1 - row) + (columns - 1 - column)) % 2 == 0


def read_cases(texts: typing.Iterator[bytes]) -> typing.Iterator[bool]:
    """Yields whether each board is solvable. A side of 0 ends the input."""
    numbers = itertools.chain.from_iterable(map(to_numbers, texts))
    while True:
        sides = [next(numbers, 0) for _ in range(__SIDES__)]
        if 0 in sides:
            return
        yield is_solvable(numbers, sides[0], sides[-1])


def answer(cases: typing.Iterable[bool]) -> None:
    for number, has_path in enumerate(cases, 1):
        if number > 1:
            put(__BETWEEN__)
        if has_path:
            # ANSWER
        else:
            # OTHERWISE


# PART main_to_end
if __name__ == "__main__":
    answer(read_cases(read_input()))


# PART main_counted
def main() -> None:
    texts = read_input()
    count, *rest = next(filter(bytes.strip, texts), b"0").split(maxsplit=1)
    answer(itertools.islice(read_cases(itertools.chain(rest, texts)), to_numbers(count)[0]))


if __name__ == "__main__":
    main()


# PART function_prelude
import itertools
import typing


# PART function
class Solution:
    def slidingPuzzle(self, board: typing.List[typing.List[int]]) -> int:
        path = Solver(GOAL).solve(bytes(itertools.chain(*board)), __MOST_MOVES__)
        return -1 if path is None else len(path)
