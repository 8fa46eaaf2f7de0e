import { searchPatterns } from "react-lifeboard/core";
import { expect, test } from "vitest";

const PATTERNS = [
  { name: "pentadecathlon", kind: "oscillator", period: 15, discoverer: "John Conway" },
  { name: "period-156-oscillator", title: "92P156", kind: "oscillator", period: 156 },
  { name: "gun", kind: "gun", period: 30, discoverer: "Bill Gosper", year: 1970 },
  { name: "p150-reflector", kind: "reflector" },
  { name: "beehive-with-tail", kind: "still-life" },
  { name: "b-52-bomber", kind: "gun", period: 104 },
  { name: "ship", kind: "spaceship", period: 5, speed: "2c/5 orthogonal" },
  { name: "replicator", kind: "other-rule", rule: "B36/S23" },
  { name: "maze", kind: "other-rule", rule: "B3/S234" },
  { name: "butterfly", kind: "other-rule", rule: "/2/3" },
];
const IN_LIFE = PATTERNS.filter(({ rule }) => !rule).map(({ name }) => name);

test.each([
  [["by Gosper", "a gun discovered by Gosper in 1970"], ["gun"]],
  [
    ["oscillator with period 15", "p15", "P 15", "period of 15", "period: 15", "15", "conway"],
    ["pentadecathlon"],
  ],
  [["p156", "92P156", "92p1"], ["period-156-oscillator"]],
  [["p150", "period 150"], ["p150-reflector"]],
  [["p1", "period 16", "c/5", "B3/S2"], []],
  [["with", "beehive with tail"], ["beehive-with-tail"]],
  [["b52", "B-52"], ["b-52-bomber"]],
  [["2c/5", "speed 2c/5"], ["ship"]],
  [["B3/S23", "b3s23", "23/3", "rule B3/S23"], IN_LIFE],
  [["B36/S23", "23/36", "B36", "HighLife"], ["replicator"]],
  [["Brian's Brain", "B2/S/C3"], ["butterfly"]],
])("each of %j finds %j", (searches, names) => {
  for (const search of searches)
    expect(
      searchPatterns(PATTERNS, search).map(({ name }) => name),
      search,
    ).toEqual(names);
});

test.each(["", " ", "(", "*"])("%j finds everything", (search) => {
  expect(searchPatterns(PATTERNS, search)).toEqual(PATTERNS);
});
