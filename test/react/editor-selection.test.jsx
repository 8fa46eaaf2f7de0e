// The editor's selection by keyboard, its tools and its handle.
import { act, fireEvent, render, screen } from "@testing-library/react";
import { createRef, StrictMode, useImperativeHandle, useState } from "react";
import { LifeEditor, useLife } from "react-lifeboard";
import { compose, createWorld, parsePattern } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { keys, surface } from "../support/keyboard.js";
import { shapeOf } from "../support/reference.js";
import { EXHAUSTIVE } from "../support/tags.js";

const [lifeRef, editorRef] = [createRef(), createRef()];
/** The cursor starts at 10, 5. */
const GLIDER = compose([{ pattern: "glider", x: 9, y: 5 }]);

function Editor({ options, ...props }) {
  const life = useLife({ pattern: GLIDER, width: 20, height: 10, ...options });
  useImperativeHandle(lifeRef, () => life);
  return <LifeEditor life={life} editorRef={editorRef} {...props} />;
}
const mount = (options, props) =>
  render(<Editor options={options} {...props} />, { wrapper: StrictMode });

const times = (count, key) => Array(count).fill(key);
const cells = () => [...lifeRef.current.world.cells()];
const composeCells = (...parts) => [...createWorld({ pattern: compose(parts) }).cells()];
const UNDO = { key: "z", ctrlKey: true };

function clipboard(type, text = "") {
  const clipboardData = { setData: (_, given) => (text = given), getData: () => text };
  fireEvent[type](surface(), { clipboardData });
  return text;
}

describe("a selection", () => {
  test("covers the rectangle between two corners, and its size and moves are announced", () => {
    mount();
    keys("v", " ", "ArrowRight", "ArrowDown", " ");
    expect(screen.getByRole("status")).toHaveTextContent("Selected 2 by 2 cells, 2 alive.");
    keys("ArrowUp", "ArrowUp");
    expect(screen.getByRole("status")).toHaveTextContent("Moved to column 10, row 3.");
    keys("Enter");
    expect(cells()).toEqual([
      [10, 3],
      [11, 4],
      [9, 7],
      [10, 7],
      [11, 7],
    ]);
  });

  test.each(["Escape", UNDO])("is canceled by %o, and leaves nothing to undo", (key) => {
    mount();
    keys("v", " ", " ", "ArrowLeft", "r", "f", key);
    expect(cells()).toEqual(composeCells({ pattern: "glider", x: 9, y: 5 }));
    expect([
      lifeRef.current.canUndo,
      editorRef.current.hasSelection,
      editorRef.current.tool,
    ]).toEqual([false, false, "select"]);
  });

  test("can be copied, pasted, mirrored and committed, which adds one undo step", () => {
    mount({ edges: "infinite" });
    keys("v", " ", " ", "ArrowLeft");
    clipboard("paste", clipboard("copy"));
    keys("m", ...times(30, "ArrowRight"), "Enter");
    expect(cells()).toEqual(
      composeCells(
        { pattern: "glider", x: 8, y: 5 },
        { pattern: "glider", x: 38, y: 5, flip: true },
      ),
    );
    keys(UNDO);
    expect(cells()).toEqual(composeCells({ pattern: "glider", x: 8, y: 5 }));
  });

  test("can be cut as RLE, and filled with random cells inside its rectangle", () => {
    mount();
    keys({ key: "a", ctrlKey: true });
    expect(parsePattern(clipboard("cut"))).toMatchObject({ population: 5, rule: "B3/S23" });
    expect(cells()).toEqual([]);
    keys(" ", ...times(9, "ArrowLeft"), ...times(5, "ArrowUp"), " ", "f", "Enter");
    expect(cells().length).toBeGreaterThan(3);
    expect(cells().filter(([x, y]) => x < 1 || x > 10 || y > 5)).toEqual([]);
  });

  test("stops at a wall", () => {
    mount({ edges: "dead" });
    keys("v", " ", " ", ...times(12, "ArrowRight"), "Enter");
    expect(cells()).toEqual(composeCells({ pattern: "glider", x: 17, y: 5 }));
  });

  test.each([["m"], ["r"], times(4, "r")])(
    "of even size stays in its place under %s",
    (...turns) => {
      const block = { pattern: "block", x: 10, y: 5 };
      mount({ pattern: compose([block]) });
      keys("v", " ", " ", ...turns, "Enter");
      expect(cells()).toEqual(composeCells(block));
    },
  );

  test("crosses the twisted edge of a Klein bottle as a glider would", () => {
    mount({ edges: "klein" });
    const flown = [...lifeRef.current.world.step(16).cells()];
    keys("v", " ", " ", ...times(4, "ArrowRight"), ...times(4, "ArrowDown"), "Enter");
    expect(cells()).toEqual(flown);
  });

  test("returns the view to its original place when it is canceled", () => {
    mount({ edges: "infinite" });
    keys("v", " ", " ", ...times(40, "ArrowLeft"), "Escape");
    expect(Math.abs(editorRef.current.view.x)).toBeLessThan(3);
  });

  test("rotates in steps of 60 degrees on hexagons", () => {
    mount({ pattern: "hex-ship" });
    keys({ key: "a", ctrlKey: true }, "r", "r", "Enter");
    expect(shapeOf(cells())).toEqual(shapeOf(composeCells({ pattern: "hex-ship", rotate: 120 })));
  });
});

describe("the tool", () => {
  test("defaults to a tool that is in the toolbar, and Escape returns to it", () => {
    mount({}, { tools: ["pan", "zoomIn"] });
    expect(screen.getByRole("button", { name: "Pan" })).toHaveAttribute("aria-pressed", "true");
    keys("d");
    expect(editorRef.current.tool).toBe("draw");
    keys("Escape");
    expect(editorRef.current.tool).toBe("pan");
  });

  test("can be controlled with the tool prop", () => {
    const onToolChange = vi.fn();
    mount({}, { tool: "pan", onToolChange });
    keys("s");
    expect([editorRef.current.tool, onToolChange.mock.calls]).toEqual(["pan", [["stamp"]]]);
  });

  test("can be driven by the app's toolbar through a handle that is kept in state", () => {
    function Page() {
      const [editor, setEditor] = useState();
      return (
        <>
          <Editor editorRef={setEditor} />
          <div role="toolbar">
            <button disabled={!editor?.hasSelection} onClick={() => editor.delete()}>
              Away
            </button>
          </div>
        </>
      );
    }
    render(<Page />);
    keys("v", " ", " ", "ArrowLeft");
    fireEvent.click(screen.getByText("Away"));
    expect(screen.getByText("Away")).toBeDisabled();
    expect(cells()).toEqual([]);
  });

  test("mentions scrolling in its hint only while the wheel zooms", () => {
    const { container } = mount({}, { tool: "pan" });
    expect(container).not.toHaveTextContent("Scroll");
    act(() => screen.getByRole("button", { name: "Pan" }).focus());
    expect(container).toHaveTextContent("Scroll or pinch");
  });
});

test("readOnly disables every edit, and still allows zooming and copying", async () => {
  mount({}, { readOnly: true, stamp: "block" });
  act(() => lifeRef.current.set([[0, 0]], 1));
  const before = lifeRef.current.world;
  keys(" ", "d", " ", "s", " ", "r", " ", { key: "a", ctrlKey: true }, "Delete", UNDO, "+");
  clipboard("paste", "3o!");
  keys("Enter");
  await act(() => editorRef.current.open(new File(["3o!"], "blinker.rle")));
  expect(lifeRef.current.world).toBe(before);
  expect(editorRef.current.view.width).toBeLessThan(20);
  expect(parsePattern(clipboard("copy")).population).toBe(6);
  expect(screen.getAllByRole("button").map(({ ariaLabel }) => ariaLabel)).toEqual([
    "Pan",
    "Zoom out",
    "Zoom in",
    "Automatic camera",
    "Copy as RLE",
  ]);
});

describe("by keyboard, a rectangle", () => {
  const corners = compose([
    { pattern: "O", x: 19, y: 0 },
    { pattern: "O", x: 0, y: 9 },
  ]);
  const selectFromTopRight = (...moves) =>
    keys("v", ...times(9, "ArrowRight"), ...times(5, "ArrowUp"), " ", ...moves, " ");

  test("wraps around both edges of a torus", () => {
    mount({ pattern: corners });
    selectFromTopRight("ArrowRight", "ArrowRight", "ArrowUp");
    expect(screen.getByRole("status")).toHaveTextContent("Selected 3 by 2 cells, 2 alive.");
  });

  test(
    "stops growing when it spans the torus, and shrinks with the first key in the other direction",
    EXHAUSTIVE,
    () => {
      mount({ pattern: corners });
      selectFromTopRight(...times(25, "ArrowRight"), "ArrowLeft");
      expect(screen.getByRole("status")).toHaveTextContent("Selected 19 by 1 cells, 1 alive.");
    },
  );

  test("stops at a wall", () => {
    mount({ pattern: corners, edges: "dead" });
    selectFromTopRight("ArrowRight", "ArrowDown");
    expect(screen.getByRole("status")).toHaveTextContent("Selected 1 by 2 cells, 1 alive.");
  });
});

describe("a pattern that may be cut off", () => {
  const CUT = "x = 9, y = 1\n3ob2o";
  const [warning] = parsePattern(CUT).warnings;

  test.each([
    ["d", "Your pattern is ready to stamp."],
    ["v", "Pasted."],
  ])("is pasted with its warning after the key %s, and the warning stays", (key, status) => {
    vi.useFakeTimers();
    mount();
    keys(key);
    clipboard("paste", CUT);
    act(() => vi.advanceTimersByTime(60_000));
    expect(screen.getByRole("status")).toHaveTextContent(status);
    expect(screen.getByRole("status")).toHaveTextContent(`Warning: ${warning}`);
  });

  test("shows its warning after it is opened, until the game plays", async () => {
    mount({}, { tools: [] });
    await act(() => editorRef.current.open(new File([CUT], "cut.rle")));
    expect(lifeRef.current.population).toBe(5);
    expect(document.querySelector("[data-warning]")).toHaveTextContent(
      `Opened cut.rle. Warning: ${warning}`,
    );
    act(() => lifeRef.current.play());
    expect(document.querySelector("[data-warning]")).toBeNull();
  });
});
