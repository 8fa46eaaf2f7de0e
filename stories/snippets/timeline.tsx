import { LifeBoard, LifeControls, LifeTimeline, useLife } from "react-lifeboard";

export function Diehard() {
  const life = useLife({ pattern: "diehard", loop: 140, autoPlay: "visible" });
  return (
    <div style={{ display: "grid", gridTemplateColumns: "auto 1fr", gap: 12 }}>
      <LifeBoard life={life} view="tight" colorBy="age" style={{ gridColumn: "span 2" }} />
      <LifeControls life={life} controls={["play"]} />
      <LifeTimeline life={life} />
    </div>
  );
}
