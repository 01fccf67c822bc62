// A puzzle in the part of an address after `#`, such as `board=1,2,3/4,x,6/7,5,8&goal=snail`.

import { type Grid, read } from "../built/library.js";
import { Game, goalNamed } from "./game.ts";

function spelt(board: Grid): string {
  return board.text.replaceAll(" ", ",");
}

export function fragmentOf({ board, goal }: Game): string {
  return `#board=${spelt(board)}&goal=${goal.name === "own" ? spelt(goal.board) : goal.name}`;
}

/** Throws if the fragment holds no puzzle. */
export function gameOf(fragment: string): Game {
  const fields = new URLSearchParams(fragment.slice(1));
  const board = read(fields.get("board") ?? "");
  const goal = fields.get("goal") ?? "usual";
  if (goal === "usual" || goal === "first" || goal === "snail") {
    return new Game(board, goalNamed(goal, board.size));
  }
  return new Game(board, { name: "own", board: read(goal) });
}
