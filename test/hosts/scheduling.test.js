import { expect, test } from "vitest";
import { until } from "../consumers/support/browser.js";
import { app, getGeneration, withApp } from "./host-page.js";
import { testHiding, testStarvation } from "./suspense.js";

testStarvation(() => undefined);
testHiding(() => undefined);

test("a game plays on a page that is always busy", () =>
  withApp(app('<L.LifeBoard pattern="pulsar" />'), {}, async (page) => {
    await page.evaluate(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        for (const end = performance.now() + 5; performance.now() < end;);
        port2.postMessage(0);
      };
      port2.postMessage(0);
    });
    const before = await getGeneration(page);
    await until("the game goes on", async () => (await getGeneration(page)) > before + 5);
  }));

test.each([
  ["startAt", 'pattern="glider" startAt={n}', 200],
  ["pattern", 'pattern={n % 2 ? "glider" : "block"} startAt={7}', 7],
])("%s can change in 200 synchronous renders in a row", (_, props, generation) =>
  withApp(
    app(
      `<L.LifeBoard ${props} autoPlay={false} />`,
      "const [n, setN] = React.useState(0); window.show = (next) => flushSync(() => setN(next))",
    ),
    {},
    async (page) => {
      await getGeneration(page);
      await page.evaluate("for (let n = 1; n <= 200; n++) show(n)");
      expect(await getGeneration(page)).toBe(generation);
    },
  ),
);
