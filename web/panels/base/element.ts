import { consume, createContext, provide } from "@lit/context";
import { type CSSResultGroup, LitElement } from "lit";
import { property } from "lit/decorators.js";
import { english, type Language, type Locale, loadLocale, type Translate } from "../../locales/locale.ts";
import { baseStyles, themeTokens } from "./theme.ts";

const localeContext = createContext<Locale>("objc-lens-locale");

type Detail<Name extends keyof HTMLElementEventMap> =
  HTMLElementEventMap[Name] extends CustomEvent<infer Payload> ? Payload : never;

abstract class LocalizedElement extends LitElement {
  abstract locale: Locale;

  get t(): Translate {
    return this.locale.t;
  }

  /** Events cross shadow roots, so the page or widget that holds the data handles them in one place. */
  emit<Name extends keyof HTMLElementEventMap>(name: Name, detail: Detail<Name>): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

/** A component inside a LensRoot, whose language and theme it follows. */
export class LensElement extends LocalizedElement {
  static override styles: CSSResultGroup = baseStyles;

  @consume({ context: localeContext, subscribe: true })
  @property({ attribute: false })
  locale = english;
}

export type Theme = "auto" | "light" | "dark";

/** The playground or one widget. Each has its own language and theme, since several widgets may share a page. */
export class LensRoot extends LocalizedElement {
  static override styles: CSSResultGroup = [themeTokens, baseStyles];

  @provide({ context: localeContext })
  @property({ attribute: false })
  locale = english;

  @property({ reflect: true }) theme: Theme = "auto";

  #wantedLanguage: Language = "en";

  async useLanguage(language: Language): Promise<void> {
    this.#wantedLanguage = language;
    const locale = await loadLocale(language);
    if (this.#wantedLanguage === language) this.locale = locale;
  }
}
