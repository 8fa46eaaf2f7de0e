// A figure's CSS. React 18 escapes quotes and angle brackets in a `<style>`, so it has none.
import { hashSeed } from "../../core/patterns/soup.js";
import { CONTRAST_COLOR, FORCED_COLORS } from "../../view/theme.js";

export const ROOT_CLASS = "life-figure";
/** The class of a figure that is small enough to be part of a sentence. */
export const SMALL_CLASS = "life-figure-small";
/** The corners of a small figure are less round. */
export const FIGURE_RADIUS = "var(--life-radius, min(8px, 8%))";
/** The class of a figure's labels and pause icon. */
export const BADGE_CLASS = "life-figure-badge";

/** Browsers without relative color syntax fall back to the system colors. */
export const BADGE_CSS =
  `.${BADGE_CLASS}{color:CanvasText;background:Canvas}` +
  `@supports(color:${CONTRAST_COLOR}){.${BADGE_CLASS}{color:inherit;background:${CONTRAST_COLOR}}}`;

/**
 * Returns the rule that replaces the page's theme under forced colors. Cells that have colors of
 * their own get the default hues, which show on both black and white.
 */
export function getForcedColorsCss(colors: readonly string[]): string {
  const names = colors.join().match(/(?<=--life-)[\w-]+/g) ?? [];
  const values = {
    ...Object.fromEntries(names.map((name) => [name, "initial"])),
    ...FORCED_COLORS,
  };
  const css = Object.entries(values).map(([name, value]) => `--life-${name}:${value}`);
  return `@media(forced-colors:active){.${ROOT_CLASS} svg{${css.join(";")}}}`;
}

/**
 * The root is a `<span>`, which is valid in a sentence. The layer lets any class change its
 * `display`, including Tailwind's. The last brace is left to the end of the sheet, because the
 * jsdom of Jest 29 reports an error for it.
 */
const DISPLAY_CSS =
  `@layer base{:where(.${ROOT_CLASS}:not([hidden])){display:block}` +
  `:where(p .${SMALL_CLASS}:not([hidden])){display:inline-block}`;

/** CSS properties by their React names. Lengths include their units. */
export type Declarations = Record<string, string | number | undefined>;

export type FigureStyles = ReturnType<typeof createStyles>;

/**
 * Collects the CSS of one figure. A nonce allows a `<style>` but no `style` attribute, so with a
 * nonce each element's style becomes a rule. Its class is named after its content.
 */
export function createStyles(nonce: string | undefined) {
  const rules = new Set<string>();
  return {
    addRules: (css: string) => void rules.add(css),
    /** Returns the props that give an element a style, and a class if there is one. */
    getProps(style: Declarations, className?: string) {
      if (!nonce) return { className, style };
      const css = Object.entries(style)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}:${value}`)
        .join(";");
      const name = nameAfter(css);
      // The repeated class outranks the page's rules for elements, as an inline style would.
      rules.add(`.${name}.${name}{${css}}`);
      return { className: className ? `${className} ${name}` : name, style: undefined };
    },
    getCss: () => [...rules, DISPLAY_CSS].join(""),
  };
}

/** Returns a name for some CSS. Figures that share the name share the CSS too, so none conflict. */
export const nameAfter = (css: string) => `life-${(hashSeed(css) >>> 0).toString(36)}`;
