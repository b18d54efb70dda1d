// The steps that `npm start`, `npm test` and `npm run build` are made of. Each is quick when it has nothing to do.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./programs.js";
import { cacheFolder } from "./toolchain.js";

export const jobs = availableParallelism();

const engineFiles = ["objc-lens.js", "objc-lens.wasm"];

/** Runs a program from node_modules. */
export const runTool = (name, args, options) => run(join(root, "node_modules/.bin", name), args, options);

/** The files under `paths`, relative to the root, in byte order. */
function listFiles(...paths) {
  return paths
    .flatMap((path) => readdirSync(join(root, path), { recursive: true }).map((name) => join(path, name)))
    .filter((path) => statSync(join(root, path)).isFile())
    .sort();
}

export const cppFiles = () => listFiles("wasm", "tests/native").filter((path) => /\.[ch]pp$/.test(path));

export function installPackages() {
  const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified("node_modules/.package-lock.json") >= modified("package-lock.json")) return;
  // During `npm install --global` from a git URL, npm passes its own options on to us.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--global=false", "--prefix", root]);
}

const configurations = {
  wasm: () => [`-DCMAKE_CROSSCOMPILING_EMULATOR=${process.execPath}`],
  native: ({ program }) => [`-DCMAKE_CXX_COMPILER=${program("clang++")}`, "-DCMAKE_CXX_FLAGS=-g"],
  sanitize: ({ program }) => [`-DCMAKE_CXX_COMPILER=${program("clang++")}`, "-DLENS_SANITIZE=ON"],
  fuzz: (toolchain) => [...configurations.sanitize(toolchain), "-DLENS_FUZZ=ON"],
};

/** Builds CMake targets, or all of them, in build/NAME. */
export function buildCpp(toolchain, name, targets = []) {
  const { env, program, cmakeOptions } = toolchain;
  const [cmake, folder] = [program("cmake"), `build/${name}`];
  if (!existsSync(join(root, folder, "compile_commands.json"))) {
    const options = ["-B", folder, "-DLENS_PRECOMPILE=ON", ...cmakeOptions, ...configurations[name](toolchain)];
    if (name === "wasm") run(program("emcmake"), [cmake, ...options], { env });
    else run(cmake, options, { env });
  }
  const targetOptions = targets.flatMap((target) => ["--target", target]);
  run(cmake, ["--build", folder, "--parallel", String(jobs), ...targetOptions], { env });
}

function engineFingerprint(toolchain) {
  const hash = createHash("sha256").update(toolchain.program("emcc"));
  for (const path of ["CMakeLists.txt", ...listFiles("cmake", "wasm")]) {
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}

function copyEngine(from, to) {
  for (const name of engineFiles) cpSync(join(from, name), join(to, name));
}

/** The latest module is kept beside the toolchain, so another clone or a git install of the same sources is quick. */
export function buildEngine(toolchain) {
  const engines = join(cacheFolder, "engine");
  const kept = join(engines, engineFingerprint(toolchain));
  if (engineFiles.every((name) => existsSync(join(kept, name)))) return copyEngine(kept, join(root, "build/engine"));
  buildCpp(toolchain, "wasm", ["engine"]);
  copyEngine(join(root, "build/wasm"), join(root, "build/engine"));
  rmSync(engines, { recursive: true, force: true });
  copyEngine(join(root, "build/wasm"), kept);
}

export function buildWeb() {
  runTool("vite", ["build", "--logLevel", "warn"]);
  runTool("vite", ["build", "--logLevel", "warn", "--config", "vite.library.config.js"]);
  runTool("tsc", ["--project", "tsconfig.library.json"]);
}
