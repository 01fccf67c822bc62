// What the page says.

import type { GoalName, Grid, Path, Step } from "../built/library.js";
import type { Game } from "./game.ts";
import type { Search } from "./searcher.ts";
import type { Tapping } from "./tapping.ts";

export interface Message {
  headline: string;
  detail: string;
}

export const GOALS: Record<GoalName, string> = {
  usual: "the blank last",
  first: "the blank first",
  snail: "the snail",
};

const CHECK = "If it is a real puzzle, check that no two tiles were entered the wrong way round.";

function moves(count: number): string {
  return count === 1 ? "1 move" : `${count} moves`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function slide({ tile, direction }: Step): string {
  return `slide ${tile} ${direction}`;
}

/** A board for a screen reader. */
export function aloud(board: Grid): string {
  return board.text.replace("x", "blank").replaceAll("/", "; ");
}

function proof({ steps, atLeast }: Path): string {
  if (steps.length === atLeast) {
    return `A shortest path: ${moves(steps.length)}.`;
  }
  return `A quick path of ${moves(steps.length)}, not proved shortest. The board needs at least ${atLeast}.`;
}

export function ofProgress({ started, best }: Search): string {
  const seconds = Math.floor((performance.now() - started) / 1000);
  if (!best) {
    return "Looking for a path.";
  }
  return `${seconds} s: the shortest has ${best.atLeast} to ${moves(best.steps.length)}.`;
}

export function ofSearch({ best }: Search): Message {
  return {
    headline: "Searching…",
    detail: best ? `Press Stop to take a quick path of ${moves(best.steps.length)}.` : "",
  };
}

export function ofTapping({ target, nextTile }: Tapping): Message {
  return {
    headline: `Tap where ${nextTile} is on your ${target}.`,
    detail: "The cell that is left at the end is the blank.",
  };
}

export function ofHint(step: Step): Message {
  return { headline: `Hint: ${slide(step)}.`, detail: "" };
}

export function ofMove(step: Step, game: Game): Message {
  return {
    headline: `You slid ${step.tile} ${step.direction}.`,
    detail: `${moves(game.moves)} so far.`,
  };
}

export function ofGame(game: Game): Message {
  const { obstacle, route, nextStep } = game;
  if (obstacle) {
    return { headline: "This board cannot reach the goal.", detail: `${obstacle.reason} ${CHECK}` };
  }
  if (route?.isShown) {
    const place = `Step ${route.made + 1} of ${route.path.steps.length}`;
    const headline = nextStep ? `${place}: ${slide(nextStep)}.` : "Solved.";
    return { headline, detail: proof(route.path) };
  }
  if (game.isSolved) {
    return game.moves > 0
      ? { headline: `Solved, in ${moves(game.moves)}.`, detail: "Shuffle for another." }
      : { headline: "This board is the goal.", detail: "Shuffle it, or enter your own." };
  }
  const { rows, columns } = game.board.size;
  return {
    headline: `This ${rows}×${columns} board can be solved.`,
    detail: "Press Solve, or tap a tile to play.",
  };
}
