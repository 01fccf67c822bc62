// The puzzle on the page: a board, its goal, and the path that is being followed.

import {
  type GoalName,
  type Grid,
  namedGoal,
  type Obstacle,
  obstacle,
  type Path,
  type Sides,
  type Step,
} from "../built/library.js";

export interface Goal {
  name: GoalName | "own";
  board: Grid;
}

export interface Route {
  start: Grid;
  path: Path;
  /** How many of its steps have been made. */
  made: number;
  /** A path that was found only for hints stays out of sight. */
  isShown: boolean;
}

export function goalNamed(name: GoalName, size: Sides): Goal {
  return { name, board: namedGoal(name, size) };
}

export class Game {
  board: Grid;
  readonly goal: Goal;
  readonly obstacle: Obstacle | undefined;
  route: Route | undefined;
  /** The moves made by hand since the board was set. */
  moves = 0;

  /** Throws if the two differ in size. */
  constructor(board: Grid, goal: Goal) {
    this.board = board;
    this.goal = goal;
    this.obstacle = obstacle(board.text, goal.board.text);
  }

  get isSolved(): boolean {
    return this.board.text === this.goal.board.text;
  }

  get nextStep(): Step | undefined {
    return this.route?.path.steps[this.route.made];
  }

  /** The same goal for another board. A named goal fits any size. */
  withBoard(board: Grid): Game {
    const { name } = this.goal;
    return new Game(board, name === "own" ? this.goal : goalNamed(name, board.size));
  }

  follow(path: Path, isShown: boolean): void {
    this.route = { start: this.board, path, made: 0, isShown };
  }

  /** Goes to the board after so many steps of the path, if it has that many. */
  goTo(made: number): void {
    const board = this.boardAfter(made);
    if (this.route && board) {
      this.route.made = made;
      this.board = board;
    }
  }

  /** The path is kept until a move leaves it. Hints from a new path each time could go in circles. */
  play(step: Step): void {
    const made = this.route?.made ?? 0;
    const place = [made + 1, made - 1].find(
      (place) => this.boardAfter(place)?.text === step.board.text,
    );
    this.moves += 1;
    this.board = step.board;
    if (place === undefined) {
      this.route = undefined;
    } else {
      this.goTo(place);
    }
  }

  private boardAfter(made: number): Grid | undefined {
    return made === 0 ? this.route?.start : this.route?.path.steps[made - 1]?.board;
  }
}
