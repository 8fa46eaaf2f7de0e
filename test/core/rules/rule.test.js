import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { formatSuffix, parseSuffix } from "../../../src/core/rules/suffix.js";

// Conway's rule as a MAP rule, from Golly's manual.
const LIFE_AS_MAP =
  "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

test.each([
  ["B36/S23", ["b36s23", "S23/B36", "23/36", "B63/S32", " B36 / S23 ", "HighLife"]],
  ["B3/S23", ["Life", "Conway's Life", "23/3", { birth: [3], survival: [3, 2, 2] }]],
  ["B36/S23", ["b36/23", "36/S23", "23/B36", "S23/36", "B36/S23History", "HighLifeHistory"]],
  ["B2/S", ["/B2", "b2/", "/2", "b2s", "B2", "Seeds"]],
  ["B3678/S34678", ["Day & Night", "day and night"]],
  ["B2/S34H", ["34/2H", { birth: [2], survival: [3, 4], neighborhood: "hexagonal" }]],
  ["B2-a/S12", ["Just Friends", "B2ceikn_S12", "b2-as12", "12/2nkiec", "B2ce2ikn/S1ce2"]],
  ["B3/S2-i34q", ["tlife"]],
  ["B2ace/S", ["B2-ikn/S"]],
  ["B3/S23", ["B3/S2aceikn3"]],
  [
    LIFE_AS_MAP,
    [
      `${LIFE_AS_MAP}==`,
      (state, around) => [3, state ? 2 : 3].includes(around.filter(Boolean).length),
    ],
  ],
  ["B3/S23", ["History", "LifeSuper", "Life-History", "Life Super", "B3/S23Super"]],
  [LIFE_AS_MAP, [`${LIFE_AS_MAP}History`, `${LIFE_AS_MAP}Super`]],
  ["B37/S23", ["DryLife", "dry-life", "DryLifeHistory"]],
  ["B38/S23", ["Pedestrian Life", "pedestrian_life"]],
  ["B2n3/S23-q", ["LeapLife"]],
  ["B45678/S2345", ["Walled Cities"]],
  // The canonical spellings of these rules are what bgolly 3.3 writes.
  ["B23/S", ["B2-3/S", "B23-/S"]],
  ["B23a/S2", ["B2-3a/S2-"]],
  ["B13/S012V", ["012/13v"]],
])("%s is the canonical form of its other spellings", (canonical, spellings) => {
  for (const rule of spellings) expect(createWorld({ rule }).rule).toBe(canonical);
});

test.each([
  ["B1a/S", "invalid-rule", /1a, but 1 takes only the letters ce/],
  ["B3/S1-5", "invalid-rule", /"1-5" could be a range.*Write 12345 or 15/],
  ["B2--3/S", "invalid-rule", /not a rule/],
  ["Conway--", "unsupported-rule", /"Conway--" is .* an unknown name/],
  ["Conway--History", "unsupported-rule", /unknown name/],
  ["Conway++", "invalid-rule", /"Conway\+\+"/],
  ["B2a/S34H", "unsupported-rule", /only with eight/],
  ["B2o/S2m34H", "unsupported-rule", /isotropic rule on hexagons/],
  ["Langtons_Loops_2", "unsupported-rule", /rule table/],
  ["MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7o+/", "invalid-rule", /86 characters/],
  ["MAPFgFoF2gXgH5oF4B+gH4A6A", "unsupported-rule", /hexagonal MAP/],
  [() => JSON.parse("{"), "invalid-rule", /function threw/],
  ["WireWorld", "unsupported-rule", /rule table/],
  ["B3/S23:T0,68+1", "invalid-rule", /side of 0, which means infinite/],
  ["B39/S23", "invalid-rule", /9 neighbors/],
  ["B27/S34H", "invalid-rule", /0 to 6/],
  ["B3/S23:X9", "invalid-rule", /T30,20/],
  ["B3/S23:S8,9", "invalid-rule", /square/],
  ["B3/S23:T8+1,8+1", "invalid-rule", /impossible/],
  ["B3/S23:K10*,8+1", "invalid-rule", /impossible/],
  ["B3/B23", "invalid-rule", /not a rule/],
  ["323", "invalid-rule", /not a rule/],
  [{ birth: "3" }, "invalid-rule", /survival/],
])("rejects %j", (rule, code, message) => {
  expect(() => createWorld({ rule })).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test.each([":P8,9", ":T8,9", ":T8+2,9", ":T8,9-3", ":K8*,9", ":K9,8*+1", ":C8,9", ":S8"])(
  "the suffix %s is written as it was read",
  (suffix) => expect(formatSuffix(parseSuffix(`B3/S23${suffix}`))).toBe(suffix),
);

// The right column is what bgolly 3.3 writes.
test.each([
  [":K10*+3,8", ":K10*+1,8"],
  [":K10*-1,8", ":K10*+1,8"],
  [":K10,8*+4", ":K10,8*+1"],
  [":K10*+10,8", ":K10*,8"],
  [":K9*+1,8", ":K9*,8"],
])("the Klein bottle %s is normalized to %s", (suffix, meant) => {
  expect(formatSuffix(parseSuffix(`B3/S23${suffix}`))).toBe(meant);
});
