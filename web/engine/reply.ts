import type { Reply } from "#wasm";

const utf8 = new TextDecoder();

export const readReply = <Value>(reply: Reply): Value => JSON.parse(utf8.decode(reply));
