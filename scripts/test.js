// Every check, or only the named stages: npm test -- [STAGE...]
import { installBrowsers } from "./browsers.js";
import { buildCpp, buildEngine, buildWeb, cppFiles, installPackages, jobs, runTool } from "./build-steps.js";
import { fail, run } from "./programs.js";
import { findToolchain } from "./toolchain.js";

const toolchain = findToolchain();
const { program, env } = toolchain;

function runDoctest(build) {
  buildCpp(toolchain, build);
  const options = ["--output-on-failure", "--no-tests=error", "--parallel", String(jobs)];
  run(program("ctest"), ["--test-dir", `build/${build}`, ...options]);
}

const stages = {
  lint() {
    run(program("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]);
    runTool("biome", ["ci", "--error-on-warnings"]);
    runTool("tsc", []);
  },
  native: () => runDoctest("sanitize"),
  wasm: () => runDoctest("wasm"),
  build() {
    buildEngine(toolchain);
    buildWeb();
  },
  unit: () => runTool("vitest", ["run"], { env: { ...process.env, CLANG: program("clang") } }),
  browser() {
    installBrowsers();
    runTool("playwright", ["test"]);
  },
  tidy() {
    buildCpp(toolchain, "sanitize");
    const options = ["-quiet", "-j", String(jobs), "-clang-tidy-binary", program("clang-tidy")];
    run(program("run-clang-tidy"), [...options, "-p", "build/sanitize", "/(wasm|tests/native)/.*\\.cpp$"], { env });
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
const unknown = chosen.find((name) => !Object.hasOwn(stages, name));
if (unknown) fail(`there is no stage "${unknown}". The stages are ${Object.keys(stages).join(", ")}.`);

installPackages();
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const start = Date.now();
  stages[name]();
  console.log(`== ${name} passed in ${Math.round((Date.now() - start) / 1000)} s`);
}
