// The page that browser.js measures. It uses the built package, as an app would.
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { LifeBackground, LifeBoard } from "../../dist/esm/index.js";
import { soup } from "../../dist/esm/core/index.js";

const board = (props) => createElement(LifeBoard, props);
const million = (speed, rule) =>
  board({ pattern: soup({ width: 1024, height: 1024 }), rule, speed, style: { width: 1024 } });

const NAMES = ["pulsar", "glider", "spaceship", "pentadecathlon", "koks-galaxy"];
const hundred = (speed, renderer) =>
  createElement(
    "div",
    { style: { display: "grid", gridTemplateColumns: "repeat(10, 1fr)", gap: 4 } },
    Array.from({ length: 100 }, (_, key) =>
      board({ key, pattern: NAMES[key % NAMES.length], speed, renderer }),
    ),
  );

const SCENES = {
  empty: () => null,
  million: () => million(60),
  starWars: () => million(60, "Star Wars"),
  hundred: () => hundred(10),
  hundredFast: () => hundred(60, "canvas"),
  background: () => createElement(LifeBackground, { cellSize: 8, colorBy: "age", speed: 60 }),
  fullSpeed: () => million(Infinity),
  both: () => createElement("div", { style: { marginBottom: 5000 } }, hundred(60), million(60)),
};

const root = createRoot(document.body.appendChild(document.createElement("div")));
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const generation = () =>
  Number(document.querySelector("[data-generation]")?.dataset.generation ?? 0);

window.show = async (name) => {
  root.render(createElement("div", { key: name }, SCENES[name]()));
  await wait(1000);
};

/** Counts what happens in some seconds. Without `countFrames` it asks for no frames itself. */
window.watch = async (seconds, countFrames) => {
  let [frames, longestTask, watching] = [0, 0, countFrames];
  const observer = new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  });
  observer.observe({ type: "longtask" });
  const count = () => watching && requestAnimationFrame(() => (frames++, count()));
  const [began, first] = [performance.now(), generation()];
  count();
  await wait(seconds * 1000);
  watching = false;
  observer.disconnect();
  const elapsed = (performance.now() - began) / 1000;
  return { frames: frames / elapsed, generations: (generation() - first) / elapsed, longestTask };
};
