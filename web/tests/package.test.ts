// The npm package, installed outside the project.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { CHROMIUM } from "../playwright.config.ts";
import { distances, slid } from "./model.ts";

const folder = mkdtempSync(join(tmpdir(), "eight-"));
after(() => rmSync(folder, { recursive: true }));

function run(program: string, ...words: string[]) {
  return execFileSync(program, words, { cwd: folder, encoding: "utf8" });
}

function save(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function bundled(source: string) {
  const entryPoints = [save("entry.js", source)];
  return buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0]?.text ?? "";
}

save("package.json", '{"type": "module"}');
const packed = readdirSync("../dist").find((name) => name.endsWith(".tgz"));
run("npm", "install", "--offline", "--no-audit", resolve(`../dist/${packed}`));
const eight: typeof import("../package/index.ts") = await import(
  save("all.js", 'export * from "eight-solver";')
);
const game = /```js\n(.*?)```/s.exec(readFileSync("../docs/javascript.md", "utf8"))?.[1] ?? "";

test("every board of a small size gets the model's answers", () => {
  const WAYS = { u: "down", d: "up", l: "right", r: "left" };
  const goal = "first";
  const found = distances("x 1 2/3 4 5");
  for (const [board, distance] of found) {
    const hint = eight.hint(board, { goal });
    const next = hint && slid(board, String(hint.tile), WAYS[hint.move]);
    assert.equal(eight.distance(board, { goal }), distance);
    assert.equal(next ? found.get(next) : -1, distance - 1);
    assert.deepEqual(
      eight.apply(board, eight.solve(board, { goal }) ?? "").flat(),
      [0, 1, 2, 3, 4, 5],
    );
    const swapped = board.replace(/[12]/g, (tile) => (tile === "1" ? "2" : "1"));
    const answers = [eight.solve, eight.distance, eight.hint, eight.isSolvable];
    assert.deepEqual(
      answers.map((ask) => ask(swapped, { goal })),
      [null, null, null, false],
    );
  }
  for (const moves of [0, 5, 21]) {
    const rows = eight.shuffle([2, 3], { goal, moves });
    assert.equal(
      found.get(
        rows
          .map((row) => row.join(" "))
          .join("/")
          .replace("0", "x"),
      ),
      moves,
    );
  }
});

test("every form of a board, and every option", () => {
  const flat = [1, 2, 3, 4, 0, 6, 7, 5, 8];
  for (const board of [flat, Uint8Array.from(flat), "123 4x6 758", eight.apply(flat, "")]) {
    assert.equal(eight.solve(board), "dr");
    assert.equal(eight.distance(flat, { goal: board }), 0);
  }
  assert.equal(eight.solve("x 3/2 1", { order: "rldu" }), "rdlurd");
  assert.equal(eight.solve("x 1 2/4 5 3/7 8 6", { cost: "slides" }), "rrdd");
  assert.equal(eight.solve(["a", "_", "_", "b"], { labels: true, goal: "ab??" }), "2d");
  const large = eight.shuffle([7, 7], { seed: 1 });
  assert.deepEqual(eight.shuffle([7, 7], { seed: 1n }), large);
  assert.equal(eight.distance(eight.apply(large, eight.solve(large, { quick: 1 }) ?? "")), 0);
  assert.throws(() => eight.hint(large, { timeLimit: 0.01 }), { name: "TimeoutError" });
});

test("bad input names its cause, and the next call works", () => {
  for (const [call, cause] of [
    [() => eight.solve([1, 2, 3, 4, 5, 0]), /no square/],
    [() => eight.solve([[1, 2], [0]]), /row 1 has 1/],
    [() => eight.solve([1, 2, 3.5, 0]), /whole number/],
    [() => eight.solve([1, 2, 2 ** 32 + 3, 0]), /out of range/],
    [() => eight.hint([1, 2, 2, 0]), /2 appears twice/],
    [() => eight.solve("12/3x", { quick: 0 }), /1 to 9/],
    [() => eight.solve("12/3x", { goal: "123/45x" }), /./],
    [() => eight.shuffle([3, 3], { moves: 32 }), /at most 31/],
    [() => eight.shuffle([3, 3], { seed: -1 }), /out of range/],
    [() => eight.shuffle([1, 3]), /side/],
  ] as const) {
    assert.throws(call, cause);
  }
  assert.equal(eight.solve("12/x3"), "r");
});

test("the manual's game runs in Node, and in a browser from a bundle", async () => {
  const lines = run("node", save("game.js", game)).trim().split("\n");
  assert.equal(lines.length, 30);
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const page = await browser.newPage();
  const script = `{ const lines = []; const console = { log: (line) => lines.push(line) };
    ${bundled(game)}; lines }`;
  const shown = await page.evaluate(script).finally(() => browser.close());
  assert.deepEqual(shown, lines);
});

test("only `solve` brings the learned weights", () => {
  const weights = readFileSync("../src/quick/learned/trained/5.bin");
  const hasWeights = (source: string) => {
    const modules = bundled(source).match(/AGFzbQ[\w+/=]{1000,}/g) ?? [];
    return modules.map((base64) => Buffer.from(base64, "base64").includes(weights));
  };
  assert.deepEqual(hasWeights(game), [false]);
  assert.deepEqual(hasWeights('import { solve } from "eight-solver"; solve("12/x3");'), [true]);
});

test("its types accept the game and refuse a mistake, and its notices are there", () => {
  const mistake = "// @ts-expect-error\nshuffle([4, 4], { moves: 'many' });";
  const flags = "--strict --noEmit --module nodenext --target es2022".split(" ");
  run(resolve("node_modules/.bin/tsc"), ...flags, save("typed.ts", game + mistake));
  const notices = readFileSync(join(folder, "node_modules/eight-solver/NOTICES.txt"), "utf8");
  assert.match(notices, /\n- wasm-bindgen .*Permission is hereby granted/s);
});
