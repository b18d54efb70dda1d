// <objc-lens> as a page first loads it: it shows its own children, and fetches the rest when it scrolls into view.
import { type Attributes, attributeNames, type CodeBlock } from "./attributes.ts";
import type { WidgetView } from "./view.ts";

function defineElement(): void {
  const visibility = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) void (target as ObjcLens).activate();
    },
    { rootMargin: "200px" },
  );
  const styles = new CSSStyleSheet();
  styles.replaceSync(":host { display: block; min-height: 1px; margin-block: 1em } :host([hidden]) { display: none }");

  class ObjcLens extends HTMLElement {
    static observedAttributes = attributeNames;

    readonly #root = this.attachShadow({ mode: "open" });
    #view: WidgetView | undefined;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [styles];
      this.#root.append(document.createElement("slot"));
    }

    connectedCallback(): void {
      if (!this.#view) visibility.observe(this);
    }

    disconnectedCallback(): void {
      visibility.unobserve(this);
    }

    attributeChangedCallback(): void {
      if (this.#view) this.#view.given = this.#given();
    }

    async activate(): Promise<void> {
      visibility.unobserve(this);
      await Promise.all([import("./view.ts"), documentParsed]);
      this.#view ??= Object.assign(document.createElement("lens-widget"), {
        blocks: codeBlocksIn(this),
        given: this.#given(),
        // The site is beside this script, unless the page's own bundler has taken the script away from it.
        site: /^(.*\/)widget\.js(\?.*)?$/.exec(import.meta.url)?.[1],
      });
      this.#root.replaceChildren(this.#view);
    }

    #given(): Attributes {
      const entries = attributeNames.map((name) => [name, this.getAttribute(name) ?? undefined]);
      return { ...Object.fromEntries(entries), lang: this.closest("[lang]")?.getAttribute("lang") ?? undefined };
    }
  }

  const documentParsed = new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else resolve(null);
  });
  customElements.define("objc-lens", ObjcLens);
}

function codeBlocksIn(host: HTMLElement): CodeBlock[] {
  return [...host.querySelectorAll("pre")].map((pre) => {
    const code = pre.querySelector("code") ?? pre;
    return { name: code.dataset.file ?? pre.dataset.file, text: (code.textContent ?? "").replace(/^\n/, "") };
  });
}

// A static site generator also imports this where there is no document.
if (typeof customElements !== "undefined" && !customElements.get("objc-lens")) defineElement();
