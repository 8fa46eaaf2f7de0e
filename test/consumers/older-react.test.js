import { beforeAll, describe } from "vitest";
import { testHiding, testStarvation } from "../hosts/suspense.js";
import { install } from "./support/apps.js";
import { run } from "./support/processes.js";

let app;
beforeAll(async () => {
  app = await install("older-react");
});

describe.each(["18.3.1", "19.1.1"])("on React %s", (version) => {
  beforeAll(() =>
    run(app, "npm", "install", `react@${version}`, `react-dom@${version}`).then(() => {}),
  );
  if (version.startsWith("18")) testStarvation(() => app);
  testHiding(() => app);
});
