// The box in which a board or a goal is typed, with its error below it.

import type { Grid } from "../built/library.js";
import { byId, part, setText } from "./dom.ts";
import { rowsOf } from "./grid.ts";
import type { Target } from "./tapping.ts";
import { causeOf } from "./words.ts";

export class Field {
  readonly box: HTMLTextAreaElement;
  /** Whether it holds typing that has not been tried yet. */
  isPending = false;
  private readonly error: HTMLElement;
  private shown: Grid | undefined;

  /** `enter` takes a text, and throws if it is no board. */
  constructor(
    private readonly target: Target,
    private readonly enter: (text: string) => void,
  ) {
    this.box = byId(`${target}-text`, HTMLTextAreaElement);
    this.error = part(`${target}-error`);
    // A paste then replaces the board, and is not added to it.
    this.box.addEventListener("focus", () => {
      if (!this.isPending && !this.error.textContent) {
        this.box.select();
      }
    });
    this.box.addEventListener("input", (event) => {
      this.isPending = true;
      if (event instanceof InputEvent && event.inputType === "insertFromPaste") {
        this.submit();
      }
    });
  }

  /** Returns whether the text was taken. If not, it stays in the box to be mended. */
  submit(text: string = this.box.value): boolean {
    this.isPending = false;
    try {
      this.enter(text);
      return true;
    } catch (error) {
      this.box.value = text;
      this.setError(`Not taken: ${causeOf(error)}. The earlier ${this.target} is kept.`);
      this.error.scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  /** Shows a new board, and leaves the box alone for the same one. */
  show(board: Grid): void {
    if (board === this.shown) {
      return;
    }
    const width = String(board.tiles.length - 1).length;
    const cells = board.tiles.map((tile) => String(tile || "x").padStart(width));
    const rows = rowsOf(cells, board.size).map((row) => row.join(" "));
    this.box.value = rows.join("\n");
    this.box.rows = board.size.rows;
    this.box.cols = board.size.columns * (width + 1);
    this.shown = board;
    this.isPending = false;
    this.setError("");
  }

  private setError(text: string): void {
    setText(this.error, text);
    this.box.ariaInvalid = String(text !== "");
  }
}
