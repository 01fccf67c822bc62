// Loads the library, and ties each control to its action.

import packed from "../built/full.gz";
import load, { type GoalName } from "../built/full.js";
import { byId, guardDoubleTaps, onPress, part } from "./dom.ts";
import { fragmentOf, stateOf } from "./link.ts";
import { Page } from "./page.ts";
import { atPlace, nextStep, slid } from "./route.ts";
import { type State, shuffled, type Target, withGoal } from "./state.ts";
import { Timeline } from "./timeline.ts";
import { View } from "./view.ts";
import { causeOf } from "./words.ts";

/** The sample of HDU 1043. */
const FIRST_PUZZLE = "#board=2,3,4/1,5,x/7,6,8";
const SIDES = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];

const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const wasm = await new Response(unpacked).arrayBuffer();
await load({ module_or_path: wasm });

const timeline = new Timeline(stateOf(FIRST_PUZZLE));
const page = new Page(timeline, wasm, () => view.draw());
const view = new View(page);

/** `arrive` gets what the browser has kept with the address, or else the puzzle in it. */
function readAddress(arrive: (state: State) => void): void {
  try {
    page.act(() => arrive(history.state ?? stateOf(location.hash || FIRST_PUZZLE)));
  } catch (error) {
    timeline.leaveAddress();
    page.say("The link was not taken.", `In it, ${causeOf(error)}. This is another puzzle.`);
  }
}

/** The stage comes into view, with the focus on it. */
function showStage(): void {
  part("solve").focus({ preventScroll: true });
  part("play").scrollIntoView();
}

/** Takes a text, or else shows why not. */
function enter(target: Target, text: string): boolean {
  const isTaken = page.enter(target, text);
  if (!isTaken) {
    view.fields[target].box.focus({ preventScroll: true });
    view.fields[target].box.parentElement?.scrollIntoView({ block: "nearest" });
  }
  return isTaken;
}

/** A board that has been typed is the one that is meant, even if its button was not pressed. */
function withTyped(action: () => void): void {
  const targets: Target[] = page.state.goalName === "own" ? ["board", "goal"] : ["board"];
  const isTaken = (target: Target): boolean => {
    const draft = page.state.drafts[target];
    return !draft || enter(target, draft.text);
  };
  if (targets.every(isTaken)) {
    action();
  }
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(new URL(fragmentOf(page.state), location.href).href);
    page.say("The link is copied.", "It holds the board as it was entered, and its goal.");
  } catch {
    page.say("Copy the link from the address bar.", "It holds the board as it was entered.");
  }
}

function wireStage(): void {
  onPress("undo", () => page.act(() => timeline.undo()));
  onPress("redo", () => page.act(() => timeline.redo()));
  onPress("copy-link", () => withTyped(copyLink));
  onPress("back", () => page.back());
  onPress("autoplay", () => (page.player === undefined ? page.play() : page.act()));
  onPress("next", () => page.change(slid(page.state, nextStep(page.state))));
  onPress("shuffle", () => page.change(shuffled(page.state, page.state.start.size)));
  onPress("hint", () => withTyped(() => page.ask(false)));
  onPress("solve", () => withTyped(() => page.ask(true)));
}

function wirePath(): void {
  const place = byId("place", HTMLInputElement);
  place.addEventListener("input", () =>
    page.change(atPlace(page.state, place.valueAsNumber), "drag"),
  );
  const speed = byId("speed", HTMLSelectElement);
  speed.addEventListener("change", () => {
    page.secondsAStep = Number(speed.value);
  });
}

function wireSetup(): void {
  const rows = byId("rows", HTMLSelectElement);
  const columns = byId("columns", HTMLSelectElement);
  for (const side of [rows, columns]) {
    side.append(...SIDES.map((text) => new Option(text)));
    side.addEventListener("change", () =>
      page.change(
        shuffled(page.state, { rows: Number(rows.value), columns: Number(columns.value) }),
      ),
    );
  }
  const goal = byId("goal-name", HTMLSelectElement);
  goal.addEventListener("change", () =>
    page.change(withGoal(page.state, goal.value as GoalName | "own")),
  );

  for (const target of ["board", "goal"] as const) {
    onPress(`${target}-use`, () => enter(target, view.fields[target].box.value) && showStage());
    onPress(`${target}-tap`, () => {
      if (page.state.tapping?.target !== target) {
        page.change({ ...page.state, tapping: { target, cells: [] } });
      }
      showStage();
      view.board.focus(0);
    });
  }
  // A paste is a whole board, wherever it lands.
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    const target = event.target === view.fields.goal.box ? "goal" : "board";
    enter(target, event.clipboardData?.getData("text") ?? "");
  });
}

wireStage();
wirePath();
wireSetup();
guardDoubleTaps();
// Where the browser was scrolled to is no part of a puzzle.
history.scrollRestoration = "manual";
addEventListener("popstate", () => readAddress((state) => timeline.arrive(state)));
const isRestored = timeline.restore();
page.act();
if (!isRestored) {
  readAddress((state) => timeline.amend(state));
}
