// The figures about building with gliders.
import { useState } from "react";
import { Highlight, LifeBoard, LifeControls, PanZoom, useLife } from "react-lifeboard";
import { compose } from "react-lifeboard/core";
import { Choice, Controls, Figure, ClickableBoard } from "./figure";
import { GATE, hasSignal, INPUTS, LANES, OUTPUT, switchInput, type Input } from "./gate";

const GUN = { pattern: "gosper-glider-gun", x: 2, y: 3 };
const GUN_BOARD = {
  width: 46,
  height: 30,
  edges: "margin",
  speed: 12,
  autoPlay: "visible",
} as const;

const LONE_GUN = compose([GUN]);

export function Gun() {
  const life = useLife({ pattern: LONE_GUN, ...GUN_BOARD, startAt: 60 });
  return (
    <Figure hint="Two groups of cells move back and forth between two blocks, and make a glider each time they meet. Change one cell to see how easily the gun breaks.">
      <ClickableBoard life={life} aria-label="The Gosper glider gun" trail />
      <Controls life={life} />
    </Figure>
  );
}

const EATER = { x: 35, y: 23, width: 4, height: 4 };
const GUN_AND_EATER = compose([GUN, { pattern: "eater", ...EATER }]);
const VIEWS = [
  { title: "Whole scene", view: undefined },
  { title: "Close-up", view: { x: 28, y: 18, width: 13, height: 11 } },
];

/** One period of the gun. The glider meets the eater at generation 90, in the middle of the slider. */
export const EATER_GAME = { pattern: GUN_AND_EATER, ...GUN_BOARD, startAt: 75, loop: 104 };

export function Eater() {
  const life = useLife(EATER_GAME);
  const [chosen, choose] = useState(VIEWS[0]!);
  return (
    <Figure hint="Choose Close-up, and drag the slider slowly to watch the eater destroy one glider.">
      <Choice label="View" options={VIEWS} chosen={chosen} onChoose={choose} />
      <ClickableBoard life={life} aria-label="A gun and an eater" view={chosen.view}>
        <Highlight area={EATER} label="Eater" labelSide="below" />
      </ClickableBoard>
      <Controls life={life} timeline />
    </Figure>
  );
}

/**
 * Returns two gliders on a collision course. The right glider starts `rowsLower` rows below the
 * left one.
 */
const collision = (title: string, rowsLower: number) => ({
  title,
  pattern: compose([
    { pattern: "glider", x: 5, y: 2 },
    { pattern: "glider", x: 19, y: 2 + rowsLower, flip: true },
  ]),
});

export const COLLISIONS = [
  collision("Level", 0),
  collision("1 lower", 1),
  collision("3 lower", 3),
  collision("4 lower", 4),
];

export function Collision() {
  const [chosen, choose] = useState(COLLISIONS[0]!);
  const life = useLife({
    pattern: chosen.pattern,
    width: 27,
    height: 19,
    edges: "margin",
    speed: 8,
    loop: 50,
    autoPlay: "visible",
  });
  return (
    <Figure hint="Move the right glider down. In which case is nothing left?">
      <Choice
        label="Where the right glider starts"
        options={COLLISIONS}
        chosen={chosen}
        onChoose={choose}
      />
      <ClickableBoard
        life={life}
        aria-label="Two gliders on a collision course"
        colorBy="lineage"
      />
      <Controls life={life} timeline />
    </Figure>
  );
}

const getSignalColor = (on: boolean) => (on ? undefined : "var(--muted)");

export function Gate() {
  const [start, setStart] = useState(GATE);
  const life = useLife({ pattern: start, speed: 30, autoPlay: "visible" });
  const [on, setOn] = useState({ A: false, B: true });
  const output = hasSignal(life.world);

  function toggleInput({ name, ...input }: Input) {
    setStart(switchInput(life.world, input, !on[name]));
    life.play();
    setOn({ ...on, [name]: !on[name] });
  }
  return (
    <Figure hint="Switch the inputs, and wait a few seconds for the change to reach the output.">
      <div role="group" aria-label="Inputs" className="choice">
        {INPUTS.map((input) => (
          <button
            key={input.name}
            className="field"
            role="switch"
            aria-checked={on[input.name]}
            onClick={() => toggleInput(input)}
          >
            Input {input.name}
            <span aria-hidden>: {on[input.name] ? "on" : "off"}</span>
          </button>
        ))}
        <p className="readout" role="status">
          Output: <b>{output ? "on" : "off"}</b>
        </p>
      </div>
      <LifeBoard life={life} aria-label="An AND gate of three guns" grid={false} cellGap={0}>
        <path
          d={LANES}
          stroke="currentColor"
          strokeWidth={3}
          strokeLinecap="round"
          opacity={0.06}
        />
        {INPUTS.map(({ name, eater }) => (
          <Highlight
            key={name}
            area={eater}
            label={name}
            labelSide="below"
            color={getSignalColor(on[name])}
          />
        ))}
        <Highlight area={OUTPUT} label="Output" color={getSignalColor(output)} />
        <PanZoom />
      </LifeBoard>
      <LifeControls life={life} controls={["play", "step", "speed"]} />
    </Figure>
  );
}
