import { DocsContainer, type DocsContainerProps } from "@storybook/addon-docs/blocks";
import { useSyncExternalStore, type PropsWithChildren } from "react";
import { GLOBALS_UPDATED, SET_GLOBALS } from "storybook/internal/core-events";
import { addons } from "storybook/preview-api";
import { deviceScheme, themeOf, THEMES, type ThemeName } from "./themes";

const root = document.documentElement;
let choice: string | undefined;

export function applyTheme(chosen = choice) {
  root.dataset.theme = themeOf((choice = chosen));
}

applyTheme();
deviceScheme?.addEventListener("change", () => applyTheme());

// The decorator that applies the theme does not run on a docs page that has no story.
for (const event of [SET_GLOBALS, GLOBALS_UPDATED]) {
  addons.getChannel().on(event, ({ globals }) => applyTheme(globals.theme));
}

function onThemeChange(listener: () => void) {
  const observer = new MutationObserver(listener);
  observer.observe(root, { attributeFilter: ["data-theme"] });
  return () => observer.disconnect();
}

export function ThemedDocs(props: PropsWithChildren<DocsContainerProps>) {
  const theme = useSyncExternalStore(onThemeChange, () => root.dataset.theme ?? "light");
  return <DocsContainer {...props} theme={THEMES[theme as ThemeName]} />;
}
