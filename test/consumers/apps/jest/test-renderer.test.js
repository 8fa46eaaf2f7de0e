/* eslint-disable @typescript-eslint/no-require-imports -- unconfigured, Jest has no ESM or JSX */
/* global expect, jest, test */
// Under react-test-renderer, every ref is null. This file also runs without a DOM.
const { createElement: h } = require("react");
const { Highlight, LifeBackground, LifeBoard, LifeFigure, PanZoom } = require("react-lifeboard");
const { act, create } = require("react-test-renderer");
const { Game } = require("./game.js");

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

const area = { x: 1, y: 1, width: 3, height: 3 };

test.each([
  [
    "a canvas",
    h(LifeBoard, { pattern: "glider", renderer: "canvas", cellSize: 8, className: "a" }),
  ],
  ["children", h(LifeBoard, {}, h(Highlight, { area, label: "Here" }), h(PanZoom))],
  ["a background", h(LifeBackground, { seed: "a", text: "Привет", interactive: true })],
  ["a figure", h(LifeFigure, { pattern: "glider", animate: true })],
  ["the editor and controls", h(Game, { pattern: "glider" })],
])("%s can be rendered without mocks", (_, element) => {
  let renderer;
  act(() => void (renderer = create(element)));
  expect(renderer.toJSON()).toMatchSnapshot();
  act(() => renderer.unmount());
});

test("a board plays on fake timers", () => {
  jest.useFakeTimers();
  let renderer;
  act(() => void (renderer = create(h(LifeBoard, { pattern: "pulsar", autoPlay: true }))));
  act(() => jest.advanceTimersByTime(1000));
  expect(renderer.toJSON().props["data-generation"]).toBe(10);
  act(() => renderer.unmount());
});
