import { middleOf, type Rect } from "../../core/rect.js";
import { BaseWorld } from "../../core/world/base-world.js";
import { rectAround, type Geometry, type Point } from "../geometry.js";
import type { Divider, Framing, Pane } from "../scene.js";
import { arrowsTo } from "./arrows.js";
import { restingAt } from "./easing.js";
import { fit, follow } from "./follow.js";
import { easeLayout, framesOf, isAtRest, isBranch, leavesOf, type Layout } from "./layout.js";
import type { CameraMode } from "./modes.js";
import { rearrange } from "./rearrange.js";
import { shotAt, viewOf, type Frame } from "./shot.js";
import { split } from "./split.js";
import { subjectAfter, subjectOf } from "./subjects.js";
import { surveyWorld, type Survey } from "./survey.js";

type MovingMode = Exclude<CameraMode, "fixed">;

export interface Camera {
  readonly mode: MovingMode;
  readonly world: BaseWorld;
  readonly picture: Frame;
  readonly survey: Survey;
  readonly layout: Layout;
  /** The seconds until the layout may change again. */
  readonly cooldown: number;
}

/** A little over two seconds, since a pane that slides in takes a frame to show. */
const COOLDOWN = 2.1;
/** `fit` examines only a world so small that it may be a single ship. */
const LARGEST_SHIP = 200;
/** A few steps back are followed. Further back, as on a reset, the camera starts afresh. */
const LONGEST_REWIND = 16;
/** More changes than it takes to close every pane and open them all again. */
const MOST_CHANGES = 8;

const NOTHING_SEEN: Survey = { subjects: [], distant: [] };

/** Points a camera at a world. Given the camera of the world before, it carries on from there. */
export function aimCamera(
  mode: MovingMode,
  world: BaseWorld,
  geometry: Geometry,
  last?: Camera,
): Camera {
  const elapsed = world.generation - (last?.world ?? world).generation;
  if (last && (last.mode !== mode || elapsed < -LONGEST_REWIND))
    return aimCamera(mode, world, geometry);

  const picture = rectAround([0, 0], geometry.home.width, geometry.home.height);
  const home = shotAt(middleOf(geometry.home), 1, picture);
  const camera = { mode, world, picture, cooldown: last?.cooldown ?? 0 };
  if (!world.bounds) {
    const subject = { box: geometry.home, middle: middleOf(geometry.home), weight: 0 };
    // When all has died, the camera stays where it was.
    const layout = last?.layout ?? { subject, members: [], shot: restingAt(home), size: 1 };
    return { ...camera, survey: NOTHING_SEEN, layout };
  }

  const survey =
    mode !== "fit" || world.population <= LARGEST_SHIP
      ? surveyWorld(world, geometry, last ? expectedViews(last, elapsed) : [], last?.survey)
      : NOTHING_SEEN;
  const { subjects } = survey;
  const isAll = subjects.length === 1 && !survey.overview;
  const everything = isAll ? subjects[0]! : subjectOf(geometry, world.bounds, 1);
  const aim = {
    subjects,
    everything,
    picture,
    elapsed,
    furthest: Math.abs(elapsed) * world.setup.rule.range,
  };

  if (mode === "split") {
    const aimed = { ...camera, survey, layout: split(aim, last?.layout) };
    return last ? changeLayout(aimed) : settle(aimed);
  }
  const pane = last && leavesOf(last.layout)[0];
  return { ...camera, survey, layout: mode === "fit" ? fit(aim, pane) : follow(aim, home, pane) };
}

/** What each pane would show if it went on with its subject. */
function expectedViews({ layout, picture }: Camera, elapsed: number): Rect[] {
  const frames = framesOf(layout, picture, "goal");
  return leavesOf(layout).map(
    (leaf) =>
      subjectAfter({ ...leaf.subject, box: viewOf(leaf.shot.goal, frames.get(leaf)!) }, elapsed)
        .box,
  );
}

/** Makes the layout's next change, if one is due and the last was long enough ago. */
function changeLayout(camera: Camera): Camera {
  const mayChange = camera.mode === "split" && camera.cooldown <= 0 && camera.world.population;
  const layout = mayChange && rearrange(camera.layout, camera.picture);
  return layout ? { ...camera, layout, cooldown: COOLDOWN } : camera;
}

/** Lets some time pass. */
export function glide(camera: Camera, seconds: number): Camera {
  const layout = easeLayout(camera.layout, seconds);
  const hasClosed = leavesOf(layout).length < leavesOf(camera.layout).length;
  const cooldown = hasClosed ? COOLDOWN : Math.max(0, camera.cooldown - seconds);
  const next = { ...camera, layout, cooldown };
  return camera.cooldown > 0 ? changeLayout(next) : next;
}

/** Puts the panes where they are going, with no motion. The layout still waits for its time. */
export const cut = (camera: Camera): Camera =>
  isAtRest(camera.layout) ? camera : { ...camera, layout: easeLayout(camera.layout, Infinity) };

/** The camera as it would be after standing for a long time, for a picture that nobody has watched. */
export function settle(camera: Camera): Camera {
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    camera = changeLayout({ ...cut(camera), cooldown: 0 });
    if (!camera.cooldown) break;
  }
  return { ...cut(camera), cooldown: 0 };
}

/** Whether time would change anything. */
export const isGliding = ({ layout, cooldown }: Camera) => cooldown > 0 || !isAtRest(layout);

/** What a renderer needs of a camera. */
export function framingOf({ layout, picture, survey }: Camera): Framing {
  const [panes, dividers]: [Pane[], Divider[]] = [[], []];
  const frames = framesOf(layout, picture, "now");
  const inPicture = (frame: Frame) => ({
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
      panes.push({ frame: inPicture(frame), view: viewOf(part.shot.now, frame) });
    }
  }
  return { panes, dividers, arrows: arrowsTo([...survey.subjects, ...survey.distant], panes) };
}
