import { act, fireEvent, render, screen } from "@testing-library/react";
import { createRef, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { LifeBoard, LifeEditor, useLife } from "react-lifeboard";
import { soup } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { drawnCells } from "../../stories/support/assertions";
import { advance, stubIntersections, stubMedia } from "../support/browser-stubs.js";
import { referenceStep } from "../support/reference.js";

const mount = (element) => render(element, { wrapper: StrictMode }).container.firstChild;
const APART = {
  pattern: "3o$o$bo5bo$8bo$6b3o!",
  edges: "infinite",
  width: 30,
  height: 20,
  startAt: 400,
};

const BOARDS = {
  pulsar: { pattern: "pulsar" },
  hexagons: { pattern: "hex-p3", width: 5, height: 5, grid: false },
  following: APART,
  fitted: { ...APART, camera: "fit" },
  split: { ...APART, camera: "split" },
  "on a canvas": { pattern: "glider", width: 400, height: 300, cellSize: 2 },
  "in error": { pattern: "glider", width: 0 },
};

describe.each(Object.entries(BOARDS))("a board, %s,", (_, props) => {
  test("keeps its markup, also after an await", async () => {
    const board = mount(<LifeBoard {...props} />);
    const markup = board.outerHTML;
    await new Promise((resolve) => setTimeout(resolve, 120));
    expect(board.outerHTML).toBe(markup);
    expect(mount(<LifeBoard {...props} />).outerHTML).toBe(markup);
    // Users' snapshots contain this markup, so any change here breaks their tests.
    expect(board).toMatchSnapshot();
  });

  test("hydrates as the server drew it", () => {
    const container = document.createElement("div");
    container.innerHTML = renderToString(<LifeBoard {...props} />);
    const markup = container.innerHTML;
    const onRecoverableError = vi.fn();
    let root;
    act(
      () => void (root = hydrateRoot(container, <LifeBoard {...props} />, { onRecoverableError })),
    );
    expect(container.innerHTML).toBe(markup);
    expect(onRecoverableError).not.toHaveBeenCalled();
    act(() => root.unmount());
  });
});

describe("the picture", () => {
  test("shows the same cells as the reference implementation", () => {
    const size = { width: 45, height: 17 };
    const at = (startAt) => drawnCells(mount(<LifeBoard pattern={soup(size)} startAt={startAt} />));
    expect(at(9)).toEqual(referenceStep(at(0), { edges: "torus", ...size }, 9));
  });

  test.each([
    ["follow", 5],
    ["fit", 10],
    ["split", 10],
  ])("with startAt, the %s camera has %i cells in view", (camera, cells) => {
    expect(drawnCells(mount(<LifeBoard {...APART} startAt={200} camera={camera} />))).toHaveLength(
      cells,
    );
  });

  test("stays small for gliders a billion cells apart", () => {
    const pattern = "bo$2bo$3o1000000000$1000000000bo$1000000001bo$999999999b3o!";
    const board = mount(
      <LifeBoard pattern={pattern} edges="infinite" width={30} height={20} camera="fit" />,
    );
    expect(drawnCells(board)).toHaveLength(2);
  });

  test("starts zoomed out on a pattern that is too large for the view, unless a camera is given", () => {
    const pattern = "2o$2o3000$5000b2o$5000b2o!";
    const spots = (props) =>
      drawnCells(mount(<LifeBoard pattern={pattern} renderer="svg" grid={false} {...props} />));
    expect(new Set(spots().map(([x]) => x >> 4)).size).toBe(2);
    expect(spots({ camera: "follow" })).toHaveLength(4);
  });

  test.each(["fixed", "follow", "fit", "split"])(
    "handles a cell at the largest coordinate under the %s camera",
    (camera) => {
      const pattern = "#CXRLE Pos=9007199254740990,0\nx = 1, y = 1\no!";
      expect(drawnCells(mount(<LifeBoard pattern={pattern} camera={camera} />))).toHaveLength(
        camera === "fixed" ? 0 : 1,
      );
    },
  );

  test("shows earlier generations as a trail, which a reset clears", () => {
    function Game() {
      const life = useLife({ pattern: "glider" });
      return <LifeBoard life={life} trail onClick={() => life.step()} onDoubleClick={life.reset} />;
    }
    const board = mount(<Game />);
    for (let count = 0; count < 5; count++) fireEvent.click(board);
    expect(board.querySelectorAll("g[opacity]")).toHaveLength(3);
    fireEvent.doubleClick(board);
    expect(board.querySelectorAll("g[opacity]")).toHaveLength(0);
  });

  test("uses system colors in forced-colors mode", () => {
    stubMedia("forced-colors");
    expect(
      mount(<LifeBoard pattern="block" />).querySelector("[stroke=CanvasText]"),
    ).not.toBeNull();
  });

  test("forwards ref, className, style and aria-label", () => {
    const ref = createRef();
    const board = mount(
      <LifeBoard
        pattern="block"
        ref={ref}
        className="mine"
        style={{ top: 3 }}
        aria-label="A block"
      />,
    );
    expect(ref.current).toBe(board);
    expect(board).toHaveClass("mine");
    expect(board).toHaveStyle({ top: "3px" });
    expect(screen.getByRole("img")).toHaveAccessibleName("A block");
  });

  test("treats HTML in a pattern's name as plain text", () => {
    const board = mount(<LifeBoard pattern={"#N <script>alert(1)</script>\nx = 1, y = 1\no!"} />);
    expect(board.querySelector("script")).toBeNull();
    expect(screen.getByRole("img")).toHaveAccessibleName(/<script>/);
  });
});

describe("playback on a page", () => {
  function mountInBrowser(props) {
    vi.useFakeTimers();
    const setInSight = stubIntersections();
    return { board: mount(<LifeBoard pattern="glider" {...props} />), setInSight };
  }

  test("starts once the board is seen, pauses off screen, and does not catch up afterward", () => {
    const { board, setInSight } = mountInBrowser();
    expect(vi.getTimerCount()).toBe(0);
    setInSight(true);
    advance(1000);
    setInSight(false);
    expect(vi.getTimerCount()).toBe(0);
    advance(60_000);
    setInSight(true);
    advance(1000);
    expect(board).toHaveAttribute("data-generation", "20");
  });

  test("does not start if the board enters and leaves the screen within one frame", () => {
    const { board, setInSight } = mountInBrowser();
    setInSight(true, false);
    advance(1000);
    expect(board).toHaveAttribute("data-generation", "0");
  });

  test.each([LifeBoard, LifeEditor])(
    'with useLife and autoPlay "visible" runs only while a board is on screen (%#)',
    (Board) => {
      vi.useFakeTimers();
      const setInSight = stubIntersections();
      function Game({ shown = true }) {
        const life = useLife({ pattern: "glider", autoPlay: "visible" });
        return <div data-generation={life.generation}>{shown && <Board life={life} />}</div>;
      }
      const { container, rerender } = render(<Game />, { wrapper: StrictMode });
      for (const change of [
        () => {},
        () => setInSight(true),
        () => setInSight(false),
        () => setInSight(true),
        () => rerender(<Game shown={false} />),
      ]) {
        change();
        advance(1000);
      }
      expect(container.firstChild).toHaveAttribute("data-generation", "20");
    },
  );

  test("pauses with an error when a step blocks the page, and continues if the user presses Play", () => {
    vi.useFakeTimers({ toFake: ["requestAnimationFrame", "cancelAnimationFrame"] });
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += 40));
    const board = mount(
      <LifeBoard pattern="glider" width={2000} height={2000} speed={60} autoPlay />,
    );
    advance(500);
    expect(screen.getByRole("alert")).toHaveTextContent("too large to play");
    expect(screen.getByRole("img")).toHaveAccessibleName(/generation 4$/);
    fireEvent.click(screen.getByRole("button", { name: "Play" }));
    advance(500);
    expect(screen.queryByRole("alert")).toBeNull();
    expect(Number(board.dataset.generation)).toBeGreaterThan(30);
  });

  test("stays paused when the visitor has paused it", () => {
    const { board, setInSight } = mountInBrowser({ labels: { pause: "Halt" } });
    setInSight(true);
    fireEvent.click(screen.getByRole("button", { name: "Halt" }));
    setInSight(false);
    setInSight(true);
    advance(1000);
    expect(board).toHaveAttribute("data-generation", "0");
  });

  test("starts only from the Play button under reduced motion", () => {
    stubMedia("reduced-motion");
    const { board, setInSight } = mountInBrowser();
    setInSight(true);
    advance(1000);
    fireEvent.click(screen.getByRole("button", { name: "Play" }));
    advance(1000);
    expect(board).toHaveAttribute("data-generation", "10");
  });

  test.each([
    ["animates", "nothing", true],
    ["moves without animation under reduced motion", "reduced-motion", false],
  ])("the camera %s", (_, media, glides) => {
    stubMedia(media);
    const { board, setInSight } = mountInBrowser({ edges: "infinite", speed: 1, startAt: 400 });
    fireEvent.click(screen.getByRole("button"));
    setInSight(true);
    const viewBox = () => board.querySelector("svg svg").getAttribute("viewBox");
    advance(1100);
    const before = viewBox();
    advance(100);
    expect(viewBox() !== before).toBe(glides);
  });

  test("uses one timer for boards that come on screen at different times", () => {
    const { setInSight } = mountInBrowser({ speed: 5 });
    setInSight(true);
    advance(90);
    mount(<LifeBoard pattern="blinker" speed={5} />);
    setInSight(true);
    advance(300);
    const setTimer = vi.spyOn(window, "setTimeout");
    advance(2000);
    expect(setTimer).toHaveBeenCalledTimes(10);
  });

  test("uses one timer for many boards", () => {
    vi.useFakeTimers();
    mount(
      Array.from({ length: 20 }, (_, key) => <LifeBoard key={key} pattern="blinker" autoPlay />),
    );
    advance(16);
    expect(vi.getTimerCount()).toBe(1);
  });
});

test("pauseButton moves the button to another corner, or removes it", () => {
  const { rerender } = render(<LifeBoard pattern="pulsar" pauseButton="bottom-left" />);
  expect(screen.getByRole("button").style).toMatchObject({ bottom: "0px", left: "0px", top: "" });
  rerender(<LifeBoard pattern="pulsar" pauseButton={false} />);
  expect(screen.queryByRole("button")).toBeNull();
});

describe("bad props", () => {
  test.each([
    [{ pattern: "pulsr" }, /pulsar/],
    [{ pattern: 42 }, /pattern must be/],
    [{ pattern: null }, /pattern must be/],
    [{ rule: "WireWorld" }, /rule table/],
    [{ speed: -1 }, /speed/],
    [{ startAt: 1e12 }, /jumpTo/],
    [{ camera: "orbit" }, /follow/],
    [{ cellSize: 0 }, /cellSize/],
    [{ renderer: "webgl" }, /canvas/],
  ])("%o shows an error until it is fixed", (bad, message) => {
    const onError = vi.fn();
    const board = (props) => <LifeBoard pattern="block" onError={onError} {...props} />;
    const { rerender } = render(board(bad), { wrapper: StrictMode });
    rerender(board(bad), { wrapper: StrictMode });
    expect(screen.getByRole("alert")).toHaveTextContent(message);
    expect(screen.queryByRole("img")).toBeNull();
    expect(onError).toHaveBeenCalledOnce();
    rerender(board());
    expect(screen.queryByRole("alert")).toBeNull();
    expect(screen.getByRole("img")).toHaveAccessibleName(/4 live cells/);
  });

  test("with a life, the last valid world stays on screen next to the error", () => {
    const Game = (options) => <LifeBoard life={useLife(options)} />;
    render(<Game pattern="block" />).rerender(<Game pattern="blok" />);
    expect(screen.getByRole("alert")).toHaveTextContent("block");
    expect(screen.getByRole("img")).toHaveAccessibleName(/4 live cells/);
  });
});
