// Where the board stands on its path. That is worked out and never stored, so to slide off the path
// loses nothing, and to slide back resumes it.

import { type Step, slide } from "../built/full.js";
import type { Route, State } from "./state.ts";

const stepsByPath = new WeakMap<readonly number[], Step[]>();

export function stepsOf({ from, tiles = [] }: Route): Step[] {
  const steps = stepsByPath.get(tiles) ?? slide(from, Uint32Array.from(tiles));
  stepsByPath.set(tiles, steps);
  return steps;
}

/** How many of the path's steps have been made. There is no such number off the path. */
export function placeOf({ route, board }: State): number | undefined {
  if (!route?.tiles) {
    return undefined;
  }
  const boards = [route.from, ...stepsOf(route).map((step) => step.board.text)];
  return boards.includes(board) ? boards.lastIndexOf(board) : undefined;
}

export function stepOf(board: string, tile: number | undefined): Step | undefined {
  return tile === undefined ? undefined : slide(board, Uint32Array.of(tile))[0];
}

/** The next step along the path, or else the next one back toward its start. */
export function nextStep(state: State): Step | undefined {
  const { route, trail, board } = state;
  const place = placeOf(state);
  if (!route?.tiles) {
    return undefined;
  }
  if (place !== undefined) {
    return stepOf(board, route.tiles[place]);
  }
  const isBefore = trail.every((tile, index) => tile === route.trail[index]);
  return stepOf(board, isBefore ? route.trail[trail.length] : trail.at(-1));
}

function extended(trail: readonly number[], tiles: readonly number[]): number[] {
  const longer = [...trail];
  for (const tile of tiles) {
    if (longer.at(-1) === tile) {
      longer.pop();
    } else {
      longer.push(tile);
    }
  }
  return longer;
}

function moved(state: State, trail: number[], board: string): State {
  const route = state.route && { ...state.route, isBegun: true };
  return { ...state, trail, board, route, hinted: undefined };
}

export function slid(state: State, step: Step | undefined): State {
  if (!step) {
    return state;
  }
  const trail = extended(state.trail, [step.tile]);
  return moved(state, trail, step.board.text);
}

/** The board after so many steps of the path. */
export function atPlace(state: State, place: number): State {
  const { route } = state;
  if (!route?.tiles || place === placeOf(state)) {
    return state;
  }
  const trail = extended(route.trail, route.tiles.slice(0, place));
  return moved(state, trail, stepsOf(route)[place - 1]?.board.text ?? route.from);
}

/** Asks for a path. One that the board is on is kept, since hints from new ones could go in circles. */
export function routed(state: State, isShown: boolean): State {
  const { route, board, trail } = state;
  const isKept = route && (placeOf(state) !== undefined || route.from === board);
  return {
    ...state,
    route: isKept ? { ...route, isShown } : { from: board, trail, isShown },
    hinted: isShown ? undefined : board,
  };
}
