import { useEffect, useRef, useState } from "react";
import { attempt } from "../../core/attempt.js";
import { catalogue } from "../../core/catalogue/catalogue.js";
import { LifeError } from "../../core/errors.js";
import type { CensusEntry } from "../../core/objects/census.js";
import { describePattern } from "../../core/words/describe-pattern.js";
import type { World } from "../../core/world/world.js";
import { objectAt } from "../../view/editing/objects.js";
import type { Stamp, StampSource } from "../../view/editing/stamp.js";
import { cellAt, type GridPosition } from "../../view/interaction/positions.js";
import { formatCount } from "../format-count.js";
import { useCensus } from "../hooks/use-census.js";
import { useDerivedState } from "../hooks/use-derived-state.js";
import { useLatest } from "../hooks/use-latest.js";
import { reportOn } from "../interaction/labels.js";
import type { Interaction } from "../interaction/use-interaction.js";
import type { Life } from "../use-life.js";
import type { LifeEditorLabels } from "./labels.js";
import { commitSelection } from "./selection-commands.js";
import type { EditorTool } from "./tools/all-tools.js";
import type { SelectionState } from "./use-selection.js";
import {
  isCellReading,
  isWarning,
  useStatus,
  type CellReading,
  type Status,
} from "./use-status.js";
import { useStamp, useTool, type ToolProps } from "./use-tool.js";

/** The editor's state, and the commands that its tools, keys and handle share. */
export interface Editor
  extends Interaction, SelectionState, ReturnType<typeof useTool>, Pick<ToolProps, "readOnly"> {
  life: Life;
  labels: Required<LifeEditorLabels>;
  wheelZooms: boolean;
  /** The state that is drawn. */
  state: number;
  setState(state: number): void;
  stamp: Stamp;
  /** Whether the stamp has been chosen or turned since a pointer was last over the board. */
  isStampNew: boolean;
  badStamp: LifeError | undefined;
  status: string;
  isWarning: boolean;
  commandError: LifeError | undefined;
  report(status: Status): void;
  reportingErrors<Value>(run: () => Value): Value | undefined;
  formatNumber(count: number): string;
  titleOf(stamp: Stamp): string;
  describeObjects(subject: CensusEntry | readonly CensusEntry[]): string;
  focus(): void;
  showCursor(position?: GridPosition, note?: string): void;
  chooseStamp(stamp: Stamp, status?: Status): void;
  withCensus(world: World, answer: CensusAnswer): void;
}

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

  // While paused the cell is read afresh. During play that would announce every generation.
  const reading = byKeyboard && isCellReading(status) ? status : undefined;
  const described = reading && ((life.running && reading.world) || life.world);
  const objects = useObjects(described);
  function describe({ cell, note }: CellReading, world: World): string {
    const at = life.running ? cell : cellAtPosition(cursor.position);
    const entry = objects.entries && objectAt(objects.entries, at)?.entry;
    // Every half-drawn shape is unsettled, which is not worth hearing after each cell.
    const object = entry && (entry.period || note) && describeObjects(entry);
    return [labels.cursor(reportOn(world, at, locale)), object, note].filter(Boolean).join(". ");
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
      take(next);
      tools.setTool("stamp");
      setStampNew(true);
      report(message ?? labels.holding(titleOf(next)));
    },
    withCensus: (world, answer) => objects.ask({ world, answer }),
  };
  const getEditor = useLatest(editor);
  useCensusAnswer(objects, getEditor);

  // Each new `stamp` prop is taken up, as a pasted pattern is.
  const lastGivenRef = useRef(given);
  useEffect(() => {
    const { tool, homeTool, setTool } = getEditor();
    if (given !== lastGivenRef.current)
      setTool(given ? "stamp" : tool === "stamp" ? homeTool : tool);
    lastGivenRef.current = given;
  }, [given, getEditor]);
  // An app may change the tool while something floats.
  useEffect(() => {
    if (tools.tool === "select") return;
    getEditor().setDraft(undefined);
    if (!commitSelection(getEditor())) getEditor().select(undefined);
  }, [tools.tool, getEditor]);
  return editor;
}

/** Receives a census, and the editor as it is when the census is done. */
type CensusAnswer = (entries: readonly CensusEntry[], latest: Editor) => void;

/**
 * The editor's knowledge of objects. A census is taken only when a command asks for one, or while
 * the cursor is being described in the world `described`.
 */
function useObjects(described: World | undefined) {
  const [question, ask] = useState<{ world: World; answer: CensusAnswer }>();
  const census = useCensus(question?.world ?? described);
  const entries = census && census.world === described ? census.entries : undefined;
  return { question, ask, census, entries };
}

/** Answers the open question once its census is done. */
function useCensusAnswer(
  { question, ask, census }: ReturnType<typeof useObjects>,
  getEditor: () => Editor,
): void {
  useEffect(() => {
    if (!question || census?.world !== question.world) return;
    ask(undefined);
    if (census.error) getEditor().report(census.error);
    else question.answer(census.entries, getEditor());
  }, [question, ask, census, getEditor]);
}
