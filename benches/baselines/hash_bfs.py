"""The usual first solution to HDU 1043: one backward BFS over strings in a dict."""

import sys
from collections import deque

STEPS = [(1, 0, "u"), (-1, 0, "d"), (0, 1, "l"), (0, -1, "r")]


def main() -> None:
    goal = "12345678x"
    links = {goal: ("", "")}
    queue = deque([goal])
    while queue:
        board = queue.popleft()
        blank = board.index("x")
        for down, right, letter in STEPS:
            row, column = blank // 3 + down, blank % 3 + right
            if 0 <= row < 3 and 0 <= column < 3:
                tiles = list(board)
                tiles[blank], tiles[row * 3 + column] = tiles[row * 3 + column], "x"
                child = "".join(tiles)
                if child not in links:
                    links[child] = (board, letter)
                    queue.append(child)
    for line in sys.stdin:
        board, path = "".join(line.split()), []
        if board not in links:
            print("unsolvable")
            continue
        while board != goal:
            board, letter = links[board]
            path.append(letter)
        print("".join(path))


main()
