// Boards of every kind that the reference knows, for property tests.
import fc from "fast-check";

const oddSide = (min, max) =>
  fc.integer({ min: min >> 1, max: max >> 1 }).map((half) => 2 * half + 1);

export const anyBoard = (shapes, min = 3) =>
  fc
    .tuple(fc.constantFrom(...shapes), oddSide(min, 71), oddSide(min, 19))
    .map(([shape, width, height]) => {
      const board = { width: shape.edges === "sphere" ? height : width, height, ...shape };
      return { ...board, suffix: shape.suffix?.(board) ?? "" };
    });

export const plain = (...names) => names.map((edges) => ({ edges }));
export const BOUNDED = [
  ...plain("torus", "dead", "alive", "sphere", "klein", "cross-surface"),
  { edges: "torus", shift: 2, suffix: ({ width, height }) => `:T${width}+2,${height}` },
];
export const TUBES = [
  ...plain("tube", "corridor"),
  { edges: "tube", sideways: true, suffix: ({ width }) => `:T${width},0` },
  { edges: "corridor", sideways: true, suffix: ({ width }) => `:P${width},0` },
];
