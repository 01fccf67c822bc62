"""Takes its board as an argument, and writes output.txt. With IS_WRONG, it swaps up and down."""

import sys
from collections import deque

IS_WRONG = False
STEPS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}

start = tuple(map(int, sys.argv[1].split(",")))
goal = tuple(range(9))
paths = {start: []}
queue = deque([start])
while goal not in paths:
    board = queue.popleft()
    blank = board.index(0)
    for word, (down, right) in STEPS.items():
        row = blank // 3 + (-down if IS_WRONG else down)
        column = blank % 3 + right
        if row in range(3) and column in range(3):
            tiles = list(board)
            tiles[blank], tiles[3 * row + column] = tiles[3 * row + column], 0
            if tuple(tiles) not in paths:
                paths[tuple(tiles)] = [*paths[board], word]
                queue.append(tuple(tiles))

with open("output.txt", "w") as output:
    print("path_to_goal:", paths[goal], file=output)
    print("cost_of_path:", len(paths[goal]), file=output)
    print("nodes_expanded:", len(paths), file=output)
