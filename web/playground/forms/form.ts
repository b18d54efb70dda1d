import { phrase, type Translate } from "../../locales/locale.ts";
import { type Draft, FormProblem } from "./draft.ts";

export interface Choice<Value> {
  label: string;
  value: Value;
}

export type Field = { name: string; label: string } & (
  | { kind: "text"; value: string }
  | { kind: "check"; value: boolean }
  | { kind: "choice"; value: string; labels: string[] }
);

export type Answers = Readonly<Record<string, string | boolean>>;

const reserved =
  /^(?:auto|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|id|if|in|inline|int|long|nil|register|return|self|short|signed|sizeof|static|struct|super|switch|typedef|typeof|union|unsigned|void|volatile|while|_cmd|BOOL|Class|NO|NULL|SEL|YES)$/;

/** Records each question as a form asks it, and gives the answer so far. Later questions can depend on earlier answers. */
export class Questions {
  readonly fields: Field[] = [];
  /** The first answer that cannot be used. The form carries on, so that all of its fields are still shown. */
  problem: FormProblem | null = null;

  constructor(
    readonly t: Translate,
    private readonly answers: Answers,
  ) {}

  text(name: string, label: string, initial: string): string {
    const value = String(this.answers[name] ?? initial);
    this.fields.push({ kind: "text", name, label, value });
    return value;
  }

  /** A new name. The suggestion gets a number if it is taken. */
  identifier(name: string, label: string, suggestion: string, isTaken: (name: string) => boolean): string {
    let initial = suggestion;
    for (let count = 2; isTaken(initial); count++) initial = `${suggestion}${count}`;
    const value = this.text(name, label, initial).trim();
    if (!/^[A-Za-z_]\w*$/.test(value))
      this.refuse(phrase("A name is made of letters, digits and underscores, and does not start with a digit."));
    else if (reserved.test(value)) this.refuse(phrase("{0} is a reserved word."), value);
    else if (isTaken(value)) this.refuse(phrase("{0} already exists."), value);
    return this.problem ? initial : value;
  }

  check(name: string, label: string, initial: boolean): boolean {
    const value = Boolean(this.answers[name] ?? initial);
    this.fields.push({ kind: "check", name, label, value });
    return value;
  }

  /** The first choice is the default. With none to offer, the form ends with `whenEmpty`. */
  choice<Value>(name: string, label: string, choices: Choice<Value>[], whenEmpty = ""): Value {
    const chosen = choices.find((choice) => choice.label === this.answers[name]) ?? choices[0];
    if (!chosen) throw new FormProblem(whenEmpty);
    this.fields.push({
      kind: "choice",
      name,
      label,
      value: chosen.label,
      labels: choices.map((choice) => choice.label),
    });
    return chosen.value;
  }

  refuse(pattern: string, subject = ""): void {
    this.problem ??= new FormProblem(pattern, subject);
  }
}

export interface Form {
  title: string;
  /** Asks its questions and writes their answers into the draft. */
  fill(ask: Questions, draft: Draft): void;
}

export const named = <Name extends string>(names: readonly Name[]): Choice<Name>[] =>
  names.map((name) => ({ label: name, value: name }));

export const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export const mentions = (code: string, name: string): boolean => code.split(/\W+/).includes(name);

/** Offers the class that is on show first, then the user's other classes, then `others`. */
export function askClass(ask: Questions, draft: Draft, others: string[] = []): string {
  const names = [...new Set([...draft.classNames, ...others])];
  const ordered = names.toSorted((a, b) => Number(b === draft.className) - Number(a === draft.className));
  draft.className = ask.choice("class", ask.t("Class"), named(ordered), phrase("Add a class first."));
  return draft.className;
}
