import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  PatternPicker,
  useLife,
} from "react-lifeboard";

const PATTERNS = [
  "block",
  "beehive",
  "blinker",
  "pulsar",
  "reflector",
  "glider",
  "spaceship",
  "gosper-glider-gun",
];

export function Explorer() {
  const life = useLife({ pattern: "pulsar", speed: 5, autoPlay: true });
  return (
    <div style={{ display: "flex", flexWrap: "wrap", gap: 20 }}>
      <div style={{ flex: "3 1 400px", display: "grid", gap: 12 }}>
        <LifeBoard life={life} />
        <LifeControls life={life} controls={["play", "back", "step", "reset", "speed"]} />
        <GenerationCounter life={life} showPopulation />
      </div>
      <PatternPicker life={life} patterns={PATTERNS} style={{ flex: "1 1 200px" }} />
    </div>
  );
}
