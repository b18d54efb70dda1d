// The engine through the public API, beside clang and QuickJS.
import { execFileSync } from "node:child_process";
import { getQuickJS } from "quickjs-emscripten";
import { findToolchain } from "../../scripts/toolchain.js";
import { clangFlags } from "../clang-ro/clang-ro.mjs";
import { everydayWorkloads } from "./everyday-workloads.js";
import { classCode, scenarioOf } from "./sources.js";
import { race, rounded, timed } from "./timing.js";
import { manyHosts, workloads } from "./workloads.js";

const megabytes = (bytes) => Math.round(bytes / 2 ** 20);

function finishedRun(lens, text) {
  const run = lens.run(scenarioOf(text));
  if (run.outcome.kind !== "exited") throw new Error(`${run.outcome.kind}: ${run.outcome.message}`);
  return run;
}

export function compile(lens) {
  const clang = findToolchain().program("clang");
  const check = (text) => {
    const [problem] = lens.compile(scenarioOf(text)).diagnostics;
    if (problem) throw new Error(problem.message);
  };
  // A page has compiled many edits before the one that is timed.
  for (let edit = 0; edit < 100; edit++) check(classCode(300, `Warm${edit}`));
  return [60, 1000, 10_000].map((lines) => {
    const [ours, theirs] = race(9, (round) => {
      const input = classCode(lines, round);
      return [
        () => check(input),
        () => execFileSync(clang, [...clangFlags(), "-S", "-o", "/dev/null", "-"], { input }),
      ];
    });
    return { lines, "ours, ms": rounded(ours), "clang, ms": rounded(theirs), "times faster": rounded(theirs / ours) };
  });
}

export async function run(lens) {
  const quickjs = await getQuickJS();
  return Object.entries({ ...workloads, ...everydayWorkloads }).map(([workload, make]) => {
    const { objc, js } = make(1_000_000);
    const answers = new Set();
    const [ours, theirs] = race(5, () => [
      () => {
        const finished = finishedRun(lens, objc);
        answers.add(finished.output);
        finished.dispose();
      },
      () => answers.add(String(quickjs.evalCode(js))),
    ]);
    if (answers.size !== 1) throw new Error(`${workload} gave ${[...answers].join(" and ")}`);
    return {
      workload,
      "ours, ms": rounded(ours),
      "QuickJS, ms": rounded(theirs),
      "times faster": rounded(theirs / ours),
    };
  });
}

function tenMillionSteps(lens, make) {
  const sample = finishedRun(lens, make(10_000).objc);
  sample.dispose();
  return make(Math.ceil((10_000_000 / sample.stepCount) * 10_000)).objc;
}

const longPrograms = (lens) => [
  ...Object.entries(workloads).map(([name, make]) => [`${name}, 10M steps`, tenMillionSteps(lens, make)]),
  ["100,000 hosts of 4 keys", manyHosts(100_000)],
];

const views = ["event", "classes", "associations", "outerBuckets", "objects", "ownership", "stack", "place"];

/** The 95th percentile of each view's time, at steps that it has not been to. */
export function seek(lens) {
  return longPrograms(lens).map(([program, source]) => {
    const { ms, result: finished } = timed(() => finishedRun(lens, source));
    // Steps of the golden ratio visit the whole run, in no order.
    const steps = Array.from({ length: 101 }, (_, index) => Math.floor(((index * 0.618034) % 1) * finished.stepCount));
    const timeOf = (view) => steps.map((step) => timed(() => finished.at(step)[view]()).ms).sort((a, b) => a - b)[95];
    const times = views.map((view) => [view, rounded(timeOf(view))]);
    finished.dispose();
    return { program, "run, ms": rounded(ms), "a fiftieth": rounded(ms / 50), ...Object.fromEntries(times) };
  });
}

export function memory(lens) {
  return longPrograms(lens).map(([program, source]) => {
    const { ms, result: finished } = timed(() => finishedRun(lens, source));
    finished.at(finished.stepCount >> 1).associations();
    const held = lens.memoryInUse();
    finished.dispose();
    return { program, "run, ms": rounded(ms), "heap, MB": megabytes(held) };
  });
}
