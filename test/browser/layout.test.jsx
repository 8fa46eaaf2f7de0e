// How the components are sized and positioned by an app's CSS.
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { LifeBoard, LifeEditor, PatternPicker, PopulationChart, useLife } from "react-lifeboard";
import { afterEach, expect, test } from "vitest";

const CSS = `
  .host { position: relative; width: 600px; height: 700px }
  .fill { position: absolute; inset: 0 }
  .small { width: 200px; height: 150px }
  .wide { width: 465px }
  .narrow { max-width: 155px }
  .tall { height: 600px }
  .low { max-height: 150px }
  .centered { margin: auto }
`;

let unmount;
afterEach(() => unmount());

/** Returns the host's first child. */
function mount(element) {
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  unmount = () => (root.unmount(), container.remove());
  flushSync(() =>
    root.render(
      <>
        <style>{CSS}</style>
        <div className="host">{element}</div>
      </>,
    ),
  );
  return container.querySelector(".host").firstChild;
}

const boxOf = (element) => element.getBoundingClientRect();
const sizeOf = (element) => [boxOf(element).width, boxOf(element).height].map(Math.round);
const WithLife = ({ as: Component, ...props }) => (
  <Component life={useLife({ pattern: "pulsar" })} {...props} />
);

test.each([LifeBoard, LifeEditor, PatternPicker])("a class positions component %#", (as) => {
  expect(sizeOf(mount(<WithLife as={as} className="fill" />))).toEqual([600, 700]);
});

test.each([LifeBoard, LifeEditor, PatternPicker, PopulationChart])(
  "a class sizes component %#",
  (as) => {
    const root = mount(<WithLife as={as} className="small" />);
    expect(sizeOf(root)).toEqual([200, 150]);
  },
);

test.each([
  [{ cover: true, className: "fill" }, [600, 700]],
  [{ cover: true, cellSize: 4, className: "fill" }, [600, 700]],
  [{ cellSize: 10, className: "small" }, [200, 150]],
  [{ cellSize: 10, className: "wide" }, [465, 315]],
  [{ cellSize: 10, className: "narrow" }, [155, 105]],
  [{ cellSize: 10, style: { width: 465 } }, [465, 315]],
  [{ cellSize: 10, className: "centered" }, [310, 210]],
])("the picture of a board with %o is %j, with the button in its corner", async (props, size) => {
  const board = mount(<LifeBoard pattern="pulsar" {...props} />);
  const [picture, button] = ["[role=img]", "button"].map((part) => board.querySelector(part));
  await expect.poll(() => sizeOf(picture)).toEqual(size);
  expect(sizeOf(button)).toEqual([44, 44]);
  expect([boxOf(button).top, boxOf(button).right]).toEqual([
    boxOf(picture).top,
    boxOf(picture).right,
  ]);
});

test.each(["svg", "canvas"])("a board keeps its cellSize in a flex row, on %s", (renderer) => {
  const row = mount(
    <div style={{ display: "flex", alignItems: "start" }}>
      <LifeBoard pattern="pulsar" cellSize={12} renderer={renderer} />
    </div>,
  );
  expect(sizeOf(row.firstChild)).toEqual([372, 252]);
});

test.each([
  ["tall", 600],
  ["low", 150],
])("a picker's list fills the height that the class %s gives it", (className, height) => {
  const picker = mount(<PatternPicker className={className} />);
  expect(boxOf(picker).height).toBe(height);
  expect(boxOf(picker.querySelector("[role=radiogroup]")).bottom).toBe(boxOf(picker).bottom);
});

test("a long picker scrolls, and a short one is never clipped", () => {
  const both = mount(
    <div style={{ width: 200 }}>
      <PatternPicker />
      <PatternPicker
        patterns={["glider", "pulsar", "acorn", "block", "max", "toad", "loaf", "tub", "eater"]}
      />
    </div>,
  );
  const lists = [...both.querySelectorAll("[role=radiogroup]")];
  expect(lists.map((list) => list.scrollHeight > list.clientHeight)).toEqual([true, false]);
  expect(boxOf(both.firstChild).height).toBeLessThan(500);
});

test.each([
  ["white", "black", /^oklch\(0 /],
  ["black", "white", /^oklch\(1 /],
])("with %s text, the pause button has a %s background", (color, _, backing) => {
  const icon = mount(<LifeBoard pattern="pulsar" style={{ color }} />).querySelector("button svg");
  expect(getComputedStyle(icon).backgroundColor).toMatch(backing);
});

test.each([
  [LifeBoard, "svg"],
  [LifeBoard, "canvas"],
  [LifeEditor, "svg"],
])(
  "in a grid, an error message does not overlap the next element (%#)",
  async (Component, renderer) => {
    function Page() {
      const life = useLife({ pattern: "pulsar" });
      return (
        <div style={{ display: "grid" }}>
          <Component life={life} renderer={renderer} />
          <button id="next" onClick={() => life.step(-1)} />
        </div>
      );
    }
    const grid = mount(<Page />);
    grid.querySelector("#next").click();
    await expect.poll(() => grid.querySelector("[role=alert]")).not.toBeNull();
    const [picture, message, next] = ["[role=img]", "[role=alert]", "#next"].map((part) =>
      boxOf(grid.querySelector(part)),
    );
    expect(picture.height).toBeGreaterThan(400);
    expect(message.top).toBeGreaterThanOrEqual(picture.bottom);
    expect(message.bottom).toBeLessThanOrEqual(next.top);
  },
);
