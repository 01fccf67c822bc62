// Makes dist/eight.html: the library, the scripts and the style in one file.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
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

run("cargo", `build --release --locked --target ${TARGET} --target-dir ../target/web`);
run(
  "wasm-bindgen",
  `../target/web/${TARGET}/release/eight_web.wasm --target web --out-dir built --out-name library --omit-default-module-path --remove-name-section`,
);
writeFileSync("built/library.gz", gzipSync(readFileSync("built/library_bg.wasm"), { level: 9 }));

const worker = bundle("page/worker.ts");
const script = bundle("page/main.ts", {
  format: "esm",
  define: { WORKER_SCRIPT: JSON.stringify(worker) },
});
const style = bundle("page/style.css");
const page = readFileSync("page/index.html", "utf8")
  .replace("SCRIPT_HASH", hash(script))
  .replace("STYLE_HASH", hash(style))
  .replace("<style></style>", () => `<style>${style}</style>`)
  .replace('<script type="module"></script>', () => `<script type="module">${script}</script>`);
mkdirSync("../dist", { recursive: true });
writeFileSync("../dist/eight.html", page);
