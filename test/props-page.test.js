// Run this test with `-u` to rewrite the pages that are out of date.
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { formatPage, insertSnippets, readText } from "./support/manual.js";
import { writePropsSections } from "./support/props-page.js";
import { EXHAUSTIVE } from "./support/tags.js";

const PROPS_SECTION = /(?<=^## Props\n)[^]*?(?=^## |$(?![^]))/m;

const toFileName = (component) => component.replace(/\B[A-Z]/g, "-$&").toLowerCase();

test("each component has a reference page whose props match its types", EXHAUSTIVE, async () => {
  for (const [component, section] of writePropsSections()) {
    const path = resolve(`stories/docs/components/${toFileName(component)}.mdx`);
    const page = insertSnippets(readText(path));
    expect(page, `${component} needs a live example`).toMatch(/^```.* live=/m);
    expect(page).toMatch(PROPS_SECTION);
    const updated = page.replace(PROPS_SECTION, () => `\n${section}\n\n`);
    await expect(await formatPage(updated, path)).toMatchFileSnapshot(path);
  }
});
