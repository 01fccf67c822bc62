# PART parity
def apart(a: int, b: int) -> int:
    return abs(a // COLUMNS - b // COLUMNS) + abs(a % COLUMNS - b % COLUMNS)


def is_solvable(board: bytes, goal: bytes) -> bool:
    """A move swaps two cells and takes the blank one step, so this sum stays even or odd."""
    homes = [goal.index(tile) for tile in board]
    inversions = sum(first > second for first, second in itertools.combinations(homes, 2))
    return (inversions + apart(board.index(0), goal.index(0))) % 2 == 0


# PART search
# The lines are the rows, and then the columns.
LINES = [slice(row * COLUMNS, (row + 1) * COLUMNS) for row in range(ROWS)]
LINES += [slice(column, CELLS, COLUMNS) for column in range(COLUMNS)]
APART = [[apart(a, b) for b in range(CELLS)] for a in range(CELLS)]


def count_detours(homes: typing.Sequence[int], line: slice) -> int:
    """Linear conflicts. Tiles that belong in a line cannot pass each other in it, so
    all but a longest rising run of them must step out and back: two moves each."""
    own = [home for home in homes if home in range(CELLS)[line]]
    runs: typing.List[int] = []
    for home in own:
        runs.append(1 + max((run for run, other in zip(runs, own) if other < home), default=0))
    return 2 * (len(own) - max(runs, default=0))


class Detours(dict):
    """A line's detours, by the homes of its tiles. Each is counted once."""

    def __init__(self, line: slice) -> None:
        super().__init__()
        self.line = line

    def __missing__(self, homes: typing.Tuple[int, ...]) -> int:
        self[homes] = count_detours(homes, self.line)
        return self[homes]


DETOURS = [Detours(line) for line in LINES]


class Solver:
    def __init__(self, goal: bytes) -> None:
        self.goal = goal

    def solve(self, board: bytes, most_moves: int) -> typing.Optional[bytes]:
        """A board's path, or None if it has none that short."""
        if not is_solvable(board, self.goal):
            return None
        # For each cell, where its tile belongs, or -1 for the blank.
        homes = [self.goal.index(tile) if tile else -1 for tile in board]
        detours = [known[tuple(homes[known.line])] for known in DETOURS]
        backward = bytearray()

        def search(blank: int, last_blank: int, estimate: int, moves_left: int) -> bool:
            """`estimate` never exceeds the moves that the board really needs."""
            if estimate == 0:
                return True
            for way, cell in EXITS[blank].items():
                if cell == last_blank:
                    continue
                home = homes[cell]
                homes[blank], homes[cell] = home, -1
                # Only the tile's own line across the move can gain or lose a conflict.
                line = home // COLUMNS if STEPS[way][0] else home % COLUMNS + ROWS
                before, after = detours[line], DETOURS[line][tuple(homes[LINES[line]])]
                bound = estimate + APART[home][blank] - APART[home][cell] + after - before
                if bound < moves_left:
                    detours[line] = after
                    if search(cell, blank, bound, moves_left - 1):
                        backward.append(way)
                        return True
                    detours[line] = before
                homes[blank], homes[cell] = -1, home
            return False

        blank = board.index(0)
        distance = sum(APART[home][cell] for cell, home in enumerate(homes) if home >= 0)
        estimate = distance + sum(detours)
        # All of a board's paths have the parity of its estimate.
        for length in range(estimate, most_moves + 1, 2):
            if search(blank, blank, estimate, length):
                return bytes(reversed(backward))
        return None


# PART count
def count_paths(solver: Solver, board: bytes, length: int) -> int:
    """The number of shortest paths from a board that needs `length` moves."""
    if length == 0:
        return 1
    boards = (moved(board, way) for way in EXITS[board.index(0)])
    nearer = (near for near in boards if solver.solve(near, length - 1) is not None)
    return sum(count_paths(solver, near, length - 1) for near in nearer)
