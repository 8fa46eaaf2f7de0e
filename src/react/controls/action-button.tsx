import { FULL_ENGINE } from "../../core/create/full-engine.js";
import { chooseSoupDensity } from "../../core/create/soup-density.js";
import { colorSoup } from "../../core/patterns/color-soup.js";
import { soup } from "../../core/patterns/soup.js";
import { formatSuffix } from "../../core/rules/suffix.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import { Button } from "../button.js";
import { PAUSE, PLAY } from "../icon.js";
import type { Life } from "../use-life.js";
import type { ControlName, ControlProps } from "./control.js";

type ActionName = Exclude<ControlName, "speed" | "jump">;

interface Action {
  icon: string;
  run(life: Life): void;
  isPossible?(life: Life): boolean;
}

/**
 * The longest side of a random fill, in cells. A larger fill would exceed the limit on the number
 * of cells that can be listed.
 */
const MAX_SOUP_SIDE = 4096;

function loadSoup({ world, load }: Life) {
  const { board, rule } = asBaseWorld(world).setup;
  const { edges, width, height, margin } = board;
  const pattern = soup({
    width: Math.min(width, MAX_SOUP_SIDE),
    height: Math.min(height, MAX_SOUP_SIDE),
    density: chooseSoupDensity(FULL_ENGINE, rule),
    seed: Math.floor(Math.random() * 2 ** 32),
  });
  load({
    pattern: colorSoup(pattern, rule),
    rule: world.rule + formatSuffix(board),
    edges,
    width,
    height,
    ...(margin && { margin }),
  });
}

const ACTIONS: Record<ActionName, Action> = {
  play: { icon: PLAY, run: (life) => life.toggle() },
  back: {
    icon: "M4 4v8m8-8L7 8l5 4z",
    run: (life) => life.back(),
    isPossible: (life) => life.canBack,
  },
  step: {
    icon: "M12 4v8M4 4l5 4-5 4z",
    run(life) {
      life.pause();
      // At the end of a loop, Step wraps to the first generation, as playback does.
      if (life.generation === life.loop && life.world !== life.origin) life.rewind();
      else life.step();
    },
  },
  rewind: {
    icon: "M2 4v8m6.5-8L4 8l4.5 4zM14 4L9.5 8l4.5 4z",
    run: (life) => life.rewind(),
    isPossible: (life) => life.world !== life.origin,
  },
  reset: { icon: "M2.5 2.5v3.5H6M2.9 6a5.5 5.5 0 1 1-.2 3.5", run: (life) => life.reset() },
  clear: {
    icon: "M2.5 4.5h11M6 4V2.5h4V4M4 4.5l.7 9h6.6l.7-9",
    // Clear also pauses, because each single cell that the user draws next would die at once.
    run(life) {
      life.pause();
      life.clear();
    },
  },
  random: {
    icon: "M4 2h8q2 0 2 2v8q0 2-2 2H4q-2 0-2-2V4q0-2 2-2m1.3 3.3h.1M8 8h.1m2.5 2.7h.1m0-5.4h.1m-5.5 5.4h.1",
    run: loadSoup,
  },
  undo: {
    icon: "M5.5 3l-3 3 3 3m-3-3H10a3.5 3.5 0 0 1 0 7H7",
    run: (life) => life.undo(),
    isPossible: (life) => life.canUndo,
  },
  redo: {
    icon: "M10.5 3l3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3",
    run: (life) => life.redo(),
    isPossible: (life) => life.canRedo,
  },
};

export function ActionButton({ name, life, labels, styling }: ControlProps & { name: ActionName }) {
  const { icon, run, isPossible } = ACTIONS[name];
  const pauses = name === "play" && life.running;
  return (
    <Button
      styling={styling}
      action={pauses ? "pause" : name}
      label={pauses ? labels.pause : labels[name]}
      icon={pauses ? PAUSE : icon}
      highlighted={name === "play"}
      disabled={isPossible?.(life) === false}
      onClick={() => run(life)}
    />
  );
}
