import { spawn } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * Matches the variables that Vitest sets for its workers. They would make an app build in
 * development mode.
 */
const VITEST_VARIABLE = /^(VITEST.*|NODE_ENV|NODE_PATH|TEST|MODE|DEV|PROD|SSR|BASE_URL)$/;

const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !VITEST_VARIABLE.test(name)),
  ),
  ASTRO_TELEMETRY_DISABLED: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  STORYBOOK_DISABLE_TELEMETRY: "1",
  NO_COLOR: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  npm_config_prefer_offline: "true",
};

const jobs = [];

function start(cwd, command, args) {
  const PATH = join(cwd, "node_modules", ".bin") + delimiter + process.env.PATH;
  const env = { ...ENVIRONMENT, PATH };
  const child = spawn(command, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const job = { child, output: "" };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (job.output += text));

  job.ended = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) => {
      const line = [command, ...args].join(" ");
      if (code === 0) resolve(job.output);
      else reject(new Error(`\`${line}\` ended with ${code ?? signal}:\n${job.output}`));
    });
  });
  jobs.push(job);
  return job;
}

export function stopAll() {
  for (const { child } of jobs) child.kill("SIGKILL");
}

/**
 * Runs a command and resolves to its output. If the command fails, the error includes the output.
 */
export const run = (cwd, command, ...args) => start(cwd, command, args).ended;

/** Starts a server, and resolves to the address that it prints. It runs until `stopAll`. */
export function serve(cwd, command, ...args) {
  const job = start(cwd, command, args);
  return new Promise((resolve, reject) => {
    job.child.stdout.on("data", () => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(job.output) ?? [];
      if (address) resolve(`${address}/`);
    });
    job.ended.then((output) => reject(new Error(`The server gave no address:\n${output}`)), reject);
  });
}
