/** The compiled ./assembly folder in base64, from the plugin in vite.config.ts. */
declare module "virtual:simd-kernel" {
  const base64: string;
  export default base64;
}
