// The box in which a board or a goal is typed, with its error below it.

import type { Grid } from "../built/full.js";
import { byId, part, setAria, setText } from "./dom.ts";
import { rowsOf } from "./grid.ts";
import type { Page } from "./page.ts";
import type { Draft, Target } from "./state.ts";

export class Field {
  readonly box: HTMLTextAreaElement;

  constructor(
    private readonly target: Target,
    page: Page,
  ) {
    this.box = byId(`${target}-text`, HTMLTextAreaElement);
    // What is typed then replaces the board, and is not added to it.
    this.box.addEventListener("focus", () => page.state.drafts[target] || this.box.select());
    this.box.addEventListener("input", () => page.type(target, this.box.value));
  }

  /** It shows the board as it was entered, so no slide writes over what is being typed. */
  draw(board: Grid, draft: Draft | undefined): void {
    const width = String(board.tiles.length - 1).length;
    const cells = board.tiles.map((tile) => String(tile || "x").padStart(width));
    const rows = rowsOf(cells, board.size).map((row) => row.join(" "));
    const text = draft?.text ?? rows.join("\n");
    if (this.box.value !== text) {
      this.box.value = text;
    }
    this.box.rows = board.size.rows;
    this.box.cols = board.size.columns * (width + 1);
    const error = draft?.refusal && `Not taken: ${draft.refusal}.`;
    setText(part(`${this.target}-error`), error ?? "");
    setAria(this.box, "invalid", String(error !== undefined));
  }
}
