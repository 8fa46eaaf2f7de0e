import { run } from "../support/processes.js";
import { ROOT } from "../support/workspace.js";

export default async function checkPackage(check, workspace) {
  const tarball = await workspace.tarball();
  await check("publint has nothing to say", () => run(ROOT, "publint", "run", tarball, "--strict"));
  await check("are-the-types-wrong finds no problem", () =>
    run(ROOT, "attw", tarball, "--no-definitely-typed"),
  );
}
