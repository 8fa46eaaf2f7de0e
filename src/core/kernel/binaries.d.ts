/** A file of the ./assembly folder, compiled and in base64, from the plugin in vite.config.ts. */
declare module "virtual:assembly/*" {
  const base64: string;
  export default base64;
}
