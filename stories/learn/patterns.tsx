// The figures about kinds of patterns, and about the edges of the board.
import { useState } from "react";
import { Brush, Highlight, LifeBoard, LifeControls, PanZoom, useLife } from "react-lifeboard";
import { compose, createWorld, type PatternPart } from "react-lifeboard/core";
import { Choice, Controls, Figure, ClickableBoard } from "./figure";

/**
 * Composes labeled parts into one pattern, and returns the area that each part covers during its
 * first `generations`.
 */
function composeWithLabels(parts: (PatternPart & { label: string })[], generations: number) {
  const marks = parts.map(({ label, ...part }) => {
    const first = createWorld({ pattern: compose([part]), edges: "infinite" });
    const cells = Array.from({ length: generations }, (_, at) => [
      ...first.step(at).cells(),
    ]).flat();
    return { label, area: first.set(cells, 1).bounds };
  });
  return { pattern: compose(parts), marks };
}

const STILL_LIFES = composeWithLabels(
  [
    { label: "Block", pattern: "block", x: 2, y: 5 },
    { label: "Beehive", pattern: "beehive", x: 7, y: 4 },
    { label: "Loaf", pattern: "loaf", x: 14, y: 4 },
    { label: "Boat", pattern: "boat", x: 21, y: 4 },
  ],
  1,
);

export function StillLifes() {
  const life = useLife({
    pattern: STILL_LIFES.pattern,
    width: 26,
    height: 11,
    edges: "margin",
    speed: 4,
    autoPlay: "visible",
  });
  return (
    <Figure hint="Remove one cell from the block, and the cell is born again. Now try that on the other patterns.">
      <ClickableBoard life={life} aria-label="Four still lifes">
        {STILL_LIFES.marks.map((mark) => (
          <Highlight key={mark.label} {...mark} />
        ))}
      </ClickableBoard>
      <Controls life={life} />
    </Figure>
  );
}

const OSCILLATORS = composeWithLabels(
  [
    { label: "Blinker", pattern: "blinker", x: 3, y: 5 },
    { label: "Toad", pattern: "toad", x: 10, y: 5 },
    { label: "Beacon", pattern: "beacon", x: 6, y: 14 },
    { label: "Pulsar", pattern: "pulsar", x: 19, y: 5 },
  ],
  3,
);

export function Oscillators() {
  const life = useLife({
    pattern: OSCILLATORS.pattern,
    width: 35,
    height: 21,
    edges: "margin",
    speed: 2,
    autoPlay: "visible",
  });
  return (
    <Figure hint="Pause, and count the steps until each pattern repeats. Then add a single cell to the pulsar.">
      <ClickableBoard life={life} aria-label="Four oscillators">
        {OSCILLATORS.marks.map((mark) => (
          <Highlight key={mark.label} {...mark} />
        ))}
      </ClickableBoard>
      <Controls life={life} />
    </Figure>
  );
}

const GLIDER_START = { x: 2, y: 3, width: 3, height: 3 };
export const GLIDER = compose([{ pattern: "glider", ...GLIDER_START }]);

export function Glider() {
  const life = useLife({
    pattern: GLIDER,
    width: 18,
    height: 12,
    edges: "margin",
    speed: 3,
    loop: 20,
    autoPlay: "visible",
  });
  return (
    <Figure hint="Drag the slider to 4, 8 and 12. The glider has the same shape each time, one cell farther along.">
      <ClickableBoard life={life} aria-label="A glider" trail>
        <Highlight area={GLIDER_START} label="Start" />
      </ClickableBoard>
      <Controls life={life} timeline />
    </Figure>
  );
}

const EDGE_OPTIONS = [
  {
    title: "Endless",
    edges: "infinite",
    note: "The board has no edges. The view follows the glider, which moves forever.",
  },
  {
    title: "Wrapped",
    edges: "torus",
    note: "Opposite sides are joined. A glider that leaves on one side comes back on the other.",
  },
  {
    title: "Walled",
    edges: "dead",
    note: "No cell can live outside the board. The glider hits the wall and becomes a block.",
  },
] as const;

export function Edges() {
  const [chosen, choose] = useState<(typeof EDGE_OPTIONS)[number]>(EDGE_OPTIONS[1]);
  const life = useLife({
    pattern: GLIDER,
    width: 18,
    height: 12,
    edges: chosen.edges,
    speed: 8,
    autoPlay: "visible",
  });
  return (
    <Figure hint={chosen.note}>
      <Choice label="Edges" options={EDGE_OPTIONS} chosen={chosen} onChoose={choose} />
      <ClickableBoard
        life={life}
        aria-label={`A glider in a world that is ${chosen.title.toLowerCase()}`}
        trail
      />
      <Controls life={life} />
    </Figure>
  );
}

export function Pentomino() {
  const life = useLife({
    pattern: "r-pentomino",
    edges: "infinite",
    width: 48,
    height: 32,
    speed: 30,
  });
  return (
    <Figure hint="Press Play, or drag the slider. Young cells are amber and old cells are indigo. Drag the board and zoom to look around.">
      <LifeBoard life={life} aria-label="The R-pentomino" camera="fit" colorBy="age" grid={false}>
        <PanZoom />
      </LifeBoard>
      <Controls life={life} timeline={1103} />
    </Figure>
  );
}

export function Sandbox() {
  const life = useLife({ width: 60, height: 38, speed: 12, autoPlay: "visible" });
  return (
    <Figure hint="Drag to add random cells. On a touch screen, tap the board first. A new cell takes the most common color of its live neighbors.">
      <LifeBoard
        life={life}
        aria-label="An empty board to draw on"
        colorBy="lineage"
        cellShape="rounded"
      >
        <Brush mode="sprinkle" />
        {!life.population && (
          <Highlight area={{ x: 26, y: 15, width: 8, height: 8 }} label="Start here" />
        )}
      </LifeBoard>
      <LifeControls life={life} controls={["play", "step", "clear", "speed"]} />
    </Figure>
  );
}
