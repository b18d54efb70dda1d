// Installs what is missing, and builds everything in dist/.
import { buildEngine, buildWeb, installPackages } from "./build-steps.js";
import { findToolchain } from "./toolchain.js";

const toolchain = findToolchain();
installPackages();
buildEngine(toolchain);
buildWeb();
