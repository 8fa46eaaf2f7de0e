import type { Meta } from "@storybook/react-vite";
import { identify, type Edges, type World } from "react-lifeboard/core";
import { expect } from "storybook/test";
import type { Panel } from "../support/comparison";
import { comparisonStory, playerStory } from "../support/story-kinds";

export default { title: "Variations/Edges" } satisfies Meta;

/** A glider to the right of the middle, so that it meets a side and not a corner. */
const glider = (side: number) =>
  `x = ${side}, y = ${side}\n3$${side - 9}bo$${side - 8}bo$${side - 10}b3o!`;

const SMALL = { pattern: glider(20), width: 20, height: 20, speed: 20, trail: true };
const WIDE = { ...SMALL, width: 30 };

/** Here it meets the floor. */
const LOW = { ...WIDE, pattern: "glider", height: 18 };

const heading = (world: World) => {
  const { dx, dy } = identify(world);
  return [dx, dy];
};

const NOTES: Record<Edges, string> = {
  torus: "It comes in on the opposite side.",
  dead: "It breaks up, and leaves a block.",
  alive: "The rim catches fire before it arrives.",
  bounce: "It becomes its mirror image.",
  margin: "It flies out, whole.",
  infinite: "The camera goes with it.",
  sphere: "Right joins bottom, and top joins left.",
  klein: "Top and bottom join with a twist.",
  "cross-surface": "Both pairs of sides join with a twist.",
  tube: "Top joins bottom, and the sides never come.",
  corridor: "Dead walls above and below, and no end.",
};

const panel = (edges: Edges, size = SMALL): Panel => ({
  title: edges,
  note: NOTES[edges],
  args: { ...size, edges },
});

export const SideBySide = comparisonStory({
  text: "The same glider under every value of `edges`.",
  least: 185,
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
  text: "A living border is often said to reflect ships. It does not: each rim cell but the corners has three live neighbours, so the rim is born at once and burns inward. `bounce` is the reflection that people expect.",
  panels: [panel("bounce", WIDE), panel("alive", { ...WIDE, speed: 8 })],
  async check(worldOf) {
    await expect(worldOf("bounce").step(2000).population).toBe(5);
    await expect(worldOf("alive").step().population).toBe(5 + 2 * 28 + 2 * 18);
  },
});

export const SeveralShips = playerStory({
  text: "Four gliders under `bounce`. Whatever touches a wall is run alone for a moment; if it travels, it is mirrored. These four are back where they began every 384 generations, but ships that meet will collide as they always do.",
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
  text: "Beyond the board all is dead. The cells that the glider needs there are never born, so it breaks up and leaves a block.",
  args: { ...LOW, edges: "dead", speed: 15, loop: 90 },
  check: (world) => expect(String(world.step(80))).toMatch(/^[.\n]*OO[.\n]{29}OO[.\n]*$/),
});

export const Margin = playerStory({
  text: "A hidden band lies round the board, and what has crossed it is removed whole. The gun fires for ever, and what you see is just what the endless plane would show.",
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
  text: "There is no edge: `width` and `height` are only the window. The plane keeps just the tiles that have something in them, so distance costs nothing.",
  args: { pattern: "spaceship", edges: "infinite", width: 30, height: 18, trail: true },
  check: (world) => expect(world.step(4000).bounds!.x - world.bounds!.x).toBe(2000),
});

export const Sphere = playerStory({
  text: "The top joins the left side and the right side joins the bottom, which needs a square board. A glider that leaves on the right comes up through the floor.",
  args: { ...SMALL, edges: "sphere", speed: 15, cellSize: 21 },
  check: (world) => expect(heading(world.step(52))).toEqual([1, -1]),
});

export const KleinBottle = playerStory({
  text: "The sides wrap as on a torus, but the top and bottom join with a twist. A glider that leaves through the floor comes back mirrored.",
  args: { ...LOW, edges: "klein", speed: 15 },
  check: (world) => expect(heading(world.step(52))).toEqual([-1, 1]),
});

export const CrossSurface = playerStory({
  text: "Both pairs of sides join with a twist, so every crossing mirrors the glider.",
  args: { ...SMALL, edges: "cross-surface", speed: 15, cellSize: 21 },
  check: (world) => expect(heading(world.step(52))).toEqual([1, -1]),
});

export const ShiftedTorus = playerStory({
  text: "A rule can name its board with Golly's suffix. `:T30,18+5` shifts the sides by five cells where they join, so the ship comes back on another row each time.",
  args: { pattern: "spaceship", rule: "B3/S23:T30,18+5", speed: 20, trail: true },
  check: (world) =>
    expect(world.step(60).bounds).toEqual({ ...world.bounds, y: world.bounds!.y + 5 }),
});

export const Tube = playerStory({
  text: "A tube joins top and bottom, and has no end to either side. Golly writes it as `:T0,51`. A ring round it with a few cells more becomes a wave that runs at the speed of light, and the camera goes along. Tony Smith found the pulsars that it leaves.",
  args: {
    pattern: `x = 2, y = 51\n${"bo$bo$bo$bo$bo$bo$bo$bo$2o$bo$bo$bo$bo$bo$bo$bo$bo$".repeat(3)}!`,
    edges: "tube",
    width: 120,
    height: 51,
    grid: false,
    colorBy: "age",
    speed: 20,
    loop: 1200,
  },
  check: (world) => expect(world.step(600).bounds!.width - world.step(500).bounds!.width).toBe(100),
});
