"""Prints the length of each square board's path, by PyPI's `slidingpuzzle` with a beam of 100."""

import math
import sys

import slidingpuzzle

for line in sys.stdin:
    tiles = [0 if word == "x" else int(word) for word in line.split()]
    side = math.isqrt(len(tiles))
    board = slidingpuzzle.from_iter(side, side, tiles)
    print(len(slidingpuzzle.search(board, "beam", width=100).solution or []))
