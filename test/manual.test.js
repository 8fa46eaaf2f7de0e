// Run these tests with `-u` to copy changed snippets into the pages that show them.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { toStorybookAddress } from "../.storybook/manual-links.ts";
import { insertSnippets, PAGES, readText } from "./support/manual.js";

const readProse = (path) => readText(path).replace(/^```[^]*?^```$/gm, "");

const listLinks = (path) => [...readProse(path).matchAll(/\]\((\S+?)\)/g)].map(([, link]) => link);

/** GitHub and Storybook both make an anchor from a heading in this way. */
const listAnchors = (path) =>
  [...readProse(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each([...PAGES, "README.md", "CONTRIBUTING.md"])("%s", (path) => {
  test("links only to files, headings and stories that exist", () => {
    for (const link of listLinks(path).filter((link) => !link.startsWith("https:"))) {
      if (PAGES.includes(path)) toStorybookAddress(link, path);
      const [file, anchor] = link.split("#");
      const target = file ? resolve(dirname(path), file) : path;
      expect(existsSync(target), link).toBe(true);
      if (anchor && /\.mdx?$/.test(target)) expect(listAnchors(target), link).toContain(anchor);
    }
  });

  test("shows the current code of each snippet", async () => {
    await expect(insertSnippets(readText(path))).toMatchFileSnapshot(resolve(path));
  });
});

test("the README links to every page of the manual", () => {
  expect(listLinks("README.md")).toEqual(expect.arrayContaining(PAGES));
});
