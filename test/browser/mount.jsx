import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { onTestFinished } from "vitest";
import { nextFrame } from "./input.js";

/** Renders at the top of a page that can scroll, until the test ends. Returns a way to render again. */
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
