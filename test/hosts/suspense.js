// Tests of Suspense boundaries that run under several versions of React.
import { expect, test } from "vitest";
import { until } from "../consumers/support/browser.js";
import { app, getGeneration, withApp } from "./host-page.js";

/** Components that update on a timer. */
export const GUESTS = {
  board: '<L.LifeBoard pattern="pulsar" cellSize={8} />',
  background: '<L.LifeBackground style={{ position: "fixed" }} />',
  "game with a camera, a chart and a census": "<Game />",
  jump: "<Jump />",
};

const PARTS = `
  function Game() {
    const life = L.useLife({ pattern: "glider", edges: "infinite", speed: 60, autoPlay: true });
    L.useCensus(life.world, 30);
    return <><L.LifeBoard life={life} cellSize={8} /><L.PopulationChart life={life} /></>;
  }
  // This pattern never settles, so the jump does not end.
  function Jump() {
    const life = L.useLife({ pattern: "acorn", rule: "B34/S234", edges: "torus", width: 901, height: 701 });
    React.useEffect(() => void life.jumpTo(1e15).then(() => (window.hasEnded = true)), []);
    return <p data-generation={Math.round(1e15 * (life.jumping?.progress ?? 0))} />;
  }
  function Row() {
    if (typeof window !== "undefined") for (const end = performance.now() + 1; performance.now() < end; );
    return <i />;
  }
  function Slow() {
    React.useEffect(() => void (window.isShown = true), []);
    return <div>{Array.from({ length: 200 }, (_, key) => <Row key={key} />)}</div>;
  }
  const Lazy = React.lazy(() => new Promise((resolve) => setTimeout(resolve, 600, { default: Slow })));
  const Never = React.lazy(() => new Promise(() => {}));`;

/** Returns an app with a guest beside content that takes 200 ms to render. */
export const besideSuspense = (guest, content = "<Lazy />") =>
  PARTS + app(`${guest}<React.Suspense fallback="Loading">${content}</React.Suspense>`);

async function expectContent(page) {
  await until("the content appears", () => page.evaluate("window.isShown"));
  const before = await getGeneration(page);
  await until("the game goes on", async () => (await getGeneration(page)) > before + 2);
}

export function testStarvation(getFolder) {
  test.each(Object.keys(GUESTS))("lazy content appears beside a %s", (name) =>
    withApp(besideSuspense(GUESTS[name]), { folder: getFolder() }, expectContent),
  );

  test("a boundary hydrates beside a playing board", () =>
    withApp(
      besideSuspense(GUESTS.board, "<Slow />"),
      { folder: getFolder(), mode: "hydrate" },
      expectContent,
    ));
}

/** Returns an app whose `show` function hides a guest behind a fallback, or removes it. */
const hideable = (guest) =>
  PARTS +
  app(
    `{state !== "removed" && <React.Suspense fallback="Loading">${guest}{state === "hidden" && <Never />}</React.Suspense>}`,
    "const [state, setState] = React.useState(); globalThis.show = (next) => flushSync(() => setState(next))",
  );

export function testHiding(getFolder) {
  test("a jump ends if its component is unmounted while Suspense hides it", () =>
    withApp(hideable(GUESTS.jump), { folder: getFolder() }, async (page) => {
      await until("the jump runs", () => getGeneration(page));
      await page.evaluate("show('hidden')");
      expect(await page.evaluate("window.hasEnded")).toBeUndefined();
      await page.evaluate("show('removed')");
      await until("the jump ends", () => page.evaluate("window.hasEnded"));
    }));

  test("an interactive background ignores the pointer while Suspense hides it", () =>
    withApp(hideable("<L.LifeBackground interactive />"), { folder: getFolder() }, async (page) => {
      await until("it plays", async () => (await getGeneration(page)) > 25);
      await page.evaluate("show('hidden')");
      await page.mouse.move(200, 200, { steps: 5 });
      await page.evaluate("show()");
      expect(await page.locator("canvas").isVisible()).toBe(true);
    }));

  test("a background keeps the server's picture while its code loads, under Trusted Types", async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const options = {
      folder: getFolder(),
      mode: "hydrate",
      csp: "require-trusted-types-for 'script'",
      holdScript: (script) =>
        script.includes("This is a macrocell file") && !script.includes("hydrateRoot") && released,
    };
    const source = app(
      '<L.LifeBackground seed="a" rule="HighLife" />',
      "const [, update] = React.useState(); React.useEffect(() => void (window.update = () => flushSync(() => update({}))))",
    );
    await withApp(source, options, async (page) => {
      await until("it has hydrated", () => page.evaluate("!!window.update"));
      await page.evaluate("update()");
      expect(await page.locator(".life-tile > div").count()).toBe(1);
      release();
      await page.locator(".life-tile").waitFor({ state: "detached" });
      expect(await page.locator("canvas").isVisible()).toBe(true);
    });
  });
}
