// The page's end of the worker.

import type { Path } from "../built/library.js";
import type { Game } from "./game.ts";
import type { Reply, Request } from "./worker.ts";

/** What a search has found so far. */
export interface Search {
  readonly started: number;
  best?: Path;
  failure?: string;
}

export class Searcher {
  search: Search | undefined;
  private readonly script = URL.createObjectURL(
    new Blob([WORKER_SCRIPT], { type: "text/javascript" }),
  );
  private worker: Worker | undefined;
  private onEnd: (search: Search) => void = () => {};

  constructor(
    private readonly wasm: ArrayBuffer,
    private readonly onProgress: () => void,
  ) {}

  start(game: Game, isPatient: boolean, onEnd: (search: Search) => void): void {
    this.cancel();
    const search: Search = { started: performance.now() };
    this.search = search;
    this.onEnd = onEnd;
    this.worker ??= new Worker(this.script);
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data, search);
    this.worker.onerror = () => this.hear({ kind: "failed", cause: "it could not start" }, search);
    const request: Request = {
      wasm: this.wasm,
      board: game.board.text,
      goal: game.goal.board.text,
      isPatient,
    };
    this.worker.postMessage(request);
  }

  /** Ends the search, with what it has. */
  stop(): void {
    const { search } = this;
    this.cancel();
    if (search) {
      this.onEnd(search);
    }
  }

  /** Ends the search without a word. A worker hears nothing while it works, so it has to go. */
  cancel(): void {
    if (this.search) {
      this.worker?.terminate();
      this.worker = undefined;
      this.search = undefined;
    }
  }

  private hear(reply: Reply, search: Search): void {
    if (search !== this.search) {
      return;
    }
    switch (reply.kind) {
      case "path":
        search.best = reply.path;
        break;
      case "progress":
        if (search.best) {
          search.best.atLeast = Math.max(search.best.atLeast, reply.atLeast);
        }
        break;
      case "done":
        this.search = undefined;
        this.onEnd(search);
        return;
      case "failed":
        search.failure = reply.cause;
        this.stop();
        return;
    }
    this.onProgress();
  }
}
