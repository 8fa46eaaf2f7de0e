import { CONTRAST_COLOR, RADIUS } from "../../view/theme.js";
import { PAUSE, PLAY } from "../icon.js";
import { MOTION_QUERY, STRIP_CLASS } from "./animation.js";

/**
 * The class of a figure's labels and pause icon. Browsers without relative color syntax fall back
 * to the system colors.
 */
export const BADGE_CLASS = "life-figure-badge";
export const BADGE_CSS =
  `.${BADGE_CLASS}{color:CanvasText;background:Canvas}` +
  `@supports(color:${CONTRAST_COLOR}){.${BADGE_CLASS}{color:inherit;background:${CONTRAST_COLOR}}}`;

const BOX = ".life-pause";

// React 18 escapes quotes and angle brackets in a `<style>`, so the selectors have none.
export const PAUSE_CSS = [
  `${BOX},${BOX}+svg{display:none;position:absolute;top:0;right:0}`,
  `${BOX}{z-index:1;width:44px;height:44px;margin:0;opacity:0;cursor:pointer}`,
  `${BOX}+svg{margin:8px;border-radius:${RADIUS};opacity:.8}`,
  `${BOX}:focus-visible+svg{outline:auto}`,
  `${BOX}:checked+svg :first-child,${BOX}:not(:checked)+svg :last-child{display:none}`,
  `${BOX}:checked~svg .${STRIP_CLASS}{animation-play-state:paused!important}`,
  `${MOTION_QUERY}{${BOX},${BOX}+svg{display:block}}`,
].join("");

/**
 * A pause control that needs no JavaScript: it is a checkbox, so CSS can read its state. It must
 * come before the picture, for the sibling selectors.
 */
export const PauseCheckbox = ({ label }: { label: string }) => (
  <>
    <input type="checkbox" className={BOX.slice(1)} aria-label={label} />
    <svg
      aria-hidden
      className={BADGE_CLASS}
      width="28"
      height="28"
      viewBox="-6 -6 28 28"
      fill="currentColor"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinejoin="round"
    >
      <path d={PAUSE} />
      <path d={PLAY} />
    </svg>
  </>
);
