import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { LifeError } from "../../core/errors.js";
import { mirrored, placeStamp, stampOf, turned } from "../../view/editing/stamp.js";
import type { Stamp, StampSource } from "../../view/editing/stamp.js";
import type { Point } from "../../view/geometry.js";
import { cellAt, type Spot } from "../../view/stage/spots.js";
import { formatCount } from "../format-count.js";
import type { Life } from "../life.js";
import type { Stage } from "../stage/use-stage.js";
import type { LifeEditorLabels } from "./labels.js";
import { useOutcome, type Reading } from "./use-outcome.js";
import { useStamp, type Mode } from "./use-stamp.js";

interface EditorOptions {
  life: Life;
  stage: Stage;
  source: StampSource | undefined;
  labels: LifeEditorLabels;
  locale: string | undefined;
}

/** The editor's state, and the commands that its keys, pointers and toolbar share. */
export function useEditor({ life, stage, source, labels, locale }: EditorOptions) {
  const { scene, view, cursor, byKeyboard, setSpot, setAim } = stage;
  const { geometry, world } = scene;
  const { mode, stamp, badStamp, setMode, take } = useStamp(source, life.world.rule);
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
    ...stage,
    life,
    labels,
    mode,
    stamp,
    status: refused ? "" : typeof outcome === "string" ? outcome : describe(outcome),
    refusal: refused ? outcome : undefined,
    badStamp,
    report,
    reportingErrors,
    titleOf,
    showCursor,
    stampAt,

    choose(next: Mode) {
      setMode(next);
      report(next === "stamp" ? labels.holding(titleOf(stamp)) : "");
    },
    loadStamp: (pattern: StampSource) => reportingErrors(() => selectStamp(stampOf(pattern))),
    turn: () => selectStamp(turned(stamp, geometry), labels.turned),
    mirror: () => selectStamp(mirrored(stamp, geometry), labels.mirrored),

    moveCursor: (direction: Point) => showCursor(stage.stepCursor(direction)),
    editAtCursor() {
      view.hold();
      showCursor();
      (mode === "stamp" ? stampAt : toggleAt)(cursor.spot);
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
