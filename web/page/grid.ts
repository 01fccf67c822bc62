// Boards as elements: the one that is played on, and the small picture of the goal.

import type { Grid, Sides } from "../built/full.js";
import { make, setAria } from "./dom.ts";

/** Rows down and columns to the right. */
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const SLIDE_MILLISECONDS = 130;

export function rowsOf<T>(cells: T[], { rows, columns }: Sides): T[][] {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

function fill(holder: HTMLElement, tiles: HTMLElement[], size: Sides): void {
  const cell = (tile: HTMLElement) => make("td", {}, tile);
  const row = (cells: HTMLElement[]) => make("tr", {}, ...cells);
  holder.replaceChildren(make("tbody", {}, ...rowsOf(tiles.map(cell), size).map(row)));
  holder.style.setProperty("--rows", String(size.rows));
  holder.style.setProperty("--columns", String(size.columns));
}

export function drawPicture(holder: HTMLElement, board: Grid): void {
  const tile = (tile: number) =>
    make(
      "span",
      tile ? { className: "tile home", textContent: String(tile) } : { className: "tile empty" },
    );
  fill(holder, board.tiles.map(tile), board.size);
}

/** What the board shows. */
export interface Face {
  size: Sides;
  tiles: number[];
  /** The tiles of the goal, or none while a board is tapped in. */
  homes: number[];
  marked: readonly number[];
}

export class BoardView {
  private buttons: HTMLElement[] = [];
  private size: Sides = { rows: 0, columns: 0 };
  private tiles: number[] = [];

  constructor(
    private readonly holder: HTMLElement,
    private readonly onTap: (cell: number) => void,
  ) {}

  draw({ size, tiles, homes, marked }: Face): void {
    if (size.rows !== this.size.rows || size.columns !== this.size.columns) {
      this.size = size;
      this.tiles = [];
      this.buttons = tiles.map((_, cell) => this.makeButton(cell));
      fill(this.holder, this.buttons, size);
    }
    this.holder.classList.toggle("is-tapping", homes.length === 0);
    for (const [cell, button] of this.buttons.entries()) {
      const tile = tiles[cell] ?? 0;
      button.textContent = tile ? String(tile) : "";
      setAria(button, "label", tile ? undefined : "blank");
      button.classList.toggle("empty", !tile);
      button.classList.toggle("home", tile === homes[cell]);
      button.classList.toggle("marked", marked.includes(tile));
    }
    this.animate(tiles);
    this.tiles = tiles;
  }

  focus(cell: number): void {
    this.buttons[cell]?.focus();
  }

  /** Only one cell is a stop for the Tab key, and the arrows go on from there. */
  private makeButton(cell: number): HTMLElement {
    const button = make("button", { className: "tile", tabIndex: cell === 0 ? 0 : -1 });
    button.addEventListener("click", () => this.onTap(cell));
    button.addEventListener("keydown", (event) => this.onKey(event, cell));
    button.addEventListener("focus", () => {
      for (const other of this.buttons) {
        other.tabIndex = other === button ? 0 : -1;
      }
    });
    return button;
  }

  private onKey(event: KeyboardEvent, cell: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    const [down, right] = arrow;
    if (!event.shiftKey) {
      this.focus(this.beside(cell, down, right) ?? cell);
      return;
    }
    const behindBlank = this.beside(this.tiles.indexOf(0), -down, -right);
    if (behindBlank !== undefined && !this.holder.classList.contains("is-tapping")) {
      this.onTap(behindBlank);
    }
  }

  private beside(cell: number, down: number, right: number): number | undefined {
    const { rows, columns } = this.size;
    const row = Math.floor(cell / columns) + down;
    const column = (cell % columns) + right;
    const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    return isInside ? row * columns + column : undefined;
  }

  /** If one tile has changed its cell, it is seen to slide there. */
  private animate(tiles: number[]): void {
    const changed = tiles.filter((tile, cell) => tile !== this.tiles[cell]);
    const from = this.buttons[tiles.indexOf(0)]?.parentElement;
    const slid = this.buttons[this.tiles.indexOf(0)];
    const to = slid?.parentElement;
    const isSlide = changed.length === 2 && changed.includes(0);
    if (isSlide && from && to && !matchMedia("(prefers-reduced-motion)").matches) {
      const start = `${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`;
      slid.animate(
        { translate: [start, "0 0"] },
        { duration: SLIDE_MILLISECONDS, easing: "ease-out" },
      );
    }
  }
}
