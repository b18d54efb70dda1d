// The page for an iframe: embed.html?panels=classes#v1=...
import { openLink } from "../share/offline.ts";
import { attributeNames } from "./attributes.ts";
import "./loader.ts";

const query = new URLSearchParams(location.search);
const widget = document.createElement("objc-lens");

// The query must not be able to point the page at another host.
for (const name of attributeNames.filter((name) => name !== "src" && name !== "playground")) {
  const value = query.get(name);
  if (value !== null) widget.setAttribute(name, value);
}
widget.setAttribute("playground", "./");

function showLink(): void {
  widget.setAttribute("link", location.hash);
  // This only updates an offline copy that is too old for the link. The widget says what is wrong with a bad one.
  openLink(location.hash).catch(() => {});
}

addEventListener("hashchange", showLink);
showLink();
document.body.append(widget);
