import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { storyNameFromExport, toId } from "storybook/internal/csf";

function getPageId(path: string): string {
  const meta = /<Meta\s+title="(.+?)"(?:\s+id="(.+?)")?(?:\s+name="(.+?)")?\s*\/>/.exec(
    readFileSync(path, "utf8"),
  );
  if (!meta) throw new Error(`${path} has no <Meta title="…" />.`);
  return toId(meta[2] ?? meta[1]!, meta[3] ?? "docs");
}

function getStoryId(path: string, exportName: string): string {
  const source = readFileSync(path, "utf8");
  const id = /export default \{\s*title: ".+?",\s*id: "(.+?)"/.exec(source);
  if (!id) throw new Error(`The default export of ${path} does not start with a title and an id.`);
  if (!new RegExp(`^export const ${exportName}\\b`, "m").test(source))
    throw new Error(`${path} exports no story named "${exportName}".`);
  return toId(id[1]!, storyNameFromExport(exportName));
}

/**
 * Returns the Storybook address for a link in the manual page at `pagePath`. Pages link to files, so
 * that the links also work in the repository: `./rules.mdx#generations` is a heading of a page, and
 * `../gallery/gallery.stories.tsx#Catalogue` is a story. Throws if the Storybook cannot show the file.
 */
export function toStorybookAddress(link: string, pagePath: string): string {
  if (/^(https?:|#)/.test(link)) return link;
  const [file = "", fragment] = link.split("#");
  const path = resolve(dirname(pagePath), file);
  if (file.endsWith(".mdx"))
    return `?path=/docs/${getPageId(path)}${fragment ? `#${fragment}` : ""}`;
  if (file.endsWith(".stories.tsx") && fragment)
    return `?path=/story/${getStoryId(path, fragment)}`;
  throw new Error(
    `${pagePath} links to "${link}". Link to "./page.mdx" or to "../file.stories.tsx#StoryName".`,
  );
}
