/* eslint-disable @typescript-eslint/no-require-imports -- unconfigured, Jest has no ESM or JSX */
/* global expect, test */
const { createElement: h } = require("react");
const { renderToString } = require("react-dom/server");
const { LifeBoard } = require("react-lifeboard");
const { createWorld, jump } = require("react-lifeboard/core");
const { Game } = require("./game.js");

test.each([
  ["a board", LifeBoard],
  ["every component", Game],
])("%s renders on the server", (_, component) => {
  expect(renderToString(h(component, { pattern: "bo$2bo$3o!" }))).toContain('data-population="5"');
});

test("a jump takes the R-pentomino to its final 116 cells", async () => {
  const world = await jump(createWorld({ pattern: "b2o$2o$bo!" }), 1e9);
  expect(world.population).toBe(116);
}, 60_000);
