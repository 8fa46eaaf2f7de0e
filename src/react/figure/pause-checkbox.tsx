import { RADIUS } from "../../view/theme.js";
import { getOffsets, type Corner } from "../corner.js";
import { PAUSE, PLAY } from "../icon.js";
import { MOTION_QUERY, STRIP_CLASS } from "./animation.js";
import { BADGE_CLASS, BADGE_CSS, type FigureStyles } from "./styles.js";

const BOX = ".life-pause";

/** On a smaller figure, the icon shows only on hover, on focus and during a pause. */
const [MIN_WIDTH_PX, MIN_HEIGHT_PX] = [96, 48];

/** Returns CSS for `pixels` if the figure's side is longer than `min`, and otherwise for 0. */
const ifLonger = (min: number, pixels: number) => `clamp(0px,(100% - ${min}px)*99,${pixels}px)`;

const PAUSE_CSS = [
  `${BOX},${BOX}+svg{display:none;position:absolute;inset:auto;z-index:1}`,
  `${BOX}{width:min(44px,100%);height:min(44px,100%);margin:0;opacity:0;cursor:pointer}`,
  `${BOX}+svg{width:${ifLonger(MIN_WIDTH_PX, 28)};height:${ifLonger(MIN_HEIGHT_PX, 28)};margin:${ifLonger(MIN_HEIGHT_PX, 8)};`,
  `border-radius:${RADIUS};opacity:.8;pointer-events:none}`,
  `${BOX}:is(:hover,:focus-visible,:checked)+svg{width:min(28px,100%);height:min(28px,100%)}`,
  `${BOX}:focus-visible+svg{outline:auto}`,
  `${BOX}:checked+svg :first-child,${BOX}:not(:checked)+svg :last-child{display:none}`,
  `${BOX}:checked~* .${STRIP_CLASS}{animation-play-state:paused!important}`,
  `${MOTION_QUERY}{${BOX},${BOX}+svg{display:block}}`,
].join("");

/**
 * Returns a pause control that needs no JavaScript: it is a checkbox, so CSS can read its state. It
 * must come before the strip, for the sibling selectors.
 */
export function drawPauseCheckbox(label: string, corner: Corner, styles: FigureStyles) {
  styles.addRules(BADGE_CSS);
  styles.addRules(PAUSE_CSS);
  const offsets = getOffsets(corner);
  return (
    <>
      {/*
       * An empty `form` keeps the checkbox out of a surrounding form. `popover` hides it if the CSS
       * is blocked. `hidden` would too, but CSS frameworks make that impossible to override.
       */}
      <input
        type="checkbox"
        form=""
        popover="manual"
        aria-label={label}
        {...styles.getProps(offsets, BOX.slice(1))}
      />
      <svg
        aria-hidden
        width="0"
        height="0"
        viewBox="-6 -6 28 28"
        fill="currentColor"
        stroke="currentColor"
        strokeWidth="1.5"
        strokeLinejoin="round"
        {...styles.getProps(offsets, BADGE_CLASS)}
      >
        <path d={PAUSE} />
        <path d={PLAY} />
      </svg>
    </>
  );
}
