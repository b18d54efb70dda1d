import { html, type TemplateResult } from "lit";

/** Strokes on a 16 by 16 grid. */
const paths = {
  start: "M4 3.5v9M12 3.5v9L6.5 8z",
  end: "M12 3.5v9M4 3.5v9L9.5 8z",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  down: "M3.5 6L8 10.5 12.5 6",
  up: "M3.5 10L8 5.5l4.5 4.5",
  play: "M5 3v10l8-5z",
  rewind: "M11 3v10L3 8z",
  over: "M2.5 9a5.7 5.7 0 0 1 10.8-1.5M13.8 4v3.8H10M8 12.5h.01",
  into: "M8 2v7.5M5 6.8l3 3 3-3M8 13.5h.01",
  out: "M8 10V2.5M5 5.2l3-3 3 3M8 13.5h.01",
  lens: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3L14 14M5 7h4M7 5v4",
  plus: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  more: "M3 8h.5M7.75 8h.5M12.5 8h.5",
  undo: "M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  theme: "M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7z",
  help: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5zM6.3 6.3C6.5 4.3 9.7 4.4 9.7 6.4 9.7 7.7 8 7.6 8 9M8 11.3h.01",
  book: "M8 4.5C6.5 3 4 3 2 3.3v9c2-.3 4.5-.3 6 1.2 1.5-1.5 4-1.5 6-1.2v-9C12 3 9.5 3 8 4.5v9",
  download: "M8 2.5v8M5 7.5l3 3 3-3M3 13.5h10",
  folder: "M2 3.5h4l1.5 2H14v7H2z",
  edit: "M10.5 2.5l3 3-8 8h-3v-3z",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9",
  expand: "M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",
  collapse: "M13.5 6.5h-4v-4M9.5 6.5l4-4M2.5 9.5h4v4M6.5 9.5l-4 4",
  warning: "M8 2.2l6.3 11.3H1.7zM8 6.5v3M8 11.5h.01",
  sliders:
    "M2.5 5h5M10.5 5h3M2.5 11h3M8.5 11h5M9 3.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM7 9.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z",
  check: "M3 8.5l3.2 3.2L13 4.5",
} as const;

export type IconName = keyof typeof paths;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${paths[name]} /></svg>`;
