import type { Preview } from "@storybook/react-vite";
import type { StoryContextForEnhancers, StrictArgTypes } from "storybook/internal/types";
import { withoutBlanks } from "../stories/support/blank-args";
import { Caption } from "../stories/support/caption";
import "../stories/support/stories.css";
import { DocsTable } from "./docs-table";
import { applyTheme, ThemedDocs } from "./themed-docs";

/** The Controls panel lists these props first. The other props keep their order in the source. */
const FIRST_PROPS = [
  "pattern",
  "life",
  "rule",
  "edges",
  "width",
  "height",
  "speed",
  "autoPlay",
  "startAt",
];

const inReadingOrder = (argTypes: StrictArgTypes) => ({
  ...Object.fromEntries(
    FIRST_PROPS.filter((name) => name in argTypes).map((name) => [name, argTypes[name]!]),
  ),
  ...argTypes,
});

// Storybook opens links in the top window, so a placeholder link in an example would leave the site.
document.addEventListener("click", (event) => {
  const address = (event.target as Element).closest("a")?.getAttribute("href");
  if (address?.startsWith("#") && !document.getElementById(address.slice(1)))
    event.preventDefault();
});

const preview: Preview = {
  globalTypes: {
    theme: {
      description: "Light or dark page",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: "device", title: "Device theme", icon: "mirror" },
          { value: "light", title: "Light", icon: "sun" },
          { value: "dark", title: "Dark", icon: "moon" },
        ],
      },
    },
  },
  initialGlobals: { theme: "device" },
  argTypesEnhancers: [
    Object.assign(({ argTypes }: StoryContextForEnhancers) => inReadingOrder(argTypes), {
      secondPass: true,
    }),
  ],
  decorators: [
    (Story, { args }) => Story({ args: withoutBlanks(args) }),
    (Story, { globals, parameters, name }) => {
      applyTheme(globals.theme);
      if (parameters.layout === "fullscreen") return <Story />;
      const text = parameters.docs?.description?.story;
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
    docs: {
      container: ThemedDocs,
      components: { table: DocsTable },
      codePanel: true,
      source: { excludeDecorators: true },
    },
    options: {
      storySort: {
        order: [
          "Introduction",
          "Explore",
          [
            "Examples",
            "Gallery",
            "Playground",
            "Learn",
            "How the glider gun works",
            "The rules",
            "Variations",
            [
              "Edges",
              "Cameras",
              "Colors",
              "Rules",
              "Rule Families",
              "Hexagons",
              "Kinds of pattern",
              "Scale",
            ],
            "Life in Life",
          ],
          "Manual",
          [
            "Quick start",
            "Guides",
            [
              "Show a pattern",
              "Control a game",
              "Choose edges and the view",
              "Label and click cells",
              "Explain a pattern",
              "Change the look",
              "Add a background",
              "Publish without JavaScript",
              "Open, share and export",
              "Make it accessible",
              "Test your page",
            ],
            "Components",
            [
              "LifeBoard",
              "useLife",
              "LifeControls",
              "GenerationCounter",
              "PatternPicker",
              "LifeEditor",
              "LifeFigure",
              "LifeBackground",
              "LifeTimeline",
              "PopulationChart",
              "Children",
            ],
            "Recipes",
            "Reference",
            [
              "Glossary",
              "Core",
              "Rules",
              "Pattern library",
              "Identify and census",
              "Formats and limits",
              "Jumping ahead",
              "Loading and compatibility",
              "Performance",
              "Changelog",
              "Architecture",
            ],
          ],
        ],
      },
    },
  },
};

export default preview;
