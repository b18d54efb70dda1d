// The command line, with Node's start included.
import { execFileSync } from "node:child_process";
import { programOf } from "./sources.js";
import { race, rounded } from "./timing.js";

export function cli() {
  return [60, 1000, 10_000].map((lines) => {
    const options = { input: programOf(lines), maxBuffer: Infinity, stdio: "pipe" };
    const command = (name) => () => execFileSync(process.execPath, ["bin/objc-lens.js", name, "-"], options);
    const [run, ro, link] = race(5, () => ["run", "ro", "link"].map(command)).map(rounded);
    return { lines, "run, ms": run, "ro, ms": ro, "link, ms": link };
  });
}
