// Makes the npm package, and dist/eight.html: the library, the scripts and the style in one file.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";

function run(program: string, words: string): void {
  execFileSync(program, words.split(" "), { stdio: "inherit" });
}

function bundle(entry: string, options: BuildOptions = {}): string {
  const built = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox115", "safari17"],
    loader: { ".gz": "binary" },
  });
  return (built.outputFiles ?? []).map((file) => file.text).join("");
}

/** How the page's security policy names the one script and the one style that it allows. */
function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Leaves the library in `built/`, under this name. */
function buildLibrary(name: string, features: string): void {
  run(
    "cargo",
    `build --release --locked ${features} --target ${TARGET} --target-dir ../target/web`,
  );
  run(
    "wasm-bindgen",
    `../target/web/${TARGET}/release/eight_web.wasm --target web --out-dir built --out-name ${name} --omit-default-module-path --remove-name-section`,
  );
  // These types are of the module's own exports, and would hide those in package/wasm.d.ts.
  rmSync(`built/${name}_bg.wasm.d.ts`);
}

function buildPackage(notices: string): void {
  const shared = { format: "esm", target: "es2022", outdir: "built/package" } as const;
  const entryPoints = ["package/game.ts", "package/solve.ts"];
  buildSync({ ...shared, entryPoints, bundle: true, loader: { ".wasm": "base64" } });
  buildSync({ ...shared, entryPoints: ["package/index.ts"] });
  run("tsc", "--project package");
  rmSync("built/package/values.d.ts");
  const manifest = {
    name: "eight-solver",
    version: /^version = "(.*)"/m.exec(readFileSync("../Cargo.toml", "utf8"))?.[1],
    description: "Shortest solutions to sliding puzzles, and short ones at any size",
    license: "MIT OR Apache-2.0",
    type: "module",
    sideEffects: false,
    exports: { types: "./index.d.ts", default: "./index.js" },
  };
  writeFileSync("built/package/package.json", JSON.stringify(manifest, null, 2));
  writeFileSync("built/package/NOTICES.txt", notices);
  run("npm", "pack --silent --pack-destination ../dist ./built/package");
}

function buildPage(notices: string): void {
  writeFileSync("built/full.gz", gzipSync(readFileSync("built/full_bg.wasm"), { level: 9 }));
  const worker = bundle("page/worker.ts");
  const script = bundle("page/main.ts", {
    format: "esm",
    define: { WORKER_SCRIPT: JSON.stringify(worker) },
  });
  const style = bundle("page/style.css");
  const page = readFileSync("page/index.html", "utf8")
    .replace("NOTICES", () => notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"))
    .replace("SCRIPT_HASH", hash(script))
    .replace("STYLE_HASH", hash(style))
    .replace("<style></style>", () => `<style>${style}</style>`)
    .replace('<script type="module"></script>', () => `<script type="module">${script}</script>`);
  writeFileSync("../dist/eight.html", page);
}

rmSync("built", { recursive: true, force: true });
mkdirSync("../dist", { recursive: true });
buildLibrary("core", "--no-default-features");
buildLibrary("full", "--features full");
const notices = execFileSync("python3", ["../.ci/notices.py", TARGET, "Cargo.toml"]).toString();
buildPackage(notices);
buildPage(notices);
