// npm run bench [-- NAME...]: times the built package, and prints a table for each name.
import { createLens } from "objc-lens";
import { cli } from "./cli.js";
import { compile, memory, run, seek } from "./engine.js";
import { features } from "./features.js";
import { panels } from "./panels.js";
import { lessons, playground } from "./playground.js";
import { widget } from "./widget.js";

const benchmarks = { compile, run, seek, memory, lessons, playground, panels, features, widget, cli };
const lens = await createLens();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
  console.log(name);
  console.table(await benchmarks[name](lens));
}
