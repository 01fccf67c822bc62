// A naive model of the puzzle, which shares nothing with the page. A board is `1 2/3 x`.

const WAYS: Record<string, [number, number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** The board after a tile slides one way, if the blank is there. */
export function slid(board: string, tile: string, way: string): string | undefined {
  const rows = board.split("/").map((row) => row.split(" "));
  const row = rows.findIndex((tiles) => tiles.includes(tile));
  const column = rows[row]?.indexOf(tile) ?? -1;
  const [down, right] = WAYS[way] ?? [0, 0];
  if (rows[row + down]?.[column + right] !== "x") {
    return undefined;
  }
  return board.replace(/\w+/g, (word) => ({ [tile]: "x", x: tile })[word] ?? word);
}

/** The board after steps in words, such as `slide 4 down`. */
export function walked(board: string, steps: string[]): string {
  let reached = board;
  for (const step of steps) {
    const [, tile = "", way = ""] = /slide (\d+) (\w+)/.exec(step) ?? [];
    const next = slid(reached, tile, way);
    if (!next) {
      throw new Error(`"${step}" cannot be made on ${reached}`);
    }
    reached = next;
  }
  return reached;
}

/** The distance of every board that reaches the goal. */
export function distances(goal: string): Map<string, number> {
  const found = new Map([[goal, 0]]);
  for (const [board, distance] of found) {
    for (const tile of board.match(/\d+/g) ?? []) {
      for (const way of Object.keys(WAYS)) {
        const next = slid(board, tile, way);
        if (next && !found.has(next)) {
          found.set(next, distance + 1);
        }
      }
    }
  }
  return found;
}
