import { cppFiles, installPackages, runTool } from "./build-steps.js";
import { run } from "./programs.js";
import { findToolchain } from "./toolchain.js";

installPackages();
run(findToolchain().program("clang-format"), ["-i", ...cppFiles()]);
runTool("biome", ["check", "--write"]);
