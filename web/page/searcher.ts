// The page's end of the worker. What it finds is a fact about a board, so no Undo takes it back.

import type { Finding, Request } from "./worker.ts";

export class Searcher {
  private readonly findings = new Map<string, Finding>();
  private readonly script = URL.createObjectURL(
    new Blob([WORKER_SCRIPT], { type: "text/javascript" }),
  );
  private worker: Worker | undefined;
  /** The puzzle that the worker has in hand. */
  private current: string | undefined;

  constructor(
    private readonly wasm: ArrayBuffer,
    private readonly onFinding: () => void,
  ) {}

  /** What is known so far. If more may come, the search goes on, in place of any other. */
  about(board: string, goal: string): Finding {
    const key = `${board} to ${goal}`;
    const known = this.findings.get(key) ?? { atLeast: 0, isDone: false };
    if (!known.isDone && key !== this.current) {
      this.rest();
      this.current = key;
      this.worker ??= new Worker(this.script);
      this.worker.onmessage = ({ data }: MessageEvent<Finding>) => this.hear(key, data);
      this.worker.onerror = () => this.hear(key, { ...known, isDone: true });
      const request: Request = { wasm: this.wasm, board, goal };
      this.worker.postMessage(request);
    }
    return known;
  }

  /** Ends the search. A worker hears nothing while it works, so it has to go. */
  rest(): void {
    if (this.current !== undefined) {
      this.worker?.terminate();
      this.worker = undefined;
      this.current = undefined;
    }
  }

  private hear(key: string, finding: Finding): void {
    if (key === this.current) {
      this.findings.set(key, finding);
      this.current = finding.isDone ? undefined : key;
      this.onFinding();
    }
  }
}
