// The interface is written in English where it is used, as t("Step back"), and that text is its key in other languages.
// The engine's messages are translated by their code. Patterns number their arguments: "{0} of {1} buckets".

export type Language = "en" | "zh-CN";

export type Translate = (english: string, ...args: readonly (string | number)[]) => string;

export interface EngineMessage {
  readonly code: string;
  readonly args: readonly string[];
  /** The English sentence. */
  readonly message: string;
}

export interface Locale {
  readonly language: Language;
  readonly t: Translate;
  readonly say: (message: EngineMessage) => string;
}

export type Catalog = ReadonlyMap<string, string>;

/** Marks English that is kept in a table and passed to `t` later, so that the translation test finds it. */
export const phrase = (english: string): string => english;

function fill(pattern: string, args: readonly (string | number)[]): string {
  return pattern.replace(/\{(\d+)\}/g, (placeholder, index: string) => String(args[Number(index)] ?? placeholder));
}

function createLocale(language: Language, phrases: Catalog, engineMessages: Catalog): Locale {
  return {
    language,
    t: (english, ...args) => fill(phrases.get(english) ?? english, args),
    say: ({ code, args, message }) => {
      const pattern = engineMessages.get(code);
      return pattern === undefined ? message : fill(pattern, args);
    },
  };
}

export const english = createLocale("en", new Map(), new Map());

export async function loadLocale(language: Language): Promise<Locale> {
  if (language === "en") return english;
  const { phrases, engineMessages } = await import("./zh-CN/catalog.ts");
  return createLocale(language, phrases, engineMessages);
}

/** The first language that we have among BCP 47 tags such as `navigator.languages`. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.find((tag) => /^(en|zh)(-|$)/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}
