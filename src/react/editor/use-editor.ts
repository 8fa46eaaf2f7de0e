import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { LifeError } from "../../core/errors.js";
import { middleOf } from "../../core/rect.js";
import { cellAt, middleOfSpot, stepFrom, type Spot } from "../../view/editing/spots.js";
import { mirrored, placeStamp, stampOf, turned } from "../../view/editing/stamp.js";
import type { Stamp, StampSource } from "../../view/editing/stamp.js";
import { moveToReveal, toPicture } from "../../view/editing/viewport.js";
import { pictureOf, type Point } from "../../view/geometry.js";
import type { Scene } from "../../view/scene.js";
import { formatCount } from "../format-count.js";
import type { Life } from "../life.js";
import type { LifeEditorLabels } from "./labels.js";
import { useCursor } from "./use-cursor.js";
import { useOutcome, type Reading } from "./use-outcome.js";
import { useStamp, type Mode } from "./use-stamp.js";
import { useView } from "./use-view.js";

interface EditorOptions {
  life: Life;
  automatic: Scene;
  source: StampSource | undefined;
  labels: LifeEditorLabels;
  locale: string | undefined;
}

/** The share of the picture by which a key pans. */
const PAN_STEP = 1 / 5;

/** The editor's state, and the commands that its keys, pointers and toolbar share. */
export function useEditor({ life, automatic, source, labels, locale }: EditorOptions) {
  const view = useView(automatic, life);
  const { scene } = view;
  const { geometry, world } = scene;
  const { mode, stamp, badStamp, setMode, take } = useStamp(source, life.world.rule);
  const { cursor, byKeyboard, target, setSpot, setAim } = useCursor(scene);
  const [outcome, report] = useOutcome(life);

  function reportingErrors<Value>(run: () => Value): Value | undefined {
    const { value, error } = attempt(run);
    if (error) report(error);
    return value;
  }

  function titleOf({ name }: Stamp): string {
    const entry = catalogue.find((each) => each.name === name);
    return entry ? labels.title(entry) : name || labels.ownStamp;
  }

  function read(spot: Spot): Reading {
    const cell = cellAt(geometry, spot)!;
    return { cell, state: world.get(...cell), neighbors: world.neighbors(...cell) };
  }

  function describe(reading: Reading): string {
    // While paused the cell is read afresh. During play that would announce every generation.
    const { cell, ...facts } = life.running ? reading : read(cursor.spot);
    const [x, y] = [formatCount(cell[0], locale), formatCount(cell[1], locale)];
    return byKeyboard ? labels.cursor({ x, y, ...facts }) : "";
  }

  function showCursor(spot = cursor.spot) {
    setSpot(spot);
    setAim("keys");
    report(read(spot));
  }

  function stampAt(spot: Spot) {
    const cell = cellAt(geometry, spot);
    const cells = cell && reportingErrors(() => placeStamp(stamp, cell, geometry.board));
    if (!cells) return;
    life.set(cells, 1);
    report(labels.stamped(titleOf(stamp)));
  }

  function toggleAt(spot: Spot) {
    const reading = read(spot);
    const state = reading.state ? 0 : 1;
    life.set([reading.cell], state);
    report({ ...reading, state });
  }

  function selectStamp(next: Stamp, status = labels.holding(titleOf(next))) {
    take(next);
    report(status);
  }

  const refused = outcome instanceof LifeError;
  return {
    life,
    labels,
    view,
    scene,
    mode,
    stamp,
    target,
    byKeyboard,
    status: refused ? "" : typeof outcome === "string" ? outcome : describe(outcome),
    refusal: refused ? outcome : undefined,
    badStamp,
    report,
    reportingErrors,
    titleOf,
    setSpot,
    setAim,
    showCursor,
    stampAt,

    choose(next: Mode) {
      setMode(next);
      report(next === "stamp" ? labels.holding(titleOf(stamp)) : "");
    },
    loadStamp: (pattern: StampSource) => reportingErrors(() => selectStamp(stampOf(pattern))),
    turn: () => selectStamp(turned(stamp, geometry), labels.turned),
    mirror: () => selectStamp(mirrored(stamp, geometry), labels.mirrored),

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
