// The page that left-open.js measures. Its clock runs fast: each frame is a tenth of a second later.
import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { LifeBoard } from "../../dist/esm/index.js";

const FRAME = 100;
const waiting = new Map();
let nextId = 1;
window.requestAnimationFrame = (callback) => (waiting.set(nextId, callback), nextId++);
window.cancelAnimationFrame = (id) => waiting.delete(id);

function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Lets a board play by itself. Each task is one frame's step and render. */
window.leaveOpen = async (props, seconds) => {
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  root.render(createElement(LifeBoard, { ...props, onSettled() {}, style: { width: 800 } }));
  while (!waiting.size) await nextTask();

  let longestTask = 0;
  for (let now = 0; now < seconds * 1000 && waiting.size; now += FRAME) {
    const due = [...waiting.values()];
    waiting.clear();
    const began = performance.now();
    flushSync(() => due.forEach((callback) => callback(now)));
    longestTask = Math.max(longestTask, performance.now() - began);
    await nextTask();
  }
  const { generation, population } = container.firstChild.dataset;
  const paused = !!container.querySelector("[role=alert]");
  root.unmount();
  return { generation: +generation, population: +population, paused, longestTask };
};
