// A board's children, view and keys, without layout.
import { act, fireEvent, render, screen } from "@testing-library/react";
import { StrictMode, useState } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import {
  Brush,
  Highlight,
  LifeBoard,
  LifeEditor,
  NeighborCounts,
  PanZoom,
  useBoard,
  useLife,
} from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { stubDisplay, stubIntersections, stubMedia } from "../support/browser-stubs.js";
import { freshLibrary } from "../support/fresh-library.js";
import { keys } from "../support/keyboard.js";

const BOARD = { pattern: "blinker", width: 20, height: 10, autoPlay: false };
const CORNER = { x: 0, y: 0, width: 10, height: 5 };

function ViewProbe() {
  return <text data-testid="view">{Object.values(useBoard().view).join(" ")}</text>;
}
const shownView = () => screen.getByTestId("view").textContent.split(" ").map(Number);
const population = () => +document.querySelector("[data-population]").dataset.population;

describe("children", () => {
  const figure = (
    <LifeBoard {...BOARD} view="tight">
      <Highlight cells={[[10, 5]]} label="<b>Middle</b>" />
      <NeighborCounts />
      <PanZoom />
      <circle r={2} />
    </LifeBoard>
  );

  test("are in the server's HTML, which hydrates without warnings", async () => {
    const container = document.createElement("div");
    container.innerHTML = renderToString(figure);
    expect(container.querySelector("circle")).not.toBeNull();
    expect(container.querySelector("[role=note]").textContent).toBe("<b>Middle</b>");
    const counts = [...container.querySelectorAll("[aria-hidden] text")].map(
      (text) => text.textContent,
    );
    // The counts of the blinker's dead neighbors row by row, and then of its own three cells.
    expect(counts.join("")).toBe("12321" + "11" + "12321" + "121");
    const root = await act(() => hydrateRoot(container, figure));
    expect(container.querySelector("[role=application]")).not.toBeNull();
    act(() => root.unmount());
  });

  test("appear in a browser once their code has loaded", async () => {
    const library = await freshLibrary({ browser: true });
    render(
      <library.LifeBoard {...BOARD}>
        <library.Highlight area={CORNER} label="Here" />
      </library.LifeBoard>,
    );
    expect(screen.queryByRole("img")).toBeNull();
    expect(await screen.findByRole("note", {}, { timeout: 30_000 })).toHaveTextContent("Here");
  });

  test("are drawn in each pane, but expose their labels and buttons only once", () => {
    render(
      <LifeBoard
        pattern={"OO" + ".".repeat(200) + "OO\n" + "OO" + ".".repeat(200) + "OO"}
        edges="infinite"
        width={20}
        height={10}
        camera="split"
      >
        <Highlight area={CORNER} label="Here" />
        <PanZoom />
      </LifeBoard>,
    );
    expect(screen.getAllByText("Here")).toHaveLength(2);
    expect(screen.getAllByRole("note")).toHaveLength(1);
    expect(screen.getAllByRole("button", { name: "Zoom in" })).toHaveLength(1);
  });

  test("wrap a long label without changing its text", () => {
    const label = "A label of a great many words, which is far wider than this little board";
    render(
      <LifeBoard {...BOARD} cellSize={10}>
        <Highlight area={CORNER} label={label} />
      </LifeBoard>,
    );
    expect(screen.getByRole("note").textContent).toBe(label);
    expect(screen.getByRole("note").children).toHaveLength(4);
  });

  test("get the rectangle of the view prop in an editor too", () => {
    const Editor = () => (
      <LifeEditor life={useLife(BOARD)} view={CORNER}>
        <ViewProbe />
      </LifeEditor>
    );
    render(<Editor />);
    expect(shownView()).toEqual([0, 0, 10, 5]);
  });

  test("do not make the board focusable if they only draw", () => {
    render(
      <LifeBoard {...BOARD} aria-label="Mine">
        <circle r={1} />
      </LifeBoard>,
    );
    expect(screen.queryByRole("application")).toBeNull();
    expect(screen.getByRole("img", { name: "Mine" })).toBeVisible();
  });

  test.each([
    [{ view: "loose" }, /view must be "tight" or/],
    [{ view: { x: 0, y: 0, width: 0, height: 4 } }, /view.width must be a number above 0, not 0/],
    [{ view: { x: "1", y: 0, width: 4, height: 4 } }, /view.x must be a number, not "1"/],
    [{ loop: 2.5 }, /loop must be a whole number/],
    [{ loop: 10, startAt: 20 }, /loop must be a whole number from 20/],
    [{ children: <Highlight area={{ x: 1, y: 1 }} /> }, /area.width must be/],
    [{ children: <Highlight cells={[1, 2]} /> }, /list of \[x, y\] pairs/],
    [{ children: <Brush mode="paint" /> }, /mode must be one of toggle, sprinkle/],
  ])(
    "report invalid input once, and the error clears when the input is fixed (%#)",
    (props, message) => {
      const onError = vi.fn();
      const { rerender } = render(<LifeBoard {...BOARD} {...props} onError={onError} />, {
        wrapper: StrictMode,
      });
      expect(screen.getByRole("alert")).toHaveTextContent(message);
      rerender(<LifeBoard {...BOARD} {...props} onError={onError} />);
      expect(onError).toHaveBeenCalledOnce();
      rerender(<LifeBoard {...BOARD} />);
      expect(screen.queryByRole("alert")).toBeNull();
    },
  );

  test("throw an error outside a board", () => {
    expect(() => renderToString(<Highlight />)).toThrow(/only within a LifeBoard/);
  });
});

describe("the view", () => {
  const board = (props) => (
    <LifeBoard {...BOARD} {...props}>
      <ViewProbe />
      <PanZoom />
    </LifeBoard>
  );

  test("keeps the board's aspect ratio, and fills the extra space with more of the board", () => {
    render(board({ view: { x: 0, y: 0, width: 4, height: 4 } }));
    expect(shownView()).toEqual([0, 0, 8, 4]);
  });

  test("animates smoothly to a new view prop, and reports the change once", () => {
    const [show, setInSight, onViewChange] = [stubDisplay(60), stubIntersections(), vi.fn()];
    const { rerender } = render(board({ onViewChange }), { wrapper: StrictMode });
    setInSight(true);
    rerender(board({ view: CORNER, onViewChange }));
    const widths = Array.from({ length: 60 }, () => [shownView()[2], show(1 / 60)][0]);
    expect([widths[0], widths.at(-1)]).toEqual([20, 10]);
    widths.slice(1).forEach((width, frame) => {
      expect(widths[frame] - width).toBeGreaterThanOrEqual(0);
      expect(widths[frame] - width).toBeLessThan(1);
    });
    expect(onViewChange.mock.calls).toEqual([[CORNER]]);
  });

  test("changes without animation under reduced motion", () => {
    stubMedia("reduced-motion");
    const setInSight = stubIntersections();
    const { rerender } = render(board());
    setInSight(true);
    rerender(board({ view: CORNER }));
    expect(shownView()).toEqual([0, 0, 10, 5]);
  });

  test("moves with keys, stays moved after a render, and is restored by the reset button", () => {
    const onViewChange = vi.fn();
    const { rerender } = render(board({ view: { ...CORNER }, onViewChange }));
    keys("ArrowRight");
    rerender(board({ view: { ...CORNER }, onViewChange }));
    expect(onViewChange).toHaveBeenLastCalledWith({ ...CORNER, x: 2 });
    keys("-");
    expect(shownView()).toEqual([0, 0, 20, 10]);
    fireEvent.click(screen.getByRole("button", { name: "Reset the view" }));
    expect(shownView()).toEqual([0, 0, 10, 5]);
  });

  test("can be set to the same object again when the app keeps it in state", () => {
    function Held() {
      const [view, onViewChange] = useState(CORNER);
      return (
        <>
          {board({ view, onViewChange })}
          <button onClick={() => onViewChange(CORNER)}>Home</button>
        </>
      );
    }
    render(<Held />);
    keys("ArrowRight", "ArrowDown");
    expect(shownView()).toEqual([2, 1, 10, 5]);
    fireEvent.click(screen.getByText("Home"));
    expect(shownView()).toEqual([0, 0, 10, 5]);
  });

  test("keeps following the camera when the app passes each reported view back", () => {
    const [show, setInSight] = [stubDisplay(15), stubIntersections()];
    function Held() {
      const [view, onViewChange] = useState();
      return board({
        pattern: "glider",
        edges: "infinite",
        autoPlay: true,
        speed: 60,
        view,
        onViewChange,
      });
    }
    render(<Held />);
    setInSight(true);
    show(4);
    expect(shownView()[0]).toBeGreaterThan(45);
  });

  test("keeps its zoom, and cells keep their ages, when a controlled board gets its next world", () => {
    const ages = new Set();
    const cellColor = ({ age }) => void ages.add(age);
    let world = createWorld(BOARD);
    const { rerender } = render(board({ pattern: world, cellColor }));
    keys("+");
    for (let generation = 0; generation < 3; generation++)
      rerender(board({ pattern: (world = world.step()), cellColor }));
    expect(shownView()[2]).toBe(10);
    expect(Math.max(...ages)).toBe(3);
  });
});

describe("the keyboard", () => {
  test("clicks cells, announces the cursor's cell, and keeps the cursor in view", () => {
    const [onCellClick, onCellPointerMove] = [vi.fn(), vi.fn()];
    render(
      <LifeBoard
        {...BOARD}
        view={{ x: 8, y: 4, width: 4, height: 2 }}
        {...{ onCellClick, onCellPointerMove }}
      />,
    );
    keys("ArrowRight", "ArrowRight", "ArrowRight", "Enter");
    expect(onCellClick.mock.calls).toEqual([[[11, 5]]]);
    expect(onCellPointerMove.mock.calls).toEqual([[[11, 5]]]);
    expect(screen.getByRole("status")).toHaveTextContent("Column 11, row 5: alive, 1 neighbor");
  });

  test("announces an edited cell while the game plays", () => {
    render(
      <LifeBoard {...BOARD} autoPlay speed={0}>
        <Brush />
      </LifeBoard>,
    );
    keys(" ");
    expect(screen.getByRole("status")).toHaveTextContent("Column 10, row 5: dead");
  });

  test("draws with a Brush on a standalone board", () => {
    render(
      <LifeBoard {...BOARD}>
        <Brush />
      </LifeBoard>,
      { wrapper: StrictMode },
    );
    keys(" ");
    expect(population()).toBe(2);
    keys(" ", "ArrowUp", " ");
    expect(population()).toBe(4);
  });
});

test("without layout, a click reports the cell at a tenth of its coordinates", () => {
  const onCellClick = vi.fn();
  render(<LifeBoard pattern="glider" onCellClick={onCellClick} />);
  for (const at of [{}, { clientX: 5, clientY: 5 }, { clientX: 125, clientY: 35 }])
    fireEvent.click(screen.getByRole("application"), at);
  expect(onCellClick.mock.calls).toEqual([[[0, 0]], [[12, 3]]]);
});
