import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  PatternPicker,
  useLife,
} from "react-lifeboard";

const WINDOW = { edges: "infinite", width: 200, height: 100 } as const;
const PATTERNS = ["gosper-glider-gun", "max", "acorn"];
const STOPS = { "A thousand": 1e3, "A million": 1e6, "A billion": 1e9 };

export function DeepTime() {
  const life = useLife({ pattern: "gosper-glider-gun", ...WINDOW, speed: 30 });
  return (
    <div style={{ display: "flex", flexWrap: "wrap", gap: 20 }}>
      <div className="stack" style={{ flex: "9 1 400px" }}>
        <div role="group" aria-label="Jump to generation" className="row">
          {Object.entries(STOPS).map(([name, generation]) => (
            <button key={name} className="field" onClick={() => life.jumpTo(generation)}>
              {name}
            </button>
          ))}
          <GenerationCounter life={life} showPopulation />
        </div>
        <LifeBoard life={life} camera="fit" grid={false} />
        <LifeControls
          life={life}
          controls={["play", "step", "reset", "speed", "jump"]}
          maxSpeed={1e6}
        />
      </div>
      <PatternPicker
        life={life}
        patterns={PATTERNS}
        loadOptions={WINDOW}
        style={{ flex: "1 1 120px" }}
      />
    </div>
  );
}
