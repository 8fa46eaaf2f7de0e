import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeBackground, type LifeBackgroundProps } from "react-lifeboard";
import { census, describePattern } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { eventually, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, number } from "../support/board-args";
import { componentSnippet, explain, storySoup } from "../support/snippet";
import { playerStory } from "../support/story-kinds";

export default {
  title: "Explore/Variations/Rule Families",
  id: "variations-rule-families",
} satisfies Meta;

const FIELD = { width: 96, height: 60 };

const { rule, speed, cellShape } = BOARD_ARG_TYPES;

const backgroundStory = (
  text: string,
  args: LifeBackgroundProps,
): StoryObj<LifeBackgroundProps> => ({
  args: { ...args, interactive: true, style: { opacity: 1 } },
  argTypes: { rule, speed, cellShape, cellSize: number, style: { table: { disable: true } } },
  parameters: { ...explain(text, componentSnippet("LifeBackground")), wide: true },
  render: (current) => (
    <div className="night-sky">
      <LifeBackground {...current} />
    </div>
  ),
  play: underTest(async ({ canvas }) => {
    await expect(canvas.queryByRole("alert")).toBeNull();
    // jsdom has no layout, so a background cannot measure its box there.
    if (typeof ResizeObserver === "function")
      await eventually(() => canvas.getByRole("button", { name: /the background/ }));
  }),
});

export const BriansBrain = {
  ...backgroundStory(
    "Under a Generations rule, a cell passes through dying states before it is dead. In Brian Silverman's rule `/2/3`, no cell survives, and each spends one generation dying, which blocks a birth there. As a result, almost every pattern moves. Move the pointer to add cells.",
    { rule: "Brian's Brain", cellSize: 7, cellShape: "round", speed: 15 },
  ),
  name: "Brian's Brain",
};

export const StarWars = backgroundStory(
  "In Mirek Wojtowicz's rule `345/2/4`, cells can survive, and a cell that dies passes through two dying states. Small patterns fly between fixed structures. `--life-alive` and `--life-fading` set the colors.",
  { rule: "Star Wars", cellSize: 6, speed: 20 },
);

export const Fireworks = playerStory({
  text: "In John Elliott's rule `2/13/21`, a cell passes through 19 dying states before it is dead. Their colors fade step by step from the live color. This game starts from three cells.",
  args: {
    pattern: "x = 61, y = 31\n44bo11$o19$60bo!",
    rule: "Fireworks",
    edges: "dead",
    width: 160,
    height: 100,
    grid: false,
    cellGap: 0,
    renderer: "canvas",
    speed: 20,
  },
  check: (world) => expect(Math.max(...world.step(30).rows().flat())).toBe(20),
});

export const BoscosBugs = {
  ...playerStory({
    text: "A Larger than Life rule counts many more than eight neighbors. Under Kellie Evans's `R5,C0,M1,S34..58,B34..45,NM`, each cell has 120 neighbors. Random cells gather into shapes called bugs, which move, collide and divide.",
    args: {
      pattern: storySoup({ width: 240, height: 150, density: 0.5, seed: 278 }),
      rule: "Bosco's Rule",
      grid: false,
      cellGap: 0,
      trail: true,
      speed: 20,
      loop: 1200,
    },
    check: (world) => expect(describePattern(census(world.step(300)))).toMatch(/spaceship/),
  }),
  name: "Bosco's Bugs",
};

export const Isotropic = playerStory({
  text: "In an isotropic rule, letters select arrangements of neighbors, and not only their number. `B3/S23-a4ei6` is close to Conway's rule, but under it six cells draw two Sierpinski triangles. Daniel R. Collazo found this pattern.",
  args: {
    pattern: ".OO\nO.O\n.OO",
    rule: "B3/S23-a4ei6",
    edges: "infinite",
    camera: "fit",
    ...FIELD,
    grid: false,
    speed: 60,
    loop: 1500,
  },
  check: (world) => expect(world.step(400).population).toBeGreaterThan(200),
});
