import { addons } from "storybook/manager-api";
import { GLOBALS_UPDATED, SET_GLOBALS, STORY_PREPARED } from "storybook/internal/core-events";
import { keepFragment } from "./keep-fragment";
import { deviceScheme, themeOf, THEMES } from "./themes";

keepFragment();

addons.setConfig({
  theme: THEMES[themeOf()],
  // Storybook sorts root headings after all other entries, which would override `storySort`.
  sidebar: { showRoots: false },
  layout: { panelPosition: "right", rightPanelWidth: 380 },
  layoutCustomisations: {
    // The article, the gallery and the playground are whole pages that have no controls.
    showPanel: ({ storyId }, usual) => usual && !/^(learn|gallery|playground)/.test(storyId ?? ""),
  },
});

// Applies the toolbar's theme to Storybook's own sidebar and panels.
addons.register("lifeboard/theme", (api) => {
  const follow = (choice?: string) => api.setOptions({ theme: THEMES[themeOf(choice)] });
  for (const event of [SET_GLOBALS, GLOBALS_UPDATED])
    api.on(event, ({ globals }) => follow(globals.theme));
  deviceScheme?.addEventListener("change", () => follow(api.getGlobals().theme));
});

// A story that has no controls opens with the Code panel, because its Controls panel is empty.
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
