// What a game asks, on the build without the learned weights.

import * as library from "../built/core.js";
import wasm from "../built/core_bg.wasm";
import type { Board, GoalOptions, Hint, SearchOptions, ShuffleOptions } from "./types.js";
import { decoded, goalOf, gridOf, limited, textsOf, whole } from "./values.js";

let isLoaded = false;

function load(): void {
  if (!isLoaded) {
    library.initSync({ module: decoded(wasm) });
    isLoaded = true;
  }
}

function nested({ tiles, size: { rows, columns } }: library.Grid): number[][] {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
}

function shortest(board: Board, { goal, timeLimit }: SearchOptions): library.Step[] | undefined {
  load();
  const texts = textsOf(library, board, goal);
  return limited(timeLimit, (goesOn) => library.shortest(...texts, goesOn));
}

/** The least number of moves, or null if the board is unsolvable. */
export function distance(board: Board, options: SearchOptions = {}): number | null {
  return shortest(board, options)?.length ?? null;
}

/** The first step of a shortest path, or null if the board is solved or unsolvable. */
export function hint(board: Board, options: SearchOptions = {}): Hint | null {
  const step = shortest(board, options)?.[0];
  return step ? { tile: step.tile, move: step.letter } : null;
}

/** Whether the board can reach the goal. It takes no search, on any size. */
export function isSolvable(board: Board, { goal }: GoalOptions = {}): boolean {
  load();
  return library.isSolvable(...textsOf(library, board, goal));
}

/** The board that the blank's moves lead to. */
export function apply(board: Board, path: string): number[][] {
  if (typeof path !== "string") {
    throw new TypeError("a path is text, such as `urd`");
  }
  load();
  return nested(library.apply(gridOf(library, board).text, path));
}

/** A random board that can be solved. */
export function shuffle(
  size: readonly [number, number],
  { goal, moves, seed }: ShuffleOptions = {},
): number[][] {
  load();
  const sides = { rows: whole(size[0], "a side"), columns: whole(size[1], "a side") };
  const chosen = BigInt(seed ?? Math.floor(Math.random() * 2 ** 53));
  if (chosen !== BigInt.asUintN(64, chosen)) {
    throw new RangeError(`${chosen} is out of range for a seed`);
  }
  const far = moves === undefined || moves === null ? null : whole(moves, "moves");
  return nested(library.shuffle(goalOf(library, sides, goal), far, chosen));
}
