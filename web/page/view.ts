// Makes the document show the page's state. On the stage, each control has a place of its own and is
// only ever turned on or off.

import { parse } from "../built/full.js";
import { byId, make, part, setAria, setOn, setText } from "./dom.ts";
import { Field } from "./field.ts";
import { BoardView, drawPicture, type Face } from "./grid.ts";
import type { Page } from "./page.ts";
import { atPlace, nextStep, placeOf, stepsOf } from "./route.ts";
import { goalOf, type Route, type Target, tappedTiles, withGoal } from "./state.ts";
import * as words from "./words.ts";

/** A button that is there only now and then. */
type Offer = [text: string, take: () => void];

function showSetup(): void {
  part("rows").focus({ preventScroll: true });
  part("side").scrollIntoView();
}

export class View {
  readonly board: BoardView;
  readonly fields: Record<Target, Field>;
  // What is dear to draw, or holds the focus, is drawn again only when it is another.
  private goal = "";
  private offers = "";
  private tiles: readonly number[] | undefined;

  constructor(private readonly page: Page) {
    this.board = new BoardView(part("board"), (cell) => page.tap(cell));
    this.fields = { board: new Field("board", page), goal: new Field("goal", page) };
  }

  draw(): void {
    const { state, player } = this.page;
    const route =
      state.route?.isShown && state.route.tiles && !state.tapping ? state.route : undefined;
    const focused = document.activeElement;
    const { headline, detail } = words.message(this.page);
    // A path can play faster than it is read aloud.
    setAria(part("status"), "live", player === undefined ? "polite" : "off");
    setText(part("headline"), headline);
    setText(part("detail"), detail);
    const isNewPath = route !== undefined && route.tiles !== this.tiles;
    this.board.draw(this.face());
    this.drawButtons(route);
    this.drawOffers();
    this.drawSetup();
    this.drawSteps(route);
    // The keyboard goes on from Solve to the path, and is never left on something that has gone.
    const hasGone = focused instanceof HTMLElement && focused.getClientRects().length === 0;
    if (hasGone || (isNewPath && focused === part("solve"))) {
      part(route ? "next" : "solve").focus();
    }
  }

  private face(): Face {
    const { state, obstacle } = this.page;
    const { tapping, trail, swapped, route, hinted } = state;
    if (tapping) {
      return { size: state.start.size, tiles: tappedTiles(state, tapping), homes: [], marked: [] };
    }
    const next = route?.isShown || hinted ? nextStep(state) : undefined;
    const marked = obstacle?.swap ?? (next ? [next.tile] : trail.length ? [] : (swapped ?? []));
    return { ...parse(state.board), homes: goalOf(state).tiles, marked };
  }

  private drawButtons(route: Route | undefined): void {
    const { state, timeline, obstacle, isSolved, player } = this.page;
    const place = placeOf(state);
    const hasNext = route !== undefined && !isSolved;
    const isTyped = Boolean(state.drafts.board ?? (state.goalName === "own" && state.drafts.goal));
    const isOpen = !obstacle && !isSolved;
    const isAnswered = state.route?.isShown && (place !== undefined || !state.route.tiles);
    setOn("undo", timeline.canUndo);
    setOn("redo", timeline.canRedo);
    setOn("copy-link", !state.tapping);
    setOn("back", route !== undefined && (place ?? 0) > 0);
    setOn("autoplay", hasNext);
    setOn("next", hasNext);
    setOn("hint", !state.tapping && (isTyped || (isOpen && !state.route?.isShown)));
    setOn("solve", !state.tapping && (isTyped || (isOpen && !isAnswered)));
    setText(part("autoplay"), player === undefined ? "Play" : "Pause");
  }

  private offered(): Offer[] {
    const { page } = this;
    const { state, obstacle, shorter, isSolved } = page;
    if (state.tapping) {
      return [["Cancel", () => page.change({ ...page.state, tapping: undefined })]];
    }
    if (obstacle) {
      const aims = obstacle.reaches.map(
        (name): Offer => [
          `Aim for ${words.GOALS[name]}`,
          () => page.change(withGoal(page.state, name)),
        ],
      );
      const swap = () => page.obstacle && page.swap(page.obstacle);
      return [...aims, [`Swap ${obstacle.swap.join(" and ")}`, swap]];
    }
    if (shorter && state.route?.isShown && !isSolved) {
      return [
        [`Take the path of ${words.moves(shorter.length)}`, () => page.change(page.withShorter())],
      ];
    }
    // On a phone the stage fills the screen, and nothing else shows that there is more below it.
    return state.route ? [] : [["Enter your own puzzle", showSetup]];
  }

  private drawOffers(): void {
    const offers = this.offered();
    const texts = offers.map(([text]) => text).join();
    if (texts !== this.offers) {
      this.offers = texts;
      const button = ([textContent, onclick]: Offer) => make("button", { textContent, onclick });
      part("offers").replaceChildren(...offers.map(button));
    }
  }

  private drawSteps(route: Route | undefined): void {
    const { page } = this;
    const list = part("steps");
    part("path").hidden = !route;
    if (route?.tiles !== this.tiles) {
      this.tiles = route?.tiles;
      const item = (textContent: string, place: number) => {
        const onclick = () => page.change(atPlace(page.state, place));
        return make("li", {}, make("button", { textContent, onclick, tabIndex: -1 }));
      };
      list.replaceChildren(...(route ? stepsOf(route) : []).map(words.slide).map(item));
    }
    const place = placeOf(page.state);
    const slider = byId("place", HTMLInputElement);
    slider.max = String(list.children.length);
    slider.valueAsNumber = place ?? 0;
    const earlier = list.querySelector("[aria-current]");
    const current = place === undefined ? undefined : list.children[place];
    if (current !== earlier) {
      earlier?.removeAttribute("aria-current");
      current?.setAttribute("aria-current", "step");
    }
    if (current instanceof HTMLElement && current !== earlier) {
      // It scrolls no further than it must, so a step that is tapped stays under the finger.
      const lowest = current.offsetTop + current.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), current.offsetTop);
      if (list.querySelector(":focus")) {
        current.querySelector("button")?.focus({ preventScroll: true });
      }
    }
  }

  private drawSetup(): void {
    const { state } = this.page;
    const goal = goalOf(state);
    byId("rows", HTMLSelectElement).value = String(goal.size.rows);
    byId("columns", HTMLSelectElement).value = String(goal.size.columns);
    byId("goal-name", HTMLSelectElement).value = state.goalName;
    part("own-goal").hidden = state.goalName !== "own";
    this.fields.board.draw(state.start, state.drafts.board);
    this.fields.goal.draw(goal, state.drafts.goal);
    if (goal.text !== this.goal) {
      this.goal = goal.text;
      setAria(part("goal"), "label", words.aloud(goal));
      drawPicture(part("goal-tiles"), goal);
    }
  }
}
