import { addons } from "storybook/manager-api";
import { GLOBALS_UPDATED, SET_GLOBALS, STORY_PREPARED } from "storybook/internal/core-events";
import { keepFragment } from "./keep-fragment";
import { deviceScheme, themeOf, THEMES } from "./themes";

keepFragment();

addons.setConfig({
  theme: THEMES[themeOf()],
  // Root headings would be sorted after all other entries, and break the order of the tour.
  sidebar: { showRoots: false },
  layout: { panelPosition: "right", rightPanelWidth: 380 },
  layoutCustomisations: {
    // These are whole pages, with no controls to set.
    showPanel: ({ storyId }, usual) => usual && !/^(learn|gallery|playground)/.test(storyId ?? ""),
  },
});

// The toolbar's switch themes Storybook itself too.
addons.register("lifeboard/theme", (api) => {
  const follow = (choice?: string) => api.setOptions({ theme: THEMES[themeOf(choice)] });
  for (const event of [SET_GLOBALS, GLOBALS_UPDATED])
    api.on(event, ({ globals }) => follow(globals.theme));
  deviceScheme?.addEventListener("change", () => follow(api.getGlobals().theme));
});

// A story with nothing to set opens on its code, and not on an empty panel.
addons.register("lifeboard/first-panel", (api) => {
  const [CONTROLS, CODE] = ["addon-controls", "storybook/docs/panel"];
  let hasSwitched = false;
  api.on(STORY_PREPARED, ({ parameters }) => {
    const hasControls = !parameters.controls?.disable;
    if (hasControls ? !hasSwitched : api.getSelectedPanel() !== CONTROLS) return;
    api.setSelectedPanel(hasControls ? CONTROLS : CODE);
    hasSwitched = !hasControls;
  });
});
