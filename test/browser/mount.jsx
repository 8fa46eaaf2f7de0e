import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { onTestFinished } from "vitest";
import { nextFrame } from "./input.js";

/**
 * Renders an element at the top of a scrollable page, and unmounts it when the test ends. Returns a
 * function that renders another element in its place.
 */
export async function mount(element) {
  const main = document.body.appendChild(document.createElement("main"));
  const root = createRoot(main);
  onTestFinished(() => {
    root.unmount();
    main.remove();
    scrollTo(0, 0);
  });
  async function render(next) {
    root.render(
      <StrictMode>
        {next}
        <div style={{ height: 2000 }} />
      </StrictMode>,
    );
    for (let frame = 0; frame < 4; frame++) await nextFrame();
  }
  await render(element);
  return render;
}
