import { addons } from "storybook/manager-api";
import { GLOBALS_UPDATED, SET_GLOBALS } from "storybook/internal/core-events";
import { THEMES } from "./themes";

addons.setConfig({
  theme: THEMES.light,
  // Root headings would be sorted after all other entries, and break the order of the tour.
  sidebar: { showRoots: false },
  layout: { panelPosition: "right", rightPanelWidth: 380 },
  layoutCustomisations: {
    // These are whole pages, with no controls to set.
    showPanel: ({ storyId }, usual) => usual && !/^(gallery|playground)/.test(storyId ?? ""),
  },
});

// The toolbar's switch themes Storybook itself too.
addons.register("lifeboard/theme", (api) => {
  const follow = ({ globals }: { globals: { theme?: keyof typeof THEMES } }) =>
    api.setOptions({ theme: THEMES[globals.theme ?? "light"] });
  api.on(SET_GLOBALS, follow);
  api.on(GLOBALS_UPDATED, follow);
});
