import { run } from "../support/processes.js";

const REACT_TYPES = ["18.3.33", "19.3.4"];

const SETUPS = [
  { name: "bundler", type: "module", module: "esnext", resolution: "bundler" },
  { name: "node16 as ESM", type: "module", module: "node16", resolution: "node16" },
  { name: "node16 as CommonJS", type: "commonjs", module: "node16", resolution: "node16" },
];

export default async function checkTypes(check, workspace) {
  const app = await workspace.install("types");
  for (const version of REACT_TYPES) {
    await run(app, "npm", "install", `@types/react@${version}`);
    for (const { name, type, module, resolution } of SETUPS) {
      await check(
        `right props compile and wrong ones do not: ${name}, React ${version}`,
        async () => {
          await run(app, "npm", "pkg", "set", `type=${type}`);
          await run(app, "tsc", "--module", module, "--moduleResolution", resolution);
        },
      );
    }
  }
}
