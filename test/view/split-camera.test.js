import { describe, expect, test } from "vitest";
import { contains, middleOf } from "../../src/core/rect.js";
import { isAnimating } from "../../src/view/camera/camera.js";
import { EXHAUSTIVE } from "../support/tags.js";
import { cellsInView, recordFrames, THREE_SHIPS, TWO_APART } from "./record-frames.js";

const HEX_SHIPS =
  "bobo$o$3bo$obo2bo$4bo$3bo$18bo$16bo$18bobo$17bo$19bobo$18bo$21bo4$10bo$12bo$9bobo2bo$13bo$11bo$13bobo!";

/** The spaceships of `HEX_SHIPS`, with an area between them that stays active for a while. */
const HEX_FIREWORK =
  "bobo$o$3bo$obo2bo$4bo$3bo9$34bo$20bo11bo$17b3o14bobo$16b2obo2bo10bo$17bo2bo14bobo$17bobo2bo11bo$16bob2o17bo$17b6o11$18bo$20bo$17bobo2bo$21bo$19bo$21bobo!";

const SCENES = {
  "three ships": { pattern: THREE_SHIPS, width: 54, height: 36 },
  "a gun": { pattern: "gosper-glider-gun", height: 36 },
  "the R-pentomino": { pattern: "r-pentomino", width: 84, height: 54 },
  "the acorn": { pattern: "acorn" },
  "three ships on hexagons": { pattern: HEX_SHIPS, rule: "B245/S3H" },
  "three ships and an explosion on hexagons": { pattern: HEX_FIREWORK, rule: "B245/S3H" },
  "the R-pentomino on hexagons": { pattern: "r-pentomino", rule: "B2/S2H" },
  "the acorn on hexagons": { pattern: "acorn", rule: "B2/S2H" },
};

/**
 * These scenes keep one pane: a gun's stream gets no pane, and the hexagonal patterns grow as one
 * group.
 */
const UNDIVIDED = ["a gun", "the R-pentomino on hexagons", "the acorn on hexagons"];

const near = (a, b) => Math.abs(a - b) < 1e-6;
const shared = (a, b, start, size) =>
  Math.max(0, Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]));
const overlapOf = (a, b) => shared(a, b, "x", "width") * shared(a, b, "y", "height");

/** Returns the world point that a pane shows at a picture point, and the pane's zoom. */
function lookThrough({ frame, view }, [x, y]) {
  const zoom = view.width / frame.width;
  return { x: view.x + (x - frame.x) * zoom, y: view.y + (y - frame.y) * zoom, zoom };
}

/** Returns how far a pane's content has moved since the previous frame, in picture units. */
function movementOf(pane, before) {
  const middle = middleOf(pane.frame);
  const now = lookThrough(pane, middle);
  const moves = before.panes.map((earlier) => {
    const then = lookThrough(earlier, middle);
    return Math.hypot(now.x - then.x, now.y - then.y) / now.zoom;
  });
  return Math.min(...moves);
}

/** Returns the indexes of the frames in which the number of panes changes. */
const changesIn = (frames) =>
  [...frames.keys()].filter((at) => at && frames[at].panes.length !== frames[at - 1].panes.length);

const countsIn = (frames) => [0, ...changesIn(frames)].map((at) => frames[at].panes.length);

describe.each(Object.entries(SCENES))("%s", (name, options) => {
  const isSmall = ["three ships", "three ships on hexagons"].includes(name);
  describe.each([
    [40, isSmall ? 6 : 16],
    [400, isSmall ? 3 : 7],
  ])("at %i generations per second", isSmall ? {} : EXHAUSTIVE, (speed, seconds) => {
    let cached;
    const frames = () => (cached ??= recordFrames("split", options, { speed, seconds }));

    if (UNDIVIDED.includes(name)) {
      test("the camera keeps one pane throughout", () => expect(countsIn(frames())).toEqual([1]));
    } else {
      test("the layout changes, and no pane closes within two seconds of the previous change", () => {
        const changes = changesIn(frames());
        expect(changes).not.toEqual([]);
        const closes = (at) => frames()[at].panes.length < frames()[at - 1].panes.length;
        const isEarly = (at, index) => at - changes[index - 1] < 120;
        expect(changes.filter((at, index) => closes(at) && isEarly(at, index))).toEqual([]);
      });
    }

    test("the panes tile the board in every frame", () => {
      for (const { panes, geometry } of frames()) {
        const board = { ...geometry.home, x: 0, y: 0 };
        const total = (rect) => panes.reduce((sum, { frame }) => sum + overlapOf(frame, rect), 0);
        expect(near(total(board), board.width * board.height)).toBe(true);
        expect(panes.every(({ frame }) => near(total(frame), frame.width * frame.height))).toBe(
          true,
        );
      }
    });

    test("the picture is smooth in 98% of frames", () => {
      const jumps = frames().filter(({ panes }, at) =>
        // Very narrow panes are skipped, because a pane that slides in starts with a different
        // view.
        panes
          .filter(({ frame }) => at && Math.min(frame.width, frame.height) > 1)
          .some((pane) => movementOf(pane, frames()[at - 1]) >= 1.5 + speed / 40),
      );
      expect(jumps.length).toBeLessThanOrEqual(isSmall ? 0 : 0.02 * frames().length);
    });
  });
});

test.each(["three ships", "three ships on hexagons"])(
  "%s get one pane each, and each is shown exactly once",
  (name) => {
    const frames = recordFrames("split", SCENES[name], { speed: 20, seconds: 15 });
    expect(countsIn(frames)).toEqual([1, 2, 3]);
    const [first, second] = changesIn(frames);
    expect(second - first).toBeGreaterThanOrEqual(120);
    for (const { world, panes, geometry } of frames) {
      const shown = panes.reduce((sum, { view }) => sum + cellsInView(world, view, geometry), 0);
      expect(shown, `generation ${world.generation}`).toBe(world.population);
    }
  },
);

test.each(["rabbits", "r-pentomino", "acorn"])(
  "the %s is hardly ever shown twice, even on a phone",
  EXHAUSTIVE,
  (pattern) => {
    const frames = recordFrames(
      "split",
      { pattern, width: 42, height: 28 },
      { speed: 15, seconds: 40 },
    );
    expect(Math.max(...countsIn(frames))).toBeGreaterThan(1);
    const shownTwice = ({ world, panes }) =>
      [...world.cells()].filter(
        ([x, y]) => panes.filter(({ view }) => contains(view, x + 0.5, y + 0.5)).length > 1,
      );
    const samples = frames.filter((_, at) => at % 10 === 0);
    // A few duplicates are allowed, because a spaceship stays in its old pane while its new pane
    // slides in.
    expect(
      samples.filter((frame) => shownTwice(frame).length > 10).map(({ world }) => world.generation),
    ).toEqual([]);
  },
);

test("the picture does not jump when a pane divides", () => {
  const frames = recordFrames("split", SCENES["three ships"], { speed: 20, seconds: 8 });
  expect(changesIn(frames)).toHaveLength(2);
  for (const at of changesIn(frames)) {
    for (const pane of frames[at].panes) expect(movementOf(pane, frames[at - 1])).toBeLessThan(0.3);
    expect(Math.min(...frames[at].dividers.map(({ opacity }) => opacity))).toBeLessThan(0.02);
  }
});

function expectStreamToStay(pattern, speed, seconds) {
  const last = recordFrames("split", { pattern }, { speed, seconds }).slice(-120);
  expect(last.filter(({ panes, camera }) => panes.length > 1 || isAnimating(camera))).toEqual([]);
  expect(cellsInView(last[0].world, last[0].view)).toBeGreaterThanOrEqual(36);
  expect(last[0].arrows).not.toEqual([]);
}

const STREAM_STAYS = "the stream of the %s gets no pane of its own at %i generations per second";
test.each([["gosper-glider-gun", 30, 12]])(STREAM_STAYS, EXHAUSTIVE, expectStreamToStay);
test.each([
  ["gosper-glider-gun", 3000, 6],
  ["simkin-glider-gun", 120, 12],
])(STREAM_STAYS, EXHAUSTIVE, expectStreamToStay);

test("a rake's wave of gliders gets no panes", EXHAUSTIVE, () => {
  const frames = recordFrames("split", { pattern: "space-rake" }, { speed: 60, seconds: 20 });
  expect(countsIn(frames.slice(400))).toEqual([1]);
});

test("the pane on the left shows what is on the left", () => {
  const [first, second] = recordFrames(
    "split",
    { pattern: TWO_APART },
    { speed: 40, seconds: 6 },
  ).at(-1).panes;
  for (const axis of ["x", "y"]) expect(first.view[axis]).toBeLessThan(second.view[axis]);
});

test("panes merge as two ships meet, and divide as they pass", () => {
  const pattern = "o2bo$4bo$o3bo$b4o6$101bo2bo$100bo$100bo3bo$100b4o!";
  expect(countsIn(recordFrames("split", { pattern }, { speed: 20, seconds: 12 }))).toEqual([
    2, 1, 2,
  ]);
});

test(
  "there are at most four panes, one shows the active area, and arrows point to the other objects",
  EXHAUSTIVE,
  () => {
    const frames = recordFrames("split", { pattern: "r-pentomino" }, { speed: 120, seconds: 12 });
    const { world, panes, arrows } = frames.at(-1);
    expect(Math.max(...countsIn(frames))).toBe(4);
    expect(Math.max(...panes.map(({ view }) => cellsInView(world, view)))).toBeGreaterThan(30);
    expect(arrows).not.toEqual([]);
  },
);
