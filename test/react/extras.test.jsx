// What a browser bundle does, where a board fetches the rest of the library when it needs it.
import { act, render, screen } from "@testing-library/react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { afterEach, expect, test, vi } from "vitest";

const [PRELOAD, CHUNK] = ["preload", "chunk"].map((name) => `../../src/react/extras/${name}.js`);
const PATIENT = { timeout: 30_000 };

async function freshBoard(preload = "preload.browser") {
  vi.resetModules();
  if (preload === "preload") vi.doUnmock(PRELOAD);
  else vi.doMock(PRELOAD, () => import("../../src/react/extras/preload.browser.js"));
  return (await import("../../src/react/board/life-board.js")).LifeBoard;
}

afterEach(() => vi.doUnmock(CHUNK));

test("a named pattern on a torus waits for nothing", async () => {
  const LifeBoard = await freshBoard();
  render(<LifeBoard pattern="pulsar" />);
  expect(screen.getByRole("img")).toBeVisible();
});

test.each([
  { pattern: "bo$2bo$3o!" },
  { pattern: "acorn" },
  { pattern: "glider", edges: "bounce" },
])("%o appears when its code has arrived", async (props) => {
  const LifeBoard = await freshBoard();
  const onError = vi.fn();
  const { container } = render(<LifeBoard {...props} onError={onError} />);
  expect(container.firstChild).toBeEmptyDOMElement();
  expect(await screen.findByRole("img", {}, PATIENT)).toBeVisible();
  expect(onError).not.toHaveBeenCalled();
});

test("the server's picture stays meanwhile", async () => {
  const [ServerBoard, BrowserBoard] = [await freshBoard("preload"), await freshBoard()];
  const container = document.createElement("div");
  container.innerHTML = renderToString(<ServerBoard pattern="acorn" startAt={50} />);
  const served = container.querySelector("[role=img]");
  let root;
  act(() => void (root = hydrateRoot(container, <BrowserBoard pattern="acorn" startAt={50} />)));
  expect(container).toContainElement(served);
  await act(() => vi.dynamicImportSettled());
  expect(container).not.toContainElement(served);
  const pictures = [...container.querySelectorAll("[role=img] g")];
  expect(pictures).toEqual([...served.querySelectorAll("g")]);
  act(() => root.unmount());
});

test("a failed fetch shows a message", async () => {
  const LifeBoard = await freshBoard();
  vi.doMock(CHUNK, () => Promise.reject(new Error("offline")));
  render(<LifeBoard pattern="acorn" />);
  expect(await screen.findByRole("alert", {}, PATIENT)).toHaveTextContent("could not be fetched");
});

test("a quadtree pattern from another process is drawn", async () => {
  const { readPattern } = await import("react-lifeboard/core");
  const pattern = await readPattern(new Blob(["[M2]\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n"]));
  const LifeBoard = await freshBoard();
  render(<LifeBoard pattern={structuredClone(pattern)} />);
  expect(await screen.findByRole("img", { name: /5 live cells/ }, PATIENT)).toBeVisible();
});
