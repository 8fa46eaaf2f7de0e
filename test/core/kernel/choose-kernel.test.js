import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";

const R_PENTOMINO = { pattern: "b2o$2o$bo!" };
const LARGE_TORUS = { ...R_PENTOMINO, width: 700, height: 700 };

let core;
beforeEach(async () => {
  vi.resetModules();
  core = await import("react-lifeboard/core");
});
afterEach(() => vi.unstubAllGlobals());

/** The R-pentomino has 121 cells at generation 100. */
const populations = () =>
  [R_PENTOMINO, LARGE_TORUS].map((options) => core.createWorld(options).step(100).population);

/** Records the names of the WebAssembly functions that are called. */
function watchWebAssembly() {
  const called = new Set();
  const real = WebAssembly;
  const watched = ([name, value]) => [
    name,
    typeof value === "function" ? (...inputs) => (called.add(name), value(...inputs)) : value,
  ];
  function Instance(...inputs) {
    return {
      exports: Object.fromEntries(
        Object.entries(new real.Instance(...inputs).exports).map(watched),
      ),
    };
  }
  vi.stubGlobal("WebAssembly", Object.create(real, { Instance: { value: Instance } }));
  return called;
}

describe("setKernel", () => {
  it("runs SIMD correctly when its first work is another rule on the plane", () => {
    core.setKernel("simd");
    expect(core.createWorld({ pattern: "replicator" }).step(12).population).toBe(24);
  });

  it('runs WebAssembly under "simd", even for the smallest board', () => {
    const called = watchWebAssembly();
    core.setKernel("simd");
    core.createWorld({ pattern: "blinker" }).step();
    core.createWorld(R_PENTOMINO).step();
    expect([...called]).toEqual(["conwayRows", "conwayTiles"]);
  });

  it('uses WebAssembly under "auto" only for large work', () => {
    const called = watchWebAssembly();
    core.createWorld({ pattern: "pulsar" }).step();
    expect([...called]).toEqual([]);
    core.createWorld(LARGE_TORUS).step();
    expect([...called]).toEqual(["conwayRows"]);
  });

  it('never uses WebAssembly under "typescript"', () => {
    const get = vi.fn();
    vi.stubGlobal("WebAssembly", new Proxy({}, { get }));
    core.setKernel("typescript");
    expect(populations()).toEqual([121, 121]);
    expect(get).not.toHaveBeenCalled();
  });

  it("falls back, and tries only once, where the page forbids WebAssembly", () => {
    const Module = vi.fn(function () {
      throw new Error("Refused by the Content Security Policy");
    });
    vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { Module: { value: Module } }));
    expect(populations()).toEqual([121, 121]);
    expect(Module).toHaveBeenCalledOnce();
  });

  it("falls back where there is no WebAssembly", () => {
    vi.stubGlobal("WebAssembly", undefined);
    core.setKernel("simd");
    expect(populations()).toEqual([121, 121]);
  });

  it("lets components fetch the SIMD kernel, and step without it until it arrives", async () => {
    const { createLifeState } = await import("react-lifeboard");
    const called = watchWebAssembly();
    const halfway = createLifeState(LARGE_TORUS).world.step(50);
    expect([...called]).toEqual([]);
    await vi.dynamicImportSettled();
    expect(halfway.step(50).population).toBe(121);
    expect([...called]).toEqual(["conwayRows"]);
  });

  it("can switch kernels in the middle of a run", () => {
    let world = core.createWorld(R_PENTOMINO);
    while (world.generation < 1103) {
      core.setKernel(world.generation % 3 ? "simd" : "typescript");
      world = world.step();
    }
    expect(world.population).toBe(116);
  });

  it("rejects an unknown kernel", () => {
    expect(() => core.setKernel("gpu")).toThrow(/auto, typescript, simd, not "gpu"/);
  });
});
