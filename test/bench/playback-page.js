// The page that playback.js measures.
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { LifeBoard } from "../../dist/esm/index.js";

const MAX_SECONDS = 60;
const WINDOW = { edges: "infinite", camera: "fit", width: 80, height: 50, style: { width: 800 } };

/** Lets a board play until it reaches a generation or pauses itself. */
window.playTo = async (props, last) => {
  const container = document.body.appendChild(document.createElement("div"));
  const began = performance.now();
  createRoot(container).render(createElement(LifeBoard, { ...WINDOW, ...props }));
  // Parsing the pattern and the first render are not part of playback.
  while (!container.querySelector("[role=img]")) await new Promise(requestAnimationFrame);

  let longestTask = 0;
  // The browser reports only the tasks that take 50 ms or more.
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const { generation, population } = container.firstChild.dataset;
    const isPaused = !!container.querySelector("[role=alert]");
    const seconds = (performance.now() - began) / 1000;
    if (generation >= last || isPaused || seconds > MAX_SECONDS)
      return { generation: +generation, population: +population, isPaused, seconds, longestTask };
  }
};
