/** Text, nested arrays, or a flat square array. 0 is the blank. */
export type Board = string | ArrayLike<number> | ArrayLike<ArrayLike<number>>;

/** With `labels`, a cell can be any word. */
export type Labelled = string | ArrayLike<number | string> | ArrayLike<ArrayLike<number | string>>;

export interface GoalOptions {
  /** A board, "first" or "snail". By default the tiles are in order, with the blank last. */
  goal?: Board | null;
}

export interface SearchOptions extends GoalOptions {
  /** In seconds. Past it, an error with the name "TimeoutError" is thrown. */
  timeLimit?: number | null;
}

export interface SolveOptions extends Omit<SearchOptions, "goal"> {
  goal?: Labelled | null;
  /** Of several shortest paths, the first in this order of the letters. */
  order?: string;
  cost?: "moves" | "tile" | "slides";
  labels?: boolean;
  /** A short path on any size: `true`, or an effort from 1 to 9. */
  quick?: boolean | number | null;
}

export interface ShuffleOptions extends GoalOptions {
  /** The board needs exactly so many. */
  moves?: number | null;
  seed?: number | bigint | null;
}

export interface Hint {
  /** The tile to slide. */
  tile: number;
  /** The blank's move. */
  move: "u" | "d" | "l" | "r";
}
