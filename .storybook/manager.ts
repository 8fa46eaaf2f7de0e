import { addons } from "storybook/manager-api";
import { GLOBALS_UPDATED, SET_GLOBALS } from "storybook/internal/core-events";
import { THEMES } from "./themes";

addons.setConfig({ theme: THEMES.light });

// The toolbar's switch themes Storybook itself too.
addons.register("lifeboard/theme", (api) => {
  const follow = ({ globals }: { globals: { theme?: keyof typeof THEMES } }) =>
    api.setOptions({ theme: THEMES[globals.theme ?? "light"] });
  api.on(SET_GLOBALS, follow);
  api.on(GLOBALS_UPDATED, follow);
});
