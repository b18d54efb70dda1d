// A link is "#v1=" and the stored form as JSON, compressed with raw deflate and written in base64url.
import { deflateSync, FlateErrorCode, Inflate, strFromU8, strToU8 } from "fflate";
import { phrase } from "../locales/locale.ts";
import { ScenarioError } from "./error.ts";
import type { CompleteScenario, Scenario } from "./schema.ts";
import { fromStored, newerError, storedVersion, toStored } from "./stored.ts";

const limitMegabytes = 8;
export const unpackedLimit = limitMegabytes * 1024 * 1024;

/** Firefox opens no address longer than a megabyte, and the other browsers allow more. */
export const longestOpenableLink = 1_000_000;

const missing = () => new ScenarioError("missing", phrase("This is not an objc-lens link: it has no #v1= part."));
const cutOff = () => new ScenarioError("cut-off", phrase("This link is cut off. Copy all of it, up to its very end."));
const damaged = () =>
  new ScenarioError("damaged", phrase("This link is damaged: some of its characters were changed."));
const tooLarge = () =>
  new ScenarioError("too-large", phrase("This link is too large: it unpacks to more than the limit of {0} MB."), [
    limitMegabytes,
  ]);

/** Raw deflate has no checksum, so one changed character could otherwise open as a different program. */
function fnv1a(text: string): string {
  const hash = strToU8(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

const withCheck = (json: string) => `${json.slice(0, -1)},"check":"${fnv1a(json)}"}`;

function withoutCheck(text: string): string {
  const json = text.replace(/,"check":"[0-9a-f]{8}"\}$/, "}");
  if (json !== text && withCheck(json) !== text) throw damaged();
  return json;
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  if (/[^\w-]/.test(text)) throw damaged();
  // A lone last character holds less than a byte, which happens only when the rest is gone.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return strToU8(atob(whole.replaceAll("-", "+").replaceAll("_", "/")), true);
}

function inflateWithinLimit(packed: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const inflate = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > unpackedLimit) throw tooLarge();
    text += decoder.decode(chunk, { stream: !isLast });
  });
  // Deflate expands at most about a thousand times, so a piece can overshoot the limit by only 4 MB.
  const pieceBytes = 4096;
  for (let start = 0; start < packed.length; start += pieceBytes) {
    inflate.push(packed.subarray(start, start + pieceBytes), start + pieceBytes >= packed.length);
  }
  return text;
}

function unpack(packed: Uint8Array): unknown {
  if (packed.length === 0) throw cutOff();
  try {
    return JSON.parse(withoutCheck(inflateWithinLimit(packed)));
  } catch (error) {
    if (error instanceof ScenarioError) throw error;
    throw (error as { code?: number }).code === FlateErrorCode.UnexpectedEOF ? cutOff() : damaged();
  }
}

/** Undoes what mail and chat programs do: wrapped and quoted lines, escapes, and a sentence's last mark. */
function tidy(link: string): string {
  return link
    .replace(/[\s>\u00ad\u200b]|%(?:20|0A|0D|09|3E|C2%A0)/gi, "")
    .replace(/%3D/gi, "=")
    .replace(/[=.,;:!?)\]"'。，）]{1,8}$/, "");
}

const linkPattern = /(?:^|#|%23)v(\d+)(?:=(.*))?$/;

/** Whether a URL or fragment is meant as a link, even a bad one. */
export const isLink = (text: string): boolean => linkPattern.test(tidy(text));

/** The fragment for a scenario: `#v1=...`. */
export async function encodeLink(scenario: Scenario): Promise<string> {
  const bytes = strToU8(withCheck(JSON.stringify(toStored(scenario))));
  if (bytes.length > unpackedLimit) throw tooLarge();
  return `#v${storedVersion}=${toBase64Url(deflateSync(bytes, { level: 9 }))}`;
}

/** Takes a whole URL or its fragment. Rejects with a ScenarioError that names the cause. */
export async function decodeLink(link: string): Promise<CompleteScenario> {
  const [, digits, payload = ""] = linkPattern.exec(tidy(link)) ?? [];
  const version = Number(digits);
  if (version > storedVersion) throw newerError(version);
  if (version !== storedVersion) throw missing();
  return fromStored(unpack(fromBase64Url(payload)));
}
