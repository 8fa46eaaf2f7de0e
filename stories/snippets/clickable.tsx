import { LifeBoard, LifeControls, useLife } from "react-lifeboard";

export function Clickable() {
  const life = useLife({ pattern: "blinker", width: 20, height: 9 });
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <LifeBoard
        life={life}
        onCellClick={([x, y]) => life.set([[x, y]], life.world.get(x, y) ? 0 : 1)}
      />
      <LifeControls life={life} controls={["play", "step"]} />
    </div>
  );
}
