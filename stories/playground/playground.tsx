import { useRef, useState } from "react";
import {
  GenerationCounter,
  LifeControls,
  PatternPicker,
  PopulationChart,
  useLife,
  type CameraMode,
  type LifeEditorHandle,
} from "react-lifeboard";
import { gosperGliderGun, type LibraryPattern } from "react-lifeboard/patterns";
import { linkedPattern } from "../support/address";
import { LIVELIEST_FIRST } from "../support/kinds";
import { Board } from "./board";
import { readDraft, useDraft } from "./draft";
import { Fault, useFault } from "./fault";
import { Heading } from "./heading";
import { readLink, useLink } from "./link";
import { Settings, usualSize } from "./settings";
import { Sharing } from "./sharing";
import { useSource } from "./use-source";
import { useUndoKeys } from "./use-undo-keys";
import "./playground.css";

const CONTROLS = [
  "play",
  "rewind",
  "back",
  "step",
  "clear",
  "random",
  "undo",
  "redo",
  "speed",
  "jump",
] as const;

/** A pattern on a board of the usual size, unless its own is larger. */
function roomy(pattern: LibraryPattern, height?: number) {
  const size = usualSize(height);
  // What lives in a tube may need just that girth.
  if (pattern.board!.edges === "tube") return { pattern };
  // Here, a methuselah's ash is more to see than the gliders that have left it.
  if (pattern.kind === "methuselah") return { pattern: { ...pattern, view: undefined }, ...size };
  return pattern.board!.height! > size.height ? { pattern } : { pattern, ...size };
}

/** Each link has a game of its own, so that following a link, or going back, loses no work. */
export function Playground() {
  const link = useLink();
  return <Game key={link} link={link} />;
}

function Game({ link }: { link: string }) {
  const [first] = useState(() => ({
    ...readLink(link),
    draft: readDraft(link),
    opening: roomy(linkedPattern() ?? gosperGliderGun),
  }));
  const [camera, setCamera] = useState<CameraMode>();
  // A draft or a shared world waits, so that it is seen as it was left.
  const pattern = first.draft?.pattern ?? first.world;
  const life = useLife({
    ...(pattern ? { pattern } : { ...first.opening, autoPlay: !first.fault }),
    speed: 15,
  });
  const editorRef = useRef<LifeEditorHandle>(null);
  const source = useSource(life, first.draft);
  useUndoKeys(life);
  useDraft(life, { link, source, draft: first.draft, editorRef });
  const [fault, setFault] = useFault(life, first.draft ? undefined : first.fault);
  const [firstLoaded] = useState(life.loaded);
  const hidesLink = first.draft && link && !first.fault && life.loaded === firstLoaded;

  return (
    <main className="playground">
      <header>
        <Heading life={life} source={source} />
        <Sharing
          life={life}
          isSplit={camera === "split"}
          notes={source?.notes}
          editorRef={editorRef}
          onFault={setFault}
        />
        <Fault message={fault} onClose={() => setFault()} />
        {hidesLink && (
          <p className="shared">
            <span>The board is as you left it.</span>
            <button
              className="field"
              onClick={() => life.load(first.world ? { pattern: first.world } : first.opening)}
            >
              Open the original
            </button>
          </p>
        )}
      </header>

      <div className="stage">
        <Board life={life} editorRef={editorRef} camera={camera} />
        <LifeControls life={life} controls={CONTROLS} style={{ gap: "6px 4px" }} />
      </div>

      <section aria-label="Patterns" className="patterns">
        <PatternPicker
          patterns={LIVELIEST_FIRST}
          labels={{ search: "Search" }}
          value={source?.entryName ?? null}
          onChange={(_, choice) => life.load(roomy(choice as LibraryPattern, life.world.height))}
          style={{ maxHeight: "100%" }}
        />
      </section>
      <section aria-label="World" className="world">
        <Settings life={life} camera={camera} onCamera={setCamera} />
      </section>
      <section aria-label="Population" className="census">
        <GenerationCounter life={life} showPopulation className="counts" />
        <PopulationChart life={life} height={128} labels={{ population: "Live cells" }} />
      </section>
    </main>
  );
}
