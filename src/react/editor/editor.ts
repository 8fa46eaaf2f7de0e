// The types that the editor's hooks, commands and tools share.
import type { LifeError } from "../../core/errors.js";
import type { CensusEntry } from "../../core/objects/census.js";
import type { World } from "../../core/world/world.js";
import type { Selection } from "../../view/editing/selection.js";
import type { Stamp } from "../../view/editing/stamp.js";
import type { GridPosition } from "../../view/interaction/positions.js";
import type { Interaction } from "../interaction/use-interaction.js";
import type { Life } from "../use-life.js";
import type { LifeEditorLabels } from "./labels.js";
import type { PointerTool } from "./tools/tool-names.js";
import type { Status } from "./use-status.js";

/** Two opposite corners of a selection rectangle that the user is still drawing. */
export type DraftRect = readonly [from: GridPosition, to: GridPosition];

export interface SelectionState {
  selection: Selection | undefined;
  /** The world without the selected cells, which are drawn separately. */
  shown: World;
  draft: DraftRect | undefined;
  setDraft(draft: DraftRect | undefined): void;
  select(selection?: Selection): void;
}

/** Receives the objects that were found, and the editor at the time that the census finished. */
export type CensusAnswer = (entries: readonly CensusEntry[], latest: Editor) => void;

/** The editor's state, and the commands that its tools, keys and handle share. */
export interface Editor extends Interaction, SelectionState {
  tool: PointerTool;
  /** The tool that Escape returns to. */
  defaultTool: PointerTool;
  setTool(tool: PointerTool): void;
  readOnly?: boolean;
  life: Life;
  labels: Required<LifeEditorLabels>;
  wheelZooms: boolean;
  /** The cell state that the draw tool sets. */
  state: number;
  setState(state: number): void;
  stamp: Stamp;
  /**
   * Whether the stamp has been chosen, rotated or flipped since a pointer was last over the board.
   */
  isStampNew: boolean;
  badStamp: LifeError | undefined;
  status: string;
  isWarning: boolean;
  commandError: LifeError | undefined;
  /** Shows a message, a warning or an error as the result of a command. */
  report(status: Status): void;
  /**
   * Returns the result of `run`. If that throws a `LifeError`, reports it and returns `undefined`.
   */
  reportingErrors<Value>(run: () => Value): Value | undefined;
  formatNumber(count: number): string;
  titleOf(stamp: Stamp): string;
  describeObjects(subject: CensusEntry | readonly CensusEntry[]): string;
  focus(): void;
  showCursor(position?: GridPosition, note?: string): void;
  chooseStamp(stamp: Stamp, status?: Status): void;
  /** Finds the objects in `world`, which may take a while, and then calls `answer` with them. */
  withCensus(world: World, answer: CensusAnswer): void;
}
