// A puzzle in the part of an address after `#`, such as `board=1,2,3/4,x,6/7,5,8&goal=snail`.

import { type Grid, read } from "../built/full.js";
import { entered, goalOf, type State } from "./state.ts";

function spelt(board: Grid): string {
  return board.text.replaceAll(" ", ",");
}

/** It holds the puzzle as it was entered, wherever the tiles have been slid since. */
export function fragmentOf(state: State): string {
  const goal = state.goalName === "own" ? spelt(goalOf(state)) : state.goalName;
  return `#board=${spelt(state.start)}&goal=${goal}`;
}

export function isLink(text: string): boolean {
  return /[#&]board=/.test(text);
}

/** Throws if the link holds no puzzle. */
export function stateOf(link: string): State {
  const fragment = link.slice(link.indexOf("#") + 1).trim();
  try {
    return puzzleIn(fragment);
  } catch {
    // A sentence's punctuation sticks to a link. It is kept at first, since `.` can be a blank.
    return puzzleIn(fragment.replace(/[.,;:!?)\]]+$/, ""));
  }
}

function puzzleIn(fragment: string): State {
  const fields = new URLSearchParams(fragment);
  const start = read(fields.get("board") ?? "");
  const goal = fields.get("goal") ?? "usual";
  const goalName = goal.toLowerCase();
  if (goalName === "usual" || goalName === "first" || goalName === "snail") {
    return entered(start, { goalName });
  }
  return entered(start, { goalName: "own", ownGoal: read(goal) });
}
