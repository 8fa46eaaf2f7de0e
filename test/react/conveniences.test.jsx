import { render, renderHook, screen, waitFor } from "@testing-library/react";
import {
  exportRle,
  exportSvg,
  exportSvgAsync,
  LifeBoard,
  LifeControls,
  LifeEditor,
  PanZoom,
  useIdentify,
  useLife,
} from "react-lifeboard";
import { census, censusAsync, createWorld, identify, soup } from "react-lifeboard/core";
import { snark } from "react-lifeboard/patterns";
import { expect, test } from "vitest";
import { EXHAUSTIVE } from "../support/tags.js";

test("identify and census take a name, text, rows or a Pattern", async () => {
  expect(identify("pulsar")).toMatchObject({ kind: "oscillator", period: 3 });
  expect(identify("bo$2bo$3o!")).toMatchObject({ kind: "spaceship", period: 4 });
  expect(census([[1, 1, 1]])[0].apgcode).toBe("xp2_7");
  await expect(censusAsync("pulsr")).rejects.toMatchObject({ code: "unknown-pattern" });
});

test("exports take any pattern, and an RLE file keeps a Pattern's author", async () => {
  expect(await exportSvgAsync(snark, { generations: 3 })).toBe(
    exportSvg(createWorld({ pattern: snark }), { generations: 3 }),
  );
  expect(await exportRle(snark).text()).toContain("#O Mike Playle");
});

test("equal string seeds give equal soups, and different seeds do not", () => {
  const [first, again, other] = ["ada", "ada", "daa"].map(
    (seed) => soup({ width: 9, height: 9, seed }).encoded,
  );
  expect([again === first, other === first]).toEqual([true, false]);
});

test(
  "useIdentify answers at once for a simple world, and later for a costly one",
  EXHAUSTIVE,
  async () => {
    const [glider, pentomino] = ["glider", "r-pentomino"].map((pattern) =>
      createWorld({ pattern }),
    );
    const { result, rerender } = renderHook(useIdentify, { initialProps: glider });
    expect(result.current.identity.kind).toBe("spaceship");
    rerender(pentomino);
    expect(result.current.world).toBe(glider);
    await waitFor(() => expect(result.current.identity.since).toBe(1103), { timeout: 30_000 });
  },
);

test("useIdentify returns an error for a rule that identify does not support", () => {
  const world = createWorld({ pattern: "glider", rule: "B03/S23" });
  expect(renderHook(() => useIdentify(world)).result.current.error.message).toMatch(/B0/);
});

test("the icons prop replaces every button's icon, and keeps the buttons' names", () => {
  const icons = new Proxy({}, { get: (_, name) => <i data-icon={name} /> });
  function Page() {
    const life = useLife({ pattern: "glider" });
    return (
      <>
        <LifeControls life={life} icons={icons} />
        <LifeEditor life={life} icons={icons} />
        <LifeBoard pattern="glider" icons={icons}>
          <PanZoom icons={icons} />
        </LifeBoard>
      </>
    );
  }
  const { container } = render(<Page />);
  expect(container.querySelectorAll("button svg, [icons]")).toHaveLength(0);
  for (const [name, icon] of [
    ["Play", "play"],
    ["Zoom in", "zoomIn"],
  ]) {
    expect(
      screen
        .getAllByRole("button", { name })
        .map((button) => button.querySelector("i").dataset.icon),
    ).toEqual([icon, icon]);
  }
});
