import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { LifeError } from "../../core/errors.js";
import type { CensusEntry } from "../../core/objects/census.js";
import { describePattern } from "../../core/words/describe-pattern.js";
import { nextObject, objectAt } from "../../view/editing/objects.js";
import { mirrored, placeStamp, stampOf, turned } from "../../view/editing/stamp.js";
import type { Stamp, StampSource } from "../../view/editing/stamp.js";
import type { Point } from "../../view/geometry.js";
import { cellAt, mappingOf, spotAt, type Spot } from "../../view/stage/spots.js";
import { formatCount } from "../format-count.js";
import type { Life } from "../life.js";
import type { Stage } from "../stage/use-stage.js";
import type { LifeEditorLabels } from "./labels.js";
import { useObjects } from "./use-objects.js";
import { useOutcome, type Reading } from "./use-outcome.js";
import { useStamp, type Mode } from "./use-stamp.js";

interface EditorOptions {
  life: Life;
  stage: Stage;
  source: StampSource | undefined;
  labels: Required<LifeEditorLabels>;
  locale: string | undefined;
}

/** The editor's state, and the commands that its keys, pointers and toolbar share. */
export function useEditor({ life, stage, source, labels, locale }: EditorOptions) {
  const { scene, view, cursor, byKeyboard, setSpot, setAim } = stage;
  const { geometry, world } = scene;
  const { mode, stamp, badStamp, setMode, take } = useStamp(source, life.world.rule);
  const [outcome, report] = useOutcome(life);
  // While paused the cell is read afresh. During play that would announce every generation.
  const kept = typeof outcome === "string" || outcome instanceof LifeError ? undefined : outcome;
  const reading =
    kept && byKeyboard ? (life.running ? kept : { ...kept, ...read(cursor.spot) }) : undefined;
  const objects = useObjects({ described: reading?.world, onError: report });
  const inWords = (subject: CensusEntry | readonly CensusEntry[]) =>
    describePattern(subject, { rule: world.rule, labels: labels.objects });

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
    return { cell, state: world.get(...cell), neighbors: world.neighbors(...cell), world };
  }

  function describe({ cell, state, neighbors, note }: Reading): string {
    const [x, y] = [formatCount(cell[0], locale), formatCount(cell[1], locale)];
    const entry = objects.entries && objectAt(objects.entries, cell)?.entry;
    // Every half-drawn shape is unsettled, which is not worth hearing after each cell.
    const object = entry && (entry.period || note) && inWords(entry);
    return [labels.cursor({ x, y, state, neighbors }), object, note].filter(Boolean).join(". ");
  }

  function showCursor(spot = cursor.spot, note?: string) {
    setSpot(spot);
    setAim("keys");
    report({ ...read(spot), note });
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
    status: refused ? "" : typeof outcome === "string" ? outcome : reading ? describe(reading) : "",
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
    describeBoard: () => objects.ask({ world, answer: (entries) => report(inWords(entries)) }),
    goToObject: (direction: 1 | -1) =>
      objects.ask({
        world,
        answer(entries) {
          const next = nextObject(entries, cellAt(geometry, cursor.spot)!, direction);
          if (!next) return report(inWords(entries));
          const spot = spotAt(geometry, mappingOf(geometry).toPoint(next.object.start));
          stage.reveal(spot);
          showCursor(
            spot,
            labels.position(formatCount(next.number, locale), formatCount(next.count, locale)),
          );
        },
      }),
    editAtCursor() {
      view.hold();
      showCursor();
      (mode === "stamp" ? stampAt : toggleAt)(cursor.spot);
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
