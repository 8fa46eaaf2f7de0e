// `census` and `identify` through the public API of the build.
import { census, createWorld, identifyAsync, soup } from "../../dist/esm/core/index.js";
import { library } from "../../dist/esm/library/index.js";
import { medianTime } from "./measure.js";
import { printTable } from "./table.js";

async function timeIdentify(pattern) {
  const began = performance.now();
  let [lastBreak, longest] = [began, 0];
  const onProgress = () => {
    longest = Math.max(longest, performance.now() - lastBreak);
    lastBreak = performance.now();
  };
  await identifyAsync(createWorld({ pattern }), { onProgress });
  return { ms: performance.now() - began, longest };
}

export default async function measureObjects() {
  const first = createWorld({ pattern: soup({ width: 1024, height: 1024 }) });
  printTable(
    "Census of a 1024² soup",
    [5000, 20_000].map((generation) => {
      const world = first.step(generation);
      const objects = census(world).reduce((sum, { count }) => sum + count, 0);
      return {
        Generation: generation,
        Objects: objects,
        "Time, ms": medianTime(() => census(world), 3),
      };
    }),
  );

  const runs = [];
  for (const pattern of library)
    runs.push({ name: pattern.name, ...(await timeIdentify(pattern)) });
  const worst = (key) => runs.reduce((most, run) => (run[key] > most[key] ? run : most));
  printTable("identifyAsync over the library", [
    { What: `Slowest: ${worst("ms").name}`, "Time, ms": worst("ms").ms },
    { What: `Longest slice: ${worst("longest").name}`, "Time, ms": worst("longest").longest },
  ]);
}
