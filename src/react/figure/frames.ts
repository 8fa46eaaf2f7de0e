import type { ReactNode } from "react";
import { fail } from "../../core/errors.js";
import type { Rect } from "../../core/rect.js";
import { runWithin, type Task } from "../../core/task.js";
import { chargeForScene } from "../../view/drawing-cost.js";
import type { FigureScenes } from "../../view/figure-scenes.js";
import { pictureOf, project, type Point } from "../../view/geometry.js";
import { drifted } from "../../view/interaction/tight.js";
import type { LookProps } from "../../view/look.js";
import { cellPath, formatRect, getPathRegion, roundRect } from "../../view/paths.js";
import type { CreateElement, Scene } from "../../view/scene.js";
import { drawScene } from "../../view/svg/draw-scene.js";
import { createNode } from "../picture/svg.js";
import { drawOutline, getPaneAttributes, type FigureHighlight } from "./highlights.js";
import { createLabelPlacer, type LabelOptions } from "./labels.js";

const MAX_CHARACTERS = 1_000_000;
/** The budget for all frames, which is about 0.7 s. */
const MAX_COST = 7e7;
const OUTLINE_COST = 100;

export interface Frames {
  readonly frames: ReactNode[];
  /** The highlights that follow their cells. */
  readonly following: readonly FigureHighlight[];
  /** For each frame, the CSS `translate` of each following highlight's label, if it shows. */
  readonly labelPlaces: (string | undefined)[][];
  /** Whether the view, and with it the ground, moves with a spaceship. */
  readonly drifts: boolean;
  /** Whether the last frame leads smoothly into the first. */
  readonly isSeamless: boolean;
}

interface FrameOptions extends LabelOptions {
  highlights: readonly FigureHighlight[];
  look: LookProps;
  /** Whether to draw as many frames as fit. Otherwise too many frames are an error. */
  mayShorten: boolean;
}

/** Returns the `<svg>` of each frame of an animation, side by side. `first` is its first scene. */
export function drawFrames(
  { scenes, length, velocity }: FigureScenes,
  first: Scene,
  options: FrameOptions,
): Frames {
  const { look, mayShorten, highlights } = options;
  const following = highlights.filter(({ follows }) => follows);
  const frames: ReactNode[] = [];
  const labelPlaces: Frames["labelPlaces"] = [];
  let last = first;
  let characters = 0;
  const drifts = velocity.some(Boolean);
  const createCounted: CreateElement<ReactNode> = (tag, attributes, ...children) => {
    characters += JSON.stringify(attributes).length;
    return createNode(tag, attributes, ...children);
  };
  function drawOutlines(scene: Scene, x: string): ReactNode {
    const pane = scene.panes[0]!;
    const outlines = following.map((each) => drawOutline(createCounted, each, scene, pane));
    return createCounted(
      "svg",
      { key: x, x, viewBox: formatRect(pictureOf(scene.geometry)) },
      createCounted("svg", getPaneAttributes(pane), ...outlines),
    );
  }
  function placeLabels(scene: Scene) {
    const placeLabel = createLabelPlacer(scene, options);
    // The labels that stand still are placed first, so that the moving ones avoid them.
    for (const each of highlights) if (!each.follows) placeLabel(each, scene.panes[0]!);
    return following.map((each) => placeLabel(each, scene.panes[0]!));
  }
  function* drawAll(): Task {
    for (let scene: Scene | void = first; scene; scene = scenes.next().value) {
      yield chargeForScene(scene, look);
      // Following cells costs about as much as stepping the board and outlining its cells.
      yield {
        cost:
          following.length *
          (2 * scene.world.frameCost + OUTLINE_COST * Math.min(scene.world.population, 500)),
      };
      const place = { key: frames.length, x: `${100 * frames.length}%` };
      const picture = drawScene(createCounted, scene, place, drifts);
      const frame = following.length ? [picture, drawOutlines(scene, place.x)] : picture;
      const places = following.length ? placeLabels(scene) : [];
      characters += places.join().length;
      if (characters > MAX_CHARACTERS) return;
      frames.push(frame);
      labelPlaces.push(places);
      last = scene;
    }
  }
  runWithin(MAX_COST, drawAll());
  if (frames.length === length || mayShorten)
    return { frames, following, labelPlaces, drifts, isSeamless: leadsInto(last, first, velocity) };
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
