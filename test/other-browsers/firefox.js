// Drives Firefox through Puppeteer, with Firefox's background connections disabled.
import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";

const off = (...names) => Object.fromEntries(names.map((name) => [name, false]));

const PREFS = {
  ...off(
    "toolkit.telemetry.enabled",
    "toolkit.telemetry.unified",
    "toolkit.telemetry.archive.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.usage.uploadEnabled",
    "app.update.enabled",
    "app.update.auto",
    "app.normandy.enabled",
    "app.shield.optoutstudies.enabled",
    "messaging-system.rsexperimentloader.enabled",
    "extensions.update.enabled",
    "extensions.getAddons.cache.enabled",
    "extensions.blocklist.enabled",
    "extensions.systemAddon.update.enabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.prefetch-next",
    "network.predictor.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.blockedURIs.enabled",
    "browser.safebrowsing.update.enabled",
    "browser.search.update",
    "browser.region.update.enabled",
    "browser.newtabpage.enabled",
    "browser.newtab.preload",
    "browser.topsites.contile.enabled",
    "browser.discovery.enabled",
    "dom.push.connection.enabled",
    "media.gmp-manager.updateEnabled",
    "security.remote_settings.crlite_filters.enabled",
    "security.remote_settings.intermediates.enabled",
  ),
  "toolkit.telemetry.server": "",
  "browser.region.network.url": "",
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "network.dns.disabled": true, // Only numeric addresses work: use 127.0.0.1, not localhost.
};

export async function launch(prefs = {}) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execSync("command -v firefox-esr || command -v firefox", {
      encoding: "utf8",
    }).trim(),
    extraPrefsFirefox: { ...PREFS, ...prefs },
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 800 });
  return {
    goto: (url) => page.goto(url),
    run: (script, ...inputs) => page.evaluate(script, ...inputs),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    async drag([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    close: () => browser.close(),
  };
}
