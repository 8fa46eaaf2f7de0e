// An animated figure is a strip of frames side by side, which one CSS animation moves in steps. The
// strip lies over a still picture, which is all that shows if the CSS does not apply.
import { HOLD_SECONDS } from "../../game/clock.js";
import { round } from "../../view/paths.js";
import type { Frames } from "./frames.js";
import { drawLabel } from "./labels.js";
import { FIGURE_RADIUS, nameAfter, type FigureStyles } from "./styles.js";

/**
 * The compositor moves an HTML element at no cost to the main thread, but shows blank frames if it
 * has not painted far enough ahead. A longer or faster strip therefore moves inside its SVG.
 */
const [MAX_COMPOSITED_FRAMES, MAX_COMPOSITED_SPEED] = [100, 30];
const [MIN_ITERATION_SECONDS, LOOPS_PER_ITERATION] = [2, 10];

export const STRIP_CLASS = "life-figure-strip";
const REPLACED_CLASS = "life-figure-replaced";
const WINDOW_CLASS = "life-figure-window";
/** The condition under which animations play. */
export const MOTION_QUERY = "@media screen and (prefers-reduced-motion:no-preference)";

/** `content-visibility` stops the animation while the figure is off screen. */
const WINDOW_CSS =
  `.${WINDOW_CLASS}{display:none;position:absolute;inset:0;overflow:clip;` +
  `content-visibility:auto;border-radius:${FIGURE_RADIUS};pointer-events:none}` +
  `${MOTION_QUERY}{.${WINDOW_CLASS}{display:block}}`;

const FILL = { position: "absolute", top: 0, left: 0, width: "100%", height: "100%" };

/**
 * Returns the elements of an animation, and the classes that the still picture and its following
 * highlights need meanwhile.
 */
export function drawAnimation(
  { frames, following, labelPlaces, drifts, isSeamless }: Frames,
  speed: number,
  styles: FigureStyles,
) {
  const steps = frames.length - 1;
  const seconds = steps / speed + Math.max(1 / speed, isSeamless ? 0 : HOLD_SECONDS);
  const isComposited = frames.length <= MAX_COMPOSITED_FRAMES && speed <= MAX_COMPOSITED_SPEED;
  // For `transform`, Chromium would composite an SVG group too.
  const move = (shift: string) =>
    isComposited ? `transform:translate(${shift})` : `translate:${shift}`;
  // Each iteration fires an event, which wakes the main thread if React is listening. One iteration
  // therefore plays a short loop several times.
  const loops = seconds < MIN_ITERATION_SECONDS ? LOOPS_PER_ITERATION : 1;
  const listOffsets = (share: number) =>
    Array.from({ length: loops }, (_, loop) => `${round((100 * (loop + share)) / loops)}%`).join();
  const keyframes =
    `{${listOffsets(0)}{${move("0")}}` +
    `${listOffsets(steps / speed / seconds)},to{${move(`-${100 * steps}%`)};animation-timing-function:step-end}}`;
  const name = nameAfter(keyframes);
  const animation = `${name} ${+(loops * seconds).toPrecision(6)}s steps(${steps}) infinite`;
  // The still picture keeps its ground, unless the ground moves with the frames.
  const [stillClass, hidden] = drifts ? ["life-figure-covered", "*"] : ["life-figure-ground", "g"];
  styles.addRules(WINDOW_CSS);
  styles.addRules(`${MOTION_QUERY}{.${stillClass} ${hidden}{visibility:hidden}}`);
  styles.addRules(`@keyframes ${name}${keyframes}`);

  const strip = (
    <span aria-hidden className={WINDOW_CLASS}>
      <span {...(isComposited ? styles.getProps({ ...FILL, animation }, STRIP_CLASS) : {})}>
        <svg width="0" height="0" {...styles.getProps({ ...FILL, overflow: "visible" })}>
          <g {...(isComposited ? {} : styles.getProps({ animation }, STRIP_CLASS))}>{frames}</g>
        </svg>
      </span>
    </span>
  );
  if (following.length) styles.addRules(`${MOTION_QUERY}{.${REPLACED_CLASS}{display:none}}`);
  const labels = following.flatMap((highlight, key) => {
    const places = labelPlaces.map((each) => each[key]);
    if (!places.some(Boolean)) return [];
    const name = addLabelKeyframes(places, 100 / speed / seconds, styles);
    const style = { animation: `${name} ${+seconds.toPrecision(6)}s step-end infinite` };
    return drawLabel(highlight, { key, className: STRIP_CLASS, style }, styles);
  });
  const movingLabels = labels.length > 0 && (
    <span {...styles.getProps({ containerType: "size" }, WINDOW_CLASS)}>{labels}</span>
  );
  return { strip, movingLabels, stillClass, replacedClass: REPLACED_CLASS };
}

/** Adds the keyframes that move a label to its place in each frame, and returns their name. */
function addLabelKeyframes(
  places: readonly (string | undefined)[],
  percentPerFrame: number,
  styles: FigureStyles,
): string {
  const write = (place?: string) => (place ? `{opacity:1;translate:${place}}` : "{opacity:0}");
  const changes = places.map((place, frame) =>
    frame && place === places[frame - 1]
      ? ""
      : `${+(frame * percentPerFrame).toFixed(4)}%${write(place)}`,
  );
  const keyframes = `{${changes.join("")}to${write(places.at(-1))}}`;
  styles.addRules(`@keyframes ${nameAfter(keyframes)}${keyframes}`);
  return nameAfter(keyframes);
}
