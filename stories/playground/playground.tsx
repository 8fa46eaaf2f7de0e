import { useEffect, useEffectEvent, useState } from "react";
import {
  GenerationCounter,
  LifeControls,
  LifeEditor,
  PatternPicker,
  PopulationChart,
  useLife,
  type CameraMode,
} from "react-lifeboard";
import { catalogue } from "react-lifeboard/core";
import { readDraft, useDraft } from "./draft";
import { Fault, useFault } from "./fault";
import { Heading } from "./heading";
import { addressWindow, readLink } from "./link";
import { Settings, usualSize } from "./settings";
import { Sharing } from "./sharing";
import "./playground.css";

/** The liveliest kinds come first. */
const KINDS = [
  "gun",
  "spaceship",
  "oscillator",
  "methuselah",
  "puffer",
  "other-rule",
  "still-life",
];
const PATTERNS = KINDS.flatMap((kind) => catalogue.filter((entry) => entry.kind === kind));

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

export function Playground() {
  const [first] = useState(() => ({ ...readLink(), draft: readDraft(), size: usualSize() }));
  const [camera, setCamera] = useState<CameraMode>();
  // A draft or a shared world waits, so that it is seen as it was left.
  const pattern = first.draft?.pattern ?? first.world;
  const life = useLife({
    ...(pattern
      ? { pattern }
      : { pattern: "gosper-glider-gun", ...first.size, autoPlay: !first.fault }),
    speed: 15,
  });
  useDraft(life, first.draft);
  const [fault, setFault] = useFault(life, first.draft ? undefined : first.fault);

  // A link that is pasted into the same tab does not load the page again.
  const openLink = useEffectEvent(() => {
    const { world, fault } = readLink();
    setFault(fault);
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
        <Sharing life={life} onFault={setFault} />
        <Fault message={fault} onClose={() => setFault()} />
      </header>

      <div className="stage">
        <LifeEditor life={life} camera={camera} trail={life.running} className="editor" />
        <LifeControls life={life} controls={CONTROLS} style={{ gap: "6px 4px" }} />
      </div>

      <section aria-label="Patterns" className="patterns">
        <PatternPicker
          life={life}
          patterns={PATTERNS}
          loadOptions={usualSize(life.world.height)}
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
