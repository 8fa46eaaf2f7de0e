import { createWorld, patternFromImage } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { expectRefusal } from "../worlds/support.js";

const COLORS = {
  w: [255, 255, 255, 255],
  k: [0, 0, 0, 255],
  y: [255, 230, 0, 255],
  r: [200, 0, 0, 255],
  g: [0, 102, 0, 255],
  l: [200, 200, 200, 255],
  d: [60, 60, 60, 255],
  n: [250, 252, 249, 255],
  f: [0, 0, 0, 60],
  _: [0, 0, 0, 0],
};

function pictureOf(drawing, options) {
  const rows = drawing.split(" ");
  const size = { width: rows[0].length, height: rows.length };
  const data = Uint8ClampedArray.from([...rows.join("")].flatMap((letter) => COLORS[letter]));
  const pattern = patternFromImage({ ...size, data }, options);
  return String(createWorld({ pattern, ...size })).replaceAll("\n", " ");
}

test.each([
  ["dark on light", "wwww wkkw wwww"],
  ["light on dark", "kkkk kwwk kkkk"],
  ["two colors on white", "wwww wykw wwww"],
  ["colors of one brightness", "gggg grrg gggg"],
  ["pale on white", "wwww wllw wwww"],
  ["soft edges", "wlww lkdl wwww"],
  ["black and white on transparent", "____ _kw_ ____"],
  ["faint on transparent", "____ _ff_ ____"],
  ["a tile with a rounded corner", "_ddd dwwd dddd"],
])("finds the foreground in an image with %s", (_, drawing) => {
  expect(pictureOf(drawing)).toBe(".... .OO. ....");
  expect(pictureOf(drawing, { invert: true })).toBe("OOOO O..O OOOO");
});

test("a shape on a transparent background may cover the border", () => {
  expect(pictureOf("kyk k_k kkk")).toBe("OOO O.O OOO");
  expect(pictureOf("_rrr rrrr rrrr")).toBe(".OOO OOOO OOOO");
});

test("a blank image has no cells", () => {
  for (const drawing of ["ww wn", "kk kk", "__ __"]) expect(pictureOf(drawing)).toBe(".. ..");
});

test.each([
  [undefined, "invalid-option", "getImageData"],
  [{ width: 1, height: 1 }, "invalid-option", "getImageData"],
  [{ width: 0, height: 1, data: [] }, "invalid-option", "width must be"],
  [{ width: 2, height: 1, data: [0, 0, 0, 0, 0, 0] }, "invalid-option", "need 8 numbers.*has 6"],
  [{ width: 1, height: 1, data: [0, 0.5, 0, 1] }, "invalid-option", "0 to 255, not 0.5"],
  [{ width: 5000, height: 5000, data: [] }, "too-large", "4096 by 4096"],
])("rejects the image %o", (image, code, message) => {
  expectRefusal(() => patternFromImage(image), code, message);
});
