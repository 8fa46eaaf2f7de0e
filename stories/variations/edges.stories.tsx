import type { Meta } from "@storybook/react-vite";
import { identify, type Edges, type World } from "react-lifeboard/core";
import { expect } from "storybook/test";
import type { Panel } from "../support/comparison";
import { comparisonStory, playerStory } from "../support/story-kinds";

export default { title: "Explore/Variations/Edges", id: "variations-edges" } satisfies Meta;

/** Returns a glider to the right of the center, so that it reaches a side and not a corner. */
const glider = (side: number) =>
  `x = ${side}, y = ${side}\n3$${side - 9}bo$${side - 8}bo$${side - 10}b3o!`;

const SMALL = { pattern: glider(20), width: 20, height: 20, speed: 20, trail: true };
const WIDE = { ...SMALL, width: 30 };

/** On this board, the glider reaches the bottom edge first. */
const LOW = { ...WIDE, pattern: "glider", height: 18 };

const getDirection = (world: World) => {
  const { dx, dy } = identify(world);
  return [dx, dy];
};

const NOTES: Record<Edges, string> = {
  torus: "The glider comes back on the opposite side.",
  dead: "The glider breaks up and leaves a block.",
  alive: "Cells are born along the edges, and spread inward.",
  bounce: "The glider is reflected.",
  margin: "The glider leaves the board intact.",
  infinite: "The camera follows the glider.",
  sphere: "The right side joins the bottom, and the top joins the left side.",
  klein: "The top joins the bottom, mirrored.",
  "cross-surface": "Each side joins the opposite side, mirrored.",
  tube: "The top joins the bottom. The width is infinite.",
  corridor: "The top and bottom are dead walls. The width is infinite.",
};

const panel = (edges: Edges, size = SMALL): Panel => ({
  title: edges,
  note: NOTES[edges],
  args: { ...size, edges },
});

export const SideBySide = comparisonStory({
  text: "`edges` sets what happens at the edge of the board. Each board here starts with the same glider, a small pattern that moves diagonally.",
  minWidth: 185,
  panels: (Object.keys(NOTES) as Edges[]).map((edges) => panel(edges)),
  async check(worldOf) {
    const later = (edges: Edges) => worldOf(edges).step(160).population;
    await expect((["torus", "bounce", "infinite", "klein"] as const).map(later)).toEqual([
      5, 5, 5, 5,
    ]);
    await expect([later("dead"), later("margin")]).toEqual([4, 0]);
  },
});

export const BounceAndAlive = comparisonStory({
  text: "A border of live cells is often said to reflect gliders, but it does not. Each edge cell except the corners has three live neighbors, so it is born at once, and the activity spreads inward. To reflect gliders, use `bounce`.",
  panels: [panel("bounce", WIDE), panel("alive", { ...WIDE, speed: 8 })],
  async check(worldOf) {
    await expect(worldOf("bounce").step(2000).population).toBe(5);
    await expect(worldOf("alive").step().population).toBe(5 + 2 * 28 + 2 * 18);
  },
});

export const SeveralShips = playerStory({
  text: "Under `bounce`, an object that touches a wall is briefly simulated by itself, and is mirrored if it is a moving pattern. These four gliders return to their starting places every 384 generations. Gliders that meet still collide as usual.",
  args: {
    pattern:
      "#CXRLE Pos=-12,-9\nx = 26, y = 19, rule = B3/S23:P51,27\n3o$o$bo3$7bo$6bo16b3o$6b3o14bo$24bo8$8bo$9bo$7b3o!",
    edges: "bounce",
    speed: 20,
    trail: true,
  },
  check: (world) => expect(String(world.step(384))).toBe(String(world)),
});

export const Dead = playerStory({
  text: "With `dead` edges, every cell outside the board stays dead. The glider needs cells to be born there, so it breaks up and leaves a block of four cells.",
  args: { ...LOW, edges: "dead", speed: 15, loop: 90 },
  check: (world) => expect(String(world.step(80))).toMatch(/^[.\n]*OO[.\n]{29}OO[.\n]*$/),
});

export const Margin = playerStory({
  text: "With `margin` edges, a hidden band of cells surrounds the board, and an object that has crossed it is removed whole. This pattern makes gliders forever, and the picture matches what an infinite board would show.",
  args: {
    pattern: "gosper-glider-gun",
    edges: "margin",
    width: 54,
    height: 34,
    speed: 20,
    trail: true,
  },
  check: (world) => expect(String(world.step(900))).toBe(String(world.step(300))),
});

export const Infinite = playerStory({
  text: "An `infinite` board has no edges, and `width` and `height` set only the size of the view. Only the areas that have live cells are stored, so distance costs no memory or time.",
  args: { pattern: "spaceship", edges: "infinite", width: 30, height: 18, trail: true },
  check: (world) => expect(world.step(4000).bounds!.x - world.bounds!.x).toBe(2000),
});

export const Sphere = playerStory({
  text: "On a `sphere`, the top joins the left side and the right side joins the bottom, so the board must be square. A glider that leaves on the right comes back at the bottom.",
  args: { ...SMALL, edges: "sphere", speed: 15, cellSize: 21 },
  check: (world) => expect(getDirection(world.step(52))).toEqual([1, -1]),
});

export const KleinBottle = playerStory({
  text: "On a Klein bottle, the left side joins the right side, and the top joins the bottom with a twist. A glider that leaves at the bottom comes back mirrored.",
  args: { ...LOW, edges: "klein", speed: 15 },
  check: (world) => expect(getDirection(world.step(52))).toEqual([-1, 1]),
});

export const CrossSurface = playerStory({
  text: "On a `cross-surface`, each side joins the opposite side with a twist, so the glider is mirrored at every crossing.",
  args: { ...SMALL, edges: "cross-surface", speed: 15, cellSize: 21 },
  check: (world) => expect(getDirection(world.step(52))).toEqual([1, -1]),
});

export const ShiftedTorus = playerStory({
  text: "A torus is a board whose opposite sides are joined. A rule can name its board with a suffix, as in the Life program Golly. `:T30,18+5` is a 30 by 18 torus whose sides are shifted by five cells, so the spaceship comes back on another row each time.",
  args: { pattern: "spaceship", rule: "B3/S23:T30,18+5", speed: 20, trail: true },
  check: (world) =>
    expect(world.step(60).bounds).toEqual({ ...world.bounds, y: world.bounds!.y + 5 }),
});

export const Tube = playerStory({
  text: "A `tube` joins the top to the bottom, and is infinitely wide. The rule suffix for this tube is `:T0,51`. This ring of cells becomes a wave that moves one cell per generation, and the camera follows it. Tony Smith found that it leaves pulsars, which are patterns that repeat every three generations.",
  args: {
    pattern: `x = 2, y = 51\n${"bo$bo$bo$bo$bo$bo$bo$bo$2o$bo$bo$bo$bo$bo$bo$bo$bo$".repeat(3)}!`,
    edges: "tube",
    width: 200,
    height: 51,
    grid: false,
    colorBy: "age",
    speed: 20,
    loop: 1200,
  },
  check: (world) => expect(world.step(600).bounds!.width - world.step(500).bounds!.width).toBe(100),
});
