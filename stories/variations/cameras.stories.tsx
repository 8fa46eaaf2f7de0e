import type { Meta } from "@storybook/react-vite";
import { LifeBoard, useLife, type CameraMode } from "react-lifeboard";
import { expect } from "storybook/test";
import { boardsIn, drawnCells, eventually, fromTheStart, underTest } from "../support/assertions";
import type { BoardArgs } from "../support/board-args";
import { Figure, Tiles } from "../support/comparison";
import { Transport } from "../support/player";
import { embedSnippet, explain } from "../support/snippet";
import { playerStory, type BoardStory } from "../support/story-kinds";

export default { title: "Variations/Cameras" } satisfies Meta;

const GLIDER: BoardArgs = {
  pattern: "glider",
  edges: "infinite",
  width: 30,
  height: 18,
  speed: 15,
  trail: true,
};

/** Two gliders and a lightweight spaceship, each leaving in its own direction. */
const THREE_SHIPS: BoardArgs = {
  pattern: "3o$o$bo$8bo2bo$12bo$8bo3bo$9b4o$bo$o$3o!",
  edges: "infinite",
  width: 54,
  height: 36,
  speed: 20,
};

const FOUR_GLIDERS: BoardArgs = {
  ...THREE_SHIPS,
  pattern: "3o5b3o$o9bo$bo7bo4$bo7bo$o9bo$3o5b3o!",
  trail: true,
};

const panesOf = (board: HTMLElement) => [
  ...board.querySelectorAll<HTMLElement>("[role=img] > svg"),
];
const arrowsOf = (board: HTMLElement) => board.querySelectorAll("[role=img] > path");

/** Steps the story's game on from its start, and waits for the boards to show what they should. */
const after =
  (generations: number, check: (...boards: HTMLElement[]) => Promise<void>) =>
  (_: unknown, canvas: HTMLElement) =>
    fromTheStart(canvas, async (step) => {
      await step(generations);
      await eventually(() => check(...boardsIn(canvas)));
    });

export const Fixed = playerStory({
  text: "The window stays where it is, and the glider flies out of it. The population shows that it is still there.",
  args: { ...GLIDER, camera: "fixed", loop: 90 },
  check: after(48, (board) => expect(drawnCells(board)).toHaveLength(0)),
});

export const Follow = playerStory({
  text: "The default on `infinite`. It stays put until the ship nears the rim. Then it works out the ship's true speed, so it glides while the ship tumbles, and the grid slides by beneath. Try the highest speed.",
  args: { ...GLIDER, camera: "follow" },
  check: after(48, (board) => expect(drawnCells(board)).toHaveLength(5)),
});

export const Fit = playerStory({
  text: "It zooms out as far as it must to hold everything.",
  args: { ...FOUR_GLIDERS, camera: "fit", loop: 400 },
  check: after(100, (board) => expect(drawnCells(board)).toHaveLength(20)),
});

export const Split = playerStory({
  text: "When the ships no longer fit in one pane, it divides between them, and two seconds later again, or sooner at a high speed. There are four panes at most, and they merge if their objects meet.",
  args: { ...THREE_SHIPS, camera: "split", trail: true, loop: 300 },
  check: after(100, (board) =>
    expect(
      panesOf(board)
        .map((pane) => drawnCells(pane).length)
        .sort(),
    ).toEqual([5, 5, 9]),
  ),
});

const NOTES: Partial<Record<CameraMode, string>> = {
  follow: "Stays with one, and points to the others.",
  fit: "Holds them all.",
  split: "Gives each its pane.",
};
const MOVING = Object.keys(NOTES) as CameraMode[];

function ThreeCameras() {
  const life = useLife({ ...THREE_SHIPS, width: 36, height: 40, autoPlay: true, loop: 300 });
  return (
    <div className="stack">
      <Tiles>
        {MOVING.map((camera) => (
          <Figure key={camera} title={camera} note={NOTES[camera]}>
            <LifeBoard life={life} camera={camera} trail />
          </Figure>
        ))}
      </Tiles>
      <Transport life={life} />
    </div>
  );
}

export const FlyingApart: BoardStory = {
  parameters: {
    ...explain(
      "The hard case for a camera: the middle of these three ships is empty space. All three boards draw the same `life`.",
      embedSnippet(...MOVING.map((camera) => ({ ...THREE_SHIPS, camera }))),
    ),
    wide: true,
  },
  render: () => <ThreeCameras />,
  play: underTest(({ canvasElement }) =>
    after(100, async (follow, fit, split) => {
      await expect(drawnCells(follow)).toHaveLength(9);
      await expect(arrowsOf(follow)).toHaveLength(2);
      await expect(drawnCells(fit)).toHaveLength(19);
      await expect(panesOf(split)).toHaveLength(3);
    })(null, canvasElement),
  ),
};

export const FollowingGuns = playerStory({
  text: "The stream of gliders soon outnumbers the gun, but `follow` knows them for ships, and stays with their source. So does `split`.",
  args: { pattern: "gosper-glider-gun", edges: "infinite", width: 60, height: 36, speed: 30 },
  check: after(150, async (board) => {
    await expect(drawnCells(board).length).toBeGreaterThanOrEqual(36);
    await expect(arrowsOf(board).length).toBeGreaterThan(0);
  }),
});

export const FollowingTheAction = playerStory({
  text: "The R-pentomino throws off six gliders in its 1,103 generations. `follow` lets them go, and keeps to whatever has not settled yet.",
  args: {
    pattern: "r-pentomino",
    edges: "infinite",
    width: 84,
    height: 54,
    speed: 30,
    trail: true,
    loop: 1300,
  },
  check: after(200, (board) => expect(drawnCells(board).length).toBeGreaterThan(80)),
});
