import { create } from "storybook/theming";

const brand = {
  brandTitle: "react-lifeboard",
  fontBase: "Inter, system-ui, sans-serif",
  appBorderRadius: 8,
};

export const THEMES = {
  light: create({ ...brand, base: "light", colorSecondary: "#0b7a76", textColor: "#18212b" }),
  dark: create({
    ...brand,
    base: "dark",
    colorSecondary: "#1fa8a1",
    textColor: "#e4e9ef",
    appBg: "#0c1015",
    appContentBg: "#11161d",
    appPreviewBg: "#11161d",
    barBg: "#11161d",
  }),
};

export type ThemeName = keyof typeof THEMES;

/** The device's preference for a dark theme. It is undefined in jsdom, which has no `matchMedia`. */
export const deviceScheme = globalThis.matchMedia?.("(prefers-color-scheme: dark)") as
  MediaQueryList | undefined;

/** Returns the theme for a toolbar choice. Any choice but "light" or "dark" follows the device. */
export const themeOf = (choice?: string): ThemeName =>
  choice === "light" || choice === "dark" ? choice : deviceScheme?.matches ? "dark" : "light";
