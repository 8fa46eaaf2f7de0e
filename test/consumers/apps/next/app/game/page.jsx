"use client";
import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  LifeEditor,
  PatternPicker,
  PopulationChart,
  useLife,
} from "react-lifeboard";

export default function Page() {
  const life = useLife({ pattern: "bo$2bo$3o!", autoPlay: true });
  return (
    <>
      <LifeBoard id="game" life={life} />
      <GenerationCounter life={life} />
      <LifeControls life={life} />
      <LifeEditor life={life} />
      <PatternPicker life={life} />
      <PopulationChart life={life} />
    </>
  );
}
