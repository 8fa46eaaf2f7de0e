import { RADIUS } from "../../view/theme.js";
import { getOffsets, type Corner } from "../corner.js";
import { PAUSE, PLAY } from "../icon.js";
import { MOTION_QUERY, STRIP_CLASS } from "./animation.js";
import { BADGE_CLASS, BADGE_CSS, type FigureStyles } from "./styles.js";

const BOX = ".life-pause";

const PAUSE_CSS = [
  `${BOX},${BOX}+svg{display:none;position:absolute;inset:auto;z-index:1}`,
  `${BOX}{width:44px;height:44px;margin:0;opacity:0;cursor:pointer}`,
  `${BOX}+svg{width:28px;height:28px;margin:8px;border-radius:${RADIUS};opacity:.8;pointer-events:none}`,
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
