import type { LifeError } from "../../core/errors.js";
import type { CensusEntry } from "../../core/objects/census.js";
import type { World } from "../../core/world/world.js";
import type { Stamp } from "../../view/editing/stamp.js";
import type { GridPosition } from "../../view/interaction/positions.js";
import type { Interaction } from "../interaction/use-interaction.js";
import type { Life } from "../life.js";
import type { LifeEditorLabels } from "./labels.js";
import type { Outcome } from "./use-outcome.js";
import type { SelectionState } from "./use-selection.js";
import type { ToolProps, useTool } from "./use-tool.js";

type Answer = (entries: readonly CensusEntry[], latest: Editor) => void;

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
  commandError: LifeError | undefined;
  report(outcome: Outcome): void;
  reportingErrors<Value>(run: () => Value): Value | undefined;
  formatNumber(count: number): string;
  titleOf(stamp: Stamp): string;
  describeObjects(subject: CensusEntry | readonly CensusEntry[]): string;
  focus(): void;
  showCursor(position?: GridPosition, note?: string): void;
  chooseStamp(stamp: Stamp, status?: string): void;
  withCensus(world: World, answer: Answer): void;
}
