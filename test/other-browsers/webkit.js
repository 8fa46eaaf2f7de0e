// Drives WebKitGTK through WebDriver. It needs a display, which `xvfb-run` can provide.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { until } from "../consumers/support/browser.js";

const KEYS = { Control: "\uE009" };

const TIMEOUT_MS = 60_000;

const findMiniBrowser = () =>
  execSync("dpkg -S 'webkit2gtk-4.1/MiniBrowser'", { encoding: "utf8" }).trim().split(": ").at(-1);

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function launch() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    // Without a GPU, WebKit would paint on one that Mesa emulates, and sometimes crash there.
    env: { ...process.env, NO_AT_BRIDGE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  });
  process.once("exit", () => driver.kill());

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until("WebKit's driver answers", () => send("GET", "/status").catch(() => false));
  const options = { binary: findMiniBrowser(), args: ["--automation"] };
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });

  const call = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
  const act = (type, actions) =>
    call("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({
    type: "pointerMove",
    x: Math.round(x),
    y: Math.round(y),
    duration: 0,
  });
  const keyActions = (type, keys) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
  await call("POST", "/window/rect", { width: 1000, height: 840 }).catch(() => {});
  return {
    goto: (url) => call("POST", "/url", { url }),
    run: (script, ...args) =>
      call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args }),
    screenshot: () => call("GET", "/screenshot"),
    async chooseFile(value, text) {
      const [id] = Object.values(await call("POST", "/element", { using: "css selector", value }));
      await call("POST", `/element/${id}/value`, { text });
    },
    drag: ([first, ...rest]) =>
      act("pointer", [
        moveTo(first),
        { type: "pointerDown", button: 0 },
        ...rest.map(moveTo),
        { type: "pointerUp", button: 0 },
      ]),
    press: (...keys) =>
      act("key", [...keyActions("keyDown", keys), ...keyActions("keyUp", keys.toReversed())]),
    async close() {
      await call("DELETE", "").catch(() => {});
      driver.kill();
    },
  };
}
