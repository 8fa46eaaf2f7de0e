import { useEffect, useEffectEvent, useRef, useState } from "react";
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
import { addressWindow, linkedPattern } from "../support/address";
import { LIVELIEST_FIRST } from "../support/kinds";
import { Board } from "./board";
import { readDraft, useDraft } from "./draft";
import { Fault, useFault } from "./fault";
import { Heading } from "./heading";
import { readLink } from "./link";
import { Settings, usualSize } from "./settings";
import { Sharing } from "./sharing";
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

export function Playground() {
  const [first] = useState(() => ({
    ...readLink(),
    draft: readDraft(),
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
  useUndoKeys(life);
  useDraft(life, first.draft);
  const [fault, setFault] = useFault(life, first.draft ? undefined : first.fault);

  // A link that is pasted into the same tab does not load the page again.
  const openLink = useEffectEvent(() => {
    const { world, fault } = readLink();
    setFault(fault);
    const named = linkedPattern();
    if (named) life.load(roomy(named));
    if (!world) return;
    life.pause();
    life.load({ pattern: world });
  });
  useEffect(() => {
    const page = addressWindow();
    const listener = () => openLink();
    page.addEventListener("hashchange", listener);
    return () => page.removeEventListener("hashchange", listener);
  }, []);

  return (
    <main className="playground">
      <header>
        <Heading life={life} />
        <Sharing life={life} editorRef={editorRef} onFault={setFault} />
        <Fault message={fault} onClose={() => setFault()} />
      </header>

      <div className="stage">
        <Board life={life} editorRef={editorRef} camera={camera} />
        <LifeControls life={life} controls={CONTROLS} style={{ gap: "6px 4px" }} />
      </div>

      <section aria-label="Patterns" className="patterns">
        <PatternPicker
          patterns={LIVELIEST_FIRST}
          value={life.loaded?.name ?? null}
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
