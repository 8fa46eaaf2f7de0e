import type { ReactNode } from "react";
import { fail } from "../../core/errors.js";
import type { Rect } from "../../core/rect.js";
import { runWithin, type Task } from "../../core/task.js";
import { chargeForScene } from "../../view/drawing-cost.js";
import type { FigureScenes } from "../../view/figure-scenes.js";
import { project, type Point } from "../../view/geometry.js";
import { drifted } from "../../view/interaction/tight.js";
import type { LookProps } from "../../view/look.js";
import { cellPath, getPathRegion, roundRect } from "../../view/paths.js";
import type { CreateElement, Scene } from "../../view/scene.js";
import { drawScene } from "../../view/svg/draw-scene.js";
import { createNode } from "../picture/svg.js";

const MAX_CHARACTERS = 1_000_000;
/** The budget for all frames, which is about 0.7 s. */
const MAX_COST = 7e7;

export interface Frames {
  readonly frames: ReactNode[];
  /** Whether the view, and with it the ground, moves with a spaceship. */
  readonly drifts: boolean;
  /** Whether the last frame leads smoothly into the first. */
  readonly isSeamless: boolean;
}

interface FrameOptions {
  look: LookProps;
  /** Whether to draw as many frames as fit. Otherwise too many frames are an error. */
  mayShorten: boolean;
}

/** Returns the `<svg>` of each frame of an animation, side by side. `first` is its first scene. */
export function drawFrames(
  { scenes, length, velocity }: FigureScenes,
  first: Scene,
  { look, mayShorten }: FrameOptions,
): Frames {
  const frames: ReactNode[] = [];
  let last = first;
  let characters = 0;
  const drifts = velocity.some(Boolean);
  const createCounted: CreateElement<ReactNode> = (tag, attributes, ...children) => {
    characters += JSON.stringify(attributes).length;
    return createNode(tag, attributes, ...children);
  };
  function* drawAll(): Task {
    for (let scene: Scene | void = first; scene; scene = scenes.next().value) {
      yield chargeForScene(scene, look);
      const place = { key: frames.length, x: `${100 * frames.length}%` };
      const frame = drawScene(createCounted, scene, place, drifts);
      if (characters > MAX_CHARACTERS) return;
      frames.push(frame);
      last = scene;
    }
  }
  runWithin(MAX_COST, drawAll());
  if (frames.length === length || mayShorten)
    return { frames, drifts, isSeamless: leadsInto(last, first, velocity) };
  fail(
    "too-large",
    `An animation of ${length} generations would ${characters > MAX_CHARACTERS ? "exceed the limit of 1 MB of HTML" : "take too long to draw"}. Set animate to a smaller number, show a smaller view, or use LifeBoard.`,
  );
}

/** Whether the generation after a scene has the same cells in view as another scene. */
function leadsInto({ world, geometry, panes }: Scene, other: Scene, velocity: Point): boolean {
  const draw = (cells: Scene["world"], view: Rect) =>
    cellPath(cells, getPathRegion(geometry, roundRect(view)));
  const nextView = drifted(panes[0]!.view, project(geometry, velocity), 1);
  return draw(world.step(), nextView) === draw(other.world, other.panes[0]!.view);
}
