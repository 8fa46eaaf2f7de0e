// The page that host-cost.js measures. It uses the built package, as an app would.
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { createWorld } from "../../dist/esm/core/index.js";
import { LifeBackground, LifeBoard, LifeFigure } from "../../dist/esm/index.js";

const SPEED = 8;

document.body.style.margin = 0;
const parent = document.body.appendChild(document.createElement("div"));
parent.style.cssText = "position: relative; height: 100vh";
const show = (component, props) => createRoot(parent).render(createElement(component, props));

/** The usual first attempt: a byte a cell, a timer, and every live cell painted in each generation. */
function playByHand(cells, columns, size, opacity) {
  const rows = cells.length / columns;
  const [width, height] = [columns * size, rows * size];
  const canvas = parent.appendChild(document.createElement("canvas"));
  canvas.style.cssText = `display: block; width: ${width}px; height: ${height}px; opacity: ${opacity}`;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = "teal";

  function getNextState(alive, index) {
    const [x, y] = [index % columns, (index / columns) | 0];
    let count = -alive;
    for (let dy = -1; dy < 2; dy++) {
      for (let dx = -1; dx < 2; dx++)
        count += cells[((y + dy + rows) % rows) * columns + ((x + dx + columns) % columns)];
    }
    return count === 3 || (alive && count === 2);
  }
  setInterval(() => {
    cells = cells.map(getNextState);
    context.clearRect(0, 0, width, height);
    cells.forEach((alive, index) => {
      if (alive)
        context.fillRect(
          (index % columns) * size,
          ((index / columns) | 0) * size,
          size - 1,
          size - 1,
        );
    });
  }, 1000 / SPEED);
}

const PULSAR = { pattern: "pulsar", width: 17, height: 17 };
const FIGURE = { ...PULSAR, cellSize: 24, speed: SPEED, animate: true };

window.scenes = {
  block: () => show(LifeBoard, { pattern: "block", cellSize: 24 }),
  pulsar: () => show(LifeBoard, { ...PULSAR, cellSize: 24, speed: SPEED }),
  figure: () => show(LifeFigure, FIGURE),
  figuresOffScreen: () =>
    show("div", {
      style: { paddingTop: 4000 },
      children: Array.from({ length: 20 }, (_, key) =>
        createElement(LifeFigure, { key, ...FIGURE }),
      ),
    }),
  background: () => show(LifeBackground),
  backgroundByAge: () => show(LifeBackground, { colorBy: "age", cellShape: "rounded" }),
  pulsarByHand: () => playByHand(Uint8Array.from(createWorld(PULSAR).rows().flat()), 17, 24, 1),
  backgroundByHand: () =>
    playByHand(
      Uint8Array.from({ length: 120 * 75 }, () => Math.random() < 0.3),
      120,
      12,
      0.4,
    ),
};
