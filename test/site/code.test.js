import assert from "node:assert/strict";
import { resolve } from "node:path";
import ts from "typescript";
import { test } from "vitest";
import { entriesOfType } from "./serve.js";
import { visitSite } from "./visitor.js";

/** What the compiler says of some files, which stand beside the snippets but are not on disk. */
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

async function codeOf(page, url) {
  await page.goto(url);
  await page.getByRole("tab", { name: "Code" }).click();
  const code = page.locator("#storybook-panel-root pre:visible", { hasText: "react-lifeboard" });
  return code.first().innerText();
}

test("the code of every story compiles, and no story runs its test", async () => {
  const { page, address } = await visitSite();
  const stories = entriesOfType("story");
  const sources = {};
  // The article, the gallery and the playground are whole pages, with no panel.
  for (const { id } of stories.filter(({ id }) => !/^(learn|gallery|playground)/.test(id))) {
    sources[id] = await codeOf(page, `${address}?path=/story/${id}`);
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
  sources.reloaded = await codeOf(page, `${address}?path=/story/examples--glider&args=startAt:40`);
  assert.match(sources.reloaded, /startAt: 40/);
  assert.match(sources["components-lifeboard--soft"], /soup\(\{ width: 60, height: 36 \}\)/);
  assert.equal(compile(sources), "");
});
