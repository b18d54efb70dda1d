import { nearestScroll } from "../panels/base/scrolling.ts";

/** In each pane, shows the bucket being probed or the first row that changed, unless the user is working in it. */
export function showChanges(root: ParentNode): void {
  for (const body of root.querySelectorAll(".pane > .body:not(:focus-within)")) {
    const panel = body.firstElementChild?.shadowRoot;
    const target = panel?.querySelector(".row:has(.probe)") ?? panel?.querySelector(".changed");
    if (!target) continue;
    const { top, height } = target.getBoundingClientRect();
    const start = top - body.getBoundingClientRect().top + body.scrollTop;
    body.scrollTop = nearestScroll(body.scrollTop, start - 24, height + 48, body.clientHeight);
  }
}
