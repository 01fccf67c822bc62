// What the page says.

import type { GoalName, Grid, Step } from "../built/full.js";
import type { Page } from "./page.ts";
import { nextStep, placeOf } from "./route.ts";
import type { State } from "./state.ts";

export interface Message {
  headline: string;
  detail: string;
}

export const GOALS: Record<GoalName, string> = {
  usual: "blank last",
  first: "blank first",
  snail: "snail",
};

export function moves(count: number): string {
  return count === 1 ? "1 move" : `${count} moves`;
}

/** The library quotes as a terminal does. */
export function causeOf(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return cause.replace(/`([^`]*)`/g, "“$1”");
}

export function slide({ tile, direction }: Step): string {
  return `slide ${tile} ${direction}`;
}

/** A board for a screen reader. */
export function aloud(board: Grid): string {
  return board.text.replace("x", "blank").replaceAll("/", "; ");
}

/** What is known of the path in hand. */
function proof({ finding, shorter }: Page, length: number): string {
  if (length === finding?.atLeast) {
    return `A shortest path: ${moves(length)}.`;
  }
  if (shorter) {
    return `This path has ${moves(length)}. One of ${shorter.length} has been found.`;
  }
  const least = finding?.atLeast ? ` None has under ${finding.atLeast}.` : "";
  const doubt = finding?.isDone ? ", not proved shortest." : ". Looking for a shorter one…";
  return `A path of ${moves(length)}${doubt}${least}`;
}

function ofRoute(page: Page): Message | undefined {
  const { state, finding } = page;
  const { route } = state;
  const step = nextStep(state);
  const place = placeOf(state);
  if (!route || !(route.isShown || state.hinted)) {
    return undefined;
  }
  if (!route.tiles || !step) {
    return finding?.isDone
      ? { headline: "The search failed.", detail: "Your puzzle is kept. Reload to try again." }
      : { headline: "Looking for a path…", detail: "" };
  }
  if (!route.isShown) {
    return { headline: `Hint: ${slide(step)}.`, detail: "" };
  }
  if (place === undefined) {
    const detail = "That leads back to it. Or press Solve, for a path from here.";
    return { headline: `Off the path: ${slide(step)}.`, detail };
  }
  const { length } = route.tiles;
  return {
    headline: `Step ${place + 1} of ${length}: ${slide(step)}.`,
    detail: proof(page, length),
  };
}

function ofBoard({ trail, start }: State, isSolved: boolean): Message {
  const made = moves(trail.length);
  if (isSolved) {
    return trail.length > 0
      ? { headline: `Solved, in ${made}.`, detail: "Shuffle for another, or enter your own." }
      : { headline: "This board is the goal.", detail: "Shuffle it, or enter your own." };
  }
  if (trail.length > 0) {
    return { headline: `${made} so far.`, detail: "Press Hint for a move, or Solve for them all." };
  }
  return {
    headline: `This ${start.size.rows}×${start.size.columns} board can be solved.`,
    detail: "Press Solve, or tap a tile to play.",
  };
}

export function message(page: Page): Message {
  const { state, remark, obstacle, isSolved } = page;
  const { tapping, swapped, trail } = state;
  if (remark) {
    return remark;
  }
  if (tapping) {
    return {
      headline: `Tap where ${tapping.cells.length + 1} is on your ${tapping.target}.`,
      detail: "The cell that is left at the end is the blank.",
    };
  }
  if (obstacle) {
    return {
      headline: "It cannot reach the goal.",
      detail: "No slides can swap just two tiles. Check your entry, or choose below.",
    };
  }
  const said = (isSolved ? undefined : ofRoute(page)) ?? ofBoard(state, isSolved);
  if (swapped && trail.length === 0) {
    const [a, b] = swapped;
    return { ...said, detail: `First take tiles ${a} and ${b} out of your puzzle, and swap them.` };
  }
  return said;
}
