import { defineConfig } from "@playwright/test";
import { findBrowsers } from "./scripts/browsers.js";

const browsers = findBrowsers();
const port = Number(process.env.PORT ?? 41730);

const offlineChromium = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const offlineFirefox = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "toolkit.telemetry.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.{js,ts}",
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${port}/`, viewport: { width: 1440, height: 1000 }, locale: "en-US" },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, port },
  projects: [
    {
      name: "chromium",
      use: { browserName: "chromium", launchOptions: { executablePath: browsers.chromium, args: offlineChromium } },
    },
    {
      name: "firefox",
      // These are about what gets built, which is the same for every browser.
      testIgnore: /(package|sizes)\.spec/,
      use: {
        browserName: "firefox",
        // This channel drives a stock Firefox. With none found, Playwright uses the build that it installed.
        channel: browsers.firefox && "moz-firefox",
        launchOptions: { executablePath: browsers.firefox, firefoxUserPrefs: offlineFirefox },
      },
    },
  ],
});
