// An AND gate. The right gun's stream crosses the path of A and then the path of B, and cancels the
// first stream that it meets.
import { compose, createWorld, type Rect, type World } from "react-lifeboard/core";

export interface Input {
  name: "A" | "B";
  gun: { x: number; y: number };
  /** The place of the eater that blocks this gun while the input is off. */
  eater: Rect;
}

const inputAt = (name: Input["name"], x: number, y: number): Input => ({
  name,
  gun: { x, y },
  eater: { x: x + 28, y: y + 15, width: 4, height: 4 },
});

export const INPUTS = [inputAt("A", 17, 2), inputAt("B", 2, 17)];

/**
 * The gliders of a stream are 7.5 cells apart, so part of one is always in this area while the
 * output is on.
 */
export const OUTPUT: Rect = { x: 55, y: 56, width: 9, height: 9 };

/** The lines along which the three guns fire, as SVG path data. */
export const LANES = "M42 13l55 55M27 28l40 40M74 14l-54 54";

const PERIOD = 30;
/** The only phase of the gun's period in which an eater fits between two gliders. */
const SWITCH_PHASE = 18;

const eaterOf = ({ eater }: Pick<Input, "eater">) => ({ pattern: "eater", ...eater });

/** The gate with A off and B on, run until the streams have reached their full length. */
export const GATE = createWorld({
  pattern: compose([
    ...INPUTS.map(({ gun }) => ({ pattern: "gosper-glider-gun", ...gun })),
    { pattern: "gosper-glider-gun", x: 62, y: 3, flip: true },
    eaterOf(INPUTS[0]!),
  ]),
  edges: "margin",
  width: 100,
  height: 68,
}).step(10 * PERIOD);

/**
 * Steps to the next `SWITCH_PHASE`, and then removes the input's eater (on) or puts it back (off).
 */
export function switchInput(world: World, input: Pick<Input, "eater">, on: boolean): World {
  const eater = createWorld({ pattern: compose([eaterOf(input)]) });
  const wait = (SWITCH_PHASE + PERIOD - (world.generation % PERIOD)) % PERIOD;
  return world.step(wait).set(eater.cells(), on ? 0 : 1);
}

export function hasSignal(world: World): boolean {
  const { x, y, width, height } = OUTPUT;
  return [...world.cells()].some(
    ([column, row]) => column >= x && column < x + width && row >= y && row < y + height,
  );
}
