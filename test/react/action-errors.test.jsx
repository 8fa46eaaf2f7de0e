import { act, fireEvent, render, screen } from "@testing-library/react";
import { createRef, StrictMode, useImperativeHandle } from "react";
import { LifeBoard, LifeEditor, useLife } from "react-lifeboard";
import { describe, expect, test, vi } from "vitest";
import { advance } from "../support/browser-stubs.js";

function mount(Component, { options = { pattern: "block" }, ...props } = {}) {
  const lifeRef = createRef();
  function Page() {
    const life = useLife(options);
    useImperativeHandle(lifeRef, () => life);
    return <Component life={life} {...props} />;
  }
  render(<Page />, { wrapper: StrictMode });
  return (method, ...args) => act(() => lifeRef.current[method](...args));
}

const alert = () => screen.queryByRole("alert");
const closeButton = () => screen.queryByRole("button", { name: "Close this message" });

describe.each([LifeBoard, LifeEditor])("an action's error (%#)", (Component) => {
  test.each(["play", "pause", "step", "undo", "rewind", "dismissError"])(
    "is cleared by %s",
    (method) => {
      const run = mount(Component);
      run("step", -1);
      expect(alert()).toBeVisible();
      run(method);
      expect(alert()).toBeNull();
    },
  );

  test("has a close button that does not trigger the component's onClick", () => {
    const onClick = vi.fn();
    mount(Component, { onClick })("load", { pattern: "blok" });
    fireEvent.click(closeButton());
    expect(alert()).toBeNull();
    expect(onClick).not.toHaveBeenCalled();
  });

  test("goes only to onError if showErrors is false", () => {
    const onError = vi.fn();
    mount(Component, { showErrors: false, onError })("step", -1);
    expect(alert()).toBeNull();
    expect(onError).toHaveBeenCalledOnce();
  });

  test("can be dismissed, but an error in the options cannot", () => {
    mount(Component, { options: { pattern: "blok" } })("dismissError");
    expect(alert()).toBeVisible();
    expect(closeButton()).toBeNull();
  });
});

describe("the editor's status", () => {
  const stamp = () => fireEvent.keyDown(screen.getByRole("application"), { key: " " });
  const status = () => screen.getByRole("status").textContent;

  test.each([
    ["an undo", (run) => run("undo")],
    ["a load", (run) => run("load", { pattern: "pulsar" })],
    ["six seconds", () => advance(6000)],
  ])("is cleared after %s", (_, change) => {
    vi.useFakeTimers();
    const run = mount(LifeEditor, { stamp: "glider" });
    stamp();
    expect(status()).toBe("Glider stamped.");
    change(run);
    expect(status()).toBe("");
  });

  test("keeps the focus in the editor when a stamp's error is closed", () => {
    mount(LifeEditor, { stamp: "pulsar" });
    stamp();
    fireEvent.click(closeButton());
    expect(alert()).toBeNull();
    expect(screen.getByRole("application")).toHaveFocus();
  });

  test("lets the browser copy the text of an error message", () => {
    mount(LifeEditor)("step", -1);
    const clipboardData = { setData: vi.fn() };
    fireEvent.copy(alert(), { clipboardData });
    expect(clipboardData.setData).not.toHaveBeenCalled();
    fireEvent.copy(screen.getByRole("application"), { clipboardData });
    expect(clipboardData.setData).toHaveBeenCalledOnce();
  });

  test("reports an opened file, and the game is paused", async () => {
    vi.useFakeTimers();
    mount(LifeEditor, { title: "editor", options: { pattern: "block", speed: 10 } })("play");
    const editor = screen.getByTitle("editor");
    advance(1000);
    expect(editor).toHaveAttribute("data-generation", "10");

    fireEvent.drop(editor, { dataTransfer: { files: [new File(["3o!"], "three.rle")] } });
    await act(() => vi.advanceTimersByTimeAsync(0));
    expect(status()).toBe("Opened three.rle.");
    advance(1000);
    expect(editor).toHaveAttribute("data-generation", "0");
  });
});
