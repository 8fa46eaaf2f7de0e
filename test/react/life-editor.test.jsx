import { fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createRef, StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { LifeEditor, useLife } from "react-lifeboard";
import { EDITOR_LABELS } from "../../src/react/editor/labels.js";
import { surface } from "../support/keyboard.js";

function Editor({ options, editorRef, ...props }) {
  const life = useLife({ width: 7, height: 5, ...options });
  return (
    <>
      <LifeEditor life={life} ref={editorRef} {...props} />
      <pre data-testid="cells">{String(life.world)}</pre>
    </>
  );
}

const mount = (props) => render(<Editor {...props} />, { wrapper: StrictMode });
const rows = () => screen.getByTestId("cells").textContent.split("\n");

test("a keyboard user can draw, hear each cell described, undo, and tab out of the editor", async () => {
  mount({ tools: [] });
  await userEvent.tab();
  await userEvent.keyboard(" {ArrowRight} {ArrowDown}");
  expect(rows()[2]).toBe("...OO..");
  expect(screen.getByRole("status")).toHaveTextContent("Column 4, row 3: dead, 2 neighbors");
  await userEvent.keyboard("{Control>}z{/Control}");
  expect(screen.getByRole("status")).toHaveTextContent("Column 4, row 3: dead, 1 neighbor");
  await userEvent.keyboard("{Control>}y{/Control}");
  await userEvent.tab();
  expect(document.body).toHaveFocus();
  await userEvent.keyboard(" {Control>}z{/Control}");
  expect(rows()[2]).toBe("...OO..");
});

test("the stamp prop activates the stamp tool, and the toolbar rotates the stamp", async () => {
  const { rerender } = mount({ stamp: "OOO" });
  expect(screen.getByRole("button", { name: "Stamp" })).toHaveAttribute("aria-pressed", "true");
  await userEvent.click(screen.getByRole("button", { name: "Turn the stamp" }));
  rerender(<Editor stamp="OOO" />);
  fireEvent.keyDown(surface(), { key: "Enter" });
  expect(rows()).toEqual([".......", "...O...", "...O...", "...O...", "......."]);
  rerender(<Editor stamp="toad" />);
  expect(screen.getByRole("combobox")).toHaveValue("toad");
});

test("the toolbar is one tab stop, and the arrow keys move within it", async () => {
  mount({ tools: ["draw", "stampChoice", "zoomIn"] });
  await userEvent.tab();
  await userEvent.keyboard("{ArrowRight}{ArrowRight}");
  expect(screen.getByRole("button", { name: "Zoom in" })).toHaveFocus();
  await userEvent.tab();
  expect(surface()).toHaveFocus();
});

test.each([
  [{ stamp: "glidr" }, /nearest names are glider/],
  [{ tools: ["brush"] }, /Each item of tools must be one of draw/],
  [{ cellSize: -1 }, /cellSize must be/],
  [{ options: { rule: "B9" } }, /9 neighbors/],
])("bad props %j are shown and reported", (props, message) => {
  const onError = vi.fn();
  const { rerender } = render(<Editor {...props} onError={onError} />);
  rerender(<Editor {...props} onError={onError} />);
  expect(screen.getByRole("alert")).toHaveTextContent(message);
  expect(onError).toHaveBeenCalledOnce();
});

test("a stamp that does not fit changes nothing, and the next load clears its error", () => {
  const { rerender } = mount({ stamp: "pulsar" });
  fireEvent.keyDown(surface(), { key: " " });
  expect(screen.getByRole("alert")).toHaveTextContent("13 by 13 cells, but the board is 7 by 5");
  expect(rows().join("")).not.toContain("O");
  rerender(<Editor stamp="pulsar" options={{ width: 20, height: 20 }} />);
  expect(screen.queryByRole("alert")).toBeNull();
});

test("a click without layout and an unavailable clipboard leave the board unchanged", async () => {
  mount();
  await userEvent.click(surface());
  await userEvent.click(screen.getByRole("button", { name: "Copy as RLE" }));
  expect(await screen.findByText(/No clipboard access/)).toBeVisible();
  expect(rows().join("")).not.toContain("O");
});

test("the editor forwards its ref and attributes, and the app's handler can cancel a shortcut", () => {
  const editorRef = createRef();
  mount({ editorRef, className: "mine", onKeyDown: (event) => event.preventDefault() });
  expect(editorRef.current).toHaveClass("mine");
  fireEvent.keyDown(surface(), { key: "p" });
  expect(screen.getByRole("button", { name: "Draw" })).toHaveAttribute("aria-pressed", "true");
});

test("the labels prop can replace every text", () => {
  const labels = Object.fromEntries(
    Object.entries(EDITOR_LABELS).map(([key, word]) => [key, word.call ? () => "字" : "字"]),
  );
  const editorRef = createRef();
  mount({ labels, editorRef });
  fireEvent.keyDown(surface(), { key: "ArrowUp" });
  const spoken = editorRef.current.innerHTML.match(
    /(?<= (aria-label|aria-description|title|label)=")[^"]+/g,
  );
  expect(editorRef.current.textContent + spoken).not.toMatch(/[a-z]/);
});

test("the editor hydrates from the server's HTML", () => {
  const container = document.body.appendChild(document.createElement("div"));
  const page = <Editor options={{ pattern: "blinker" }} />;
  container.innerHTML = renderToString(page);
  expect(screen.getByRole("img", { name: /3 live cells/ })).toBeInTheDocument();
  const onRecoverableError = vi.fn();
  render(page, { container, hydrate: true, onRecoverableError });
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test("shortcuts work on a non-Latin keyboard", () => {
  mount();
  fireEvent.keyDown(surface(), { key: " " });
  expect(rows().join("")).toContain("O");
  fireEvent.keyDown(surface(), { key: "я", code: "KeyZ", ctrlKey: true });
  expect(rows().join("")).not.toContain("O");
  fireEvent.keyDown(surface(), { key: "з", code: "KeyP" });
  expect(screen.getByRole("button", { name: "Pan" })).toHaveAttribute("aria-pressed", "true");
});

test("text is pasted even if the clipboard also holds an image", () => {
  mount();
  const files = [new File([""], "image.png", { type: "image/png" })];
  fireEvent.paste(surface(), { clipboardData: { files, getData: () => "3o!" } });
  fireEvent.keyDown(surface(), { key: " " });
  expect(rows()[2]).toBe("..OOO..");
});

test.each([
  ["ltr", "ArrowRight"],
  ["rtl", "ArrowLeft"],
])("in %s text, %s focuses the toolbar's next button", (direction, key) => {
  mount();
  const toolbar = screen.getByRole("toolbar");
  toolbar.style.direction = direction;
  const [first, second] = toolbar.querySelectorAll("button");
  fireEvent.keyDown(first, { key });
  expect(second).toHaveFocus();
});
