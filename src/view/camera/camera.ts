import { middleOf, type Rect } from "../../core/rect.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { pictureOf, type Geometry } from "../geometry.js";
import type { Framing } from "../scene.js";
import { arrowsTo } from "./arrows.js";
import { layOutPanes } from "./layout.js";
import type { CameraMode } from "./modes.js";
import { assignPanes, expectedPlace, gather, pickSubject } from "./pick-subjects.js";
import { approach, frameSubject, keepUp, viewOf, type Shot } from "./shot.js";
import { subjectOf, survey, type Subject } from "./survey.js";

type MovingMode = Exclude<CameraMode, "fixed">;

/** One pane. `now` chases `via`, which chases `goal`: two stages start and stop without a jolt. */
export interface Track {
  readonly subject: Subject;
  readonly goal: Shot;
  readonly via: Shot;
  readonly now: Shot;
}

export interface Camera {
  readonly mode: MovingMode;
  readonly world: BaseWorld;
  readonly tracks: readonly Track[];
  /** All that it knows of, in view or not. */
  readonly subjects: readonly Subject[];
}

interface Role {
  subject: Subject;
  frame: Rect;
  from?: Track;
}

/** The seconds in which each stage covers about two thirds of its way. */
const EASING = 0.22;
/** `fit` looks closer only at a world so small that it may be a single ship. */
const LARGEST_SHIP = 200;

/** A few steps back are followed. Further back, as on a reset, the camera starts afresh. */
const LONGEST_REWIND = 16;

/** Points a camera at a world. Given the camera of the world before, it carries on from there. */
export function aimCamera(
  mode: MovingMode,
  world: BaseWorld,
  geometry: Geometry,
  last?: Camera,
): Camera {
  if (last && (last.mode !== mode || world.generation < last.world.generation - LONGEST_REWIND))
    last = undefined;
  const picture = pictureOf(geometry);
  if (!world.bounds) {
    const [atX, atY] = middleOf(geometry.home);
    const shot = { ...picture, atX, atY, zoom: 1 };
    const subject = { box: geometry.home, middle: middleOf(geometry.home), weight: 0 };
    // When all has died, the camera stays where it was.
    const tracks = last?.tracks ?? [{ subject, goal: shot, via: shot, now: shot }];
    return { mode, world, tracks, subjects: [] };
  }

  const elapsed = last ? world.generation - last.world.generation : 0;
  const [lead] = last?.tracks ?? [];
  const looksCloser = mode !== "fit" || world.population <= LARGEST_SHIP;
  const objects = looksCloser ? survey(world, geometry, lead && viewOf(lead.goal)) : [];
  const subjects = gather(objects, picture);
  const everything = subjects.length === 1 ? subjects[0]! : subjectOf(geometry, world.bounds, 1);

  let roles: Role[] = [{ subject: everything, frame: picture, from: lead }];
  if (mode === "follow" && subjects.length) {
    roles[0]!.subject = pickSubject(subjects, lead && expectedPlace(lead.subject, elapsed));
  } else if (mode === "split" && subjects.length) {
    roles = splitRoles(subjects, picture, last?.tracks ?? [], elapsed);
  }

  const tracks = roles.map(({ subject, frame, from }): Track => {
    const goal = frameSubject(subject, frame, mode !== "follow", from?.goal);
    const pull = (shot = goal) => keepUp(shot, goal, mode === "follow" ? undefined : subject.box);
    return from
      ? { subject, goal, via: pull(from.via), now: pull(from.now) }
      : { subject, goal, via: goal, now: goal };
  });
  return { mode, world, tracks, subjects };
}

function splitRoles(
  subjects: Subject[],
  picture: Rect,
  tracks: readonly Track[],
  elapsed: number,
): Role[] {
  const panes = tracks.map((track) => ({
    track,
    size: track.goal,
    expected: expectedPlace(track.subject, elapsed),
  }));
  const first = { track: undefined, size: picture, expected: pickSubject(subjects).middle };
  const cast = assignPanes<(typeof panes)[number] | typeof first>(
    subjects,
    panes.length ? panes : [first],
    picture,
  );
  const roles = cast.map(({ subject, from }) => ({ subject, from: from.track }));
  // Panes trade places only when they divide or merge, not whenever their subjects pass each other.
  const unchanged =
    new Set(roles.map(({ from }) => from)).size === tracks.length && roles.length === tracks.length;
  return unchanged
    ? roles.map((role) => ({ ...role, frame: role.from!.goal }))
    : layOutPanes(roles, picture);
}

/** Lets some time pass. With `Infinity` the camera cuts to where it is going. */
export function glide(camera: Camera, seconds: number): Camera {
  const share = 1 - Math.exp(-seconds / EASING);
  const tracks = camera.tracks.map((track) => {
    const via = share < 1 ? approach(track.via, track.goal, share) : track.goal;
    return { ...track, via, now: share < 1 ? approach(track.now, via, share) : via };
  });
  return { ...camera, tracks };
}

export const isGliding = ({ tracks }: Camera) => tracks.some(({ now, goal }) => now !== goal);

/** What a renderer needs of a camera. */
export function framingOf({ tracks, subjects }: Camera): Framing {
  const panes = tracks.map(({ now }) => ({ frame: now, view: viewOf(now) }));
  return { panes, arrows: arrowsTo(subjects, panes) };
}
