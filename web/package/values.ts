// JavaScript's values as the library's. WebAssembly would round or wrap a wrong number in silence.

import type * as Library from "../built/core.js";
import type { Labelled } from "./types.js";

type Reader = Pick<typeof Library, "parse" | "fromTiles" | "namedGoal">;

export function decoded(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

export function whole(value: unknown, name: string, most = 2 ** 32 - 1): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new TypeError(`${name} is a whole number, not ${String(value)}`);
  }
  if (value < 0 || value > most) {
    throw new RangeError(`${value} is out of range for ${name}`);
  }
  return value;
}

/** The cells in reading order. */
export function cellsOf(board: Exclude<Labelled, string>): [unknown[], Library.Sides] {
  const items = Array.from<unknown>(board);
  if (typeof items[0] !== "object") {
    const side = Math.sqrt(items.length);
    if (!Number.isInteger(side)) {
      throw new RangeError(`${items.length} cells make no square; give the board in rows`);
    }
    return [items, { rows: side, columns: side }];
  }
  const rows = items.map((row) => Array.from(row as ArrayLike<unknown>));
  const columns = rows[0]?.length ?? 0;
  const odd = rows.findIndex((row) => row.length !== columns);
  if (odd >= 0) {
    throw new RangeError(`row ${odd} has ${rows[odd]?.length} cells, and row 0 has ${columns}`);
  }
  return [rows.flat(), { rows: rows.length, columns }];
}

export function gridOf(library: Reader, board: Labelled): Library.Grid {
  if (typeof board === "string") {
    return library.parse(board);
  }
  const [cells, sides] = cellsOf(board);
  return library.fromTiles(
    Uint32Array.from(cells, (cell) => whole(cell, "a tile")),
    sides,
  );
}

/** The text of a goal for boards of this size. */
export function goalOf(library: Reader, size: Library.Sides, goal?: Labelled | null): string {
  if (goal === undefined || goal === null) {
    return library.namedGoal("usual", size).text;
  }
  if (goal === "first" || goal === "snail") {
    return library.namedGoal(goal as Library.GoalName, size).text;
  }
  return library.parse(typeof goal === "string" ? goal : gridOf(library, goal).text, size).text;
}

export function textsOf(
  library: Reader,
  board: Labelled,
  goal?: Labelled | null,
): [string, string] {
  const { text, size } = gridOf(library, board);
  return [text, goalOf(library, size, goal)];
}

export function limited<T>(
  seconds: number | null | undefined,
  search: (goesOn: () => boolean) => T,
): T {
  if (!((seconds ?? 1) > 0)) {
    throw new RangeError("timeLimit is a number of seconds above 0");
  }
  const deadline = performance.now() + 1000 * (seconds ?? Infinity);
  let isOver = false;
  try {
    return search(() => {
      isOver = performance.now() > deadline;
      return !isOver;
    });
  } catch (error) {
    throw isOver ? new DOMException("stopped at the time limit", "TimeoutError") : error;
  }
}
