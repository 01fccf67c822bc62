// A board that is being tapped in: the first tap places tile 1, the next tile 2, and so on.

import type { Sides } from "../built/library.js";
import { rowsOf } from "./grid.ts";

export type Target = "board" | "goal";

export class Tapping {
  /** The cells of the tiles so far. */
  private readonly taken: number[] = [];

  constructor(
    readonly target: Target,
    readonly size: Sides,
  ) {}

  get nextTile(): number {
    return this.taken.length + 1;
  }

  /** In reading order, with 0 for a cell that has none yet. */
  get tiles(): number[] {
    const length = this.size.rows * this.size.columns;
    return Array.from({ length }, (_, cell) => this.taken.indexOf(cell) + 1);
  }

  /** The board for the library to read, once only the blank's cell is left. */
  get text(): string | undefined {
    const { tiles } = this;
    return this.nextTile === tiles.length ? rowsOf(tiles, this.size).join("/") : undefined;
  }

  tap(cell: number): void {
    if (!this.taken.includes(cell)) {
      this.taken.push(cell);
    }
  }

  undo(): void {
    this.taken.pop();
  }
}
