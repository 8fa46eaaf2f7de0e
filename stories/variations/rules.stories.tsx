import type { Meta } from "@storybook/react-vite";
import { LifeBoard } from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { expect, within } from "storybook/test";
import { RuleSwitches } from "../snippets/rule-switches";
import ruleSwitchesSource from "../snippets/rule-switches.tsx?raw";
import { boardsIn, eventually, generationOf, press, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES } from "../support/board-args";
import { embedSnippet, explain, storySoup } from "../support/snippet";
import { playerStory, type BoardStory } from "../support/story-kinds";

export default { title: "Explore/Variations/Rules", id: "variations-rules" } satisfies Meta;

const FIELD = { width: 96, height: 60 };

export const HighLife = {
  ...playerStory({
    text: "A rule lists the numbers of live neighbors with which a cell is born (B) or survives (S). Conway's rule is `B3/S23`, and HighLife is `B36/S23`. Under HighLife, these twelve cells become two copies of themselves in twelve generations.",
    args: {
      pattern: "replicator",
      rule: "HighLife",
      width: 72,
      height: 46,
      camera: "fit",
      speed: 15,
      trail: true,
      loop: 400,
    },
    check: (world) =>
      expect([0, 12, 36].map((generation) => world.step(generation).population)).toEqual([
        12, 24, 48,
      ]),
  }),
  name: "HighLife",
};

export const Seeds = playerStory({
  text: "Under `B2/S`, a cell is born if it has two live neighbors, and no cell ever survives. Even so, almost every pattern grows without limit.",
  args: {
    pattern: "2o$2bo$bo!",
    rule: "Seeds",
    edges: "dead",
    ...FIELD,
    grid: false,
    speed: 15,
    trail: true,
    loop: 160,
  },
  async check(world) {
    const [before, after] = [world.step(30), world.step(31)];
    await expect(after.population).toBeGreaterThan(50);
    await expect([...after.cells()].filter(([x, y]) => before.get(x, y))).toEqual([]);
  },
});

export const DayAndNight = playerStory({
  text: "`B3678/S34678` treats live and dead cells alike: if you invert a pattern, it behaves in the same way. An even mix of random cells separates into large live and dead areas.",
  args: {
    pattern: storySoup({ ...FIELD, density: 0.5 }),
    rule: "Day & Night",
    grid: false,
    speed: 20,
    loop: 700,
  },
  async check(world) {
    const negative = (picture: string) =>
      picture.replace(/[.O]/g, (cell) => (cell === "O" ? "." : "O"));
    const night = createWorld({ pattern: negative(String(world)), rule: world.rule, ...FIELD });
    await expect(String(night.step(20))).toBe(negative(String(world.step(20))));
  },
});

export const Maze = playerStory({
  text: "Under `B3/S12345`, a cell survives with one to five live neighbors. A pattern grows at its edge, and its inside settles into corridors.",
  args: {
    pattern: "r-pentomino",
    rule: "Maze",
    camera: "fit",
    ...FIELD,
    grid: false,
    speed: 20,
    // Later, the camera zooms out so far that the corridors merge into a solid area.
    loop: 140,
  },
  async check(world) {
    const [before, after] = [world.step(100), world.step(200)];
    const lasting = [...before.cells()].filter(([x, y]) => after.get(x, y));
    await expect(after.population).toBeGreaterThan(3 * before.population);
    await expect(lasting.length).toBeGreaterThan(0.8 * before.population);
  },
});

export const FourNeighbours = playerStory({
  text: "A rule that ends in `V` counts only the four neighbors that share a side with the cell. Under `B13/S13V`, every pattern repeatedly becomes four copies of itself.",
  args: {
    pattern: "glider",
    rule: "B13/S13V",
    width: 75,
    height: 75,
    cellSize: 6,
    grid: false,
    speed: 5,
    loop: 33,
  },
  check: (world) =>
    expect([8, 16].map((generation) => world.step(generation).population)).toEqual([20, 20]),
});

export const MakeYourOwn: BoardStory = {
  parameters: explain(
    "Choose the numbers of live neighbors with which a cell is born or survives, while the game runs. `life.configure` changes the rule, and keeps the cells and the generation.",
    ruleSwitchesSource,
  ),
  render: () => <RuleSwitches />,
  play: underTest(async ({ canvasElement }) => {
    const canvas = within(canvasElement);
    const board = boardsIn(canvasElement)[0]!;
    for (const rule of ["B36/S23", "B3/S23"]) {
      const before = generationOf(board);
      await press(canvas.getByRole("group", { name: "Born with" }), "6");
      await eventually(() => expect(canvas.getByText(rule)).toBeVisible());
      await expect(generationOf(board)).toBeGreaterThanOrEqual(before);
    }
  }),
};

export const Flashing = playerStory({
  text: "Under a rule with `B0`, a cell with no live neighbors is born, so the whole board can flash. Such a rule never starts automatically. Press Step, or press Play if flashing is safe for you.",
  args: { pattern: "glider", rule: "B017/S01", width: 30, height: 18, speed: 1 },
  async check(world, canvas) {
    await expect(within(canvas).getByRole("button", { name: "Play" })).toBeVisible();
    await expect(world.step().population).toBeGreaterThan(500);
  },
});

export const Unsupported: BoardStory = {
  args: { pattern: "glider", rule: "WireWorld" },
  argTypes: BOARD_ARG_TYPES,
  parameters: explain(
    "If a rule is invalid or not supported, the board shows an error message. WireWorld needs a rule table, which the library does not support. Try `B39/S23` or `B1a/S` too.",
    embedSnippet,
  ),
  render: (args) => <LifeBoard {...args} />,
  play: underTest(({ canvas }) =>
    expect(canvas.getByRole("alert")).toHaveTextContent(/rule table/),
  ),
};
