// What is done to the state, and the three things that are no part of it: the search, the timer of a
// path that plays, and a passing remark.

import { type Obstacle, obstacle, parse, read } from "../built/full.js";
import { isLink, stateOf } from "./link.ts";
import { nextStep, placeOf, routed, slid, stepOf } from "./route.ts";
import { Searcher } from "./searcher.ts";
import { entered, goalOf, type State, type Target, tapped, withBoard } from "./state.ts";
import type { Timeline } from "./timeline.ts";
import { causeOf, type Message } from "./words.ts";
import type { Finding } from "./worker.ts";

export class Page {
  /** What is known of the board that the path starts from. */
  finding: Finding | undefined;
  /** It is said in place of what the state would say, until the next action. */
  remark: Message | undefined;
  player: number | undefined;
  secondsAStep = 2;
  private readonly searcher: Searcher;

  constructor(
    readonly timeline: Timeline,
    wasm: ArrayBuffer,
    private readonly onChange: () => void,
  ) {
    this.searcher = new Searcher(wasm, () => this.refresh());
  }

  get state(): State {
    return this.timeline.state;
  }

  get obstacle(): Obstacle | undefined {
    return this.state.tapping ? undefined : obstacle(this.state.board, goalOf(this.state).text);
  }

  get isSolved(): boolean {
    return this.state.board === goalOf(this.state).text;
  }

  /** A path that is shorter than the one in hand. */
  get shorter(): number[] | undefined {
    const found = this.finding?.tiles;
    return found && found.length < (this.state.route?.tiles?.length ?? Infinity)
      ? found
      : undefined;
  }

  /** Every action pauses a path that plays. */
  act(action: () => void = () => {}): void {
    clearTimeout(this.player);
    this.player = undefined;
    this.remark = undefined;
    action();
    this.refresh();
  }

  change(state: State, gesture?: string): void {
    this.act(() => this.timeline.change(state, gesture));
  }

  say(headline: string, detail: string): void {
    this.remark = { headline, detail };
    this.onChange();
  }

  /** The search follows the state. Its path is taken unasked only before the first step. */
  private refresh(): void {
    const { route, board } = this.state;
    const isFollowing = route?.isBegun || board !== route?.from || this.player !== undefined;
    this.finding = route && this.searcher.about(route.from, goalOf(this.state).text);
    if (!route) {
      this.searcher.rest();
    } else if (this.shorter && (!route.tiles || !isFollowing)) {
      this.timeline.amend(this.withShorter());
    }
    this.onChange();
  }

  withShorter(): State {
    const { route } = this.state;
    return { ...this.state, route: route && { ...route, tiles: this.shorter ?? route.tiles } };
  }

  type(target: Target, text: string): void {
    this.change({ ...this.state, drafts: { ...this.state.drafts, [target]: { text } } }, target);
  }

  /** Takes a board or a link, and says whether it could. If not, the text stays to be mended. */
  enter(target: Target, text: string): boolean {
    const { state } = this;
    try {
      const size = state.start.size;
      this.change(isLink(text) ? stateOf(text) : withBoard(state, target, read(text, size)));
      return true;
    } catch (error) {
      const drafts = { ...state.drafts, [target]: { text, refusal: causeOf(error) } };
      // A paste that writes over what was typed is undone by itself.
      this.change({ ...state, drafts }, text === state.drafts[target]?.text ? target : undefined);
      return false;
    }
  }

  tap(cell: number): void {
    const { state } = this;
    if (state.tapping) {
      this.change(tapped(state, state.tapping, cell));
      return;
    }
    const step = stepOf(state.board, parse(state.board).tiles[cell]);
    if (step) {
      this.change(slid(state, step));
    } else if (!state.route?.isShown && !this.obstacle) {
      // A stray tap must not hide a step or an explanation.
      this.say("Tap a tile next to the blank.", "");
    }
  }

  /** Asks for the whole path, or for a hint. */
  ask(isShown: boolean): void {
    if (!this.obstacle && !this.isSolved) {
      this.change(routed(this.state, isShown));
    }
  }

  swap({ cured, swap }: Obstacle): void {
    this.change({ ...entered(cured, this.state), swapped: swap });
  }

  back(): void {
    const { route, board } = this.state;
    this.change(slid(this.state, stepOf(board, route?.tiles?.[(placeOf(this.state) ?? 0) - 1])));
  }

  /** All the steps of one playing are undone at once. */
  play(): void {
    const gesture = `play ${performance.now()}`;
    const wait = (): void => {
      this.player = nextStep(this.state) && window.setTimeout(advance, 1000 * this.secondsAStep);
    };
    const advance = (): void => {
      this.timeline.change(slid(this.state, nextStep(this.state)), gesture);
      wait();
      this.refresh();
    };
    this.act(wait);
  }
}
