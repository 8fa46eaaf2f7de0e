import { useEffect, useRef, useState } from "react";
import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { LifeError } from "../../core/errors.js";
import { describePattern } from "../../core/words/describe-pattern.js";
import type { World } from "../../core/world/world.js";
import { objectAt } from "../../view/editing/objects.js";
import type { Stamp, StampSource } from "../../view/editing/stamp.js";
import { cellAt, type Spot } from "../../view/stage/spots.js";
import { formatCount } from "../format-count.js";
import { useLatest } from "../hooks/use-latest.js";
import type { Life } from "../life.js";
import { reportOn } from "../stage/labels.js";
import type { Stage } from "../stage/use-stage.js";
import type { Editor } from "./editor.js";
import type { LifeEditorLabels } from "./labels.js";
import { putDown } from "./selecting.js";
import type { EditorTool } from "./tool-names.js";
import { useObjects } from "./use-objects.js";
import { useOutcome, type Reading } from "./use-outcome.js";
import type { SelectionState } from "./use-selection.js";
import { useStamp } from "./use-stamp.js";
import { useTool, type ToolProps } from "./use-tool.js";

interface EditorOptions extends ToolProps {
  life: Life;
  stage: Stage;
  selecting: SelectionState;
  toolbar: readonly EditorTool[];
  source: StampSource | undefined;
  labels: Required<LifeEditorLabels>;
  locale: string | undefined;
  wheelZooms: boolean;
  focus(): void;
}

export function useEditor(options: EditorOptions): Editor {
  const { life, stage, selecting, toolbar, source, labels, locale, readOnly, wheelZooms } = options;
  const { scene, cursor, target, byKeyboard } = stage;
  const { stamp, given, badStamp, take } = useStamp(source, life.world.rule);
  const tools = useTool(options, toolbar, !!given);
  const [outcome, report] = useOutcome(life);
  const [chosenState, setState] = useState(1);
  const [isStampNew, setStampNew] = useState(false);
  if (isStampNew && target && !byKeyboard) setStampNew(false);

  const cellAtSpot = (spot: Spot) => cellAt(scene.geometry, spot)!;
  const writeCount = (count: number) => formatCount(count, locale);
  const inWords: Editor["inWords"] = (subject) =>
    describePattern(subject, { rule: life.world.rule, labels: labels.objects });

  // While paused the cell is read afresh. During play that would announce every generation.
  const kept = typeof outcome === "string" || outcome instanceof LifeError ? undefined : outcome;
  const reading = byKeyboard ? kept : undefined;
  const described = reading && ((life.running && reading.world) || life.world);
  const objects = useObjects({ described, onError: report });
  function describe({ cell, note }: Reading, world: World): string {
    const at = life.running ? cell : cellAtSpot(cursor.spot);
    const entry = objects.entries && objectAt(objects.entries, at)?.entry;
    // Every half-drawn shape is unsettled, which is not worth hearing after each cell.
    const object = entry && (entry.period || note) && inWords(entry);
    return [labels.cursor(reportOn(world, at, locale)), object, note].filter(Boolean).join(". ");
  }

  function titleOf({ name }: Stamp): string {
    const entry = catalogue.find((each) => each.name === name);
    return entry ? labels.title(entry) : name || labels.ownStamp;
  }

  const editor: Editor = {
    ...stage,
    ...selecting,
    ...tools,
    life,
    labels,
    readOnly,
    wheelZooms,
    focus: options.focus,
    state: chosenState < life.world.states ? chosenState : 1,
    setState,
    stamp,
    isStampNew,
    badStamp,
    status: typeof outcome === "string" ? outcome : reading ? describe(reading, described!) : "",
    refusal: outcome instanceof LifeError ? outcome : undefined,
    report,
    writeCount,
    titleOf,
    inWords,
    reportingErrors(run) {
      const { value, error } = attempt(run);
      if (error) report(error);
      return value;
    },
    showCursor(spot = cursor.spot, note) {
      stage.setSpot(spot);
      stage.setAim("keys");
      report({ cell: cellAtSpot(spot), note });
    },
    takeStamp(next, status = labels.holding(titleOf(next))) {
      take(next);
      tools.setTool("stamp");
      setStampNew(true);
      report(status);
    },
    askOfObjects: (world, answer) =>
      objects.ask({ world, answer: (entries) => answer(entries, latest.current) }),
  };
  const latest = useLatest(editor);

  // Each new `stamp` prop is taken up, as a pasted pattern is.
  const lastGivenRef = useRef(given);
  useEffect(() => {
    const { tool, homeTool, setTool } = latest.current;
    if (given !== lastGivenRef.current)
      setTool(given ? "stamp" : tool === "stamp" ? homeTool : tool);
    lastGivenRef.current = given;
  }, [given, latest]);
  // An app may change the tool while something floats.
  useEffect(() => {
    if (tools.tool === "select") return;
    latest.current.setDraft(undefined);
    if (!putDown(latest.current)) latest.current.select(undefined);
  }, [tools.tool, latest]);
  return editor;
}
