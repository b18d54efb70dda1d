// The quick loop: npm run native -- [LAYER [DOCTEST OPTIONS]]
import { join } from "node:path";
import { buildCpp, jobs } from "./build-steps.js";
import { root, run } from "./programs.js";
import { findToolchain } from "./toolchain.js";

const [layer, ...doctestOptions] = process.argv.slice(2);
const toolchain = findToolchain();

if (layer) {
  buildCpp(toolchain, "native", [`test_${layer}`]);
  run(join(root, `build/native/test_${layer}`), doctestOptions);
} else {
  buildCpp(toolchain, "native");
  run(toolchain.program("ctest"), ["--test-dir", "build/native", "--output-on-failure", "--parallel", String(jobs)]);
}
