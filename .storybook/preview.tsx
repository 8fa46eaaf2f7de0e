import type { Preview } from "@storybook/react-vite";
import { Caption } from "../stories/support/caption";
import "../stories/support/stories.css";
import { applyTheme, ThemedDocs } from "./themed-docs";

const preview: Preview = {
  globalTypes: {
    theme: {
      description: "Light or dark page",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: "light", title: "Light", icon: "sun" },
          { value: "dark", title: "Dark", icon: "moon" },
        ],
      },
    },
  },
  initialGlobals: { theme: "light" },
  decorators: [
    (Story, { globals, parameters, viewMode, name }) => {
      applyTheme(globals.theme);
      if (parameters.layout === "fullscreen") return <Story />;
      // A docs page shows the name and description by itself.
      const text = viewMode === "docs" ? undefined : parameters.docs?.description?.story;
      return (
        <div className={parameters.wide ? "story wide" : "story"}>
          {text && <Caption title={name} text={text} />}
          <Story />
        </div>
      );
    },
  ],
  parameters: {
    a11y: { test: "error" },
    actions: { disable: true },
    docs: { container: ThemedDocs, codePanel: true, source: { excludeDecorators: true } },
    options: {
      storySort: {
        order: [
          "Introduction",
          "The rules",
          "Examples",
          "Gallery",
          "Variations",
          ["Edges", "Cameras", "Rules", "Hexagons", "Kinds of pattern", "Scale"],
          "Playground",
          "Components",
          ["LifeBoard", "useLife", "PatternPicker", "GenerationCounter", "LifeControls"],
          "Recipes",
          ["Embedding", "Theming", "Testing", "Sharing and export"],
          "Reference",
          ["Core", "Formats and limits", "Jumping ahead", "Accessibility", "Performance"],
        ],
      },
    },
  },
};

export default preview;
