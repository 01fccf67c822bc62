// Searches, off the page's own thread. It finds a quick path first, and then looks for a shortest one
// where that is in reach.

import load, { quick, shortest } from "../built/full.js";

export interface Request {
  /** The library. A worker loads it once. */
  wasm: ArrayBuffer;
  board: string;
  goal: string;
}

/** All that is known so far. It is done with no path only if the search has failed. */
export interface Finding {
  /** The tiles to slide, on the shortest path so far. */
  tiles?: number[];
  /** No path has fewer moves. */
  atLeast: number;
  isDone: boolean;
}

/** How many seconds a shortest path gets, given a short one. */
function secondsFor(cells: number, moves: number): number {
  if (cells <= 16) {
    return Infinity;
  }
  return cells <= 20 || moves <= 80 ? 10 : 0;
}

function search({ board, goal }: Request, finding: Finding): void {
  const { tiles, atLeast } = quick(board, goal);
  Object.assign(finding, { tiles, atLeast });
  const seconds = secondsFor(board.split(/[ /]/).length, tiles.length);
  if (seconds === 0 || atLeast === tiles.length) {
    return;
  }
  postMessage(finding);
  const deadline = performance.now() + 1000 * seconds;
  const steps = shortest(board, goal, (bound) => {
    if (bound > finding.atLeast) {
      finding.atLeast = bound;
      postMessage(finding);
    }
    return bound < tiles.length && performance.now() < deadline;
  });
  if (steps) {
    Object.assign(finding, { tiles: steps.map((step) => step.tile), atLeast: steps.length });
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const finding: Finding = { atLeast: 0, isDone: false };
  try {
    await load({ module_or_path: data.wasm });
    search(data, finding);
  } catch {
    // It was stopped, or it ran out of memory. Either way, what it has found stands.
  }
  postMessage({ ...finding, isDone: true });
};
