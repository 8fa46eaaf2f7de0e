import type { Meta } from "@storybook/react-vite";
import { LifeBoard, useLife, type CameraMode } from "react-lifeboard";
import { expect } from "storybook/test";
import { boardsIn, drawnCells, eventually, fromTheStart, underTest } from "../support/assertions";
import type { BoardArgs } from "../support/board-args";
import { Figure, Tiles } from "../support/comparison";
import { PlayerControls } from "../support/player";
import { embedSnippet, explain } from "../support/snippet";
import { playerStory, type BoardStory } from "../support/story-kinds";

export default { title: "Explore/Variations/Cameras", id: "variations-cameras" } satisfies Meta;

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

/** Returns a test that steps the game from generation 0, and then waits until `check` passes. */
const checkAfter =
  (generations: number, check: (...boards: HTMLElement[]) => Promise<void>) =>
  (_: unknown, canvas: HTMLElement) =>
    fromTheStart(canvas, async (step) => {
      await step(generations);
      await eventually(() => check(...boardsIn(canvas)));
    });

export const Fixed = playerStory({
  text: "With the `fixed` camera, the view never moves, so the glider flies out of it. The population shows that the glider still exists.",
  args: { ...GLIDER, camera: "fixed", loop: 90 },
  check: checkAfter(48, (board) => expect(drawnCells(board)).toHaveLength(0)),
});

export const Follow = playerStory({
  text: "`follow` is the default camera on an infinite board. The view stays still until the glider nears its edge. Then the camera moves smoothly at the glider's average speed, and the grid slides past. Try the highest speed.",
  args: { ...GLIDER, camera: "follow" },
  check: checkAfter(48, (board) => expect(drawnCells(board)).toHaveLength(5)),
});

export const Fit = playerStory({
  text: "The `fit` camera zooms out as far as needed to show every live cell.",
  args: { ...FOUR_GLIDERS, camera: "fit", loop: 400 },
  check: checkAfter(100, (board) => expect(drawnCells(board)).toHaveLength(20)),
});

export const Split = playerStory({
  text: "Spaceships are patterns that move. When these three no longer fit in one view, the `split` camera divides it into two panes. It divides again two seconds later, or sooner at a high speed. There are at most four panes, and panes merge if their objects meet.",
  args: { ...THREE_SHIPS, camera: "split", trail: true, loop: 300 },
  check: checkAfter(100, (board) =>
    expect(
      panesOf(board)
        .map((pane) => drawnCells(pane).length)
        .sort(),
    ).toEqual([5, 5, 9]),
  ),
});

const NOTES: Partial<Record<CameraMode, string>> = {
  follow: "Follows one spaceship, and shows arrows to the others.",
  fit: "Zooms out to show all three.",
  split: "Shows each spaceship in its own pane.",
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
      <PlayerControls life={life} />
    </div>
  );
}

export const FlyingApart: BoardStory = {
  parameters: {
    ...explain(
      "Three moving patterns, called spaceships, fly apart. A camera that aimed at their center would show only empty space. All three boards draw the same `life`.",
      embedSnippet(...MOVING.map((camera) => ({ ...THREE_SHIPS, camera }))),
    ),
    wide: true,
  },
  render: () => <ThreeCameras />,
  play: underTest(({ canvasElement }) =>
    checkAfter(100, async (follow, fit, split) => {
      await expect(drawnCells(follow)).toHaveLength(9);
      await expect(arrowsOf(follow)).toHaveLength(2);
      await expect(drawnCells(fit)).toHaveLength(19);
      await expect(panesOf(split)).toHaveLength(3);
    })(null, canvasElement),
  ),
};

export const FollowingGuns = playerStory({
  text: "A gun is a pattern that keeps making gliders. The gliders soon have more cells than the gun, but `follow` recognizes them as moving objects and stays on the gun. The `split` camera also stays on the gun.",
  args: { pattern: "gosper-glider-gun", edges: "infinite", width: 60, height: 36, speed: 30 },
  check: checkAfter(150, async (board) => {
    await expect(drawnCells(board).length).toBeGreaterThanOrEqual(36);
    await expect(arrowsOf(board).length).toBeGreaterThan(0);
  }),
});

export const FollowingTheAction = playerStory({
  text: "The R-pentomino is a pattern of five cells that takes 1,103 generations to settle, and sends out six gliders. `follow` lets the gliders leave, and stays on the area that has not settled yet.",
  args: {
    pattern: "r-pentomino",
    edges: "infinite",
    width: 84,
    height: 54,
    speed: 30,
    trail: true,
    loop: 1300,
  },
  check: checkAfter(200, (board) => expect(drawnCells(board).length).toBeGreaterThan(80)),
});
