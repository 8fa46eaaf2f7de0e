import { spawn } from "node:child_process";
import { delimiter, join } from "node:path";

const ENVIRONMENT = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: "1",
  STORYBOOK_DISABLE_TELEMETRY: "1",
  NO_COLOR: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  npm_config_prefer_offline: "true",
};

/** Only a command that hangs takes this long. */
const PATIENCE = 10 * 60_000;

const running = new Set();

/** Starts a command in a process group of its own, so that its children end with it. */
function start(cwd, command, args) {
  const PATH = join(cwd, "node_modules", ".bin") + delimiter + process.env.PATH;
  const env = { ...ENVIRONMENT, PATH };
  const child = spawn(command, args, {
    cwd,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const job = { child, output: "" };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (job.output += text));

  const watchdog = setTimeout(() => stop(job), PATIENCE);
  job.ended = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) => {
      if (code === 0) return resolve(job.output);
      reject(
        new Error(
          `\`${[command, ...args].join(" ")}\` ended with ${code ?? signal}:\n${job.output}`,
        ),
      );
    });
  }).finally(() => {
    clearTimeout(watchdog);
    running.delete(job);
  });
  running.add(job);
  return job;
}

function stop({ child, ended }) {
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // It has just ended by itself.
  }
  return ended.catch(() => {});
}

export const stopAll = () => Promise.all([...running].map(stop));

/** Resolves to all that a command printed, or rejects with it. */
export const run = (cwd, command, ...args) => start(cwd, command, args).ended;

/** Starts a server, and resolves to the address that it prints. It runs until `stopAll`. */
export function serve(cwd, command, ...args) {
  const job = start(cwd, command, args);
  return new Promise((resolve, reject) => {
    job.child.stdout.on("data", () => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(job.output) ?? [];
      if (address) resolve(address);
    });
    job.ended.then((output) => reject(new Error(`The server gave no address:\n${output}`)), reject);
  });
}
