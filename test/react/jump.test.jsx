import { act, render, renderHook, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { Activity, StrictMode, useEffect, useTransition } from "react";
import { LifeBoard, LifeControls, PopulationChart, useLife } from "react-lifeboard";
import { soup } from "react-lifeboard/core";
import { expect, test } from "vitest";

const GUN = { pattern: "gosper-glider-gun", edges: "infinite" };
// This pattern never settles, so a long jump does not finish during a test.
const ENDLESS = { pattern: soup({ width: 64, height: 64 }), rule: "B34/S34" };
const mount = (initialProps) => renderHook(useLife, { initialProps, wrapper: StrictMode }).result;

test("jumpTo goes to an absolute generation, forward or back", async () => {
  const life = mount(GUN);
  await act(() => life.current.jumpTo(3e10));
  expect(life.current).toMatchObject({
    generation: 3e10,
    population: 36 + 5e9,
    jumping: null,
    canBack: false,
  });
  await act(() => life.current.jumpTo(300));
  expect(life.current).toMatchObject({ generation: 300, population: 36 + 50 });
});

test("a jump starts from a pattern that was loaded just before it", async () => {
  const life = mount(GUN);
  await act(() => {
    life.current.load({ pattern: "acorn" });
    return life.current.jumpTo(1e6);
  });
  expect(life.current.population).toBe(633);
});

test("a jump from a mount effect survives StrictMode", async () => {
  const { result } = renderHook(
    () => {
      const life = useLife({ pattern: "acorn" });
      const { jumpTo } = life;
      useEffect(() => void jumpTo(1e6), [jumpTo]);
      return life;
    },
    { wrapper: StrictMode },
  );
  await waitFor(() => expect(result.current.population).toBe(633), { timeout: 30_000 });
});

test.each([
  ["cancelled", (life) => life.cancelJump(), 0],
  ["interrupted by a step", (life) => life.step(), 1],
])("a jump that is %s ends without a result or an error", async (_, interrupt, generation) => {
  const life = mount(ENDLESS);
  let ended;
  act(() => void (ended = life.current.jumpTo(1e15)));
  expect(life.current.jumping).toEqual({ generation: 1e15, progress: expect.closeTo(0) });
  act(() => interrupt(life.current));
  await act(() => ended);
  expect(life.current).toMatchObject({ generation, jumping: null, error: null });
});

test("unmounting ends a jump", async () => {
  const { result, unmount } = renderHook(() => useLife(ENDLESS));
  let ended;
  act(() => void (ended = result.current.jumpTo(1e15)));
  unmount();
  await expect(ended).resolves.toBeUndefined();
});

test.each([
  ["invalid-option", -1, {}],
  ["out-of-memory", 1e9, { maxMemory: 1000 }],
])("a failed jump gives %s, and keeps the world", async (code, generation, options) => {
  const life = mount(GUN);
  const { world } = life.current;
  await act(() => life.current.jumpTo(generation, options));
  expect(life.current.error.code).toBe(code);
  expect(life.current.world).toBe(world);
});

function Page(options) {
  const life = useLife(options);
  return (
    <>
      <LifeControls life={life} />
      <PopulationChart life={life} />
      {["follow", "fit", "split"].map((camera) => (
        <LifeBoard key={camera} life={life} camera={camera} title={camera} />
      ))}
    </>
  );
}

test("every camera draws a world of billions of cells, which can still be stepped", async () => {
  render(<Page {...GUN} />);
  await userEvent.type(screen.getByRole("textbox", { name: "Go to generation" }), "3e10{Enter}");
  await screen.findAllByRole("img", { name: /5,000,000,036 live cells/ }, { timeout: 30_000 });
  await userEvent.click(screen.getByRole("button", { name: "Step" }));
  for (const camera of ["follow", "fit", "split"]) {
    expect(screen.getByTitle(camera).querySelector("g[transform] > path[d^=M]")).not.toBeNull();
  }
});

test("the controls show a jump's progress, and cancel it", async () => {
  render(<Page {...ENDLESS} />);
  await userEvent.type(screen.getByRole("textbox"), "1,000,000,000,000{Enter}");
  expect(screen.getByRole("progressbar")).toBeVisible();
  await userEvent.click(screen.getByRole("button", { name: "Cancel" }));
  expect(screen.queryByRole("progressbar")).toBeNull();
  expect(screen.getByTitle("fit")).toHaveAttribute("data-generation", "0");
});

test("a double click on Go does not cancel the jump", async () => {
  render(<Page {...ENDLESS} />);
  await userEvent.type(screen.getByRole("textbox"), "1e12");
  await userEvent.dblClick(screen.getByRole("button", { name: "Go" }));
  expect(screen.getByRole("progressbar")).toBeVisible();
});

test("a jump backward keeps the last edit, and cannot go to before that edit", async () => {
  const life = mount({ width: 20, height: 20, startAt: 10 });
  act(() =>
    life.current.set(
      [
        [5, 5],
        [6, 5],
        [7, 5],
      ],
      1,
    ),
  );
  for (const generation of [1000, 500]) await act(() => life.current.jumpTo(generation));
  expect(life.current).toMatchObject({ generation: 500, population: 3 });
  await act(() => life.current.jumpTo(5));
  expect(life.current.error.message).toMatch(/changed at generation 10/);
  expect(life.current.generation).toBe(500);
});

test("a jump that starts inside a transition finishes", async () => {
  const { result } = renderHook(() => ({
    life: useLife({ pattern: "acorn" }),
    start: useTransition()[1],
  }));
  act(() => result.current.start(() => void result.current.life.jumpTo(1e6)));
  await waitFor(() => expect(result.current.life.population).toBe(633), { timeout: 30_000 });
});

test("a jump that is interrupted before any render still resolves its promise", async () => {
  const life = mount(ENDLESS);
  let ended;
  act(() => {
    ended = life.current.jumpTo(1e15);
    life.current.clear();
  });
  await act(() => ended);
  expect(life.current).toMatchObject({ population: 0, jumping: null });
});

test.each(["max", "space-rake"])(
  "the cameras find %s at generation one billion",
  async (pattern) => {
    render(<Page pattern={pattern} />);
    await userEvent.type(screen.getByRole("textbox"), "1e9{Enter}");
    await screen.findAllByRole("img", { name: /at generation 1,000,000,000/ }, { timeout: 30_000 });
    await userEvent.click(screen.getByRole("button", { name: "Step" }));
    for (const camera of ["follow", "fit", "split"]) {
      expect(screen.getByTitle(camera).querySelector("g[transform] > path[d^=M]")).not.toBeNull();
    }
  },
);

test("a jump after unmounting does not start", async () => {
  const { result, unmount } = renderHook(() => useLife(ENDLESS));
  unmount();
  await expect(result.current.jumpTo(1e15)).resolves.toBeUndefined();
});

test("a jump finishes while its Activity is hidden", async () => {
  let mode = "visible";
  const wrapper = ({ children }) => <Activity mode={mode}>{children}</Activity>;
  const { result, rerender } = renderHook(() => useLife({ pattern: "acorn" }), { wrapper });
  let ended;
  act(() => void (ended = result.current.jumpTo(1e6)));
  mode = "hidden";
  rerender();
  await act(() => ended);
  mode = "visible";
  rerender();
  expect(result.current).toMatchObject({ generation: 1e6, population: 633, jumping: null });
});

test("an expensive step back runs as a jump, and a second step back counts from that jump's target", async () => {
  const pattern = soup({ width: 512, height: 512 });
  const life = mount({ pattern });
  act(() => life.current.step(2000));
  act(() => life.current.back());
  expect(life.current).toMatchObject({ generation: 2000, jumping: { generation: 1999 } });
  act(() => life.current.back());
  await waitFor(() => expect(life.current.jumping).toBeNull(), { timeout: 30_000 });
  expect(String(life.current.world)).toBe(String(life.current.origin.step(1998)));
  act(() => life.current.back());
  expect(life.current).toMatchObject({ generation: 1997, jumping: null });
});
