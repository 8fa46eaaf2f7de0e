import { useEffect, useRef, useState } from "react";
import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { LifeError } from "../../core/errors.js";
import { describePattern } from "../../core/words/describe-pattern.js";
import type { World } from "../../core/world/world.js";
import { objectAt } from "../../view/editing/objects.js";
import type { Stamp, StampSource } from "../../view/editing/stamp.js";
import { cellAt, type GridPosition } from "../../view/interaction/positions.js";
import { formatCount } from "../format-count.js";
import { useLatest } from "../hooks/use-latest.js";
import { reportOn } from "../interaction/labels.js";
import type { Interaction } from "../interaction/use-interaction.js";
import type { Life } from "../life.js";
import type { Editor } from "./editor.js";
import type { LifeEditorLabels } from "./labels.js";
import { commitSelection } from "./selecting.js";
import type { EditorTool } from "./tool-names.js";
import { useObjects } from "./use-objects.js";
import { useOutcome, type Reading } from "./use-outcome.js";
import type { SelectionState } from "./use-selection.js";
import { useStamp } from "./use-stamp.js";
import { useTool, type ToolProps } from "./use-tool.js";

interface EditorOptions extends ToolProps {
  life: Life;
  interaction: Interaction;
  selecting: SelectionState;
  toolbar: readonly EditorTool[];
  source: StampSource | undefined;
  labels: Required<LifeEditorLabels>;
  locale: string | undefined;
  wheelZooms: boolean;
  focus(): void;
}

export function useEditor(options: EditorOptions): Editor {
  const { life, interaction, selecting, toolbar, source, labels, locale, readOnly, wheelZooms } =
    options;
  const { scene, cursor, target, byKeyboard } = interaction;
  const { stamp, given, badStamp, take } = useStamp(source, life.world.rule);
  const tools = useTool(options, toolbar, !!given);
  const [outcome, report] = useOutcome(life);
  const [chosenState, setState] = useState(1);
  const [isStampNew, setStampNew] = useState(false);
  if (isStampNew && target && !byKeyboard) setStampNew(false);

  const cellAtPosition = (position: GridPosition) => cellAt(scene.geometry, position)!;
  const formatNumber = (count: number) => formatCount(count, locale);
  const describeObjects: Editor["describeObjects"] = (subject) =>
    describePattern(subject, { rule: life.world.rule, labels: labels.objects });

  // While paused the cell is read afresh. During play that would announce every generation.
  const kept = typeof outcome === "string" || outcome instanceof LifeError ? undefined : outcome;
  const reading = byKeyboard ? kept : undefined;
  const described = reading && ((life.running && reading.world) || life.world);
  const objects = useObjects({ described, onError: report });
  function describe({ cell, note }: Reading, world: World): string {
    const at = life.running ? cell : cellAtPosition(cursor.position);
    const entry = objects.entries && objectAt(objects.entries, at)?.entry;
    // Every half-drawn shape is unsettled, which is not worth hearing after each cell.
    const object = entry && (entry.period || note) && describeObjects(entry);
    return [labels.cursor(reportOn(world, at, locale)), object, note].filter(Boolean).join(". ");
  }

  function titleOf({ name }: Stamp): string {
    const entry = catalogue.find((each) => each.name === name);
    return entry ? labels.title(entry) : name || labels.ownStamp;
  }

  const editor: Editor = {
    ...interaction,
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
    commandError: outcome instanceof LifeError ? outcome : undefined,
    report,
    formatNumber,
    titleOf,
    describeObjects,
    reportingErrors(run) {
      const { value, error } = attempt(run);
      if (error) report(error);
      return value;
    },
    showCursor(position = cursor.position, note) {
      interaction.setPosition(position);
      interaction.setAim("keys");
      report({ cell: cellAtPosition(position), note });
    },
    chooseStamp(next, status = labels.holding(titleOf(next))) {
      take(next);
      tools.setTool("stamp");
      setStampNew(true);
      report(status);
    },
    withCensus: (world, answer) =>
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
    if (!commitSelection(latest.current)) latest.current.select(undefined);
  }, [tools.tool, latest]);
  return editor;
}
