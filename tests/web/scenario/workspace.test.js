import { expect, test } from "vitest";
import { parseScenario } from "../../../web/scenario/schema.ts";
import { Workspace } from "../../../web/scenario/workspace.ts";

/** As in a browser, the keys are the object's own properties. */
function createStorage(capacity = Number.POSITIVE_INFINITY) {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      if (Object.values({ ...this, [key]: value }).join("").length > capacity) throw new Error("QuotaExceededError");
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

const openTab = (shared, own = createStorage()) => new Workspace({ shared: () => shared, thisTab: () => own });
const withText = (text, view = {}) => parseScenario({ files: [{ name: "main.m", text }], view });
const textsIn = (workspace) => workspace.list().map(({ scenario }) => scenario.files[0].text);

test("what is only looked at is not saved, and edits replace each other", () => {
  const tab = openTab(createStorage());
  tab.open(withText("lesson"));
  expect(tab.save(withText("lesson", { at: "end" }))).toBe("unedited");
  expect(tab.save(withText("a"))).toBe("saved");
  expect(tab.save(withText("ab"))).toBe("saved");
  expect(textsIn(tab)).toEqual(["ab"]);
});

test("a reload resumes the tab's own work and its position", () => {
  const [shared, own] = [createStorage(), createStorage()];
  const tab = openTab(shared, own);
  tab.save(withText("mine"));
  tab.save(withText("mine", { at: "end" }));
  openTab(shared).save(withText("theirs"));
  expect(openTab(shared, own).resume()).toEqual(withText("mine", { at: "end" }));
});

test("opening something else keeps the earlier work", () => {
  const tab = openTab(createStorage());
  tab.save(withText("mine"));
  const earlier = tab.currentId;
  tab.open(withText("link"));
  tab.save(withText("edited link"));
  expect(tab.reopen(earlier)).toEqual(withText("mine"));
  expect(textsIn(tab).sort()).toEqual(["edited link", "mine"]);
});

test("two tabs that edit the same work each keep their version", () => {
  const shared = createStorage();
  const [first, second] = [openTab(shared), openTab(shared)];
  first.save(withText("start"));
  second.resume();
  second.save(withText("second"));
  first.save(withText("start", { at: "end" }));
  expect(textsIn(first)).toEqual(["second"]);
  first.save(withText("first"));
  second.save(withText("second again"));
  expect(textsIn(first).sort()).toEqual(["first", "second again"]);
});

test("full storage evicts nothing, and the refused work is stored once there is room", () => {
  const shared = createStorage(1000);
  const tab = openTab(shared);
  const [old, fresh] = ["o".repeat(500), "f".repeat(500)];
  tab.save(withText(old));
  const oldId = tab.currentId;
  tab.open(withText(""));
  expect(tab.save(withText(fresh))).toBe("refused");
  tab.open(withText("lesson"));
  expect(tab.hasUnstoredWork).toBe(true);
  expect(textsIn(tab).sort()).toEqual([fresh, old]);

  tab.remove(oldId);
  expect(tab.hasUnstoredWork).toBe(false);
  expect(textsIn(openTab(shared))).toEqual([fresh]);
});

test("with storage blocked, work lasts as long as the tab", () => {
  const blocked = () => {
    throw new Error("SecurityError");
  };
  const tab = new Workspace({ shared: blocked, thisTab: blocked });
  expect(tab.resume()).toBeUndefined();
  expect(tab.save(withText("mine"))).toBe("refused");
  expect(textsIn(tab)).toEqual(["mine"]);
});

test("a record from a newer release is left alone", () => {
  const shared = createStorage();
  const tab = openTab(shared);
  tab.save(withText("mine"));
  const [key] = Object.keys(shared);
  const newer = shared[key].replace('"version":1', '"version":2');
  shared[key] = newer;
  tab.save(withText("mine, edited"));
  expect(shared[key]).toBe(newer);
  expect(textsIn(tab)).toEqual(["mine, edited"]);
});

test("work saved by the first release still opens", () => {
  const shared = createStorage();
  shared["objc-lens:work:1-2"] =
    '{"savedAt":1,"scenario":{"version":1,"files":[{"name":"main.m","text":"x"}],"runtime":"951.1","arch":"arm64",' +
    '"arc":true,"mergeCategories":true,"defines":{},"events":[],"view":{}}}';
  expect(openTab(shared).resume()).toEqual(withText("x"));
});
