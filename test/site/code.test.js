import assert from "node:assert/strict";
import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { entriesOfType } from "./serve.js";
import { visitSite } from "./visitor.js";

/** Type-checks in-memory files as if they were in stories/snippets, and returns the diagnostics. */
function compile(sources) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const files = new Map(
    Object.entries(sources).map(([id, code]) => [resolve(`stories/snippets/${id}.tsx`), code]),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);
  const diagnostics = [...files.keys()].flatMap((path) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(path)),
  );
  return ts.formatDiagnostics(diagnostics, host);
}

const codeIn = (page) =>
  page
    .locator("#storybook-panel-root pre:visible", { hasText: "react-lifeboard" })
    .first()
    .innerText();

async function codeAt(page, url) {
  await page.goto(url);
  await page.getByRole("tab", { name: "Code" }).click();
  return codeIn(page);
}

const needsRoom = () => window.__STORYBOOK_PREVIEW__.currentRender.story.parameters.needsRoom;

/** Goes to another story through the browser's history, which is much faster than loading the site again. */
async function selectStory(page, storyId) {
  const before = await codeIn(page);
  await page.evaluate((storyId) => {
    history.pushState(null, "", `?path=/story/${storyId}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, storyId);
  await page.frame("storybook-preview-iframe").waitForFunction((storyId) => {
    const { id, phase } = window.__STORYBOOK_PREVIEW__.currentRender;
    return id === storyId && phase === "finished";
  }, storyId);
  // A story that needs the room closes the panel.
  const showPanel = page.getByRole("button", { name: "Show addon panel" });
  if (await page.frame("storybook-preview-iframe").evaluate(needsRoom)) await showPanel.click();
  await expect.poll(() => codeIn(page), { message: storyId }).not.toBe(before);
}

test("the code of every story compiles, and no story runs its play function for visitors", async () => {
  const { page, address } = await visitSite();
  const stories = entriesOfType("story");
  // With reduced motion, boards do not start playing, which leaves the CPU to the test.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const sources = {
    reloaded: await codeAt(page, `${address}?path=/story/examples--glider&args=startAt:40`),
  };
  // The article, the gallery and the playground are full pages that have no Code panel.
  for (const { id } of stories.filter(({ id }) => !/^(learn|gallery|playground)/.test(id))) {
    await selectStory(page, id);
    sources[id] = await codeIn(page);
    assert.doesNotMatch(sources[id], /expect\(|underTest|explain\(/, `${id} shows its own source`);
    const plays = await page
      .frame("storybook-preview-iframe")
      .evaluate(
        async (storyId) =>
          !!(await window.__STORYBOOK_PREVIEW__.loadStory({ storyId })).playFunction,
        id,
      );
    assert.ok(!plays, `${id} runs its test for visitors`);
  }
  assert.match(sources.reloaded, /startAt: 40/);
  assert.match(sources["components-lifeboard--soft"], /soup\(\{ width: 60, height: 36 \}\)/);
  assert.equal(compile(sources), "");
});
