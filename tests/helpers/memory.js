import { setFlagsFromString } from "node:v8";

/** Holds for engines that this test file loads afterwards. */
export function capEngineMemory(megabytes) {
  const pagesInMegabyte = 16;
  setFlagsFromString(`--wasm-max-mem-pages=${megabytes * pagesInMegabyte}`);
}
