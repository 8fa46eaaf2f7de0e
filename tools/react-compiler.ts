import { transformAsync } from "@babel/core";
import type { LoggerEvent } from "babel-plugin-react-compiler";
import { normalizePath, type Plugin } from "vite";

function reasonToSkip(event: LoggerEvent): string | undefined {
  if (event.kind === "CompileError") return event.detail.reason;
  if (event.kind === "CompileSkip") return event.reason;
  if (event.kind === "PipelineError") return event.data;
}

/** Compiles the files in `folder` with the React Compiler, and fails on any function that it skips. */
export const reactCompiler = (folder: string): Plugin => ({
  name: "react-compiler",
  enforce: "pre",
  async transform(source, filename) {
    if (!filename.startsWith(normalizePath(folder)) || !/\.tsx?$/.test(filename)) return;
    const skipped: string[] = [];
    const logEvent = (_filename: string, event: LoggerEvent) => {
      const reason = reasonToSkip(event);
      const line = "fnLoc" in event ? event.fnLoc?.start.line : undefined;
      if (reason) skipped.push(`${filename}:${line}: ${reason}`);
    };
    const { code, map } = (await transformAsync(source, {
      filename,
      babelrc: false,
      configFile: false,
      sourceMaps: true,
      parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
      plugins: [["babel-plugin-react-compiler", { logger: { logEvent } }]],
    }))!;
    if (skipped.length) this.error(`The React Compiler skipped a function.\n${skipped.join("\n")}`);
    return { code: code!, map };
  },
});
