import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";

/** The paths of all pages of the manual. */
export const PAGES = readdirSync("stories/docs", { recursive: true })
  .filter((file) => file.endsWith(".mdx"))
  .map((file) => join("stories/docs", file));

export const readText = (path) => readFileSync(path, "utf8");

/** Replaces the content of each code block that is marked `file=name` with that file from `stories/snippets`. */
export const insertSnippets = (text) =>
  text.replace(
    /^(```\w+ file=(\S+).*\n)[^]*?^```$/gm,
    (_, fence, file) => `${fence}${readText(join("stories/snippets", file))}\`\`\``,
  );

export const formatPage = async (text, path) =>
  format(text, { ...(await resolveConfig(path)), filepath: path });
