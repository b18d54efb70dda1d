// Finds the places where forms write. It reads the text alone, so forms also work on source that does not compile yet.
import type { ScenarioFile } from "../../scenario/schema.ts";

/** An @interface or an @implementation. Offsets are into its file. */
export interface Block {
  keyword: "interface" | "implementation";
  className: string;
  /** Null for the class itself, and empty for an extension. */
  category: string | null;
  superclass: string | null;
  file: string;
  start: number;
  /** After the names and protocols: where an ivar block is, or would go. */
  headerEnd: number;
  /** Of its @end. */
  end: number;
  /** Without comments and strings. */
  body: string;
}

/** The end of the statements that run as main. */
export interface MainScope {
  file: string;
  /** Where the function, or the first statement, starts. */
  start: number;
  end: number;
  indent: string;
  /** Object variables in scope at the end. */
  instances: { name: string; className: string }[];
  code: string;
}

export interface DeclaredProperty {
  name: string;
  type: string;
  readonly: boolean;
  block: Block;
}

const blank = (text: string) => text.replace(/[^\n]/g, " ");

/** The same text at the same offsets, with comments, strings and directives blanked out. */
export const codeOf = (text: string): string =>
  text.replace(
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?<![^\n])[ \t]*#(?:.*\\\r?\n)*.*/g,
    blank,
  );

const blockPattern =
  /(@(interface|implementation)\s+(\w+)(?:\s*<[^>]*>(?=\s*[:(]))?(?:\s*:\s*(\w+)|\s*\(\s*(\w*)\s*\))?(?:\s*<[^@;{]*?>+)*)([\s\S]*?)@end\b/g;

export function blocksOf(files: ScenarioFile[]): Block[] {
  return files.flatMap(({ name: file, text }) =>
    Array.from(codeOf(text).matchAll(blockPattern), (match): Block => {
      const [, header = "", keyword, className = "", superclass = null, category = null, body = ""] = match;
      const headerEnd = match.index + header.length;
      const place = { file, start: match.index, headerEnd, end: headerEnd + body.length };
      return { keyword: keyword as Block["keyword"], className, superclass, category, body, ...place };
    }),
  );
}

export function propertiesOf(block: Block): DeclaredProperty[] {
  const declarations = block.body.matchAll(/@property\s*(\([^)]*\))?([^;()]*?)(\w+)\s*;/g);
  return Array.from(declarations)
    .filter(([, attributes = ""]) => !/\bclass\b/.test(attributes))
    .map(([, attributes = "", type = "", name = ""]) => ({
      name,
      type: type.trim(),
      readonly: /\breadonly\b/.test(attributes),
      block,
    }));
}

/** The offset of the brace that closes the one at `open`. */
export function closingBrace(code: string, open: number): number {
  let depth = 0;
  for (let offset = open; offset < code.length; offset++) {
    if (code[offset] === "{") depth++;
    if (code[offset] === "}" && --depth === 0) return offset;
  }
  return code.length;
}

/** Blanks what is inside braces, leaving one level of statements. */
function outermost(code: string): string {
  let result = "";
  for (let open = code.indexOf("{"); open >= 0; open = code.indexOf("{", result.length)) {
    result += code.slice(result.length, open + 1) + blank(code.slice(open + 1, closingBrace(code, open)));
  }
  return result + code.slice(result.length);
}

function instancesIn(statements: string): MainScope["instances"] {
  const declarations = statements.matchAll(/(?<=^|[;{}])\s*([A-Z]\w*)\s*\*\s*(\w+)\s*=/g);
  return Array.from(declarations, ([, className = "", name = ""]) => ({ className, name }));
}

function mainFunction({ name: file, text }: ScenarioFile): MainScope | null {
  const code = codeOf(text);
  const head = /\bint\s+main\s*\([^)]*\)\s*\{/.exec(code);
  if (!head) return null;
  const inside = (open: number) => ({
    from: open + 1,
    statements: outermost(code.slice(open + 1, closingBrace(code, open))),
  });
  const body = inside(head.index + head[0].length - 1);
  const pool = /@autoreleasepool\s*\{/.exec(body.statements);
  const { from, statements } = pool ? inside(body.from + pool.index + pool[0].length - 1) : body;
  const finalReturn = /(?<=^|[;}])(\s*)return\b[^;]*;\s*$/.exec(statements);
  const end = from + (finalReturn ? finalReturn.index + (finalReturn[1]?.length ?? 0) : statements.length);
  const visible = (pool ? body.statements.slice(0, pool.index) : "") + statements;
  const indent = /\n([ \t]+)\S/.exec(statements)?.[1] ?? " ".repeat(pool ? 8 : 4);
  return { file, start: head.index, end, indent, instances: instancesIn(visible), code: visible };
}

/** Statements outside any function run as main. */
function looseStatements({ name: file, text }: ScenarioFile): MainScope | null {
  const code = outermost(
    codeOf(text).replace(
      /@(?:interface|implementation|protocol(?![^\n]*;))[\s\S]*?@end\b/g,
      (block) => `${blank(block.slice(1))};`,
    ),
  );
  const first = /(?<=^|[;}])(\s*)(?:\[|NSLog\s*\(|printf\s*\(|[\w \t*.]+=\s*\[)/.exec(code);
  if (!first) return null;
  return {
    file,
    start: first.index + (first[1]?.length ?? 0),
    end: text.length,
    indent: "",
    instances: instancesIn(code),
    code,
  };
}

export function mainScopeOf(files: ScenarioFile[]): MainScope | null {
  const units = files.filter(({ name }) => name.endsWith(".m"));
  return units.map(mainFunction).find(Boolean) ?? units.map(looseStatements).find(Boolean) ?? null;
}
