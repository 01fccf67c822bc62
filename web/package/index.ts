export { apply, distance, hint, isSolvable, shuffle } from "./game.js";
export { solve } from "./solve.js";
export type * from "./types.js";
