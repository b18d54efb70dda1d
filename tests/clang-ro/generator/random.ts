/** Seeded choices, and names that are not used twice. */
export class Random {
  #state: number;
  #names = 0;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** In [0, 1), by SplitMix32. */
  #next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.#next() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  /** The text, or nothing. */
  maybe(probability: number, text: string): string {
    return this.chance(probability) ? text : "";
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  some<T>(items: readonly T[], probability: number): T[] {
    return this.shuffled(items.filter(() => this.chance(probability)));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const keyed = items.map((item) => ({ item, key: this.#next() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  upTo<T>(most: number, make: () => T): T[] {
    return Array.from({ length: this.between(0, most) }, make);
  }

  /** The first letter varies, so that the order of declaration is not that of the alphabet. */
  name(stem: string): string {
    const letter = this.pick([..."bdfghkrtvz"]);
    return `${/^[A-Z]/.test(stem) ? letter.toUpperCase() : letter}${stem}${this.#names++}`;
  }
}
