import { useEffect, useState } from "react";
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

export function Playground() {
  const [first] = useState(() => ({ ...readLink(), size: usualSize() }));
  const [fault, setFault] = useState(first.fault);
  const [camera, setCamera] = useState<CameraMode>("follow");
  // A shared world waits, so that it is seen as it was sent.
  const life = useLife({
    ...(first.world
      ? { pattern: first.world }
      : { pattern: "gosper-glider-gun", ...first.size, autoPlay: true }),
    speed: 15,
  });

  // A link that is pasted into the same tab does not load the page again.
  const { load, pause } = life;
  useEffect(() => {
    function follow() {
      const { world, fault } = readLink();
      setFault(fault);
      if (!world) return;
      pause();
      load({ pattern: world });
    }
    const page = addressWindow();
    page.addEventListener("hashchange", follow);
    return () => page.removeEventListener("hashchange", follow);
  }, [load, pause]);

  return (
    <main className="playground">
      <header>
        <Heading life={life} />
        <Sharing life={life} onFault={setFault} />
        {fault && (
          <p role="alert" className="fault">
            {fault}
          </p>
        )}
      </header>

      <div className="stage">
        <LifeEditor life={life} camera={camera} trail={life.running} className="editor" />
        <LifeControls life={life} style={{ gap: "6px 4px" }} />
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
