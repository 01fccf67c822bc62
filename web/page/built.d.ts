// What build.ts puts into the page's script.

/** The bundle of worker.ts, as text. */
declare const WORKER_SCRIPT: string;

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
