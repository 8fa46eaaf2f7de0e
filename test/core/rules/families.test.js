// The spellings of Generations and Larger than Life rules, and the boards on which they cannot run.
import { compose, createWorld, formatPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { expectRefusal } from "../worlds/support.js";

const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

test.each([
  ["/2/3", 3, ["B2/S/C3", "b2/s/3", "g3b2s", "B2S/G3", "Brian’s Brain", " / 2 / 3 "]],
  ["345/2/4", 4, ["543/2/4", "B2/S345/C4", "S345/B2/4", "g4b2s345", "345_2_4", "star wars"]],
  ["345/2/4", 4, ["B2/S345C4", "b2s345c4", "B2/S345G4", "b2s345g4", "S345/B2C4"]],
  ["12/34/3", 3, ["B34/S12C3", "B34S12C3", "b34/s12g3"]],
  ["12/34/9", 9, ["b34/s12c9"]],
  ["34/2/5H", 5, ["B2/S34C5H", "B2/S34HC5"]],
  ["2/2/25", 25, ["Faders", "B2/S2C25"]],
  ["/2/3", 3, ["B2/SC3", "B2SC3"]],
  ["B3/S2c3", 2, ["b3s2c3", "B3/S32c", "B3/S32C"]],
  ["B34/S12c3", 2, []],
  ["B2-a/S12c3", 2, ["B2-A/S12C3"]],
  ["B3/S2-c3", 2, ["B3/S2-C3"]],
  ["B3/S234c", 2, ["b3/s4c23"]],
  ["R5,C3,M1,S34..58,B34..45,NM", 3, ["g3r5b34t45s34t58"]],
  ["345/2/4", 4, [{ birth: [2], survival: [3, 4, 5], states: 4 }, "R1,C4,M0,S3..5,B2..2,NM"]],
  ["34/2/256H", 256, ["B2/S34/C256H", "B2/S34H/C256", "g256b2s34h"]],
  ["12/2-a/5", 5, ["B2ceikn/S12/C5", "B2-a/S12C5"]],
  ["MAPGAAbIA/3", 3, ["MAPGAAbIA==/3", "MAPGAAbIA/C3", "MAPGAAbIA/G3"]],
  ["B3/S23", 2, ["23/3/2", "R1,C0,M0,S2..3,B3..3,NM", "1,3,3,3,4", "R1,C2,S2-3,B3,NC"]],
  ["B1/S0V", 2, ["R1,C0,M1,S1..1,B1..1,NN"]],
  [BOSCO, 2, ["5,34,45,34,58", "R5,C2,S33-57,B34-45", "r5, c1, m1, s34..58, b34..45", "Bugs"]],
  [BOSCO, 2, ["r5b34t45s34t58"]],
  ["R3,C9,M0,S4..9,B5..6,NC", 9, []],
  ["R2,C2,S2-4,9,B3,7-8,NN", 2, ["R2,C0,S9,2,3-4,B7,8,3,NN"]],
  ["R2,C0,M1,S0..0,B3..4,NM", 2, ["R2,C2,S,B3-4"]],
  ["R2,C2,S3,B", 2, []],
])("%s has %i states, and these spellings: %j", (rule, states, others) => {
  for (const spelling of [rule, ...others])
    expect(createWorld({ rule: spelling })).toMatchObject({ rule, states });
});

test.each([
  [{ rule: "345/2/257" }, "invalid-rule", /2 to 256 states, not 257/],
  [{ rule: "345/2/1" }, "invalid-rule", /2 to 256 states, not 1/],
  [{ rule: { birth: [2], survival: [], states: 2.5 } }, "invalid-rule", /not 2.5/],
  [{ rule: "349/2/4" }, "invalid-rule", /9 neighbors/],
  [{ rule: "R128,C0,M1,S1..2,B1..2,NM" }, "unsupported-rule", /from 1 to 127/],
  [{ rule: "R0,C0,M1,S1..1,B1..1,NM" }, "invalid-rule", /range of 0/],
  [{ rule: "R2,C0,M1,S3..26,B3..4,NM" }, "invalid-rule", /3 to 26 .* has 25/],
  [{ rule: "R2,C0,M1,S9..3,B3..4,NM" }, "invalid-rule", /9 to 3 .* low to high/],
  [{ rule: "R2,C2,S3,B3,N+" }, "unsupported-rule", /"N\+"/],
  [{ rule: "R5,S34..58" }, "invalid-rule", /looks like/],
  [{ rule: BOSCO, edges: "klein" }, "unsupported-rule", /range of 5.*"klein"/],
  [{ rule: `${BOSCO}:T0,40` }, "unsupported-rule", /"tube"/],
  [{ rule: `${BOSCO}:T40+1,40` }, "unsupported-rule", /shifted/],
  [{ rule: BOSCO, width: 9, height: 40 }, "does-not-fit", /at least 10 by 10/],
  [{ rule: "R2,C0,M1,S3..4,B0..4,NM", edges: "infinite" }, "unsupported-rule", /B0/],
  [{ rule: "/02/3", edges: "tube" }, "unsupported-rule", /B0/],
  [{ rule: "/2/3", pattern: [[0, 3, 1]] }, "invalid-pattern", /column 2 is 3.*0 to 2/],
  [{ rule: "/2/3", pattern: "x = 2, y = 2\nAA$BB!" }, "invalid-pattern", /header needs a rule/],
  [{ rule: "B3/S23:T0,2", pattern: "glider" }, "does-not-fit", /3 by 3/],
])("rejects %j", (options, code, message) =>
  expectRefusal(() => createWorld(options), code, message),
);

test("a board whose sides are both 0 is the plane", () => {
  expect(createWorld({ rule: "B3/S23:T0,0" }).edges).toBe("infinite");
});

test("the default board has room for a long range", () => {
  expect(createWorld({ rule: "R100,C0,M1,S9..99,B9..99,NM" }).height).toBeGreaterThanOrEqual(200);
});

test("a vertical tube stays vertical when it becomes a corridor", () => {
  const tube = createWorld({ rule: "Life:T20,0", pattern: "glider" });
  expect(formatPattern(createWorld({ pattern: tube, edges: "corridor" }), "rle")).toContain(
    ":P20,0",
  );
});

test("a part given as rows may use the states of another part's rule", () => {
  const ship = createWorld({
    rule: "/2/3",
    pattern: [
      [1, 1],
      [2, 2],
    ],
  });
  const pattern = compose([{ pattern: [[1, 2]] }, { pattern: ship, x: 5 }]);
  expect(createWorld({ pattern }).get(1, 0)).toBe(2);
});
