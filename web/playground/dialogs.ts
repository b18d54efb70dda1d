const loaders = {
  "lens-share-dialog": () => import("../share/share-dialog.ts"),
  "lens-embed-dialog": () => import("../share/embed-dialog.ts"),
  "lens-export-dialog": () => import("../share/export-dialog.ts"),
  "lens-saved-dialog": () => import("../share/saved-dialog.ts"),
  "lens-gallery": () => import("../lessons/gallery.ts"),
  "lens-form-dialog": () => import("./forms/form-dialog.ts"),
  "lens-files-dialog": () => import("./files/files-dialog.ts"),
  "lens-settings-dialog": () => import("./settings-dialog.ts"),
  "lens-help-dialog": () => import("./help-dialog.ts"),
};

export type DialogTag = keyof typeof loaders;

/** Dialogs are fetched, and added to the page, the first time that they are needed. */
export async function loadDialog<Tag extends DialogTag>(
  root: ParentNode,
  tag: Tag,
): Promise<HTMLElementTagNameMap[Tag]> {
  await loaders[tag]();
  const dialog = root.querySelector(tag) ?? root.appendChild(document.createElement(tag));
  await dialog.updateComplete;
  return dialog;
}
