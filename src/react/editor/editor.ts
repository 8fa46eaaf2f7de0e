import { LifeError } from "../../core/errors.js";
import type { CensusEntry } from "../../core/objects/census.js";
import type { World } from "../../core/world/world.js";
import type { Stamp } from "../../view/editing/stamp.js";
import type { Spot } from "../../view/stage/spots.js";
import type { Life } from "../life.js";
import type { Stage } from "../stage/use-stage.js";
import type { LifeEditorLabels } from "./labels.js";
import type { Outcome } from "./use-outcome.js";
import type { SelectionState } from "./use-selection.js";
import { useTool, type ToolProps } from "./use-tool.js";

type Answer = (entries: readonly CensusEntry[], latest: Editor) => void;

/** The editor's state, and the commands that its tools, keys and handle share. */
export interface Editor
  extends Stage, SelectionState, ReturnType<typeof useTool>, Pick<ToolProps, "readOnly"> {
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
  refusal: LifeError | undefined;
  report(outcome: Outcome): void;
  reportingErrors<Value>(run: () => Value): Value | undefined;
  writeCount(count: number): string;
  titleOf(stamp: Stamp): string;
  inWords(subject: CensusEntry | readonly CensusEntry[]): string;
  focus(): void;
  showCursor(spot?: Spot, note?: string): void;
  takeStamp(stamp: Stamp, status?: string): void;
  askOfObjects(world: World, answer: Answer): void;
}
