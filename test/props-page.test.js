import { expect, test } from "vitest";
import { writePropsPage } from "./support/props-page.js";
import { EXHAUSTIVE } from "./support/tags.js";

test(
  "the manual has each component's props as the types give them, each with its meaning",
  EXHAUSTIVE,
  async () => {
    const page = await writePropsPage("stories/docs/props.mdx");
    expect(page.match(/^\|.*\| +\|$/gm)).toBeNull();
    await expect(page).toMatchFileSnapshot("../stories/docs/props.mdx");
  },
);
