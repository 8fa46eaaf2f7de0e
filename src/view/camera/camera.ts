import { middleOf, type Rect } from "../../core/rect.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { rectAround, type Geometry, type Point } from "../geometry.js";
import type { CameraMode } from "../look.js";
import type { Divider, Framing, Pane } from "../scene.js";
import { drawMarks } from "../svg/draw-marks.js";
import { arrowsTo } from "./arrows.js";
import { restingAt } from "./easing.js";
import { fit, follow } from "./follow.js";
import { getFrontArea, pickFront, trackFronts, type Front } from "./fronts.js";
import { avoidEmptyView, keepMembersInView } from "./keep-in-view.js";
import { easeLayout, framesOf, isAtRest, isBranch, leavesOf, type PaneLayout } from "./layout.js";
import { poseAt, viewOf, type PaneFrame, type Pose } from "./pose.js";
import { divideOverfull, rearrange } from "./rearrange.js";
import { split } from "./split.js";
import { subjectAfter, subjectOf } from "./subjects.js";
import { summarizeWorld, type WorldSummary } from "./summary.js";

type MovingMode = Exclude<CameraMode, "fixed">;

export interface Camera {
  readonly mode: MovingMode;
  readonly world: BaseWorld;
  readonly geometry: Geometry;
  readonly picture: PaneFrame;
  readonly summary: WorldSummary;
  readonly layout: PaneLayout;
  /** The active sides of the pattern, which only the `follow` camera tracks. */
  readonly fronts?: readonly Front[];
  readonly followedSide?: number;
  /** The seconds until the layout may change again. An urgent division does not wait for this. */
  readonly cooldown: number;
}

/**
 * Layout changes are two seconds apart. The extra time allows for the frame that a new pane takes
 * to appear.
 */
const COOLDOWN_SECONDS = 2.1;
/**
 * The `fit` camera looks for objects only in a population small enough to be a single spaceship.
 */
const MAX_SHIP_CELLS = 200;
/** The camera follows a short step back. After a longer one, such as a reset, it starts over. */
const MAX_REWIND_GENERATIONS = 16;
/** This is more layout changes than it takes to close every pane and open them all again. */
const MAX_CHANGES = 8;

const EMPTY_SUMMARY: WorldSummary = { subjects: [], distant: [] };

/** Returns a camera that is aimed at a world. If `last` is given, the camera continues from it. */
export function aimCamera(
  mode: MovingMode,
  world: BaseWorld,
  geometry: Geometry,
  last?: Camera,
): Camera {
  const elapsed = world.generation - (last?.world ?? world).generation;
  if (last && (last.mode !== mode || elapsed < -MAX_REWIND_GENERATIONS))
    return aimCamera(mode, world, geometry);

  const picture = rectAround([0, 0], geometry.home.width, geometry.home.height);
  const home = poseAt(middleOf(geometry.home), 1, picture);
  const camera = { mode, world, geometry, picture, cooldown: last?.cooldown ?? 0 };
  if (!world.bounds) {
    const subject = { box: geometry.home, middle: middleOf(geometry.home), weight: 0 };
    // When all cells have died, the camera stays where it was.
    const layout = last?.layout ?? { subject, members: [], pose: restingAt(home), size: 1 };
    return { ...camera, summary: EMPTY_SUMMARY, layout };
  }

  const bounds = subjectOf(geometry, world.bounds, 1);
  const lastFronts = last?.fronts ?? [];
  const views = [
    ...(last ? expectedViews(last, elapsed) : []),
    ...lastFronts
      .filter(({ travel }) => travel > 0)
      .map((front) => getFrontArea(front, bounds.box, picture)),
  ];
  const summary =
    mode !== "fit" || world.population <= MAX_SHIP_CELLS
      ? summarizeWorld(world, geometry, views, last?.summary)
      : EMPTY_SUMMARY;
  const { subjects } = summary;
  const isAll = subjects.length === 1 && !summary.overview;
  const everything = isAll ? subjects[0]! : bounds;
  const aim = {
    subjects,
    everything,
    picture,
    elapsed,
    maxTravel: Math.abs(elapsed) * world.setup.rule.range,
  };

  if (mode === "split") {
    const aimed = { ...camera, summary, layout: split(aim, last?.layout) };
    return last ? keepInView(changeLayout(aimed)) : settle(aimed);
  }
  const pane = last && leavesOf(last.layout)[0];
  if (mode === "fit") return keepInView({ ...camera, summary, layout: fit(aim, pane) });
  const fronts = trackFronts(lastFronts, bounds.box, aim);
  const front = pickFront(fronts, last?.followedSide);
  const frontArea = front && getFrontArea(front, bounds.box, picture);
  const layout = follow({ ...aim, frontArea }, home, pane);
  return keepInView(
    { ...camera, summary, layout, fronts, followedSide: front?.side },
    pane?.pose.goal,
  );
}

/** Corrects a camera that lags so far behind that its subject would leave the view. */
function keepInView(camera: Camera, lastGoal?: Pose): Camera {
  const { mode, world, layout, picture } = camera;
  if (!world.population) return camera;
  return {
    ...camera,
    layout:
      mode === "follow"
        ? avoidEmptyView(leavesOf(layout)[0]!, camera, lastGoal)
        : keepMembersInView(layout, picture),
  };
}

/** A camera and the load for which it was created. */
export interface TrackedCamera {
  readonly camera: Camera;
  readonly loaded: unknown;
}

interface CameraTarget extends Omit<TrackedCamera, "camera"> {
  readonly mode: MovingMode;
  readonly world: BaseWorld;
  readonly geometry: Geometry;
  /**
   * How the camera reaches its goal: `"animate"` moves smoothly, `"snap"` moves at once, and
   * `"settle"` also completes all layout changes.
   */
  readonly motion: "animate" | "snap" | "settle";
}

/**
 * Updates a board's camera for a world. Returns `last` if nothing has changed. A new load resets
 * the camera.
 */
export function trackCamera(
  last: TrackedCamera | undefined,
  { mode, world, geometry, loaded, motion }: CameraTarget,
): TrackedCamera {
  // An equal geometry may be a new object, because React does not promise to keep a memoized value.
  const isSameBoard =
    last?.camera.geometry.board === geometry.board &&
    last.camera.geometry.hexagonal === geometry.hexagonal;
  const before = isSameBoard && last.loaded === loaded ? last.camera : undefined;
  const isCurrent = before?.world === world && before.mode === mode;
  let camera = isCurrent ? before : aimCamera(mode, world, geometry, before);
  if (motion !== "animate" && isAnimating(camera)) camera = { snap, settle }[motion](camera);
  return camera === before ? last! : { camera, loaded };
}

/** Returns the view that each pane would have if it kept following its subject. */
function expectedViews({ layout, picture }: Camera, elapsed: number): Rect[] {
  const frames = framesOf(layout, picture, "goal");
  return leavesOf(layout).map(
    (leaf) =>
      subjectAfter({ ...leaf.subject, box: viewOf(leaf.pose.goal, frames.get(leaf)!) }, elapsed)
        .box,
  );
}

/** Applies the next layout change if the cooldown has ended, and any urgent divisions. */
function changeLayout(camera: Camera): Camera {
  const { mode, world, picture, cooldown } = camera;
  if (mode !== "split" || !world.population) return camera;
  const layout =
    (cooldown <= 0 && rearrange(camera.layout, picture)) || divideOverfull(camera.layout, picture);
  return layout ? changeLayout({ ...camera, layout, cooldown: COOLDOWN_SECONDS }) : camera;
}

/** Advances the camera's animation by `seconds`. */
export function advanceCamera(camera: Camera, seconds: number): Camera {
  const layout = easeLayout(camera.layout, seconds);
  const hasClosed = leavesOf(layout).length < leavesOf(camera.layout).length;
  const cooldown = hasClosed ? COOLDOWN_SECONDS : Math.max(0, camera.cooldown - seconds);
  const next = { ...camera, layout, cooldown };
  return keepInView(camera.cooldown > 0 ? changeLayout(next) : next);
}

/** Moves all panes to their goals without animation. The layout's cooldown still applies. */
export const snap = (camera: Camera): Camera =>
  isAtRest(camera.layout) ? camera : { ...camera, layout: easeLayout(camera.layout, Infinity) };

/**
 * Returns the camera after all animations and layout changes have finished. It is used for a
 * picture that has not been on screen yet.
 */
export function settle(camera: Camera): Camera {
  for (let changes = 0; changes < MAX_CHANGES; changes++) {
    camera = changeLayout({ ...snap(camera), cooldown: 0 });
    if (!camera.cooldown) break;
  }
  return { ...snap(camera), cooldown: 0 };
}

/** Whether `advanceCamera` would change anything. */
export const isAnimating = ({ layout, cooldown }: Camera) => cooldown > 0 || !isAtRest(layout);

/** Returns the panes, dividers and arrows that a renderer draws for a camera. */
export function framingOf({ layout, picture, summary }: Camera): Framing {
  const [panes, dividers]: [Pane[], Divider[]] = [[], []];
  const frames = framesOf(layout, picture, "now");
  const inPicture = (frame: PaneFrame) => ({
    ...frame,
    x: frame.x - picture.x,
    y: frame.y - picture.y,
  });
  for (const [part, frame] of frames) {
    if (isBranch(part)) {
      const { x, y, width, height } = inPicture(frames.get(part.parts[1])!);
      const to: Point = part.axis ? [x + width, y] : [x, y + height];
      dividers.push({ from: [x, y], to, opacity: part.divider.now.opacity });
    } else if (frame.width > 0 && frame.height > 0) {
      panes.push({ frame: inPicture(frame), view: viewOf(part.pose.now, frame) });
    }
  }
  const arrows = arrowsTo([...summary.subjects, ...summary.distant], panes);
  return { panes, dividers, arrows, drawMarks };
}
