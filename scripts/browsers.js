import { findProgram } from "./programs.js";

/** The test browsers: from a setting, or else from PATH. One that is not found is undefined. */
export function findBrowsers() {
  return {
    chromium: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    firefox: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
  };
}
