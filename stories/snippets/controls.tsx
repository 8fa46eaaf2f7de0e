import { LifeBoard, LifeControls, useLife } from "react-lifeboard";

export function AllControls() {
  const life = useLife({ pattern: "acorn", width: 80, height: 30 });
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <LifeBoard life={life} />
      <LifeControls life={life} />
    </div>
  );
}
