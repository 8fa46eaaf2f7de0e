// The components work wherever React can render them.
import { createPortal } from "react-dom";
import {
  GenerationCounter,
  Highlight,
  LifeBackground,
  LifeBoard,
  LifeControls,
  LifeEditor,
  LifeFigure,
  LifeTimeline,
  PanZoom,
  PatternPicker,
  PopulationChart,
  useLife,
} from "react-lifeboard";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { mouse, nextFrame } from "./input.js";
import { mount } from "./mount.jsx";

const EMPTY = { width: 20, height: 10, edges: "dead" };

function addToPage(tag) {
  const element = document.body.insertBefore(document.createElement(tag), document.body.firstChild);
  onTestFinished(() => element.remove());
  return element;
}

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

const find = (root, selector) => vi.waitUntil(() => root.querySelector(selector), 20_000);

describe.each(["open", "closed"])("in a shadow root that is %s", (mode) => {
  test("letters reach an input while a stamp hovers over the editor", async () => {
    const shadow = addToPage("div").attachShadow({ mode });
    const Editor = () => <LifeEditor life={useLife(EMPTY)} stamp="glider" cellSize={15} />;
    await mount(
      createPortal(
        <>
          <input />
          <Editor />
        </>,
        shadow,
      ),
    );
    await mouse.hover(middleOf(await find(shadow, "[role=application]")));
    await find(shadow, "[data-preview]");
    shadow.querySelector("input").focus();
    await userEvent.keyboard("warm");
    expect(shadow.querySelector("input").value).toBe("warm");
  });
});

/** Returns the body of an iframe that has no doctype. */
function addFrame() {
  const frame = addToPage("iframe");
  frame.style.cssText = "width: 400px; height: 600px; border: 0";
  frame.contentDocument.body.style.margin = 0;
  return frame.contentDocument.body;
}

test.each([LifeBoard, LifeFigure])(
  "in an iframe with no doctype, a picture keeps its aspect ratio (%#)",
  async (Picture) => {
    const body = addFrame();
    await mount(createPortal(<Picture {...EMPTY} style={{ width: 300 }} />, body));
    await expect
      .poll(() => body.querySelector("[role=img]").getBoundingClientRect().height)
      .toBe(150);
  },
);

describe("an interactive background adds cells under the pointer", () => {
  // Nothing moves at speed 0, and the one cell of the pattern is in the middle.
  const hero = (style) => (
    <div style={{ position: "relative", width: 240, height: 120, margin: "100px 120px", ...style }}>
      <LifeBackground
        interactive
        pattern={[[1]]}
        speed={0}
        trail={false}
        renderer="svg"
        cellSize={6}
      />
    </div>
  );

  async function expectCellsNear(root, [x, y]) {
    await find(root, "button[aria-label^=Pause]");
    await mouse.hover([x - 1, y]);
    await mouse.click([x, y]);
    await expect
      .poll(() => +root.querySelector("[data-population]").dataset.population)
      .toBeGreaterThan(1);
    const path = root.querySelector("[role=img] g:last-child > path");
    const starts = [...path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)].map(([, column, row]) =>
      new DOMPoint(+column, +row).matrixTransform(path.getScreenCTM()),
    );
    const distances = starts.map((start) => Math.hypot(start.x - x, start.y - y));
    expect(distances.filter((distance) => distance > 40)).toHaveLength(1);
  }

  test("in an iframe", async () => {
    const body = addFrame();
    await mount(createPortal(hero(), body));
    await expectCellsNear(body, [160, 130]);
  });

  test.each([{ scale: 1.5 }, { zoom: 1.5 }, { rotate: "180deg" }, { transform: "scaleX(-1)" }])(
    "under %o",
    async (style) => {
      await mount(hero(style));
      const [x, y] = middleOf(await find(document, "[data-population]"));
      await expectCellsNear(document, [x - 80, y - 30]);
    },
  );
});

test.each([
  { rotate: "90deg" },
  { rotate: "y 180deg" },
  { transform: "scaleX(-1)" },
  { transform: "rotate(33deg) skewX(10deg)", scale: "1.3 0.7" },
  { zoom: 1.5, rotate: "-45deg" },
])("under %o, a click hits the cell that is drawn there", async (style) => {
  const onCellClick = vi.fn();
  await mount(
    <div style={{ width: 300, margin: 120, ...style }}>
      <LifeBoard {...EMPTY} autoPlay={false} onCellClick={onCellClick}>
        <rect id="cell" x={3} y={7} width={1} height={1} pointerEvents="none" />
      </LifeBoard>
    </div>,
  );
  await mouse.click(middleOf(await find(document, "#cell")));
  expect(onCellClick.mock.calls.map(([cell]) => cell)).toEqual([[3, 7]]);
});

test.each([{ style: { direction: "rtl" } }, { dir: "auto" }])(
  "in right-to-left text from %o, the left arrow chooses the next pattern",
  async (props) => {
    await mount(
      <div {...props}>
        שלום
        <PatternPicker patterns={["block", "beehive", "loaf"]} defaultValue="block" />
      </div>,
    );
    const radios = [...document.querySelectorAll("[role=radio]")];
    radios[0].focus();
    await userEvent.keyboard("{ArrowLeft}");
    expect(document.activeElement).toBe(radios[1]);
  },
);

test("the hidden attribute hides every component", async () => {
  function All({ hidden }) {
    const life = useLife({ pattern: "glider" });
    const withLife = [
      LifeBoard,
      LifeEditor,
      LifeControls,
      LifeTimeline,
      PopulationChart,
      GenerationCounter,
      PatternPicker,
    ];
    return (
      <div id="all" style={{ position: "relative", minHeight: 100 }}>
        {withLife.map((Component, key) => (
          <Component key={key} life={life} hidden={hidden} />
        ))}
        <LifeBoard pattern="glider" speed={-1} hidden={hidden} />
        <LifeFigure pattern="glider" hidden={hidden} />
        <LifeBackground hidden={hidden} />
      </div>
    );
  }
  const countShown = () =>
    [...document.querySelector("#all").children].filter((child) => child.checkVisibility()).length;
  const render = await mount(<All hidden />);
  expect(countShown()).toBe(0);
  await render(<All />);
  expect(countShown()).toBe(document.querySelector("#all").children.length);
  await render(<All hidden />);
  expect(countShown()).toBe(0);
});

test("without relative colors, a label and the pause button use the system's text color", async () => {
  const supports = vi.spyOn(CSS, "supports").mockReturnValue(false);
  onTestFinished(() => supports.mockRestore());
  await mount(
    <LifeBoard pattern="pulsar" style={{ color: "white" }}>
      <Highlight cells={[[3, 3]]} label="Here" />
    </LifeBoard>,
  );
  await nextFrame();
  expect(getComputedStyle(await find(document, "[role=note]")).fill).toBe("rgb(0, 0, 0)");
  expect(getComputedStyle(await find(document, "button")).color).toBe("rgb(0, 0, 0)");
});

test("in a box with another aspect ratio, the buttons of PanZoom are in the corner of the picture", async () => {
  await mount(
    <LifeBoard id="board" {...EMPTY} style={{ width: 800, height: 200 }}>
      <PanZoom />
    </LifeBoard>,
  );
  const button = await find(document, "[aria-label='Reset the view']");
  const { right } = document.querySelector("#board").getBoundingClientRect();
  await expect.poll(() => right - button.getBoundingClientRect().right).toBe(200);
});
