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
import { useCensus } from "../hooks/use-census.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { useLatest } from "../hooks/use-latest.js";
import { getCursorReport } from "../interaction/labels.js";
import type { Interaction } from "../interaction/use-interaction.js";
import type { Life } from "../use-life.js";
import type { CensusAnswer, Editor, SelectionState } from "./editor.js";
import type { LifeEditorLabels } from "./labels.js";
import { commitSelection } from "./selection-commands.js";
import type { EditorTool } from "./tools/tool-names.js";
import { isCellReading, isWarning, useStatus, type CellReading } from "./use-status.js";
import { useStamp, useTool, type ToolProps } from "./use-tool.js";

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
  const { stamp, given, badStamp, setStamp } = useStamp(source, life.world.rule);
  const tools = useTool(options, toolbar, !!given);
  const [status, report] = useStatus(life);
  const [chosenState, setState] = useState(1);
  const [isStampNew, setStampNew] = useDerivedState(
    false,
    (wasNew) => wasNew && (!target || byKeyboard),
  );

  const cellAtPosition = (position: GridPosition) => cellAt(scene.geometry, position)!;
  const formatNumber = (count: number) => formatCount(count, locale);
  const describeObjects: Editor["describeObjects"] = (subject) =>
    describePattern(subject, { rule: life.world.rule, labels: labels.objects });

  // While the game is paused, the status follows the current world. During playback it keeps the
  // world in which the cursor arrived, or screen readers would announce every generation.
  const reading = byKeyboard && isCellReading(status) ? status : undefined;
  const described = reading && ((life.running && reading.world) || life.world);
  const objects = useObjects(described);
  function describe({ cell, note }: CellReading, world: World): string {
    const at = life.running ? cell : cellAtPosition(cursor.position);
    const entry = objects.entries && objectAt(objects.entries, at)?.entry;
    // An object with no period is named only on request, because every half-drawn shape is one.
    const object = entry && (entry.period || note) && describeObjects(entry);
    return [labels.cursor(getCursorReport(world, at, locale)), object, note]
      .filter(Boolean)
      .join(". ");
  }

  function describeStatus(): string {
    if (typeof status === "string") return status;
    if (isWarning(status)) return status.warning;
    return reading ? describe(reading, described!) : "";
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
    status: describeStatus(),
    isWarning: isWarning(status),
    commandError: status instanceof LifeError ? status : undefined,
    report,
    formatNumber,
    titleOf,
    describeObjects,
    reportingErrors(run) {
      const { value, error } = attempt(run);
      if (error) report(error);
      return value;
    },
    showCursor(given, note) {
      const position = given ?? cursor.position;
      interaction.showCursorAt(position);
      report({ cell: cellAtPosition(position), note });
    },
    chooseStamp(next, message) {
      setStamp(next);
      tools.setTool("stamp");
      setStampNew(true);
      report(message ?? labels.holding(titleOf(next)));
    },
    withCensus: (world, answer) => objects.setRequest({ world, answer }),
  };
  const getEditor = useLatest(editor);
  useCensusAnswer(objects, getEditor);

  // A new `stamp` prop switches to the stamp tool, and removing the prop switches back.
  const lastGivenRef = useRef(given);
  useEffect(() => {
    const { tool, defaultTool, setTool } = getEditor();
    if (given !== lastGivenRef.current)
      setTool(given ? "stamp" : tool === "stamp" ? defaultTool : tool);
    lastGivenRef.current = given;
  }, [given, getEditor]);
  // The app may change the `tool` prop while there is a selection, which must then be committed.
  useEffect(() => {
    if (tools.tool === "select") return;
    getEditor().setDraft(undefined);
    if (!commitSelection(getEditor())) getEditor().select(undefined);
  }, [tools.tool, getEditor]);
  return editor;
}

/**
 * Finds objects for the editor. A census runs only when a command requests one, or while the status
 * describes the cursor's cell in the world `described`.
 */
function useObjects(described: World | undefined) {
  const [request, setRequest] = useState<{ world: World; answer: CensusAnswer }>();
  const census = useCensus(request?.world ?? described);
  const entries = census && census.world === described ? census.entries : undefined;
  return { request, setRequest, census, entries };
}

/** Calls the pending request's callback once its census has finished. */
function useCensusAnswer(
  { request, setRequest, census }: ReturnType<typeof useObjects>,
  getEditor: () => Editor,
): void {
  useEffect(() => {
    if (!request || census?.world !== request.world) return;
    setRequest(undefined);
    if (census.error) getEditor().report(census.error);
    else request.answer(census.entries, getEditor());
  }, [request, setRequest, census, getEditor]);
}
