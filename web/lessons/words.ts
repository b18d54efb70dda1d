import { html, type TemplateResult } from "lit";
import type { Locale } from "../locales/locale.ts";
import type { Words } from "./lesson.ts";

export function renderWords(words: Words, { language }: Locale): TemplateResult {
  const parts = words[language].split("`");
  return html`${parts.map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}
