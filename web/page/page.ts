// The whole state of the page, and everything that a person can do to it.

import { type GoalName, type Grid, read, type Sides, shuffle, slide } from "../built/library.js";
import { Game, type Goal, goalNamed } from "./game.ts";
import { type Search, Searcher } from "./searcher.ts";
import { Tapping, type Target } from "./tapping.ts";
import * as words from "./words.ts";

/** A path plays in about this long, within the limits for one step. */
const PLAY_MILLISECONDS = { whole: 60_000, leastStep: 160, mostStep: 700 };

export class Page {
  tapping: Tapping | undefined;
  /** The timer of a path that plays by itself. */
  player: number | undefined;
  /** What to say of the last action, in place of what the game would say. */
  notice: words.Message | undefined;
  isHinting = false;
  readonly searcher: Searcher;

  constructor(
    public game: Game,
    wasm: ArrayBuffer,
    private readonly onChange: () => void,
  ) {
    this.searcher = new Searcher(wasm, onChange);
  }

  /** Every action ends whatever was going on. */
  act(action: () => void = () => {}): void {
    clearInterval(this.player);
    this.searcher.cancel();
    this.player = undefined;
    this.tapping = undefined;
    this.notice = undefined;
    this.isHinting = false;
    action();
    this.onChange();
  }

  say(headline: string, detail: string): void {
    this.notice = { headline, detail };
    this.onChange();
  }

  set(game: Game): void {
    this.act(() => {
      this.game = game;
    });
  }

  /** Throws, and keeps the game, if the text is no board that fits. */
  enter(target: Target, text: string): void {
    this.act();
    const board = read(text, this.game.board.size);
    try {
      this.put(target, board);
    } catch (mismatch) {
      throw new Error(`${words.causeOf(mismatch)}; choose the size first`);
    }
  }

  private put(target: Target, board: Grid): void {
    const { game } = this;
    this.set(
      target === "board" ? game.withBoard(board) : new Game(game.board, { name: "own", board }),
    );
  }

  chooseGoal(name: GoalName | "own"): void {
    const { board, goal } = this.game;
    this.set(
      new Game(board, name === "own" ? { name, board: goal.board } : goalNamed(name, board.size)),
    );
  }

  /** A goal of one's own fits no other size, so the usual one takes its place. */
  resize(size: Sides): void {
    const { name } = this.game.goal;
    this.shuffle(goalNamed(name === "own" ? "usual" : name, size));
    if (name === "own") {
      this.say("The goal is now the blank last.", "Your own goal was for another size.");
    }
  }

  shuffle(goal: Goal = this.game.goal): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.set(new Game(shuffle(goal.board.text, seed), goal));
  }

  startTapping(target: Target): void {
    this.act(() => {
      this.tapping = new Tapping(target, this.game.board.size);
    });
  }

  undoTap(): void {
    this.tapping?.undo();
    this.onChange();
  }

  tap(cell: number): void {
    const { tapping } = this;
    if (!tapping) {
      this.slideTile(this.game.board.tiles[cell] ?? 0);
      return;
    }
    tapping.tap(cell);
    if (tapping.text) {
      this.put(tapping.target, read(tapping.text));
    }
    this.onChange();
  }

  private slideTile(tile: number): void {
    const { game } = this;
    const step = slide(game.board.text, tile);
    if (!step) {
      // A stray tap must not hide a step or an explanation.
      if (!game.route?.isShown && !game.obstacle) {
        this.say("Tap a tile that touches the blank.", "");
      }
      return;
    }
    this.act(() => {
      game.play(step);
      if (game.obstacle) {
        this.game = game.withBoard(game.board);
      } else if (!game.isSolved && !game.route?.isShown) {
        this.notice = words.ofMove(step, game);
      }
    });
  }

  solve(): void {
    this.act(() => this.searcher.start(this.game, true, (search) => this.take(search, true)));
  }

  hint(): void {
    this.act(() => {
      this.isHinting = this.game.route !== undefined;
      if (!this.isHinting) {
        this.searcher.start(this.game, false, (search) => this.take(search, false));
      }
    });
  }

  private take({ best, failure }: Search, isShown: boolean): void {
    this.act(() => {
      if (best) {
        this.game.follow(best, isShown);
        this.isHinting = !isShown;
      } else if (failure) {
        this.notice = { headline: "The search failed.", detail: failure };
      } else {
        this.notice = { headline: "Stopped.", detail: "No path had been found yet." };
      }
    });
  }

  goTo(made: number): void {
    this.act(() => this.game.goTo(made));
  }

  /** Plays the path from here, or from its start if it is at its end. */
  play(): void {
    const { game } = this;
    const { route } = game;
    if (!route) {
      return;
    }
    const { whole, leastStep, mostStep } = PLAY_MILLISECONDS;
    const pause = Math.min(Math.max(whole / route.path.steps.length, leastStep), mostStep);
    const advance = (): void => {
      game.goTo(route.made + 1);
      if (game.nextStep) {
        this.onChange();
      } else {
        this.act();
      }
    };
    this.act(() => {
      game.goTo(game.nextStep ? route.made : 0);
      this.player = window.setInterval(advance, pause);
    });
  }
}
