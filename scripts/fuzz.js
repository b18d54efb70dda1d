// Fuzzes the engine under ASan and UBSan: npm run fuzz -- front_end|run [libFuzzer options]
import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { buildCpp } from "./build-steps.js";
import { fail, root, run } from "./programs.js";
import { findToolchain } from "./toolchain.js";

const [target, ...options] = process.argv.slice(2);
if (!["front_end", "run"].includes(target)) fail("name a fuzz target: front_end or run");

const toolchain = findToolchain();
buildCpp(toolchain, "fuzz", [`fuzz_${target}`]);

// The corpus grows from one run to the next.
const corpus = join(root, "build/fuzz/corpus", target);
mkdirSync(corpus, { recursive: true });
for (const path of readdirSync(join(root, "tests"), { recursive: true }).filter((each) => each.endsWith(".m"))) {
  copyFileSync(join(root, "tests", path), join(corpus, path.replaceAll("/", "-")));
}

const defaults = ["-max_total_time=1200", "-max_len=8000", "-timeout=60", "-artifact_prefix=build/fuzz/"];
run(join(root, `build/fuzz/fuzz_${target}`), [corpus, ...defaults, ...options], { env: toolchain.env });
