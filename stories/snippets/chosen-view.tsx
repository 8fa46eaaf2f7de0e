import { useState } from "react";
import { Highlight, LifeBoard, LifeControls, PanZoom, useLife } from "react-lifeboard";
import { soup } from "react-lifeboard/core";

const pattern = soup({ width: 90, height: 60 });

/** Returns the start of a view along one axis: centered on `cell`, but inside the board. */
const startAround = (cell: number, length: number, side: number) =>
  length > side ? (side - length) / 2 : Math.min(Math.max(cell - length / 2, 0), side - length);

export function Minimap() {
  const life = useLife({ pattern, autoPlay: "visible" });
  const [view, setView] = useState({ x: 30, y: 20, width: 30, height: 20 });
  return (
    <div style={{ display: "grid", gridTemplateColumns: "2fr 1fr", gap: 12, alignItems: "start" }}>
      <LifeBoard life={life} view={view} onViewChange={setView}>
        <PanZoom />
      </LifeBoard>
      <LifeBoard
        life={life}
        grid={false}
        onCellClick={([x, y]) =>
          setView({
            ...view,
            x: startAround(x, view.width, pattern.width),
            y: startAround(y, view.height, pattern.height),
          })
        }
      >
        <Highlight area={view} />
      </LifeBoard>
      <LifeControls life={life} controls={["play"]} />
    </div>
  );
}
