// Loads the library, and ties each control to its action.

import packed from "../built/library.gz";
import load, { type GoalName } from "../built/library.js";
import { byId, onPress, part, setText } from "./dom.ts";
import { fragmentOf, gameOf } from "./link.ts";
import { Page } from "./page.ts";
import { View } from "./view.ts";
import { causeOf } from "./words.ts";

/** The sample of HDU 1043. */
const FIRST_PUZZLE = "#board=2,3,4/1,5,x/7,6,8";
const SIDES = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];
/** Safari refuses to change the address many times a second. */
const ADDRESS_MILLISECONDS = 350;
const COPIED_MILLISECONDS = 3000;

const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const wasm = await new Response(unpacked).arrayBuffer();
await load({ module_or_path: wasm });

const page = new Page(gameOf(FIRST_PUZZLE), wasm, draw);
const view = new View(page);
let isAddressStale = false;

function draw(): void {
  view.draw();
  if (!isAddressStale) {
    isAddressStale = true;
    setTimeout(writeAddress, ADDRESS_MILLISECONDS);
  }
}

function writeAddress(): void {
  isAddressStale = false;
  history.replaceState(null, "", fragmentOf(page.game));
}

function readAddress(address: string): void {
  try {
    page.set(gameOf(new URL(address).hash || FIRST_PUZZLE));
  } catch (error) {
    page.act();
    page.say("The link was not taken.", `This is another puzzle. In the link, ${causeOf(error)}.`);
  }
}

async function copyLink(): Promise<void> {
  writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    setText(part("copy-link"), "Link copied");
    setTimeout(() => setText(part("copy-link"), "Copy link"), COPIED_MILLISECONDS);
  } catch {
    page.say("Copy the link from the address bar.", "It holds this board and its goal.");
  }
}

/** A board that has been typed is the one that is meant, even if its button was not pressed. */
function onTyped(search: () => void): void {
  const fields = Object.values(view.fields).filter((field) => field.isPending);
  const areTaken = fields.every((field) => field.submit());
  if (areTaken && !page.game.obstacle && !page.game.isSolved) {
    search();
  }
}

function showBoard(): void {
  part("play").scrollIntoView({ block: "nearest" });
}

function wirePlay(): void {
  const place = byId("place", HTMLInputElement);
  onPress("solve", () =>
    page.searcher.search ? page.searcher.stop() : onTyped(() => page.solve()),
  );
  onPress("hint", () => onTyped(() => page.hint()));
  onPress("shuffle", () => page.shuffle());
  onPress("back", () => page.goTo(place.valueAsNumber - 1));
  onPress("next", () => page.goTo(place.valueAsNumber + 1));
  onPress("autoplay", () => (page.player === undefined ? page.play() : page.act()));
  place.addEventListener("input", () => page.goTo(place.valueAsNumber));
  onPress("untap", () => page.undoTap());
  onPress("cancel-tapping", () => page.act());
}

function wireSetup(): void {
  const rows = byId("rows", HTMLSelectElement);
  const columns = byId("columns", HTMLSelectElement);
  for (const side of [rows, columns]) {
    side.append(...SIDES.map((text) => new Option(text)));
    side.addEventListener("change", () =>
      page.resize({ rows: Number(rows.value), columns: Number(columns.value) }),
    );
  }
  const goal = byId("goal-name", HTMLSelectElement);
  goal.addEventListener("change", () => page.chooseGoal(goal.value as GoalName | "own"));

  for (const target of ["board", "goal"] as const) {
    const field = view.fields[target];
    // A path that plays would write over what is typed.
    field.box.addEventListener("input", () => page.act());
    onPress(`${target}-use`, () => field.submit() && showBoard());
    onPress(`${target}-tap`, () => {
      page.startTapping(target);
      view.board.focus(0);
      showBoard();
    });
  }
  document.addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLTextAreaElement)) {
      view.fields.board.submit(event.clipboardData?.getData("text") ?? "");
    }
  });
}

wirePlay();
wireSetup();
onPress("copy-link", copyLink);
addEventListener("hashchange", (event) => readAddress(event.newURL));
readAddress(location.href);
