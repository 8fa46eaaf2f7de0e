import { LifeBoard } from "react-lifeboard";
import { expect, test } from "vitest";
import { mount } from "./mount.jsx";

const crowd = (count, props) => (
  <div style={{ display: "grid", gridTemplateColumns: "repeat(10, 60px)" }}>
    {Array.from({ length: count }, (_, key) => (
      <LifeBoard key={key} pattern="blinker" speed={30} {...props} />
    ))}
  </div>
);
const canvases = () => document.querySelectorAll("canvas").length;

test("fast boards switch to a canvas only while they play and at least 32 are on screen", async () => {
  const render = await mount(crowd(31));
  await expect.poll(() => document.querySelectorAll("[aria-label=Pause]").length).toBe(31);
  expect(canvases()).toBe(0);
  await render(crowd(32));
  await expect.poll(canvases).toBe(32);
  document.querySelector("button").click();
  await expect.poll(canvases).toBe(31);
  await render(crowd(40, { renderer: "svg" }));
  expect(canvases()).toBe(0);
});
