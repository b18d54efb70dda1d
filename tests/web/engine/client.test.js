import { expose } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../../web/engine/client.ts";
import { createService } from "../../../web/engine/service.ts";
import { readFirstScenario } from "../../helpers/folders.js";
import { firstScenario, scenarioOf } from "./runs.js";

const endless = scenarioOf("int main(void) { for (;;) {} }");

/** The workers are message channels to services on this thread. */
function startClient() {
  const workers = [];
  const client = createClient(() => {
    const { port1, port2 } = new MessageChannel();
    expose(createService(), port2);
    workers.push(Object.assign(port1, { terminate: () => port1.close() }));
    return port1;
  });
  onTestFinished(client.terminate);
  return { client, workers };
}

test("a remote run answers as a local one does", async () => {
  const { client } = startClient();
  const run = await client.run(firstScenario());
  expect(run.output).toBe(readFirstScenario("expected.txt"));
  expect((await run.at(await run.openingStep()).associations()).total).toBe(2);
  await expect(run.at(run.stepCount).event()).rejects.toThrow("No step");
  await expect(client.compile({})).rejects.toThrow("Not a scenario");
  run.dispose();
  await expect(run.at(0).event()).rejects.toThrow("disposed");
});

test("a remote run has the outline of its compilation, and gives its records on request", async () => {
  const { client } = startClient();
  const whole = await client.compile(firstScenario());
  const { compilation } = await client.run(firstScenario());
  expect(compilation.classes).toEqual(["Person"]);
  expect(compilation.categories).toEqual(whole.categories.map(({ name }) => ({ class: "Person", name })));
  expect(await compilation.records("classes", {})).toEqual(whole.classes);
  expect(await compilation.records("categories", { start: 0, count: 1 })).toEqual([whole.categories[0]]);
});

test("questions that are asked together share a message, and fail one by one", async () => {
  const { client, workers } = startClient();
  const run = await client.run(firstScenario());
  const postMessage = vi.spyOn(workers[0], "postMessage");
  const answers = await Promise.allSettled([run.at(1).event(), run.at(run.stepCount).event(), run.at(2).event()]);
  expect(answers).toMatchObject([{ value: { step: 1 } }, { reason: { name: "RangeError" } }, { value: { step: 2 } }]);
  expect(postMessage).toHaveBeenCalledOnce();
});

test("an endless run reports progress, lets others through, and can be stopped", async () => {
  const { client } = startClient();
  const stop = new AbortController();
  const counts = [];
  const long = client.run(endless, { stop: stop.signal, onProgress: (count) => counts.push(count) });
  expect((await client.run(firstScenario())).outcome.kind).toBe("exited");
  stop.abort();
  const { outcome, stepCount } = await long;
  expect([outcome.kind, stepCount]).toEqual(["stopped", counts.at(-1)]);
});

test("a discarded run rejects with the signal's reason", async () => {
  const discard = new AbortController();
  const run = startClient().client.run(endless, { signal: discard.signal, onProgress: () => discard.abort("edited") });
  await expect(run).rejects.toBe("edited");
});

test("when the worker dies, the run under way fails and finished ones come back", async () => {
  const { client, workers } = startClient();
  const finished = await client.run(firstScenario());
  const doomed = client.run(endless, { onProgress: () => workers[0].dispatchEvent(new Event("error")) });
  await expect(doomed).rejects.toThrow("stopped unexpectedly");
  expect(await finished.at(finished.stepCount - 1).output()).toBe(finished.output);
  expect(workers).toHaveLength(2);
});
