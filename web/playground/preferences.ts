import * as v from "valibot";

const key = "objc-lens:preferences";

const schema = v.object({
  theme: v.optional(v.picklist(["auto", "light", "dark"])),
  language: v.optional(v.picklist(["en", "zh-CN"])),
});

export type Preferences = v.InferOutput<typeof schema>;

export function readPreferences(): Preferences {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

export function savePreferences(change: Preferences): void {
  try {
    localStorage.setItem(key, JSON.stringify({ ...readPreferences(), ...change }));
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
}
