// Finds the C++ toolchain, or installs the pinned one into the user's cache folder.
import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, findProgram, run } from "./programs.js";

export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "objc-lens");

const emscripten = {
  folder: join(cacheFolder, "emscripten-4.0.9"),
  packages: ["emscripten=4.0.9", "cmake", "ninja", "doctest", "clang-tools", "nlohmann_json"],
  lastFiles: ["bin/emcc", "bin/clang-tidy", "bin/cmake", "bin/ninja", "include/doctest", "include/nlohmann"],
};

// The Emscripten package pins Binaryen 117, which rejects the options of every optimized link.
const binaryen = {
  folder: join(cacheFolder, "binaryen-121"),
  packages: ["binaryen=121"],
  lastFiles: ["bin/wasm-opt"],
};

const advice = `Install a conda client (micromamba, mamba or conda), and this script will fetch the whole toolchain.
Or put an Emscripten SDK (4.0.9 or later) and CMake on PATH; see docs/contributing.md.`;

const isInstalled = ({ folder, lastFiles }) => lastFiles.every((file) => existsSync(join(folder, file)));

function install(conda, { folder, packages }) {
  console.error(`Installing ${packages.join(" ")} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  run(conda, [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    folder,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
}

function pinnedToolchain() {
  const bin = join(emscripten.folder, "bin");
  return {
    // The prefix has a Node of its own, so only the C++ build gets it on PATH.
    env: { ...process.env, PATH: bin + delimiter + process.env.PATH, EM_BINARYEN_ROOT: binaryen.folder },
    cmakeOptions: ["-GNinja", `-DCMAKE_PREFIX_PATH=${emscripten.folder}`],
    program: (name) => join(bin, name),
  };
}

function toolchainOnPath() {
  if (!findProgram("emcc")) fail(`no C++ toolchain was found.\n${advice}`);
  return {
    env: process.env,
    cmakeOptions: findProgram("ninja") ? ["-GNinja"] : [],
    program: (name) => findProgram(`${name}-21`, name) ?? fail(`${name} was not found.\n${advice}`),
  };
}

/** `program(name)` gives a tool's path; `env` and `cmakeOptions` are for running it. */
export function findToolchain() {
  const missing = [emscripten, binaryen].filter((prefix) => !isInstalled(prefix));
  const conda = findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (missing.length > 0 && !conda) return toolchainOnPath();
  for (const prefix of missing) install(conda, prefix);
  return pinnedToolchain();
}
