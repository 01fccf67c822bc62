// Searches, off the page's own thread. It finds a quick path first, so that there is an answer
// whenever it is stopped, and then a shortest one where that is in reach.

import load, { type Path, quick, shortest } from "../built/library.js";

export interface Request {
  /** The library. A worker loads it once. */
  wasm: ArrayBuffer;
  board: string;
  goal: string;
  /** Whether a shortest path is worth a wait. For a hint it is not. */
  isPatient: boolean;
}

export type Reply =
  | { kind: "path"; path: Path }
  | { kind: "progress"; atLeast: number }
  | { kind: "done" }
  | { kind: "failed"; cause: string };

const MILLISECONDS_BETWEEN_REPORTS = 100;

function reply(message: Reply): void {
  postMessage(message);
}

/** How many seconds a shortest path gets, given a short one. */
function secondsFor(short: Path, isPatient: boolean): number {
  const moves = short.steps.length;
  const cells = short.steps[0]?.board.tiles.length ?? 0;
  const isProved = moves === short.atLeast;
  const isInReach = cells <= 20 || moves <= 80;
  if (isProved || !isInReach) {
    return 0;
  }
  if (!isPatient) {
    return 1;
  }
  return cells <= 16 ? Infinity : 10;
}

function search({ board, goal, isPatient }: Request): void {
  const short = quick(board, goal);
  reply({ kind: "path", path: short });
  const seconds = secondsFor(short, isPatient);
  if (seconds === 0) {
    return;
  }
  const deadline = performance.now() + 1000 * seconds;
  let reported = 0;
  const path = shortest(board, goal, (atLeast) => {
    const now = performance.now();
    if (now > reported + MILLISECONDS_BETWEEN_REPORTS) {
      reported = now;
      reply({ kind: "progress", atLeast });
    }
    return now < deadline;
  });
  if (path) {
    reply({ kind: "path", path });
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  try {
    await load({ module_or_path: data.wasm });
    search(data);
    reply({ kind: "done" });
  } catch (error) {
    reply({ kind: "failed", cause: String(error) });
  }
};
