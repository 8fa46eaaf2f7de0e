import { useEffect, useMemo, useState } from "react";
import {
  Highlight,
  LifeEditor,
  useBoard,
  useCensus,
  type Life,
  type LifeEditorProps,
} from "react-lifeboard";
import { describePattern, type Cell, type CensusEntry, type Rect } from "react-lifeboard/core";

/** The time between two counts of the objects, while the game plays and while it is paused. */
const [PLAYING_INTERVAL_MS, PAUSED_INTERVAL_MS] = [700, 80];
const MAX_MARKS = 500;
/** The census shows its generation if it is more than this many seconds behind the game. */
const MAX_LAG_SECONDS = 3;

const TOOLS = [
  "draw",
  "stateChoice",
  "select",
  "pan",
  "stamp",
  "stampChoice",
  "turn",
  "mirror",
  "fill",
  "delete",
  "zoomOut",
  "zoomIn",
  "resetView",
  "cut",
  "copy",
  "paste",
  "open",
] as const;

const keyOf = (entry: CensusEntry) => entry.apgcode ?? `${describePattern(entry)} ${entry.period}`;

/** Merges entries that have no apgcode and the same description, so that they share one button. */
function mergeSimilarEntries(entries: readonly CensusEntry[]): CensusEntry[] {
  const merged = new Map<string, CensusEntry>();
  for (const entry of entries) {
    const objects = [...(merged.get(keyOf(entry))?.objects ?? []), ...entry.objects];
    merged.set(keyOf(entry), { ...entry, objects, count: objects.length });
  }
  return [...merged.values()];
}

const containsCell = ({ x, y, width, height }: Rect, cell: Cell) =>
  cell[0] >= x && cell[0] < x + width && cell[1] >= y && cell[1] < y + height;

/** Returns the latest census, but none from before a load or from a later generation. */
function useCurrentCensus({ world, generation, loaded, running }: Life) {
  const [last, setLast] = useState({ generation, loaded, restart: world });
  const isRestart = generation < last.generation || loaded !== last.loaded;
  const restart = isRestart ? world : last.restart;
  // After a restart, the new board is counted at once.
  const interval = world === restart ? 0 : running ? PLAYING_INTERVAL_MS : PAUSED_INTERVAL_MS;
  const census = useCensus(world, interval);
  const [earlier, setEarlier] = useState<typeof census>();
  if (isRestart && census?.world !== world) setEarlier(census);
  if (isRestart || generation !== last.generation) setLast({ generation, loaded, restart });
  return census === earlier ? undefined : census;
}

interface BoardProps extends Pick<LifeEditorProps, "life" | "camera" | "editorRef"> {
  /** Called with whether the user has panned or zoomed. */
  onViewMoved(isMoved: boolean): void;
}

function ViewWatcher({ onViewMoved }: Pick<BoardProps, "onViewMoved">) {
  const isMoved = !!useBoard().resetView;
  useEffect(() => onViewMoved(isMoved), [isMoved, onViewMoved]);
  return null;
}

/** The editor, with a label on the object under the pointer, and the object counts below it. */
export function Board({ life, onViewMoved, ...editor }: BoardProps) {
  const census = useCurrentCensus(life);
  const [chosen, choose] = useState<string>();
  const [pointer, setPointer] = useState<Cell>();
  const entries = useMemo(() => mergeSimilarEntries(census?.entries ?? []), [census]);
  const world = census?.world;
  const isOutdated = world && life.generation - world.generation > MAX_LAG_SECONDS * life.speed;
  const describe = (subject: CensusEntry | CensusEntry[]) =>
    describePattern(subject, { rule: world?.rule });

  // If the census is of an earlier generation, its positions are right only for objects that do not
  // move.
  const markableEntries = entries.filter(
    ({ kind, period }) => world === life.world || (life.running && period && kind !== "spaceship"),
  );
  const marked = markableEntries
    .find((entry) => keyOf(entry) === chosen)
    ?.objects.slice(0, MAX_MARKS);
  const [pointedAt] = markableEntries
    .flatMap((entry) =>
      entry.period && pointer
        ? entry.objects
            .filter(({ bounds }) => containsCell(bounds, pointer))
            .map((object) => ({ entry, ...object }))
        : [],
    )
    .sort((a, b) => a.cells.length - b.cells.length);

  return (
    <>
      <LifeEditor
        life={life}
        {...editor}
        tools={TOOLS}
        trail={life.running}
        className="editor"
        onCellPointerMove={setPointer}
        onPointerLeave={() => setPointer(undefined)}
      >
        <ViewWatcher onViewMoved={onViewMoved} />
        {marked && <Marks objects={marked} />}
        {pointedAt && (
          <Highlight
            area={pointedAt.bounds}
            label={describe(pointedAt.entry)}
            color="var(--muted)"
            className="pointed"
          />
        )}
      </LifeEditor>
      <div role="group" aria-label="Census" className="object-counts">
        {isOutdated && entries.length > 0 && (
          <span className="muted">At generation {world.generation.toLocaleString("en-US")}:</span>
        )}
        {entries.map((entry) => (
          <button
            key={keyOf(entry)}
            className="field"
            title={entry.apgcode ?? undefined}
            aria-pressed={keyOf(entry) === chosen}
            onClick={() => {
              // A moving or unsettled object can be marked only while the game is paused.
              if (entry.kind === "spaceship" || !entry.period) life.pause();
              choose(keyOf(entry) === chosen ? undefined : keyOf(entry));
            }}
          >
            {describe([entry])}
          </button>
        ))}
        {!entries.length && (
          <span className="muted">
            {census?.error?.message ?? (census ? "Objects are counted here." : "Counting…")}
          </span>
        )}
      </div>
    </>
  );
}

const Marks = ({ objects }: Pick<CensusEntry, "objects">) =>
  objects.map(({ bounds }, index) => <Highlight key={index} area={bounds} />);
