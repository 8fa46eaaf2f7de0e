import { addons } from "storybook/manager-api";
import {
  GLOBALS_UPDATED,
  SET_GLOBALS,
  STORY_PREPARED,
  STORY_SPECIFIED,
} from "storybook/internal/core-events";
import { readSession, writeSession } from "../stories/support/session";
import { keepFragment } from "./keep-fragment";
import { keepTextInAddress } from "./text-in-address";
import { deviceScheme, themeOf, THEMES } from "./themes";

keepFragment();

addons.setConfig({
  theme: THEMES[themeOf()],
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

/** Returns a flag that survives a reload, as the state of Storybook's panel does. */
const createFlag = (key: string) => ({
  get: () => !!readSession(key),
  set: (value: boolean) => writeSession(key, value),
});

// A story that has no controls opens with the Code panel, because its Controls panel is empty.
addons.register("lifeboard/first-panel", (api) => {
  const [CONTROLS, CODE] = ["addon-controls", "storybook/docs/panel"];
  const hasSwitched = createFlag("has-switched-panel");
  api.on(STORY_PREPARED, ({ parameters }) => {
    const hasControls = !parameters.controls?.disable;
    if (hasControls ? !hasSwitched.get() : api.getSelectedPanel() !== CONTROLS) return;
    api.setSelectedPanel(hasControls ? CONTROLS : CODE);
    hasSwitched.set(!hasControls);
  });
});

// A story that needs the whole width opens with the panel closed. The toolbar can still open it.
addons.register("lifeboard/room", (api) => {
  const hasClosed = createFlag("has-closed-panel");
  api.on(STORY_PREPARED, ({ parameters }) => {
    const needsRoom = !!parameters.needsRoom;
    if (needsRoom || hasClosed.get()) api.togglePanel(!needsRoom);
    hasClosed.set(needsRoom);
  });
});

// The sidebar's search shows the name of an entry, and Storybook names every page "Docs". A `name`
// in the page's `Meta` would also change its address.
addons.register("lifeboard/page-names", (api) =>
  api.once(STORY_SPECIFIED, () => {
    const index = api.getIndex()!;
    const entries = Object.entries(index.entries).map(([id, entry]) => [
      id,
      entry.name === "Docs" ? { ...entry, name: entry.title.split("/").at(-1) } : entry,
    ]);
    void api.setIndex({ ...index, entries: Object.fromEntries(entries) });
  }),
);

addons.register("lifeboard/text-in-address", keepTextInAddress);
