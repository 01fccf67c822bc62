// Makes the document show the page's state.

import type { Grid, Obstacle, Path } from "../built/library.js";
import { byId, make, part, setOn, setText } from "./dom.ts";
import { Field } from "./field.ts";
import type { Route } from "./game.ts";
import { BoardView, drawPicture, type Face } from "./grid.ts";
import type { Page } from "./page.ts";
import type { Target } from "./tapping.ts";
import * as words from "./words.ts";

export class View {
  readonly board: BoardView;
  readonly fields: Record<Target, Field>;
  // What is dear to draw, or holds the focus, is drawn again only when it is another.
  private goal: Grid | undefined;
  private path: Path | undefined;
  private obstacle: Obstacle | undefined;

  constructor(private readonly page: Page) {
    this.board = new BoardView(part("board"), (cell) => page.tap(cell));
    const field = (target: Target) => new Field(target, (text) => page.enter(target, text));
    this.fields = { board: field("board"), goal: field("goal") };
  }

  draw(): void {
    const { game, tapping } = this.page;
    const route =
      game.route?.isShown && !tapping && !this.page.searcher.search ? game.route : undefined;
    const isNewPath = route !== undefined && route.path !== this.path;
    const focused = document.activeElement;
    this.board.draw(this.face());
    this.drawSetup();
    this.drawMessage();
    this.drawActions(route);
    this.drawRoute(route);
    this.drawCures(tapping ? undefined : game.obstacle);
    // The keyboard goes on from Solve to the path, and is never left on something that has gone.
    const hasGone = focused instanceof HTMLElement && focused.getClientRects().length === 0;
    if (hasGone || (isNewPath && focused === part("solve"))) {
      part(route ? "next" : "solve").focus({ preventScroll: true });
    }
  }

  private face(): Face {
    const { game, tapping, isHinting } = this.page;
    if (tapping) {
      return { size: tapping.size, tiles: tapping.tiles, homes: [], marked: [] };
    }
    const next = isHinting || game.route?.isShown ? game.nextStep : undefined;
    const marked = game.obstacle?.swap ?? (next ? [next.tile] : []);
    return { ...game.board, homes: game.goal.board.tiles, marked };
  }

  private message(): words.Message {
    const { game, tapping, searcher, notice, isHinting } = this.page;
    if (tapping) {
      return words.ofTapping(tapping);
    }
    if (searcher.search) {
      return words.ofSearch(searcher.search);
    }
    if (isHinting && game.nextStep) {
      return words.ofHint(game.nextStep);
    }
    return notice ?? words.ofGame(game);
  }

  private drawMessage(): void {
    const { searcher, player } = this.page;
    const { headline, detail } = this.message();
    // A path plays faster than it can be read aloud.
    part("status").ariaLive = player === undefined ? "polite" : "off";
    setText(part("headline"), headline);
    setText(part("detail"), detail);
    part("searching").hidden = !searcher.search;
    setText(part("progress"), searcher.search ? words.ofProgress(searcher.search) : "");
  }

  private drawActions(route: Route | undefined): void {
    const { game, tapping, searcher } = this.page;
    const isOpen = !game.obstacle && !game.isSolved;
    part("tapping").hidden = !tapping;
    part("actions").hidden = tapping !== undefined;
    part("solve").classList.toggle("primary", !route);
    setText(part("solve"), searcher.search ? "Stop" : "Solve");
    setOn("solve", isOpen || this.fields.board.isPending || this.fields.goal.isPending);
    setOn("hint", isOpen && !searcher.search);
    setOn("untap", tapping?.nextTile !== 1);
  }

  private drawRoute(route: Route | undefined): void {
    part("following").hidden = !route;
    part("path").hidden = !route;
    if (!route) {
      return;
    }
    const { path, made } = route;
    const place = byId("place", HTMLInputElement);
    place.max = String(path.steps.length);
    place.valueAsNumber = made;
    setOn("back", made > 0);
    setOn("next", made < path.steps.length);
    setText(part("autoplay"), this.page.player === undefined ? "Play" : "Pause");

    const list = part("steps");
    if (path !== this.path) {
      this.path = path;
      list.replaceChildren(
        ...path.steps.map((step) => make("li", { textContent: words.slide(step) })),
      );
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[made];
    if (current instanceof HTMLElement) {
      current.ariaCurrent = "step";
      list.scrollTop = current.offsetTop - list.clientHeight / 2;
    }
  }

  private drawCures(obstacle: Obstacle | undefined): void {
    const { page } = this;
    part("cures").hidden = !obstacle;
    if (!obstacle || obstacle === this.obstacle) {
      return;
    }
    this.obstacle = obstacle;
    const button = (textContent: string, onclick: () => void) =>
      make("button", { className: "primary", textContent, onclick });
    const [a, b] = obstacle.swap;
    part("cures").replaceChildren(
      ...obstacle.reaches.map((name) =>
        button(`Aim for ${words.GOALS[name]}`, () => page.chooseGoal(name)),
      ),
      button(`Swap ${a} and ${b}`, () => page.set(page.game.withBoard(obstacle.cured))),
    );
  }

  private drawSetup(): void {
    const { board, goal } = this.page.game;
    byId("rows", HTMLSelectElement).value = String(board.size.rows);
    byId("columns", HTMLSelectElement).value = String(board.size.columns);
    byId("goal-name", HTMLSelectElement).value = goal.name;
    part("own-goal").hidden = goal.name !== "own";
    this.fields.board.show(board);
    this.fields.goal.show(goal.board);
    if (goal.board !== this.goal) {
      this.goal = goal.board;
      part("goal").ariaLabel = words.aloud(goal.board);
      drawPicture(part("goal-tiles"), goal.board);
    }
  }
}
