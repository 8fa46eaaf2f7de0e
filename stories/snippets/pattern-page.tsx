import { LifeBoard, LifeControls, LifeTimeline, PanZoom, useLife } from "react-lifeboard";
import type { CatalogueEntry } from "react-lifeboard/core";

export function PatternPage({ name, title, description, period }: CatalogueEntry) {
  const life = useLife({
    pattern: name,
    speed: 5,
    loop: period && period - 1,
    autoPlay: "visible",
  });
  return (
    <article style={{ display: "grid", gap: 12 }}>
      <h2 style={{ margin: 0 }}>{title}</h2>
      <p style={{ margin: 0 }}>{description}</p>
      <LifeBoard life={life} view="tight" colorBy="fate" cellShape="rounded">
        <PanZoom />
      </LifeBoard>
      <div style={{ display: "flex", gap: 12 }}>
        <LifeControls life={life} controls={["play", "step"]} />
        <LifeTimeline life={life} style={{ flex: 1 }} />
      </div>
    </article>
  );
}
