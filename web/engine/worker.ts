import { expose } from "comlink";
import { createService } from "./service.ts";

// Whoever starts the worker may name it after the module's address.
const { name = "" } = globalThis as { name?: string };
expose(createService({ wasmUrl: name.includes(".wasm") ? name : undefined }));
