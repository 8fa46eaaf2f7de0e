// What happens while code is fetched, and when that fails.
import { act, render, renderHook, screen, waitFor } from "@testing-library/react";
import { StrictMode, useEffect } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { readPattern, soup } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { CHUNKS, cutOff, freshLibrary, GLIDER_MACROCELL } from "../support/fresh-library.js";

const PATIENT = { timeout: 30_000 };
const inBrowser = () => freshLibrary({ browser: true });
const shapeOf = (svg) => svg.getAttribute("viewBox").split(" ").slice(2);

describe("a standalone board in a browser", () => {
  test.each([{ pattern: "pulsar" }, { pattern: "acorn", edges: "klein" }, {}])(
    "is drawn in the first render with %o",
    async (props) => {
      const { LifeBoard } = await inBrowser();
      render(<LifeBoard {...props} />);
      expect(screen.getByRole("img")).toBeVisible();
    },
  );

  test.each([
    { pattern: "bo$2bo$3o!" },
    { pattern: "bo$2bo$3o!", width: 50, height: 10 },
    { pattern: "x = 100, y = 3, rule = B36/S23\nbo$2bo$3o!" },
    { pattern: "x = 3, y = 3, rule = B2/S34H:T30,11\nbo$2bo$3o!" },
    { pattern: "acorn", cellSize: 3 },
    { pattern: "hex-ship" },
    { pattern: [Array(70).fill(1), [0, 1]] },
    { pattern: "glider", edges: "bounce" },
    { pattern: "glider", rule: "B3/S23:K40*,9" },
    { pattern: soup({ width: 9, height: 30 }), rule: "HighLife" },
  ])("reserves its final size until its code has loaded (%#)", async (props) => {
    const { LifeBoard } = await inBrowser();
    const onError = vi.fn();
    const board = render(<LifeBoard {...props} onError={onError} />).container.firstChild;
    expect(screen.queryByRole("img")).toBeNull();
    const held = [shapeOf(board.firstChild), board.style.width];
    expect([shapeOf(await screen.findByRole("img", {}, PATIENT)), board.style.width]).toEqual(held);
    expect(onError).not.toHaveBeenCalled();
  });

  test("stays on screen while the code for colors loads", async () => {
    const { LifeBoard } = await inBrowser();
    const { rerender } = render(<LifeBoard pattern="pulsar" />);
    const picture = screen.getByRole("img");
    rerender(<LifeBoard pattern="pulsar" colorBy="fate" />);
    expect(picture).toBeInTheDocument();
    await waitFor(() => expect(picture.innerHTML).toContain("--life-dying"), PATIENT);
  });

  test("is drawn without colors and shows an error if the code for colors fails to load", async () => {
    const { LifeBoard } = await inBrowser();
    cutOff(CHUNKS.colorizer);
    render(<LifeBoard pattern="pulsar" colorBy="age" />);
    expect(await screen.findByRole("alert", {}, PATIENT)).toHaveTextContent("could not be fetched");
    expect(screen.getByRole("img")).toBeVisible();
  });

  test.each([
    { pattern: "acorn", startAt: 50 },
    { pattern: "pulsar", colorBy: "age", startAt: 2 },
  ])("keeps the server's picture of %o while its code loads", async (props) => {
    const [server, browser] = [await freshLibrary(), await inBrowser()];
    const container = document.createElement("div");
    container.innerHTML = renderToString(<server.LifeBoard {...props} />);
    const served = container.querySelector("[role=img]");
    let root;
    act(() => {
      root = hydrateRoot(container, <browser.LifeBoard {...props} />);
    });
    expect(container).toContainElement(served);
    await act(() => vi.dynamicImportSettled());
    expect(container).not.toContainElement(served);
    expect([...container.querySelectorAll("[role=img] g")]).toEqual([
      ...served.querySelectorAll("g"),
    ]);
    act(() => root.unmount());
  });

  test("shows the latest props if they change while its code loads", async () => {
    const { LifeBoard } = await inBrowser();
    render(<LifeBoard pattern="acorn" />).rerender(<LifeBoard pattern="block" />);
    await act(() => vi.dynamicImportSettled());
    expect(screen.getByRole("img")).toHaveAccessibleName(/block/);
  });

  test("shows an error for an invalid speed, as the server does", async () => {
    const { LifeBoard } = await inBrowser();
    render(<LifeBoard pattern="acorn" speed={-1} />);
    await act(() => vi.dynamicImportSettled());
    expect(screen.getByRole("alert")).toHaveTextContent("speed must be");
    expect(screen.queryByRole("img")).toBeNull();
  });

  test("with a life, fetches the camera's code and then shows the cells", async () => {
    const { LifeBoard, useLife } = await inBrowser();
    const Game = () => (
      <LifeBoard life={useLife({ pattern: "glider", edges: "infinite", startAt: 400 })} />
    );
    render(<Game />);
    expect(screen.queryByRole("img")).toBeNull();
    const picture = await screen.findByRole("img", {}, PATIENT);
    expect(picture.querySelector("g > path[d^=M]")).not.toBeNull();
  });
});

describe("a failed fetch", () => {
  async function expectRecovery(chunk, props, retry) {
    const { LifeBoard } = await inBrowser();
    const reconnect = cutOff(chunk);
    const onError = vi.fn();
    // With real timers, the timed retry would hide the lack of any other.
    vi.useFakeTimers();
    render(<LifeBoard {...props} onError={onError} />, { wrapper: StrictMode });
    await act(() => vi.dynamicImportSettled());
    expect(screen.getByRole("alert")).toHaveTextContent("could not be fetched");
    reconnect();
    retry();
    await act(() => vi.dynamicImportSettled());
    expect(screen.queryByRole("alert")).toBeNull();
    expect(screen.getByRole("img")).toBeVisible();
    expect(onError.mock.calls).toEqual([[expect.objectContaining({ code: "not-loaded" })]]);
  }

  test("of the engine is tried again after a while", () =>
    expectRecovery(CHUNKS.engine, { pattern: "acorn" }, () => vi.advanceTimersByTime(1000)));

  test("of the painter is tried again when the browser comes online", () => {
    const Observer = class {
      observe() {}
      disconnect() {}
    };
    vi.stubGlobal("ResizeObserver", Observer);
    vi.stubGlobal("Path2D", class {});
    vi.stubGlobal("matchMedia", () => new EventTarget());
    return expectRecovery(CHUNKS.painter, { pattern: "block", renderer: "canvas" }, () =>
      dispatchEvent(new Event("online")),
    );
  });

  test.each([
    ["jump", ({ jump, createWorld }) => jump(createWorld({ pattern: "acorn" }), 10)],
    ["loadHashLife", ({ loadHashLife }) => loadHashLife()],
    ["readPattern", ({ readPattern }) => readPattern(new Blob([GLIDER_MACROCELL]))],
  ])("rejects %s with not-loaded, and the next call works", async (_, call) => {
    const library = await freshLibrary();
    const reconnect = cutOff(CHUNKS.hashLife);
    const error = await call(library).catch((error) => error);
    expect(error).toBeInstanceOf(library.LifeError);
    expect(error.code).toBe("not-loaded");
    reconnect();
    await call(library);
  });

  test("rejects exportPng with not-loaded", async () => {
    const { exportPng, createWorld } = await freshLibrary();
    cutOff(CHUNKS.painter);
    vi.stubGlobal("OffscreenCanvas", class {});
    await expect(exportPng(createWorld())).rejects.toMatchObject({
      code: "not-loaded",
      message: expect.stringContaining("fetched"),
    });
  });
});

describe("a macrocell Pattern from another process", async () => {
  const pattern = structuredClone(await readPattern(new Blob([GLIDER_MACROCELL])));

  test("is drawn by a standalone board", async () => {
    const { LifeBoard } = await inBrowser();
    render(<LifeBoard pattern={pattern} />);
    expect(await screen.findByRole("img", { name: /5 live cells/ }, PATIENT)).toBeVisible();
  });

  test("is loaded before the actions that follow", async () => {
    const { result } = renderHook((await freshLibrary()).useLife, { wrapper: StrictMode });
    act(() => {
      result.current.load({ pattern });
      result.current.step();
    });
    act(() => result.current.step(2));
    expect(result.current).toMatchObject({ generation: 0, error: null });
    await waitFor(
      () => expect(result.current).toMatchObject({ generation: 3, population: 5 }),
      PATIENT,
    );
  });

  test("keeps the order of actions that pause and play", async () => {
    const { result } = renderHook((await freshLibrary()).useLife, { initialProps: { speed: 0 } });
    act(() => {
      result.current.load({ pattern });
      result.current.step(3);
      result.current.back();
      result.current.play();
    });
    await waitFor(
      () => expect(result.current).toMatchObject({ generation: 2, running: true }),
      PATIENT,
    );
  });

  test("is replaced by a later load", async () => {
    const { result } = renderHook((await freshLibrary()).useLife);
    act(() => {
      result.current.load({ pattern });
      result.current.step();
      result.current.load({ pattern: "block" });
    });
    await act(() => vi.dynamicImportSettled());
    expect(result.current).toMatchObject({ generation: 0, population: 4 });
  });

  test("is loaded before a jump from a mount effect starts", async () => {
    const { useLife } = await freshLibrary();
    function useJumpingLife() {
      const life = useLife({ pattern });
      const { jumpTo } = life;
      useEffect(() => void jumpTo(1e6), [jumpTo]);
      return life;
    }
    const { result } = renderHook(useJumpingLife, { wrapper: StrictMode });
    await waitFor(
      () => expect(result.current).toMatchObject({ generation: 1e6, population: 5 }),
      PATIENT,
    );
  });

  test("is loaded before an awaited jump starts", async () => {
    const { result } = renderHook((await freshLibrary()).useLife);
    await act(() => {
      result.current.load({ pattern });
      return result.current.jumpTo(400);
    });
    expect(result.current).toMatchObject({ generation: 400, population: 5 });
  });

  test("gets a thumbnail in the picker", async () => {
    const { PatternPicker } = await freshLibrary();
    render(<PatternPicker patterns={[{ name: "Tree", pattern }]} />);
    expect(screen.queryByRole("alert")).toBeNull();
    await waitFor(
      () => expect(screen.getByRole("radio").querySelector("path")).not.toBeNull(),
      PATIENT,
    );
  });

  test("can be the editor's stamp", async () => {
    const { LifeEditor, useLife } = await freshLibrary();
    const Editor = () => <LifeEditor life={useLife()} stamp={pattern} />;
    render(<Editor />);
    expect(screen.queryByRole("alert")).toBeNull();
    await screen.findByRole("button", { name: "Stamp", pressed: true }, PATIENT);
  });
});
