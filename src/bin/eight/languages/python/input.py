# PART prelude
import codecs
import itertools
import sys
import typing

GAPS = bytes.maketrans(b",[]", b"   ")


def read_input() -> typing.Iterator[bytes]:
    """Yields the input some lines at a time, with spaces for brackets and commas."""
    for lines in iter(lambda: sys.stdin.buffer.readlines(1 << 16), []):
        yield b"".join(lines).replace(codecs.BOM_UTF8, b"").translate(GAPS)


# PART read_number
def to_numbers(text: bytes) -> typing.List[int]:
    """A word that is no number counts as 0."""
    return [int(word) if word.isdigit() else 0 for word in text.split()]


# PART read_symbols
# A character that is no tile is the blank. In UTF-8, bytes from 128 to 191 go on with
# the last character.
TILES = bytes(byte - 48 if 48 < byte < 48 + CELLS else 0 for byte in range(256))
SKIPPED = bytes(range(33)) + bytes(range(128, 192))


def to_tiles(text: bytes) -> bytes:
    return text.translate(TILES, SKIPPED)


# PART read_words
def to_tiles(text: bytes) -> bytes:
    """A word that is no tile is the blank."""
    return bytes(number if number < CELLS else 0 for number in to_numbers(text))


# PART read_board
def read_groups(texts: typing.Iterator[bytes], size: int) -> typing.Iterator[bytes]:
    """Yields the tiles of the input, `size` at a time."""
    tiles = b""
    for text in texts:
        tiles += to_tiles(text)
        whole = len(tiles) - len(tiles) % size
        for first in range(0, whole, size):
            yield tiles[first : first + size]
        tiles = tiles[whole:]


# PART case_board
def read_cases(texts: typing.Iterator[bytes]) -> typing.Iterator[typing.Tuple[Solver, bytes]]:
    return zip(itertools.repeat(Solver(GOAL)), read_groups(texts, CELLS))


# PART case_pair
def read_cases(texts: typing.Iterator[bytes]) -> typing.Iterator[typing.Tuple[Solver, bytes]]:
    for pair in read_groups(texts, 2 * CELLS):
        yield Solver(pair[CELLS:]), pair[:CELLS]


# PART case_sides
def read_cases(texts: typing.Iterator[bytes]) -> typing.Iterator[typing.Tuple[Solver, bytes]]:
    """A side of 0 ends the input. This program is for one size, and fails on another."""
    solver, sides = Solver(GOAL), bytes([ROWS, COLUMNS][:__SIDES__])
    for case in itertools.takewhile(lambda case: case[0], read_groups(texts, len(sides) + CELLS)):
        if not case.startswith(sides):
            sys.exit("a board has another size")
        yield solver, case[len(sides) :]


# PART case_farthest
def path_to_farthest(start: bytes) -> bytes:
    """The first of the shortest paths to any board that is farthest from this one."""
    tiles, paths = start.replace(b"\0", b""), []
    for slot in table_for(start.index(0)).farthest:
        blank, rank = divmod(slot, len(ORDERS))
        order = bytes(tiles[place] for place in ORDERS[rank])
        paths.append(Solver(order[:blank] + b"\0" + order[blank:]).solve(start, __MOST_MOVES__))
    return min(paths)


def read_cases(texts: typing.Iterator[bytes]) -> typing.Iterator[typing.Tuple[Solver, bytes]]:
    """The tiles' names do not matter, so one path serves each cell of the blank."""
    sources: typing.Dict[int, bytes] = {}
    for start in read_groups(texts, CELLS):
        blank = start.index(0)
        if blank not in sources:
            goal = start
            for way in path_to_farthest(start):
                goal = moved(goal, way)
            sources[blank] = bytes(start.index(tile) for tile in goal)
        yield Solver(bytes(start[cell] for cell in sources[blank])), start
