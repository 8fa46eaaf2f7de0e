import { LifeControls, LifeEditor, useLife } from "react-lifeboard";

export function Editor() {
  const life = useLife({ pattern: "glider", width: 40, height: 20 });
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <LifeEditor life={life} />
      <LifeControls life={life} controls={["play", "step", "clear", "undo", "redo"]} />
    </div>
  );
}
