// The package's public API, for Node and browsers.
export { createLens, type LensOptions } from "./engine/lens.ts";
export type * from "./engine/types.ts";
export { ScenarioError, type ScenarioProblem } from "./scenario/error.ts";
export { decodeLink, encodeLink } from "./scenario/link.ts";
export type {
  AppEvent,
  Arch,
  CompleteScenario,
  RuntimeVersion,
  Scenario,
  ScenarioFile,
  View,
} from "./scenario/schema.ts";
