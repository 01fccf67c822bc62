// build.ts puts a module's bytes in as base64, which works with every bundler.

declare module "*.wasm" {
  const base64: string;
  export default base64;
}
