import { join } from "node:path";
import { fail, findProgram, root, succeeds } from "./programs.js";

/** The test browsers: from a setting, or else from PATH. For one that is undefined, Playwright uses its own build. */
export function findBrowsers() {
  return {
    chromium: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    firefox: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
  };
}

const missingBrowsers = () => Object.entries(findBrowsers()).flatMap(([name, path]) => (path ? [] : [name]));

function installFromDebian(browsers) {
  const packages = browsers.map((name) => (name === "firefox" ? "firefox-esr" : name));
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  succeeds("apt-get", ["update", "-qq"], { env });
  succeeds("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages, "fonts-noto-cjk"], { env });
}

export function installBrowsers() {
  if (missingBrowsers().length > 0 && process.getuid?.() === 0 && findProgram("apt-get")) {
    installFromDebian(missingBrowsers());
  }
  const missing = missingBrowsers();
  if (missing.length === 0 || succeeds(join(root, "node_modules/.bin/playwright"), ["install", ...missing])) return;
  fail(`the tests need ${missing.join(" and ")}. Put it on PATH, or set CHROMIUM or FIREFOX to its program.`);
}
