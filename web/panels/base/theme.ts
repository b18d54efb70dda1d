import { unsafeCSS } from "lit";
import base from "./base.css?inline";
import dialog from "./dialog.css?inline";
import tokens from "./tokens.css?inline";

/** Design tokens. The outermost element includes them, and they inherit through every shadow root below it. */
export const themeTokens = unsafeCSS(tokens);

/** Plain elements and a few utility classes. Every LensElement has these. */
export const baseStyles = unsafeCSS(base);

/** For a native <dialog> with a <header>, a <div class="body"> and a <footer>. */
export const dialogStyles = unsafeCSS(dialog);
