// `solve` is a file apart, so that a bundler leaves the learned weights out where it is not used.

import * as library from "../built/full.js";
import wasm from "../built/full_bg.wasm";
import type { Labelled, SolveOptions } from "./types.js";
import { cellsOf, decoded, limited, textsOf, whole } from "./values.js";

const USUAL_EFFORT = 5;

let isLoaded = false;

function wordsOf(board: Labelled): string {
  if (typeof board === "string") {
    return board;
  }
  const [cells, { columns }] = cellsOf(board);
  return cells.map((cell, place) => `${cell}${(place + 1) % columns ? " " : "\n"}`).join("");
}

/** A shortest path as the blank's moves, such as "urd", or null if the board is unsolvable. */
export function solve(board: Labelled, options: SolveOptions = {}): string | null {
  if (!isLoaded) {
    library.initSync({ module: decoded(wasm) });
    isLoaded = true;
  }
  const { goal, order = "udlr", cost = "moves", labels = false, timeLimit } = options;
  const effort = options.quick === true ? USUAL_EFFORT : (options.quick ?? false);
  const [start, end] = labels
    ? [wordsOf(board), goal ? wordsOf(goal) : undefined]
    : textsOf(library, board, goal);
  const question: library.Question = {
    board: start,
    goal: end,
    sides: typeof board === "string" ? undefined : cellsOf(board)[1],
    labels,
    order,
    cost,
    quick: effort === false ? undefined : whole(effort, "quick", 9),
  };
  return limited(timeLimit, (goesOn) => library.solve(question, goesOn)) ?? null;
}
