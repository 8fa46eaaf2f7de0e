import { useMemo, useState } from "react";
import { Highlight, LifeEditor, useCensus, type LifeEditorProps } from "react-lifeboard";
import { describePattern, type Cell, type CensusEntry, type Rect } from "react-lifeboard/core";

/** The milliseconds between two censuses, while the game plays and while it is drawn on. */
const [PLAYING_PAUSE, EDITING_PAUSE] = [700, 80];
const MAX_MARKS = 500;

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

/** Sorts that have no apgcode and read alike share a button. */
function joinAlike(entries: readonly CensusEntry[]): CensusEntry[] {
  const sorts = new Map<string, CensusEntry>();
  for (const entry of entries) {
    const objects = [...(sorts.get(keyOf(entry))?.objects ?? []), ...entry.objects];
    sorts.set(keyOf(entry), { ...entry, objects, count: objects.length });
  }
  return [...sorts.values()];
}

const holds = ({ x, y, width, height }: Rect, cell: Cell) =>
  cell[0] >= x && cell[0] < x + width && cell[1] >= y && cell[1] < y + height;

/** The editor, which names the object under the pointer, and the census below it. */
export function Board({ life, ...editor }: Pick<LifeEditorProps, "life" | "camera" | "editorRef">) {
  const census = useCensus(life.world, life.running ? PLAYING_PAUSE : EDITING_PAUSE);
  const [chosen, choose] = useState<string>();
  const [pointer, setPointer] = useState<Cell>();
  const entries = useMemo(() => joinAlike(census?.entries ?? []), [census]);
  const world = census?.world;
  const inWords = (subject: CensusEntry | CensusEntry[]) =>
    describePattern(subject, { rule: world?.rule });

  // In an older census, only what stays put is still where it was.
  const inPlace = entries.filter(
    ({ kind, period }) => world === life.world || (life.running && period && kind !== "spaceship"),
  );
  const marked = inPlace.find((entry) => keyOf(entry) === chosen)?.objects.slice(0, MAX_MARKS);
  const [pointedAt] = inPlace
    .flatMap((entry) =>
      entry.period && pointer
        ? entry.objects
            .filter(({ bounds }) => holds(bounds, pointer))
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
        {marked && <Marks objects={marked} />}
        {pointedAt && (
          <Highlight
            area={pointedAt.bounds}
            label={inWords(pointedAt.entry)}
            color="var(--muted)"
            className="pointed"
          />
        )}
      </LifeEditor>
      <div role="group" aria-label="Census" className="sorts">
        {entries.map((entry) => (
          <button
            key={keyOf(entry)}
            className="field"
            title={entry.apgcode ?? undefined}
            aria-pressed={keyOf(entry) === chosen}
            onClick={() => {
              // What moves can be marked only while it stands.
              if (entry.kind === "spaceship" || !entry.period) life.pause();
              choose(keyOf(entry) === chosen ? undefined : keyOf(entry));
            }}
          >
            {inWords([entry])}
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
