// The one history. Undo and Redo move in it, a reload restores it, and the browser's Back returns to
// a puzzle that was replaced.

import { fragmentOf } from "./link.ts";
import type { State } from "./state.ts";

/** Its number changes with the form of a state. */
const STORAGE_KEY = "eight history 1";
/** Those that a reload restores, on each side of the present. */
const MOST_STORED = 100;
/** Safari refuses to change the address many times a second. */
const ADDRESS_MILLISECONDS = 350;

/** A browser may refuse to store anything, and the page must work all the same. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class Timeline {
  private past: State[] = [];
  private future: State[] = [];
  /** What made the present, if more of the same is to be undone with it. */
  private gesture: string | undefined;
  private addressTimer: number | undefined;

  constructor(public state: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Returns whether this tab has a history that ends in the puzzle of its address. */
  restore(): boolean {
    const stored = attempt(() => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? ""));
    if (stored?.hash !== location.hash) {
      return false;
    }
    this.past = stored.past;
    this.state = stored.state;
    this.future = stored.future;
    return true;
  }

  change(state: State, gesture?: string): void {
    if (fragmentOf(state) !== fragmentOf(this.state)) {
      this.writeAddress();
      attempt(() => history.pushState(state, "", fragmentOf(state)));
    }
    this.arrive(state, gesture);
  }

  /** A change that the address has made already. */
  arrive(state: State, gesture?: string): void {
    if (JSON.stringify(state) === JSON.stringify(this.state)) {
      return;
    }
    if (gesture === undefined || gesture !== this.gesture) {
      this.past.push(this.state);
    }
    this.future = [];
    this.gesture = gesture;
    this.amend(state);
  }

  /** A change that is no action of its own, such as a path that has arrived. */
  amend(state: State): void {
    this.state = state;
    this.store();
    this.addressTimer ??= window.setTimeout(() => this.writeAddress(), ADDRESS_MILLISECONDS);
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: State[], to: State[]): void {
    const state = from.pop();
    if (state) {
      to.push(this.state);
      this.gesture = undefined;
      this.amend(state);
      if (location.hash !== fragmentOf(state)) {
        this.writeAddress();
      }
    }
  }

  /** A link that was not taken stays in the address, to be mended, until something is done. */
  leaveAddress(): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = undefined;
  }

  private writeAddress(): void {
    this.leaveAddress();
    attempt(() => history.replaceState(this.state, "", fragmentOf(this.state)));
  }

  /** A phone may end a tab with no warning, so every change is stored at once. */
  private store(): void {
    const [past, future] = [this.past, this.future].map((states) => states.slice(-MOST_STORED));
    const stored = { hash: fragmentOf(this.state), past, state: this.state, future };
    attempt(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(stored)));
  }
}
