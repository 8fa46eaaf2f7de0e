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

/** jsdom has no media queries. */
export const deviceScheme = globalThis.matchMedia?.("(prefers-color-scheme: dark)") as
  MediaQueryList | undefined;

/** The theme that the toolbar's choice means just now. */
export const themeOf = (choice?: string): ThemeName =>
  choice === "light" || choice === "dark" ? choice : deviceScheme?.matches ? "dark" : "light";
