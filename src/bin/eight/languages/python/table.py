# PART board
# A board is the bytes of its tiles in reading order, with 0 for the blank.
ROWS, COLUMNS = __ROWS__, __COLUMNS__
CELLS = ROWS * COLUMNS
GOAL = bytes([__GOAL__])


# PART moves
# A path is the bytes of the blank's moves, as indexes into these steps. Of several
# shortest paths, the answer is the first in their order.
STEPS = list(zip([__ROW_STEPS__], [__COLUMN_STEPS__]))
# For each cell of the blank: its moves, and the cells that they reach.
EXITS = [
    {
        way: (row + down) * COLUMNS + column + right
        for way, (down, right) in enumerate(STEPS)
        if 0 <= row + down < ROWS and 0 <= column + right < COLUMNS
    }
    for row, column in itertools.product(range(ROWS), range(COLUMNS))
]


# PART slide
def moved(board: bytes, way: int) -> bytes:
    tiles, blank = bytearray(board), board.index(0)
    cell = EXITS[blank][way]
    tiles[blank], tiles[cell] = tiles[cell], 0
    return bytes(tiles)


# PART table
# A board's slot is known by its blank's cell and the Cantor rank of its tiles, renamed
# so that the goal's read 0, 1, 2 and on. The rank is their place in dictionary order.
ORDERS = [bytes(order) for order in itertools.permutations(range(CELLS - 1))]
RANKS = {order: rank for rank, order in enumerate(ORDERS)}
MOVES = [bytes([way]) for way in range(4)]


def carried_ranks() -> typing.Dict[typing.Tuple[int, int], typing.List[int]]:
    """For each move of the blank between two cells, what becomes of each rank.

    A move along a row keeps the tiles' order; any other carries a tile past others.
    """
    same = list(RANKS.values())
    carried = {(cell, near): same for cell in range(CELLS) for near in (cell - 1, cell + 1)}
    for upper in range(CELLS - COLUMNS):
        lower = upper + COLUMNS
        # Doing it to all orders at once, a column of their bytes at a time, is much faster.
        flat = b"".join(ORDERS)
        places = [*range(upper), lower - 1, *range(upper, lower - 1), *range(lower, CELLS - 1)]
        columns = [flat[place :: CELLS - 1] for place in places]
        down = carried[upper, lower] = [RANKS[order] for order in map(bytes, zip(*columns))]
        carried[lower, upper] = sorted(same, key=down.__getitem__)
    return carried


CARRIED = carried_ranks()


class Table:
    """For each slot, the move to its parent, or 255 if it has no path."""

    def __init__(self, goal_blank: int) -> None:
        count = len(ORDERS)
        self.ways = [bytearray(b"\xff") * count for _ in range(CELLS)]
        self.ways[goal_blank][0] = 0
        self.paths = [{0: b""} if cell == goal_blank else {} for cell in range(CELLS)]
        level = [[0] if cell == goal_blank else [] for cell in range(CELLS)]
        while any(level):
            parents, level = level, [[] for _ in range(CELLS)]
            # A whole level goes through each move in turn, so a board is first found
            # under the earliest move that starts a shortest path from it.
            for blank, ways, found in zip(range(CELLS), self.ways, level):
                for way, cell in EXITS[blank].items():
                    for rank in map(CARRIED[cell, blank].__getitem__, parents[cell]):
                        if ways[rank] == 255:
                            ways[rank] = way
                            found.append(rank)
        self.farthest = [blank * count + rank for blank in range(CELLS) for rank in parents[blank]]

    def follow(self, blank: int, rank: int) -> bytes:
        """The moves from a board to the goal. Those of the boards on the way are kept."""
        path = self.paths[blank].get(rank)
        if path is None:
            way = self.ways[blank][rank]
            cell = EXITS[blank][way]
            parent = CARRIED[blank, cell][rank]
            rest = self.paths[cell][parent] = self.follow(cell, parent)
            path = MOVES[way] + rest
        return path


TABLES: typing.Dict[int, Table] = {}


def table_for(goal_blank: int) -> Table:
    """With their tiles renamed, goals differ only in the blank's cell."""
    if goal_blank not in TABLES:
        TABLES[goal_blank] = Table(goal_blank)
    return TABLES[goal_blank]


class Solver:
    def __init__(self, goal: bytes) -> None:
        self.goal = goal
        self.names = bytes.maketrans(goal.replace(b"\0", b""), ORDERS[0])
        self.table = table_for(goal.index(0))

    def solve(self, board: bytes, most_moves: int) -> typing.Optional[bytes]:
        """A board's path, or None if it has none that short."""
        blank, rank = board.index(0), RANKS[board.translate(self.names, b"\0")]
        if self.table.ways[blank][rank] == 255:
            return None
        path = self.table.follow(blank, rank)
        return path if len(path) <= most_moves else None
