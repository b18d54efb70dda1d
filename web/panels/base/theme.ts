import { css } from "lit";

/** Design tokens. The outermost element includes them, and they inherit through every shadow root below it. */
export const themeTokens = css`
  :host {
    color-scheme: light dark;
    --page: light-dark(#f1f2f6, #0e1015);
    --surface: light-dark(#ffffff, #171a21);
    --raised: light-dark(#f7f8fa, #1d212a);
    --hover: light-dark(#eef0f5, #262b36);
    --line: light-dark(#e1e4eb, #2b303c);
    --line-strong: light-dark(#c3c9d5, #454c5c);
    --text: light-dark(#1b2030, #e5e8ef);
    --muted: light-dark(#565f73, #a3abbc);
    --accent: light-dark(#3350d4, #97abff);
    --accent-soft: light-dark(#e9edff, #242c4d);
    --on-accent: light-dark(#ffffff, #10142a);
    --changed: light-dark(#fff4cf, #38311a);
    --changed-line: light-dark(#d99a00, #e3b341);
    --error: light-dark(#b91c2e, #ff9aa2);
    --error-soft: light-dark(#fdebed, #3d1f25);
    --warning: light-dark(#835400, #f0c363);
    --success: light-dark(#11693c, #78dba4);

    --class: light-dark(#2748b8, #a5b9ff);
    --class-soft: light-dark(#e4ebff, #232d50);
    --extension: light-dark(#0d6539, #7fe0ab);
    --extension-soft: light-dark(#dbf5e6, #173628);
    --category: light-dark(#934206, #ffbc85);
    --category-soft: light-dark(#ffead6, #402a18);
    --protocol: light-dark(#6d32b5, #d3b1ff);
    --protocol-soft: light-dark(#f0e6ff, #32244b);
    --runtime: light-dark(#a3216b, #ffa6d5);
    --runtime-soft: light-dark(#fee5f2, #432136);

    --code-keyword: light-dark(#9b2393, #ff8ac2);
    --code-type: light-dark(#0b5f7c, #79d8f5);
    --code-string: light-dark(#b4211a, #ff9d8f);
    --code-number: light-dark(#1c35c9, #dccb7e);
    --code-meta: light-dark(#78492a, #ffb26b);

    --sans: system-ui, -apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", "PingFang SC", "Noto Sans CJK SC", monospace;
    --radius: 10px;
    --shadow: 0 12px 40px light-dark(#1b203026, #00000099);

    color: var(--text);
    font: 13px / 1.45 var(--sans);
  }
  :host([theme="light"]) { color-scheme: light; }
  :host([theme="dark"]) { color-scheme: dark; }
`;

/** Plain elements and a few utility classes. Every LensElement has these. */
export const baseStyles = css`
  :host { display: block; min-width: 0; }
  :host([hidden]), [hidden] { display: none !important; }
  *, *::before, *::after { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: var(--line-strong) transparent; }
  h1, h2, h3, h4, p, pre, ul, ol, dl, dd, figure { margin: 0; }
  h1, h2, h3, h4 { font: inherit; font-weight: 600; }
  ul, ol { padding: 0; list-style: none; }
  a { color: var(--accent); }
  code, pre, kbd, .mono { font: 12px / 1.5 var(--mono); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

  button, select, input, textarea {
    min-height: 28px;
    padding: 3px 10px;
    border: 1px solid var(--line-strong);
    border-radius: 7px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  select { max-width: 100%; padding-inline: 6px; }
  input:is([type="checkbox"], [type="radio"], [type="range"]) { min-height: 0; margin: 0; padding: 0; accent-color: var(--accent); }
  button { display: inline-flex; align-items: center; justify-content: center; gap: 6px; white-space: nowrap; cursor: pointer; }
  button:hover, select:hover { background: var(--hover); }
  button:is(:disabled, [aria-disabled="true"]) { opacity: 0.45; cursor: default; }
  button.primary { border-color: transparent; background: var(--accent); color: var(--on-accent); font-weight: 600; }
  button.primary:hover { filter: brightness(1.1); }
  button.primary:focus-visible { outline-offset: 2px; }
  button.quiet { padding-inline: 7px; border-color: transparent; background: none; }
  button.quiet:hover { background: var(--hover); }
  button.link { display: inline; min-height: 0; padding: 0; border: 0; border-radius: 3px; background: none; color: var(--accent); text-align: start; white-space: normal; }
  button.link:hover { text-decoration: underline; }
  .icon { flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }

  .muted { color: var(--muted); }
  .error { color: var(--error); }
  .empty { max-width: 52ch; margin: auto; padding: 24px 16px; color: var(--muted); text-align: center; }
  .visually-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  @media (prefers-reduced-motion: reduce) { * { animation: none !important; transition: none !important; } }
`;

/** For a native <dialog> with a <header>, a <div class="body"> and a <footer>. */
export const dialogStyles = css`
  dialog { width: min(var(--dialog-width, 560px), 100vw - 20px); max-width: none; max-height: calc(100dvh - 32px); padding: 0; border: 1px solid var(--line); border-radius: 14px; background: var(--surface); color: inherit; box-shadow: var(--shadow); }
  dialog::backdrop { background: #10131c80; }
  dialog header, dialog footer { display: flex; align-items: center; gap: 8px; padding: 12px 18px; }
  dialog header { justify-content: space-between; border-bottom: 1px solid var(--line); font-size: 15px; }
  dialog footer { flex-wrap: wrap; justify-content: flex-end; border-top: 1px solid var(--line); background: var(--raised); }
  dialog .body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding: 16px 18px; }
`;
