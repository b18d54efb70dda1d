import type { Translate } from "../../locales/locale.ts";
import type { ScenarioFile } from "../../scenario/schema.ts";
import { categoryForm, classForm, extensionForm } from "./declarations.ts";
import { Draft, FormProblem } from "./draft.ts";
import { type Answers, type Field, Questions } from "./form.ts";
import { ivarForm, methodForm, propertyForm } from "./members.ts";
import { instanceForm, valueForm } from "./statements.ts";

export const forms = {
  class: classForm,
  extension: extensionForm,
  category: categoryForm,
  property: propertyForm,
  method: methodForm,
  ivar: ivarForm,
  instance: instanceForm,
  value: valueForm,
};

export type FormName = keyof typeof forms;

export interface FormInput {
  files: ScenarioFile[];
  /** The class on show, which forms offer first. */
  className?: string | undefined;
  answers: Answers;
}

export interface FilledForm {
  fields: Field[];
  /** Usable only when there is no problem. */
  draft: Draft;
  problem: string | null;
}

export function fillForm(name: FormName, { files, className, answers }: FormInput, t: Translate): FilledForm {
  const ask = new Questions(t, answers);
  const draft = new Draft(files, className);
  try {
    forms[name].fill(ask, draft);
  } catch (error) {
    if (!(error instanceof FormProblem)) throw error;
    ask.problem ??= error;
  }
  return { fields: ask.fields, draft, problem: ask.problem && t(ask.problem.pattern, ask.problem.subject) };
}
