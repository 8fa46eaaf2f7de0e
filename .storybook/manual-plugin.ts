import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { toStorybookAddress } from "./manual-links.ts";

const CODE_BLOCK_OR_LINK = /^```\w*(.*)\n[^]*?^```$|\]\((\S+?)\)/gm;

/** Returns the MDX that renders the component which a code block's settings name, if they name one. */
function writeLiveExample(settings: string, uniqueNumber: number): string {
  const values = new URLSearchParams(settings.replaceAll(" ", "&"));
  if (!values.has("live")) return "";
  const path = fileURLToPath(new URL(`../stories/snippets/${values.get("file")}`, import.meta.url));
  const [Frame, Example] = [`Frame${uniqueNumber}`, `Example${uniqueNumber}`];
  return `import { Unstyled as ${Frame} } from "@storybook/addon-docs/blocks";
import { ${values.get("live")} as ${Example} } from ${JSON.stringify(path)};

<${Frame} style={{ maxWidth: ${values.get("width") ?? 640}, margin: "20px 0" }}><${Example} /></${Frame}>

`;
}

/**
 * Lets the manual be plain Markdown, which reads well in the repository. This plugin turns links to
 * files into Storybook addresses. Above a code block that is marked `file=embed.tsx live=Pulsar`, it
 * renders the `Pulsar` export of that file in `stories/snippets`. An optional `width=400` sets the
 * example's maximum width in pixels.
 */
export const manualPlugin = (): Plugin => ({
  name: "manual",
  transform: {
    // Storybook's own plugin compiles the MDX, so this one must run first.
    order: "pre",
    filter: { id: /\.mdx$/ },
    handler: (page, path) => ({
      code: page.replace(
        CODE_BLOCK_OR_LINK,
        (match, settings: string, link: string | undefined, offset: number) =>
          link
            ? `](${toStorybookAddress(link, path)})`
            : writeLiveExample(settings, offset) + match,
      ),
      map: null,
    }),
  },
});
