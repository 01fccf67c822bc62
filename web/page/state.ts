// All that a person has entered or done, as one plain value. An action makes a new state, and the
// history keeps the old one.

import { type GoalName, type Grid, namedGoal, read, type Sides, shuffle } from "../built/full.js";
import { rowsOf } from "./grid.ts";

export type Target = "board" | "goal";

/** A board that is being tapped in: the first tap places tile 1, the next tile 2, and so on. */
export interface Tapping {
  readonly target: Target;
  readonly cells: readonly number[];
}

/** Text in a box that has not been taken, and why not if it has been tried. */
export interface Draft {
  readonly text: string;
  readonly refusal?: string;
}

/** A path that has been asked for. */
export interface Route {
  /** The board that it starts from, and the trail that led there. */
  readonly from: string;
  readonly trail: readonly number[];
  /** The tiles to slide. There are none until the search has a path. */
  readonly tiles?: readonly number[];
  /** Whether a tile has been slid since. */
  readonly isBegun?: boolean;
  /** A path that is only for hints stays out of sight. */
  readonly isShown: boolean;
}

export interface State {
  /** The board as it was entered. */
  readonly start: Grid;
  readonly goalName: GoalName | "own";
  /** It is kept while another goal is chosen. */
  readonly ownGoal?: Grid;
  /** The tiles slid since the start, without those that were slid straight back. */
  readonly trail: readonly number[];
  /** Where they have led. */
  readonly board: string;
  readonly route?: Route;
  /** The board for which a hint was asked. */
  readonly hinted?: string;
  /** The tiles that were swapped to make the start solvable. */
  readonly swapped?: readonly [number, number];
  readonly tapping?: Tapping;
  readonly drafts: Partial<Record<Target, Draft>>;
}

export type Goal = Pick<State, "goalName" | "ownGoal">;

function fits(goal: Grid | undefined, { rows, columns }: Sides): boolean {
  return goal?.size.rows === rows && goal.size.columns === columns;
}

export function goalFor({ goalName, ownGoal }: Goal, size: Sides): Grid {
  if (goalName !== "own") {
    return namedGoal(goalName, size);
  }
  if (!ownGoal || !fits(ownGoal, size)) {
    const [board, goal] = [size, ownGoal?.size].map((sides) => `${sides?.rows}x${sides?.columns}`);
    throw new Error(`the board is ${board} but the goal is ${goal}`);
  }
  return ownGoal;
}

export function goalOf(state: State): Grid {
  return goalFor(state, state.start.size);
}

/** A new puzzle. Throws if the goal has another size. */
export function entered(start: Grid, { goalName, ownGoal }: Goal): State {
  const state: State = { start, goalName, ownGoal, trail: [], board: start.text, drafts: {} };
  goalOf(state);
  return state;
}

/** A board that is not the goal. A goal of one's own fits no other size, so the usual one stands in. */
export function shuffled(state: State, size: Sides): State {
  const isUnfit = state.goalName === "own" && !fits(state.ownGoal, size);
  const goal: Goal = isUnfit ? { ...state, goalName: "usual" } : state;
  const { text } = goalFor(goal, size);
  for (;;) {
    const start = shuffle(text, undefined, BigInt(Math.floor(Math.random() * 2 ** 53)));
    if (start.text !== text) {
      return entered(start, goal);
    }
  }
}

/** The board, the taps and the slides so far all stay. */
export function withGoal(state: State, goalName: GoalName | "own", own = state.ownGoal): State {
  const ownGoal = goalName !== "own" || fits(own, state.start.size) ? own : goalOf(state);
  return { ...state, goalName, ownGoal, route: undefined, hinted: undefined, swapped: undefined };
}

/** Takes a board or a goal that was typed or tapped in. Throws if the two differ in size. */
export function withBoard(state: State, target: Target, board: Grid): State {
  const drafts = { ...state.drafts, [target]: undefined };
  if (target === "board") {
    return { ...entered(board, state), drafts };
  }
  goalFor({ goalName: "own", ownGoal: board }, state.start.size);
  return { ...withGoal(state, "own", board), tapping: undefined, drafts };
}

/** In reading order, with 0 for a cell that has no tile yet. */
export function tappedTiles({ start }: State, { cells }: Tapping): number[] {
  return start.tiles.map((_, cell) => cells.indexOf(cell) + 1);
}

/** Once only the blank's cell is left, the board is taken. */
export function tapped(state: State, { target, cells }: Tapping, cell: number): State {
  if (cells.includes(cell)) {
    return state;
  }
  const tapping: Tapping = { target, cells: [...cells, cell] };
  if (tapping.cells.length < state.start.tiles.length - 1) {
    return { ...state, tapping };
  }
  const rows = rowsOf(tappedTiles(state, tapping), state.start.size);
  return withBoard(state, target, read(rows.join("/")));
}
