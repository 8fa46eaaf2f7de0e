import { LifeBoard, LifeControls, PatternPicker, useLife } from "react-lifeboard";

const PATTERNS = [
  "glider",
  "loafer",
  { name: "cross", title: "Big cross", pattern: "2bo$2bo$5o$2bo$2bo!" },
  { name: "row", title: "Row of ten", pattern: "10o!" },
];

export function OwnPatterns() {
  const life = useLife({ pattern: "glider", autoPlay: "visible" });
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <LifeBoard life={life} />
      <LifeControls life={life} controls={["play"]} />
      <PatternPicker life={life} patterns={PATTERNS} />
    </div>
  );
}
