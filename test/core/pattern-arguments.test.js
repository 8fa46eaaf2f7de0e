import { exportRle, exportSvg, exportSvgAsync } from "react-lifeboard";
import { census, censusAsync, createWorld, identify, soup } from "react-lifeboard/core";
import { snark } from "react-lifeboard/patterns";
import { expect, test } from "vitest";

test("identify and census take a name, text, rows or a Pattern", async () => {
  expect(identify("pulsar")).toMatchObject({ kind: "oscillator", period: 3 });
  expect(identify("bo$2bo$3o!")).toMatchObject({ kind: "spaceship", period: 4 });
  expect(census([[1, 1, 1]])[0].apgcode).toBe("xp2_7");
  await expect(censusAsync("pulsr")).rejects.toMatchObject({ code: "unknown-pattern" });
});

test("exports take any pattern, and an RLE file keeps a Pattern's author", async () => {
  expect(await exportSvgAsync(snark, { generations: 3 })).toBe(
    exportSvg(createWorld({ pattern: snark }), { generations: 3 }),
  );
  expect(await exportRle(snark).text()).toContain("#O Mike Playle");
});

test("equal string seeds give equal soups, and different seeds do not", () => {
  const [first, again, other] = ["ada", "ada", "daa"].map(
    (seed) => soup({ width: 9, height: 9, seed }).encoded,
  );
  expect([again === first, other === first]).toEqual([true, false]);
});
