/** An AssemblyScript entry of vite.config.ts, compiled to WebAssembly, in base64. */
declare module "virtual:assembly/*" {
  const base64: string;
  export default base64;
}

/**
 * An AssemblyScript entry of vite.config.ts, compiled to JavaScript. It takes imports and returns
 * exports.
 */
declare module "virtual:assembly-js/*" {
  export default function instantiate(imports: WebAssembly.Imports): WebAssembly.Exports;
}
