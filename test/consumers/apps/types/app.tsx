import { useRef } from "react";
import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  LifeEditor,
  PatternPicker,
  PopulationChart,
  useLife,
} from "react-lifeboard";
import { createWorld, jump, parsePattern, type Pattern, type World } from "react-lifeboard/core";
import { snark } from "react-lifeboard/patterns";

const glider: Pattern = parsePattern("bo$2bo$3o!");

export const later: Promise<World> = jump(createWorld({ pattern: glider }), 1000);

export function Game() {
  const life = useLife({ pattern: glider, edges: "bounce" });
  const root = useRef<HTMLDivElement>(null);
  return (
    <>
      <LifeBoard pattern="pulsar" ref={root} className="board" />
      <LifeBoard life={life} />
      <LifeControls life={life} />
      <LifeEditor life={life} />
      <PatternPicker life={life} />
      <PopulationChart life={life} />
      <GenerationCounter life={life} />
    </>
  );
}

export function Mistakes() {
  const life = useLife({ pattern: "glider" });
  return (
    <>
      {/* @ts-expect-error A board draws a life or holds its own game, never both. */}
      <LifeBoard life={life} pattern="pulsar" />
      {/* @ts-expect-error There are no such edges. */}
      <LifeBoard edges="round" />
    </>
  );
}

export const FromTheLibrary = () => <LifeBoard pattern={snark} loop={snark.loop} view="tight" />;
