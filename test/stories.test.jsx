import { composeStories, setProjectAnnotations } from "@storybook/react-vite";
import { beforeEach, describe, test } from "vitest";
import preview from "../.storybook/preview";
import { EXHAUSTIVE } from "./support/tags.js";

setProjectAnnotations(preview);

// Stories play in real time, as they do in a browser.
beforeEach(() => {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
});

const files = import.meta.glob("../stories/**/*.stories.tsx", { eager: true });

describe.each(Object.values(files).map((file) => [file.default.title, file]))(
  "%s",
  EXHAUSTIVE,
  (_, file) => {
    test.each(Object.entries(composeStories(file)))("%s", (_, Story) => Story.run());
  },
);
