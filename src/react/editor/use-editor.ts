import { useState } from "react";
import { catalogue } from "../../core/catalogue/catalogue.js";
import type { LifeError } from "../../core/errors.js";
import { middleOf } from "../../core/rect.js";
import { countNeighbors } from "../../view/editing/seams.js";
import { cellAt, middleOfSpot, stepFrom, type Spot } from "../../view/editing/spots.js";
import { mirrored, placeStamp, stampOf, turned } from "../../view/editing/stamp.js";
import type { Stamp, StampSource } from "../../view/editing/stamp.js";
import { moveToReveal, pictureOf, toPicture } from "../../view/editing/viewport.js";
import type { Point } from "../../view/geometry.js";
import type { Scene } from "../../view/scene.js";
import { attempt } from "../attempt.js";
import { formatCount } from "../format-count.js";
import type { Life } from "../life.js";
import type { LifeEditorLabels } from "./labels.js";
import { useCursor } from "./use-cursor.js";
import { useStamp, type Mode } from "./use-stamp.js";
import { useView } from "./use-view.js";

interface EditorOptions {
  life: Life;
  automatic: Scene;
  source: StampSource | undefined;
  words: LifeEditorLabels;
  locale: string | undefined;
}

/** The share of the picture by which a key pans. */
const PAN_STEP = 1 / 5;

/** The editor's state, and the commands that its keys, pointers and toolbar share. */
export function useEditor({ life, automatic, source, words, locale }: EditorOptions) {
  const view = useView(automatic, life);
  const { scene } = view;
  const { geometry, worlds } = scene;
  const { mode, stamp, badStamp, setMode, take } = useStamp(source, life.world.rule);
  const { cursor, byKeys, target, setSpot, setAim } = useCursor(scene);
  // What came of the last command: something to say, or why it was refused.
  const [outcome, report] = useState<string | LifeError>("");

  function guarded<Value>(run: () => Value): Value | undefined {
    const { value, error } = attempt(run);
    if (error) report(error);
    return value;
  }

  function titleOf({ name }: Stamp): string {
    const entry = catalogue.find((each) => each.name === name);
    return entry ? words.title(entry) : name || words.ownStamp;
  }

  function showCursor(spot = cursor.spot, world = worlds[0]) {
    const cell = cellAt(geometry, spot)!;
    const [x, y] = [formatCount(cell[0], locale), formatCount(cell[1], locale)];
    setSpot(spot);
    setAim("keys");
    report(
      words.cursor({ x, y, state: world.get(...cell), neighbors: countNeighbors(world, cell) }),
    );
  }

  function stampAt(spot: Spot) {
    const cell = cellAt(geometry, spot);
    const cells = cell && guarded(() => placeStamp(stamp, cell, geometry.board));
    if (!cells) return;
    life.set(cells, 1);
    report(words.stamped(titleOf(stamp)));
  }

  function toggleAt(spot: Spot) {
    const cell = cellAt(geometry, spot)!;
    const state = life.world.get(...cell) ? 0 : 1;
    life.set([cell], state);
    guarded(() => showCursor(spot, worlds[0].set([cell], state)));
  }

  function hold(next: Stamp, news = words.holding(titleOf(next))) {
    take(next);
    report(news);
  }

  return {
    life,
    words,
    view,
    scene,
    mode,
    stamp,
    target,
    byKeys,
    news: typeof outcome === "string" ? outcome : "",
    error: typeof outcome === "string" ? badStamp : outcome,
    report,
    guarded,
    titleOf,
    setSpot,
    setAim,
    showCursor,
    stampAt,

    choose(next: Mode) {
      setMode(next);
      report(next === "stamp" ? words.holding(titleOf(stamp)) : "");
    },
    pickUp: (pattern: StampSource) => guarded(() => hold(stampOf(pattern))),
    turn: () => hold(turned(stamp, geometry), words.turned),
    mirror: () => hold(mirrored(stamp, geometry), words.mirrored),

    moveCursor(direction: Point) {
      const spot = stepFrom(geometry, cursor.spot, direction);
      const move = moveToReveal(cursor.pane, middleOfSpot(geometry, spot));
      if (move) view.move(move);
      showCursor(spot);
    },
    editAtCursor() {
      view.hold();
      showCursor();
      (mode === "stamp" ? stampAt : toggleAt)(cursor.spot);
    },

    pan([right, down]: Point) {
      const { width, height } = geometry.home;
      const from = middleOf(cursor.pane.frame);
      const to: Point = [from[0] - right * width * PAN_STEP, from[1] - down * height * PAN_STEP];
      view.move({ from, to, scale: 1 });
    },
    /** About the pointer or the cursor, if either is on the board. */
    zoom(scale: number) {
      const at = target
        ? toPicture(target.pane, middleOfSpot(geometry, target.spot))
        : middleOf(pictureOf(geometry));
      view.move({ from: at, to: at, scale });
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
