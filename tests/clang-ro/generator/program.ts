// A random program of several files that clang compiles without errors, though seldom without warnings.
import { type Class, Declarations, type Interface } from "./classes.ts";
import { Random } from "./random.ts";
import { Types } from "./types.ts";

export interface Program {
  arch: "arm64" | "x86_64";
  arc: boolean;
  files: { name: string; text: string }[];
}

/** One .m file. */
interface Unit {
  isArc: boolean;
  imports: Set<string>;
  /** What comes right after the imports. */
  opening: string[];
  /** Blocks whose own order is fixed, but not their order among each other. */
  blocks: string[];
}

const importOf = (header: string) => `#import "${header}"`;

class Builder {
  readonly #random: Random;
  readonly #types: Types;
  readonly #declarations: Declarations;
  readonly #headers = new Map<string, string[]>();
  readonly #units: Unit[];
  readonly #classes: Class[] = ["NSObject", "NSObject", "UIView", "NSString"].map((name) => ({
    name,
    parameters: new Map(),
    isArc: true,
    backed: new Set(),
    twins: new Set(),
  }));
  readonly #arc: boolean;

  constructor(seed: number) {
    const random = new Random(seed);
    this.#random = random;
    this.#arc = random.chance(0.85);
    this.#units = Array.from({ length: random.between(2, 3) }, () => ({
      isArc: this.#arc && random.chance(0.9),
      imports: new Set(["Common.h"]),
      opening: [],
      blocks: [],
    }));
    this.#types = new Types(
      random,
      this.#units.every((unit) => unit.isArc),
    );
    this.#declarations = new Declarations(random, this.#types);
  }

  build(): Program {
    const random = this.#random;
    const names = Array.from({ length: random.between(2, 5) }, () => random.name("Class"));
    this.#types.classes.push(...names);
    const forward = random.name("Forward");
    this.#types.protocols.push(forward);
    this.#headers.set("Common.h", [
      "#import <UIKit/UIKit.h>\n#define COUNT (1 + 4)\n#define EXPAND(...) __VA_ARGS__",
      `@class ${names.join(", ")};\n@protocol ${forward};`,
      ...random.upTo(12, () => (random.chance(0.35) ? this.#declarations.protocol() : this.#types.declaration())),
    ]);
    for (const name of names) this.#addClass(name);
    random.upTo(4, () => this.#addCategory(random.pick(this.#classes)));
    for (const unit of this.#units) unit.blocks.push(...this.#types.completions());
    const headers = [...this.#headers].map(([name, parts]) => ({ name, text: `${parts.join("\n\n")}\n` }));
    const sources = this.#units.map((unit, index) => ({ name: `Unit${index}.m`, text: this.#textOf(unit) }));
    return { arch: random.pick(["arm64", "x86_64"] as const), arc: this.#arc, files: [...headers, ...sources] };
  }

  #textOf(unit: Unit): string {
    const mark = this.#arc && !unit.isArc ? "// objc-lens: no-arc\n" : "";
    return `${mark}${[...unit.imports].map(importOf).join("\n")}\n\n${[...unit.opening, ...this.#random.shuffled(unit.blocks)].join("\n\n")}\n`;
  }

  #headerOf(owner: Class | undefined): string {
    return owner?.primary ? `${owner.name}.h` : "Common.h";
  }

  #addClass(name: string): void {
    const random = this.#random;
    const unit = random.pick(this.#units);
    const open = this.#classes.filter((each) => !each.isFinal);
    const superclass = random.chance(0.06) ? undefined : random.pick([...open, ...open.filter((each) => each.primary)]);
    const owner: Class = {
      name,
      superclass,
      parameters: new Map(),
      isArc: unit.isArc,
      isFinal: random.chance(0.3),
      backed: new Set(),
      twins: new Set(),
    };
    const primary = this.#declarations.primary(owner);
    owner.primary = primary;
    this.#classes.push(owner);
    this.#headers.set(`${name}.h`, [
      importOf(this.#headerOf(superclass)),
      random.chance(0.3) ? `NS_ASSUME_NONNULL_BEGIN\n${primary.text}\nNS_ASSUME_NONNULL_END` : primary.text,
    ]);
    unit.imports.add(`${name}.h`);

    const seen: Interface[] = [primary];
    const inFile: string[] = [];
    const readOnly = primary.properties.filter(({ isReadOnly, type }) => isReadOnly && !/Param/.test(type.declare("")));
    random.upTo(3, () => {
      const extension = this.#declarations.extension(owner, readOnly.splice(0, random.between(0, 2)));
      if (random.chance(0.5)) {
        (random.chance(0.7) ? inFile : unit.opening).push(extension.text);
        seen.push(extension);
        return;
      }
      const header = `${name}+${random.name("Private")}.h`;
      this.#headers.set(header, [importOf(`${name}.h`), extension.text]);
      const readers = new Set([random.chance(0.8) ? unit : random.pick(this.#units), ...random.some(this.#units, 0.3)]);
      for (const reader of readers) reader.imports.add(header);
      if (readers.has(unit)) seen.push(extension);
    });
    unit.blocks.push([...inFile, this.#declarations.implementation(owner, seen)].join("\n\n"));
  }

  #addCategory(owner: Class): void {
    const random = this.#random;
    const name = random.name("Category");
    const unit = random.pick(this.#units);
    const header = `${owner.name}+${name}.h`;
    const declared = random.chance(0.9) ? [this.#declarations.category(owner, name)] : [];
    this.#headers.set(header, [importOf(this.#headerOf(owner)), ...declared.map(({ text }) => text)]);
    for (const reader of [unit, ...random.some(this.#units, 0.3)]) reader.imports.add(header);
    if (random.chance(0.9)) unit.blocks.push(this.#declarations.implementation(owner, declared, name));
  }
}

export function generateProgram(seed: number): Program {
  return new Builder(seed).build();
}
