// A post from a forum opens, and whatever else it holds is kept or named in a warning.
import { parsePattern, readPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

test("keeps the comments that follow the cells", () => {
  const { comments } = parsePattern(`#C Before\n${GLIDER}#C After\nSome prose.\n#C Last\n`);
  expect(comments).toEqual(["Before", "After", "Last"]);
});

test("leaves a second pattern's comments to that pattern", () => {
  const { comments } = parsePattern(
    `${GLIDER}#C Mine\n#N Block\n#C Not mine\nx = 2, y = 2\n2o$2o!`,
  );
  expect(comments).toEqual(["Mine"]);
});

test.each([
  [`${GLIDER}and a block:\nx = 2, y = 2\n2o$2o!`, /second pattern/],
  [`${GLIDER}and a block:\n2o$2o!`, /second pattern/],
  ["x = 3, y = 3, rule = LifeHistory\n.A$2BC$3A!", /marks are not shown/],
  [`${GLIDER}#C [[ PASTE 2o$2o! 10 10 ]]`, /would paste more cells/],
  [`#C [[ ZOOM 4\n#C PASTET 30 PASTE block 10 10 ]]\n${GLIDER}`, /would paste more cells/],
])("%j opens with a warning", (text, warning) => {
  expect(parsePattern(text)).toMatchObject({
    population: 5,
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([
  `${GLIDER}#C [[ ZOOM 4 THEME 6 AUTOSTART ]]`,
  `${GLIDER}Just PASTE it into Golly. Thanks!`,
  "x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!",
])("%j has no warnings", (text) => expect(parsePattern(text)).not.toHaveProperty("warnings"));

test("random bytes are called binary data", async () => {
  for (let seed = 1; seed < 30; seed++) {
    let state = seed;
    const bytes = Uint8Array.from(
      { length: 2000 },
      () => (state = (state * 48271) % 2147483647) >> 8,
    );
    await expect(readPattern(new Blob([bytes]))).rejects.toThrow(/binary data/);
  }
});
