import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  PatternPicker,
  useLife,
} from "react-lifeboard";
import type { World } from "react-lifeboard/core";

const PATTERNS = [
  { name: "glider", title: "Gleiter", kind: "Zum Ausprobieren" },
  { name: "spaceship", title: "Raumschiff", kind: "Zum Ausprobieren" },
  { name: "toad", title: "Kröte", kind: "Zum Ausprobieren" },
  { name: "gosper-glider-gun", title: "Gleiterkanone", kind: "Zum Ausprobieren" },
];

// All components can share one object, because each reads only its own keys.
const labels = {
  patterns: "Muster",
  board: (world: World) =>
    `Spiel des Lebens: ${world.population} lebende Zellen in Generation ${world.generation}`,
  controls: "Steuerung",
  play: "Abspielen",
  pause: "Anhalten",
  step: "Ein Schritt",
  reset: "Zurücksetzen",
  speed: "Tempo",
  speedSpoken: (speed: string) => `${speed} Generationen pro Sekunde`,
  generation: "Generation",
  population: "Lebende Zellen",
};

export function SpielDesLebens() {
  const life = useLife({ pattern: "gosper-glider-gun", startAt: 1200 });
  return (
    <div lang="de" style={{ display: "grid", gap: 12 }}>
      <LifeBoard life={life} labels={labels} />
      <PatternPicker life={life} patterns={PATTERNS} labels={labels} />
      <LifeControls
        life={life}
        controls={["play", "step", "reset", "speed"]}
        labels={labels}
        locale="de"
      />
      <GenerationCounter life={life} showPopulation labels={labels} locale="de" />
    </div>
  );
}
