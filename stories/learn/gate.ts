// An AND gate. The right gun's stream crosses A's and then B's, and cancels the first that it meets.
import { compose, createWorld, type Rect, type World } from "react-lifeboard/core";

export interface Input {
  name: "A" | "B";
  gun: { x: number; y: number };
  /** Where an eater stands while the input is off. */
  eater: Rect;
}

const inputAt = (name: Input["name"], x: number, y: number): Input => ({
  name,
  gun: { x, y },
  eater: { x: x + 28, y: y + 15, width: 4, height: 4 },
});

export const INPUTS = [inputAt("A", 17, 2), inputAt("B", 2, 17)];

/** Gliders are seven and a half cells apart, so a stream always has one in here. */
export const OUTPUT: Rect = { x: 55, y: 56, width: 9, height: 9 };

/** The lines along which the three guns fire, as SVG path data. */
export const LANES = "M42 13l55 55M27 28l40 40M74 14l-54 54";

const PERIOD = 30;
/** The one phase of a gun in which an eater fits between two of its gliders. */
const GAP = 18;

const eaterOf = ({ eater }: Pick<Input, "eater">) => ({ pattern: "eater", ...eater });

/** With A off and B on, once the streams have come to rest. */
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

/** The gate a moment later, with an input's eater taken away or put back. */
export function switched(world: World, input: Pick<Input, "eater">, on: boolean): World {
  const eater = createWorld({ pattern: compose([eaterOf(input)]) });
  const wait = (GAP + PERIOD - (world.generation % PERIOD)) % PERIOD;
  return world.step(wait).set(eater.cells(), on ? 0 : 1);
}

export function hasSignal(world: World): boolean {
  const { x, y, width, height } = OUTPUT;
  return [...world.cells()].some(
    ([column, row]) => column >= x && column < x + width && row >= y && row < y + height,
  );
}
